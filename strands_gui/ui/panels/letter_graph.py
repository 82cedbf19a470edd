"""Why a Gridogram can be no smaller: the reasons, and the graph of neighbouring letters."""

import math

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from strands_gui.core.overlay import WARNING
from strands_gui.games.gridogram.puzzle import Bound
from strands_gui.render.brush import tinted
from strands_gui.render.lettering import outline
from strands_gui.render.palette import INK, STANDARD
from strands_gui.ui.style.theme import look
from strands_gui.ui.widgets.controls import Dialog, button, column, label, row

_RADIUS = 16


class LetterGraph(QWidget):
    def __init__(self, bound: Bound) -> None:
        super().__init__()
        self._bound = bound
        self.setMinimumSize(420, 340)
        self.setAccessibleName("Graph of the letters that stand side by side")

    def places(self) -> dict[str, QPointF]:
        letters = sorted(set(self._bound.letters))
        middle, reach = QPointF(self.rect().center()), min(self.width(), self.height()) / 2 - _RADIUS - 4
        angles = (math.tau * n / len(letters) for n in range(len(letters)))
        return {
            letter: middle + QPointF(math.sin(angle), -math.cos(angle)) * reach
            for letter, angle in zip(letters, angles, strict=True)
        }

    def paintEvent(self, event: QPaintEvent) -> None:
        places, offenders, red = self.places(), self._bound.offenders, STANDARD.colour(WARNING)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for a, b in sorted(self._bound.edges, key=lambda edge: bool(offenders & set(edge))):
                painter.setPen(QPen(QColor(red), 2) if offenders & {a, b} else QPen(tinted(look().muted, 0.6), 1.2))
                painter.drawLine(places[a], places[b])
            for letter, place in places.items():
                offends = letter in offenders
                painter.setPen(QPen(QColor(look().text), 2.5) if offends else QPen(QColor(look().window), 2))
                painter.setBrush(QColor(red if offends else STANDARD.colour(0)))
                painter.drawEllipse(place, _RADIUS, _RADIUS)
                painter.fillPath(outline(letter, 12, 20).translated(place), QColor("white" if offends else INK))


class LetterGraphDialog(Dialog):
    def __init__(self, parent: QWidget, bound: Bound) -> None:
        super().__init__(parent, "Why no smaller?")
        self.graph = LetterGraph(bound)
        key = "A line joins letters that must touch." + " Red letters force extra cells." * bool(bound.offenders)
        layout = column(label(f"At least {bound.cells} letters", "headline"), label(" ".join(bound.reasons)))
        layout.addWidget(self.graph, 1)
        layout.addLayout(row(label(key, "muted", wrap=False), None, button("Close", self.accept)))
        self.setLayout(layout)
        self.resize(560, 600)
