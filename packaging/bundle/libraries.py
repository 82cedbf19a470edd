"""Which shared libraries a bundle holds: all that it loads, and no more."""

import os
import re
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from places import NO_X265, Entry

_NO_X265_SOURCE = "void *%s(int depth) { return 0; }\nvoid x265_cleanup(void) {}\n"
# The C library, and CUPS, which has to match the system's print server.
_OF_THE_SYSTEM = re.compile(r"ld-linux|lib(c|m|dl|rt|util|pthread|resolv|cups)\.so")
_SYSTEM_FOLDERS = ("/usr/lib/x86_64-linux-gnu", "/usr/lib/aarch64-linux-gnu")


def without_x265(entries: Iterable[Entry]) -> list[Entry]:
    """libheif links this encoder, which is 23 MB of GPL code, and we only decode. It is told that there is none."""
    return [_no_x265(entry) if Path(entry.source).name.startswith("libx265") else entry for entry in entries]


def _no_x265(entry: Entry) -> Entry:
    if entry.kind == "SYMLINK":
        return entry
    function = re.search(rb"x265_api_get_\d+", Path(entry.source).read_bytes())[0].decode()
    NO_X265.mkdir(exist_ok=True)
    (source := NO_X265 / "no-x265.c").write_text(_NO_X265_SOURCE % function)
    library = source.with_suffix(".dll" if sys.platform == "win32" else ".so")
    subprocess.run([os.environ.get("CC", "gcc"), "-shared", "-fPIC", "-s", "-o", library, source], check=True)
    return entry._replace(source=str(library))


def for_linux(entries: Iterable[Entry]) -> list[Entry]:
    """Add what PyInstaller leaves to a desktop, and drop what only a dropped plug-in needed."""
    entries = [_with_plain_lapack(entry) for entry in entries]
    files = {Path(entry.name).name: entry for entry in entries if entry.kind != "SYMLINK"}
    waiting = [entry for entry in entries if _is_loaded_by_name(entry)]
    kept = set(waiting)
    while waiting:
        for name in _needed_by(waiting.pop().source):
            if name not in files:
                files[name] = Entry(name, _on_this_system(name), "BINARY")
            if files[name] not in kept:
                kept.add(files[name])
                waiting.append(files[name])
    names = {entry.name for entry in kept}
    return sorted(kept) + [entry for entry in entries if entry.kind == "SYMLINK" and entry.source in names]


def _is_loaded_by_name(entry: Entry) -> bool:
    name = Path(entry.name).name
    is_opened = "/plugins/" in entry.name or name.startswith(("libpython", "libllvmlite", "libpdfium"))
    return entry.kind == "EXTENSION" or (entry.kind == "BINARY" and (is_opened or not name.startswith("lib")))


def _with_plain_lapack(entry: Entry) -> Entry:
    """OpenCV has an OpenBLAS of its own, 50 MB in all. Our matrices are small, so the reference code does as well."""
    if entry.kind == "BINARY" and re.match(r"opencv.*/libopenblas", entry.name):
        return entry._replace(source=_on_this_system("liblapack.so.3"))
    return entry


def _needed_by(library: str) -> list[str]:
    names = re.findall(r"\(NEEDED\).*\[(.*)\]", _output("readelf", "--dynamic", library))
    return [name for name in names if not _OF_THE_SYSTEM.match(name)]


def _on_this_system(name: str) -> str:
    for folder in _SYSTEM_FOLDERS:
        for inner in ("lapack", "blas", ""):  # the last may be a link to OpenBLAS
            if (path := Path(folder, inner, name)).exists():
                return str(path)
    raise SystemExit(f"The bundle needs {name}. Install the package that has it, then run this again.")


def strip(inside: Path) -> None:
    """Then see that all still load, as stripping can break a library that was patched, such as those in `.libs`."""
    files = [path for path in inside.rglob("*.so*") if path.is_file() and not path.is_symlink()]
    for path in files:
        if path.parent.suffix != ".libs" and ".symtab" in _output("readelf", "--sections", "--wide", path):
            subprocess.run(["strip", "--strip-unneeded", path], check=True)
    for path in files:
        ours = {} if "tesseract" in path.relative_to(inside).parts else {"LD_LIBRARY_PATH": str(inside)}
        loaded = subprocess.run(["ldd", path], env=os.environ | ours, capture_output=True, text=True)
        if loaded.returncode or "not found" in loaded.stdout:
            raise SystemExit(f"{path} does not load:\n{loaded.stdout}{loaded.stderr}")


def _output(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True, env=os.environ | {"LC_ALL": "C"})
