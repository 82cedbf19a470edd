"""Finding out what Qt lacks before it aborts with a misleading message."""

import ctypes
import os
import sys
from collections.abc import Mapping

from strands_gui.core.errors import InputError

# Each library with the Debian package that holds it.
ALWAYS = {
    "libGL.so.1": "libgl1",
    "libEGL.so.1": "libegl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libdbus-1.so.3": "libdbus-1-3",
}
ON_X11 = {
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
}


def libraries_problem(libraries: Mapping[str, str]) -> str | None:
    missing = [package for name, package in libraries.items() if sys.platform == "linux" and not _loads(name)]
    if not missing:
        return None
    return f"Qt needs system libraries that are missing. On Debian or Ubuntu: sudo apt install {' '.join(missing)}"


def display_problem() -> str | None:
    if (
        sys.platform != "linux"
        or os.environ.get("QT_QPA_PLATFORM", "xcb") != "xcb"
        or os.environ.get("WAYLAND_DISPLAY")
    ):
        return None
    if not os.environ.get("DISPLAY"):
        return "There is no display for the window. Start it from a desktop, or use: strands-gui solve FILE"
    return libraries_problem(ON_X11)


def import_qt() -> None:
    try:
        import PySide6.QtGui  # noqa: F401
    except ImportError as error:
        raise InputError(libraries_problem(ALWAYS) or f"Qt did not load ({error}). Install the app again.") from error


def painting_application() -> object:
    """Qt needs one before it paints text, even with no display. It lasts while it is held."""
    import_qt()
    from PySide6.QtGui import QGuiApplication

    return QGuiApplication.instance() or QGuiApplication(["strands-gui", "-platform", "offscreen"])


def _loads(name: str) -> bool:
    try:
        ctypes.CDLL(name)
    except OSError:
        return False
    return True
