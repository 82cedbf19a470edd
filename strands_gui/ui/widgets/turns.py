"""A finished game's words and hints in a row. They are painted, since not every computer has a font with emoji."""

import math

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from strands_gui.core.overlay import HINT, PLAYED
from strands_gui.render.palette import STANDARD
from strands_gui.ui.style.icons import icon

_IN_A_ROW, _MOST = 12, 36
_BLUE = "#4A9FE0"  # deeper than on the board, as the emoji is


class Turns(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._turns: tuple[int, ...] = ()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_turns(self, turns: tuple[int, ...], spoken: str) -> None:
        self._turns = turns = turns if len(turns) <= _MOST else ()
        self.setAccessibleName(spoken)
        self.updateGeometry()
        self.setVisible(bool(turns))
        self.update()

    @property
    def _step(self) -> int:
        return round(1.4 * self.fontMetrics().height())

    def sizeHint(self) -> QSize:
        return QSize(0, self._step * math.ceil(len(self._turns) / _IN_A_ROW))

    def paintEvent(self, event: QPaintEvent) -> None:
        step = self._step
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.setPen(Qt.PenStyle.NoPen)
            for n, turn in enumerate(self._turns):
                box = QRectF(n % _IN_A_ROW * step, n // _IN_A_ROW * step, step, step).adjusted(2, 2, -2, -2)
                if turn == HINT:
                    icon("hint").paint(painter, box.toRect())
                else:
                    painter.setBrush(QColor(_BLUE if turn == PLAYED else STANDARD.colour(turn)))
                    painter.drawEllipse(box)
