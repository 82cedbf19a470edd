"""The shipped typeface, as a font and as outlines that any transform can place."""

import re
from functools import cache, lru_cache

from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF, QPainterPath, QTransform

from strands_gui.core.folders import RESOURCES

_TILE_WITH_NUMBER = re.compile(r"([^\d\s,.]+)(\d+)")  # its value or countdown is set small


@cache
def family() -> str:
    for path in sorted((RESOURCES / "fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(path))
    return "Libre Franklin"


def font(pixels: float, bold: bool = False) -> QFont:
    chosen = QFont(family())
    chosen.setPixelSize(max(round(pixels), 1))
    chosen.setBold(bold)
    for feature in ("locl", "liga"):  # a PDF's text would lose the letters whose glyphs these swap, such as A
        chosen.setFeature(QFont.Tag(feature), 0)
    chosen.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return chosen


@lru_cache(maxsize=1024)
def outline(text: str, height: float, max_width: float) -> QPainterPath:
    """Text centred on the origin, its capitals `height` tall unless it must shrink to fit."""
    face = font(200, bold=True)
    path = QPainterPath()
    tile = _TILE_WITH_NUMBER.fullmatch(text)
    path.addText(0, 0, face, tile[1] if tile else text)
    if tile:
        path.addText(path.boundingRect().right() + 12, 25, font(110, bold=True), tile[2])
    box, capital = path.boundingRect(), QFontMetricsF(face).capHeight()
    scale = min(height / capital, max_width / max(box.width(), 1))
    return QTransform().scale(scale, scale).translate(-box.center().x(), capital / 2).map(path)
