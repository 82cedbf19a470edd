"""A game's ranks with the points that each takes, and the one reached marked."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from strands_gui.ui.style.theme import look

_ACROSS = 2
_LINE = 1.3  # heights of the font


class Ranks(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._ranks: Sequence[tuple[str, int]] = ()
        self._reached = 0
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_ranks(self, ranks: Sequence[tuple[str, int]], points: int) -> None:
        self._ranks, self._reached = ranks, sum(needs <= points for _, needs in ranks) - 1 if points else 0
        self.setAccessibleName(f"Ranks: {', '.join(f'{name} at {needs}' for name, needs in ranks)}")
        self.setVisible(bool(ranks))
        self.updateGeometry()
        self.update()

    @property
    def _rows(self) -> int:
        return -(-len(self._ranks) // _ACROSS)

    def sizeHint(self) -> QSize:
        return QSize(0, round(self._rows * _LINE * self.fontMetrics().height()))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, line, width = look(), _LINE * self.fontMetrics().height(), self.width() / _ACROSS
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for n, (name, needs) in enumerate(self._ranks):
                box = QRectF(n // self._rows * width, n % self._rows * line, width, line)
                if n == self._reached:
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(QColor(colours.picked))
                    painter.drawRoundedRect(box, 5, 5)
                box.adjust(line * 0.4, 0, -line * 0.4, 0)
                painter.setPen(QColor(colours.text if n <= self._reached else colours.muted))
                painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, name)
                painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, f"{needs:,}")
