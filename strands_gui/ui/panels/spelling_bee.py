"""Spelling Bee: the game's own totals, and how its letters are set out."""

from PySide6.QtWidgets import QGridLayout

from strands_gui.games.spelling_bee.puzzle import BeePuzzle, BeeSolution
from strands_gui.session.state import State
from strands_gui.ui.panels.base import Panel, Services
from strands_gui.ui.panels.totals import number_field, show_total
from strands_gui.ui.widgets.controls import column, label

_TOTALS = {  # each key's label and full name
    "word_count": ("Words", "The number of words"),
    "pangrams": ("Pangrams", "The number of pangrams"),
    "genius": ("Genius", "The score for Genius"),
    "points": ("Queen Bee", "The score for Queen Bee"),
}


class SpellingBeePanel(Panel[BeePuzzle, BeeSolution]):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.totals = {key: number_field(self, name, key) for key, (_, name) in _TOTALS.items()}
        grid = QGridLayout()
        for n, (key, (text, name)) in enumerate(_TOTALS.items()):
            grid.addWidget(label(text, wrap=False), n // 2, 3 * (n % 2))
            grid.addWidget(self.totals[key], n // 2, 3 * (n % 2) + 1)
            self.totals[key].setToolTip(name)
        grid.setColumnStretch(2, 1)
        tips = label("The game’s totals, if you know any:", "muted"), label("The top letter is the centre.", "muted")
        self.lay_out(column(tips[0], grid, tips[1]))

    def refresh(self, state: State[BeePuzzle, BeeSolution]) -> None:
        for key, value in state.puzzle.totals._asdict().items():
            show_total(self.totals[key], value)
