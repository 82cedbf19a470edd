"""Line icons, in a grey that reads on both themes."""

from functools import cache

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from strands_gui.core.folders import RESOURCES

_PATHS = {
    "home": "M3 11l9-8l9 8M5.500 9.500V20h13V9.500M10 20v-6h4v6",
    "phone": "M7 3h10v18H7zM11 17.500h2",
    "play": "M7 4l13 8l-13 8z",
    "correct": "M4 20l1-5L16 4l4 4L9 19zM13.500 6.500l4 4",
    "reveal": "M2 12q10-13 20 0q-10 13-20 0M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
    "open": "M3 18V6h6l2 2h10v10z",
    "paste": "M8 5H5v16h14V5h-3M8 3h8v4H8z",
    "camera": "M3 8h4l2-3h6l2 3h4v11H3zM8.5 13a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
    "screen": "M3 5h18v12H3zM9 21h6M12 17v4",
    "type": "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14.5h8",
    "undo": "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
    "redo": "M16 5l4 4l-4 4M20 9H10a5 5 0 0 0 0 10h4",
    "hint": "M9.5 21h5M9 17c0-3-3-3.500-3-8a6 6 0 0 1 12 0c0 4.500-3 5-3 8z",
    "export": "M12 15V3M8 7l4-4l4 4M5 12v8h14v-8",
    "fit": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    "previous": "M15 5l-7 7l7 7",
    "next": "M9 5l7 7l-7 7",
    "close": "M6 6l12 12M18 6L6 18",
}
_SIDE = 96


@cache
def icon(name: str) -> QIcon:
    svg = (
        f'<svg viewBox="0 0 24 24"><path d="{_PATHS[name]}" fill="none" stroke="#7F8792" stroke-width="1.9" '
        'stroke-linecap="round" stroke-linejoin="round"/></svg>'
    )
    pixmap = QPixmap(_SIDE, _SIDE)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(QByteArray(svg.encode())).render(painter)
    return QIcon(pixmap)


def app_icon() -> QIcon:
    return QIcon(str(RESOURCES / "icon.svg"))
