"""A finished game's words and hints in a row. They are painted, since not every computer has a font with emoji."""

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from strands_gui.core.overlay import HINT, PLAYED
from strands_gui.render.palette import STANDARD
from strands_gui.ui.style.icons import icon

_STEP, _IN_A_ROW = 24, 10
_BLUE = "#4A9FE0"  # deeper than on the board, as the emoji is


class Turns(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._turns: tuple[int, ...] = ()

    def show_turns(self, turns: tuple[int, ...], spoken: str) -> None:
        self._turns = turns
        self.setAccessibleName(spoken)
        self.setFixedHeight(_STEP * math.ceil(len(turns) / _IN_A_ROW))
        self.setVisible(bool(turns))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.setPen(Qt.PenStyle.NoPen)
            for n, turn in enumerate(self._turns):
                box = QRectF(n % _IN_A_ROW * _STEP, n // _IN_A_ROW * _STEP, _STEP, _STEP).adjusted(2, 2, -2, -2)
                if turn == HINT:
                    icon("hint").paint(painter, box.toRect())
                else:
                    painter.setBrush(QColor(_BLUE if turn == PLAYED else STANDARD.colour(turn)))
                    painter.drawEllipse(box)
