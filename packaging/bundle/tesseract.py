"""Tesseract from conda-forge, whose programs find their libraries wherever they are put."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from places import TESSERACT, Entry

# Newer builds, and libxml2's usual one, link 36 MB of ICU for addresses and archives that we never give it.
PACKAGES, PINS = ["tesseract=5.5.2", "libcurl<8.21", "libarchive=*=lgpl*"], "icu<0"
_INSIDE = Path("strands_gui", "resources", "tesseract")


def fetch() -> None:
    if (stamp := TESSERACT / "fetched").exists() and stamp.read_text() == repr(PACKAGES):
        return
    if not (micromamba := shutil.which("micromamba")):
        raise SystemExit("The build gets Tesseract with micromamba. Install that, then run this again.")
    shutil.rmtree(TESSERACT, ignore_errors=True)
    command = [micromamba, "create", "--quiet", "--yes", "--override-channels", "--channel", "conda-forge"]
    subprocess.run(
        [*command, "--prefix", TESSERACT, *PACKAGES], env=os.environ | {"MAMBA_PINNED_PACKAGES": PINS}, check=True
    )
    stamp.write_text(repr(PACKAGES))


def entries() -> list[Entry]:
    """The program, the libraries that it loads, and English, as which it reads every language."""
    if sys.platform == "win32":
        program, libraries = TESSERACT / "Library" / "bin" / "tesseract.exe", TESSERACT / "Library" / "bin"
    else:
        program, libraries = TESSERACT / "bin" / "tesseract", TESSERACT / "lib"
    places = dict.fromkeys(_loaded_by(program, libraries), libraries.name)
    places |= {program: "bin", next(TESSERACT.rglob("eng.traineddata")): "tessdata"}
    # As data, so that PyInstaller leaves their search paths as they are.
    return [Entry(str(_INSIDE / folder / path.name), str(path), "DATA") for path, folder in places.items()]


def _loaded_by(program: Path, libraries: Path) -> set[Path]:
    from PyInstaller.depend.bindepend import get_imports

    found, waiting = set(), [program]
    while waiting:
        named = {libraries / Path(name).name for name, _ in get_imports(str(waiting.pop()))}
        waiting += (new := {path for path in named - found if path.exists() and not _is_of_windows(path.name)})
        found |= new
    return found


def _is_of_windows(name: str) -> bool:
    return name.lower().startswith(("api-ms-win", "ucrtbase"))
