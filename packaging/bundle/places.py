"""Where a build keeps things, and what it is a build of."""

import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
PACKAGING, BUILD, DIST = ROOT / "packaging", ROOT / "build", ROOT / "dist"
MODEL, TESSERACT, KERNELS, NOTICES = (BUILD / name for name in ("model", "tesseract", "kernels", "notices"))
NO_X265 = BUILD / "no-x265"
BUNDLE = DIST / ("Strands GUI.app" if sys.platform == "darwin" else "strands-gui")
PROGRAM = BUNDLE / {"darwin": "Contents/MacOS/strands-gui", "win32": "strands-gui.exe"}.get(sys.platform, "strands-gui")


class Entry(NamedTuple):
    """A file of the bundle, as PyInstaller lists it."""

    name: str  # its path in the bundle
    source: str
    kind: str
