"""A bundle's notices, tried on files of the libraries that are installed here."""

import importlib
from importlib.metadata import PathDistribution, files
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


@pytest.fixture
def notices(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(ROOT / "packaging" / "bundle")

    def notices(*paths):
        importlib.import_module("notices").write_notices(paths, tmp_path / "out")
        return (tmp_path / "out" / "NOTICES.md").read_text("utf-8")

    return notices


@pytest.fixture
def wheel(notices, monkeypatch, tmp_path):
    """Gives the one file of a made-up package, which is then the only one installed."""

    def wheel(package, label, name, content=b"", text="LICENSE"):
        (info := tmp_path / f"{package}-1.dist-info").mkdir()
        (info / "METADATA").write_text(f"Name: {package}\nVersion: 1\nLicense-Expression: {label}\n")
        (info / "RECORD").write_text(f"{name},,\n{info.name}/{text},,\n")
        (info / text).write_text("Its own terms")
        (path := tmp_path / name).write_bytes(content)
        installed[path.resolve()] = PathDistribution(info)
        return path

    installed = {}
    monkeypatch.setattr("origins._installed_files", lambda: installed)
    return wheel


def test_x265_puts_the_whole_bundle_under_the_gpl(notices, tmp_path):
    heif, x265 = (next(f.locate() for f in files("pillow-heif") if name in f.name) for name in ("libheif", "libx265"))
    assert "links no code" in notices(heif)
    told = notices(heif, x265)
    assert "as a whole is under the GNU GPL" in told and "| heif | LGPL-3.0-or-later | pillow-heif" in told
    texts = {path.name for path in (tmp_path / "out" / "licences").rglob("*")}
    assert {"GPL-2.0.txt", "GPL-3.0.txt", "LGPL-3.0.txt", "LICENSES_bundled.txt"} <= texts


def test_others_code_within_qt_and_tokenizers_is_credited(notices, tmp_path):
    libraries = (("PySide6_Essentials", "QtCore."), ("tokenizers", "tokenizers."))
    notices(*(next(f.locate() for f in files(package) if f.name.startswith(name)) for package, name in libraries))
    told = "".join(path.read_text("utf-8") for path in (tmp_path / "out" / "licences").glob("[pt]*/*"))
    assert "Philip Hazel" in told and "pkg:cargo/" in told


@pytest.mark.parametrize(("said", "binds"), [("LGPL version 2.1 or later", False), ("GPL version 3 or later", True)])
def test_ffmpeg_is_under_what_its_own_file_says(notices, wheel, said, binds):
    library = wheel("opencv-python-headless", "MIT", "libavcodec.61.dylib", f"libavcodec license: {said}\0".encode())
    assert ("as a whole is under the GNU GPL" in notices(library)) == binds


@pytest.mark.parametrize(
    ("made", "reason"),
    [
        (("solver", "MIT", "solver.abi3.so"), "package solver is not known"),  # its label may hide what it links
        (("plain", "CC-BY-NC-4.0", "plain.py"), "CC-BY-NC-4.0, which is not a known licence"),
        (("plain", "MIT", "plain.py", b"", "README"), "plain has no licence text"),
        (("pillow", "MIT", "libnew-0123abcd.so.1"), "library new is not known"),
        (("pillow", "MIT", "libavcodec.so.61", b"libavcodec license: nonfree\0"), "library avcodec is not known"),
    ],
)
def test_the_build_stops_at_what_is_unknown(notices, wheel, made, reason):
    with pytest.raises(SystemExit, match=reason):
        notices(wheel(*made))


def test_the_build_stops_at_a_file_of_no_package(notices, wheel, tmp_path):
    with pytest.raises(SystemExit, match="No package owns"):
        notices(tmp_path / "stray.so")


def test_closed_code_is_not_linked_with_the_gpl(notices, wheel):
    opencv = wheel("opencv-python-headless", "MIT", "cv2.abi3.so", b"ippicv")
    assert "Intel IPP" in notices(opencv)
    with pytest.raises(SystemExit, match="may not be linked with code under the GPL: x265"):
        notices(opencv, wheel("pillow-heif", "MIT", "libx265.so.217"))
