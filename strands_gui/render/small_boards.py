"""In place of a legend: a small board for each of several chosen words, which together would bury the letters."""

import math
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QColor, QPainter

from strands_gui.core.overlay import Overlay, Ribbon, Shape
from strands_gui.games.display import Entry, counted
from strands_gui.render.blocks import MUTED, UNITS_ACROSS, paragraph, shifted, stack
from strands_gui.render.brush import tinted
from strands_gui.render.framing import fitted, trimmed
from strands_gui.render.painter import paint_ground, paint_overlay
from strands_gui.render.palette import Palette
from strands_gui.render.scene import Scene

MOST_BOARDS = 24


class SmallBoards:
    def __init__(self, scene: Scene, entries: Sequence[Entry], plates: Overlay) -> None:
        self._plates = plates
        self._entries, width = entries[:MOST_BOARDS], scene.size.width()
        self._columns = 2 if len(entries) in (2, 4) else 3 if len(entries) <= 9 else 4
        self._gap = gap = width / UNITS_ACROSS
        side = max(round((width - gap) / self._columns - gap), 1)
        self._board = fitted(trimmed(scene), QSize(side, 4 * side))
        self._captions = [
            stack(
                paragraph(entry.text, side, side / 10, QColor(scene.ink), bold=True),
                paragraph(entry.detail, side, side / 14, tinted(scene.ink, MUTED)),
            )
            for entry in self._entries
        ]
        self._row_height = self._board.size.height() + max(caption.height for caption in self._captions) + gap
        self._foot = gap + math.ceil(len(self._entries) / self._columns) * self._row_height
        more = len(entries) - len(self._entries)
        self._more = paragraph(f"and {counted(more, 'more word')}" if more else "", width, gap, QColor(scene.ink))
        self.height = round(self._foot + self._more.height)

    def paint(self, painter: QPainter, palette: Palette) -> None:
        for entry in self._entries:
            self.paint_entry(painter, palette, entry, 1)
        with shifted(painter, 0, self._foot):
            self._more.paint(painter)

    def paint_entry(self, painter: QPainter, palette: Palette, entry: Entry, progress: float) -> None:
        if entry not in self._entries:
            return
        place = self._place(index := self._entries.index(entry))
        with shifted(painter, place.x(), place.y()):
            paint_ground(painter, self._board)
            paint_overlay(painter, self._board, (*self._plates, *map(_at_full_width, entry.shapes)), palette, progress)
            painter.translate(0, self._board.size.height() + 0.25 * self._gap)
            if progress >= 1:
                self._captions[index].paint(painter)

    def _place(self, index: int) -> QPointF:
        row, column = divmod(index, self._columns)
        absent = max((row + 1) * self._columns - len(self._entries), 0)  # a short last row is centred
        left = self._gap + (column + absent / 2) * (self._board.size.width() + self._gap)
        return QPointF(left, self._gap + row * self._row_height)


def _at_full_width(shape: Shape) -> Shape:
    """Alone on its board, a path has no others to make way for or to be told from."""
    return replace(shape, slim=False, number=None) if isinstance(shape, Ribbon) else shape
