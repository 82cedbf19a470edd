"""The work that each file of a bundle belongs to, and its licence."""

import json
import platform
import re
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cache
from importlib.metadata import Distribution, distributions
from pathlib import Path

from places import KERNELS, MODEL, NO_X265, PACKAGING, ROOT, TESSERACT

TABLE = tomllib.loads(Path(__file__).with_name("licences.toml").read_text("utf-8"))
INTEL = "LicenseRef-Intel-Simplified-Software-License"
_LIBRARY = re.compile(r"\.(so(\.\d+)*|dylib|dll)$|\.framework/Versions/[^/]+/[^/.]+$", re.IGNORECASE)
_EXTENSION = re.compile(r"\.pyd$|^(?!lib)[^.]+\.(abi3|cpython-[^.]+)\.so$")
_TEXT = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_PARTS_LIST = re.compile(r"/sboms/.*\.(cdx|cyclonedx)\.json$")  # it names what was compiled in, such as Rust's crates
_FFMPEG = re.compile(rb"lib\w+ license: ([\w. ]+)")
_FFMPEG_LICENCES = {
    b"LGPL version 2.1 or later": "LGPL-2.1-or-later",
    b"LGPL version 3 or later": "LGPL-3.0-or-later",
    b"GPL version 2 or later": "GPL-2.0-or-later",
    b"GPL version 3 or later": "GPL-3.0-or-later",
}
_OURS = [ROOT / name for name in ("strands_gui", "resources", "wordlists")]
_OURS += [PACKAGING, KERNELS, NO_X265]


class Unknown(Exception):
    """Something that we do not know that we may pass on."""


@dataclass(frozen=True, order=True)
class Work:
    name: str
    licence: str  # an SPDX expression
    origin: str  # where its source is to be had
    texts: tuple[Path, ...] = ()  # its own; the standard ones are added by the licence's name
    parts_lists: tuple[Path, ...] = ()
    linked: bool = True  # into the app's process, which data and Tesseract are not

    def __post_init__(self) -> None:
        if strange := set(self.terms) - set(TABLE["known"]):
            raise Unknown(f"{self.name} is under {', '.join(sorted(strange))}, which is not a known licence.")

    @property
    def terms(self) -> list[str]:
        return [term for term in re.findall(r"[^\s()]+", self.licence) if term not in ("AND", "OR", "WITH")]


def works_in(file: Path) -> Iterator[Work]:
    """A library is a work of its own, besides the package that brings it."""
    real = file.resolve()
    if real.is_relative_to(MODEL):
        yield Work("SmolLM2-135M", "Apache-2.0", "Hugging Face; its weights are rounded to 8 bits", linked=False)
    elif real.is_relative_to(TESSERACT):
        yield _of_conda(real)
    elif not any(map(real.is_relative_to, _OURS)):
        package = _package_of(real)
        if package.licence:  # a system's package has only that of its library
            yield package
        is_part = _EXTENSION.search(file.name) or {"plugins", "lib-dynload"} & set(file.parts)
        if not package.licence or (_LIBRARY.search(file.as_posix()) and not is_part):
            name = re.sub(r"^lib|-[0-9a-f]{8,}", "", file.name.partition(".")[0].lower())
            yield replace(package, name=name, licence=_licence_of_library(name, real))
        if file.name.startswith("cv2.") and _EXTENSION.search(file.name) and b"ippicv" in real.read_bytes():
            yield replace(package, name="Intel IPP, within OpenCV", licence=INTEL)


def _listed(section: str, name: str) -> str | None:
    return next((key for key, names in TABLE[section].items() if any(fnmatchcase(name, x) for x in names)), None)


def _licence_of_library(name: str, file: Path) -> str:
    if re.fullmatch(r"av(codec|device|filter|format|util)|sw(resample|scale)|postproc", name):
        licence = _FFMPEG_LICENCES.get(told[1]) if (told := _FFMPEG.search(file.read_bytes())) else None
    else:
        licence = _listed("libraries", name)
    if licence is None:
        raise Unknown(f"The licence of the library {name} is not known: {file}")
    return licence


def _package_of(file: Path) -> Work:
    if distribution := _installed_files().get(file):
        return _of_distribution(distribution)
    if file.is_relative_to(standard := Path(sysconfig.get_path("stdlib")).resolve()) and "site-packages" in file.parts:
        raise Unknown(f"No package owns {file}")
    if debian := None if file.is_relative_to(standard) else _of_debian(file):
        return debian
    if file.is_relative_to(Path(sys.base_prefix).resolve()):
        texts = _existing([standard / "LICENSE.txt", Path(sys.base_prefix, "LICENSE.txt")])
        return Work("Python", "PSF-2.0", f"Python {platform.python_version()}", texts)
    raise Unknown(f"No package owns {file}")


@cache
def _installed_files() -> dict[Path, Distribution]:
    return {Path(file.locate()).resolve(): each for each in distributions() for file in each.files or ()}


@cache
def _of_distribution(distribution: Distribution) -> Work:
    name, files = re.sub(r"[-_.]+", "-", distribution.name.lower()), distribution.files or []
    is_compiled = any(_LIBRARY.search(file.name) or _EXTENSION.search(file.name) for file in files)
    label = None if is_compiled else distribution.metadata.get("License-Expression")
    if not (licence := _listed("packages", name) or label):
        raise Unknown(f"The licence of the package {name} is not known.")
    texts = (Path(file.locate()) for file in files if _TEXT.search(str(file)) and file.suffix not in (".py", ".pyc"))
    kept_here = PACKAGING / "licences" / f"{name.partition('-')[0]}.txt"  # what its wheel lacks
    parts = tuple(Path(file.locate()) for file in files if _PARTS_LIST.search(str(file)))
    return Work(name, licence, f"{name} {distribution.version}, from PyPI", _existing([*texts, kept_here]), parts)


def _of_debian(file: Path) -> Work | None:
    if sys.platform != "linux":
        return None
    for path in (str(file), str(file).removeprefix("/usr")):  # /lib is a link to /usr/lib
        found = subprocess.run(["dpkg-query", "--search", path], capture_output=True, text=True)
        if found.returncode == 0:
            package = found.stdout.partition(": ")[0]
            form = "${source:Package} ${source:Version}"
            source = subprocess.check_output(["dpkg-query", "--show", "--showformat", form, package], text=True)
            system = platform.freedesktop_os_release()["NAME"]
            texts = _existing([Path("/usr/share/doc", package.partition(":")[0], "copyright")])
            return Work(package, "", f"{source}, from {system}", texts)
    return None


def _of_conda(file: Path) -> Work:
    inside = file.relative_to(TESSERACT.resolve()).as_posix()
    for record in (json.loads(path.read_bytes()) for path in TESSERACT.glob("conda-meta/*.json")):
        if inside in (name.replace("\\", "/") for name in record["files"]):
            texts = _existing(Path(record["extracted_package_dir"], "info", "licenses").rglob("*"))
            origin = f"{record['name']} {record['version']}, from conda-forge"
            return Work(record["name"], record.get("license") or "none", origin, texts, linked=False)
    raise Unknown(f"No package owns {file}")


def _existing(paths: Iterable[Path]) -> tuple[Path, ...]:
    return tuple(sorted(path for path in paths if path.is_file()))
