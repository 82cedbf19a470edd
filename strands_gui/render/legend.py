"""The strip under an exported picture that names its words."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from strands_gui.games.display import Entry, counted
from strands_gui.render.blocks import UNITS_ACROSS
from strands_gui.render.lettering import font, outline
from strands_gui.render.palette import INK, Palette
from strands_gui.render.scene import Scene

_MANY_ENTRIES, MOST_ENTRIES = 12, 48
_SMALL_PRINT = 0.65
_TITLE_FLAGS = int(Qt.AlignmentFlag.AlignLeft) | int(Qt.TextFlag.TextWordWrap)


class Legend:
    def __init__(self, scene: Scene, title: str, entries: Sequence[Entry], most: int = MOST_ENTRIES) -> None:
        self._scene, self._title = scene, title
        remarks = [
            _text(entry) for entry in entries[1:][-1:] if entry.detail and not entry.word and entry.colour is None
        ]
        entries = entries[: len(entries) - len(remarks)]  # such as a hidden message, which no column could hold
        self._entries = list(entries[:most])
        more = len(entries) - len(self._entries)
        self._foot = "\n".join([*[f"and {counted(more, 'more word')}"] * bool(more), *remarks])
        side = scene.size.width() if scene.image is None else min(scene.size.width(), scene.size.height())
        scale = _SMALL_PRINT * min(MOST_ENTRIES / len(self._entries), 1) ** 0.3 if len(entries) > _MANY_ENTRIES else 1
        self._unit = unit = max(side / UNITS_ACROSS * scale, 11)
        self._inner = max(scene.size.width() - 2 * unit, unit)
        self._font = font(unit, bold=True)
        self._metrics = QFontMetricsF(self._font)
        widest = max((self._metrics.horizontalAdvance(_text(entry)) for entry in self._entries), default=0)
        self._rows = math.ceil(len(self._entries) / max(int(self._inner // (widest + 2.8 * unit)), 1))
        columns = math.ceil(len(self._entries) / max(self._rows, 1)) or 1
        self._column = min(self._inner / columns, widest + 4 * unit)
        spare = self._inner - (columns - 1) * self._column - widest - 1.8 * unit
        self._left = unit if title else unit + max(spare, 0) / 2  # under the title, or else under the board
        box = self._metrics.boundingRect(QRectF(0, 0, self._inner, 0), _TITLE_FLAGS, title)
        self._title_height = box.height() + 0.5 * unit if title else 0
        room = QRectF(
            self._left, self._title_height + (1.8 * self._rows + 1.1) * unit, self._inner + unit - self._left, 0
        )
        self._foot_box = room.adjusted(0, 0, 0, self._metrics.boundingRect(room, _TITLE_FLAGS, self._foot).height())
        foot_height = self._foot_box.height() + 0.5 * unit if self._foot else 0
        self.height = (
            round(self._title_height + (1.8 * self._rows + 1.6) * unit + foot_height) if title or entries else 0
        )

    def paint(self, painter: QPainter, palette: Palette) -> None:
        self.paint_title(painter)
        for index in range(len(self._entries)):
            self._paint_line(painter, palette, index)
        painter.drawText(self._foot_box, _TITLE_FLAGS, self._foot)

    def paint_title(self, painter: QPainter) -> None:
        self._take_pen(painter)
        box = QRectF(self._unit, 0.8 * self._unit, self._inner, self._title_height)
        painter.drawText(box, _TITLE_FLAGS, self._title)

    def paint_entry(self, painter: QPainter, palette: Palette, entry: Entry, progress: float) -> None:
        """A word is named only when its path is whole."""
        if progress >= 1 and entry in self._entries:
            self._paint_line(painter, palette, self._entries.index(entry))

    def _take_pen(self, painter: QPainter) -> None:
        painter.setPen(QColor(self._scene.ink))
        painter.setFont(self._font)

    def _paint_line(self, painter: QPainter, palette: Palette, index: int) -> None:
        entry, unit, (column, row) = self._entries[index], self._unit, divmod(index, self._rows)
        at = QPointF(self._left + column * self._column, self._title_height + (1.8 * row + 1.7) * unit)
        if entry.colour is not None:
            paint_swatch(painter, at + QPointF(0.65 * unit, 0), 0.65 * unit, entry, palette)
        indent = 1.8 * unit if any(each.colour is not None for each in self._entries) else 0
        text = self._metrics.elidedText(_text(entry), Qt.TextElideMode.ElideRight, self._column - indent)
        self._take_pen(painter)
        painter.drawText(at + QPointF(indent, self._metrics.capHeight() / 2), text)


def _text(entry: Entry) -> str:
    return entry.text if entry.word or not entry.detail else f"{entry.text} {entry.detail}"


def paint_swatch(painter: QPainter, centre: QPointF, radius: float, entry: Entry, palette: Palette) -> None:
    """A word's colour and number, as the legend and the word list show them."""
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(palette.colour(entry.colour or 0)))
    painter.drawEllipse(centre, radius, radius)
    if entry.number is not None:
        painter.fillPath(outline(str(entry.number), radius * 0.9, radius * 1.4).translated(centre), QColor(INK))
    painter.restore()
