"""Runs inside the bundle, before the app."""

import os
import platform
import sys
from pathlib import Path

# Numba compiles for this processor, as it did for the kernels that the bundle holds.
PROCESSOR = {
    "NUMBA_CPU_NAME": "x86-64-v2" if platform.machine().lower() in ("x86_64", "amd64") else "generic",
    "NUMBA_CPU_FEATURES": "",
}


def restore_library_path() -> None:
    """The loader has read ours already. A program that we start must get the user's, and a helper set up its own."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if own := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = own
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


if inside := getattr(sys, "_MEIPASS", None):
    os.environ.update(PROCESSOR)
    os.environ["TESSDATA_PREFIX"] = str(Path(inside, "strands_gui", "resources", "tesseract", "tessdata"))
    if sys.platform == "linux":
        restore_library_path()
        if not Path("/etc/fonts/fonts.conf").exists():
            os.environ.setdefault("FONTCONFIG_FILE", str(Path(inside, "fonts.conf")))
