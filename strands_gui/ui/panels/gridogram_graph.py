"""Why a Gridogram can be no smaller: the reasons, and the graph of neighbouring letters."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QListWidget, QWidget

from strands_gui.core.overlay import GOLD, WARNING
from strands_gui.games.gridogram.puzzle import Bound, GridogramPuzzle
from strands_gui.games.gridogram.quote import quote_words, written_forms
from strands_gui.games.gridogram.routes import Copy, word_routes
from strands_gui.render.brush import tinted
from strands_gui.render.lettering import outline
from strands_gui.render.palette import INK, STANDARD
from strands_gui.ui.style.theme import look
from strands_gui.ui.widgets.controls import Dialog, button, column, label, row

_RADIUS = 16
_LIST_WIDTH = 150


class GraphView(QWidget):
    def __init__(self, routes: Mapping[str, Sequence[Copy]], offenders: frozenset[str]) -> None:
        super().__init__()
        self._routes, self._offenders = routes, offenders
        self.lit: Sequence[Copy] = ()
        self.setMinimumSize(420, 340)
        self.setAccessibleName("Graph of the letters that stand side by side")

    def light(self, word: str) -> None:
        self.lit = self._routes.get(word, ())
        self.update()

    def places(self) -> dict[Copy, QPointF]:
        copies = sorted({copy for route in self._routes.values() for copy in route})
        middle, reach = QPointF(self.rect().center()), min(self.width(), self.height()) / 2 - _RADIUS - 4
        angles = (math.tau * n / len(copies) for n in range(len(copies)))
        return {
            copy: middle + QPointF(math.sin(angle), -math.cos(angle)) * reach
            for copy, angle in zip(copies, angles, strict=True)
        }

    def paintEvent(self, event: QPaintEvent) -> None:
        places, red, gold = self.places(), STANDARD.colour(WARNING), STANDARD.colour(GOLD)
        edges = {tuple(sorted(edge)) for route in self._routes.values() for edge in pairwise(route)}
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(0.3 if self.lit else 1)
            for a, b in sorted(edges, key=lambda edge: (self._offends(*edge), edge)):
                painter.setPen(QPen(QColor(red), 2) if self._offends(a, b) else QPen(tinted(look().muted, 0.6), 1.2))
                painter.drawLine(places[a], places[b])
            painter.setOpacity(1)
            painter.setPen(QPen(QColor(look().accent), 4))
            painter.drawPolyline([places[copy] for copy in self.lit])
            for copy, place in places.items():
                offends, is_lit = self._offends(copy), copy in self.lit
                painter.setPen(QPen(QColor(look().text), 2.5) if offends or is_lit else QPen(QColor(look().window), 2))
                painter.setBrush(QColor(red if offends else gold if is_lit else STANDARD.colour(0)))
                painter.drawEllipse(place, _RADIUS, _RADIUS)
                painter.fillPath(outline(copy[0], 12, 20).translated(place), QColor("white" if offends else INK))

    def _offends(self, *copies: Copy) -> bool:
        return any(letter in self._offenders for letter, _ in copies)


class LetterGraphDialog(Dialog):
    def __init__(self, parent: QWidget, bound: Bound, puzzle: GridogramPuzzle, selected: str = "") -> None:
        super().__init__(parent, "Why no smaller?")
        self.graph = GraphView(word_routes(quote_words(puzzle.quote, puzzle.language)), bound.offenders)
        texts = written_forms(puzzle.quote, puzzle.language)
        self._words = {text: word for word, text in texts.items()}
        self.words = QListWidget()
        self.words.setAccessibleName("Words of the quote")
        self.words.setFixedWidth(_LIST_WIDTH)
        self.words.addItems(list(texts.values()))
        self.words.itemSelectionChanged.connect(self._light)
        if selected in texts:
            self.words.setCurrentRow(list(texts).index(selected))
        key = "A line joins letters that must touch, and a letter has a circle for each cell that it is known to need."
        if bound.offenders:
            key += " Red letters force extra cells."
        bottom = row(label(f"{key} Select a word to light it up.", "muted"), button("Close", self.accept))
        bottom.setStretch(0, 1)
        headline, reasons = label(f"At least {bound.cells} letters", "headline"), label(" ".join(bound.reasons))
        layout = column(headline, reasons, row(self.graph, self.words), bottom)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.resize(700, 620)

    def _light(self) -> None:
        self.graph.light("".join(self._words[item.text()] for item in self.words.selectedItems()))
