"""Spelling Bee: how its letters are set out."""

from strands_gui.games.spelling_bee.puzzle import BeePuzzle, BeeSolution
from strands_gui.ui.panels.base import Panel, Services
from strands_gui.ui.widgets.controls import column, label


class SpellingBeePanel(Panel[BeePuzzle, BeeSolution]):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.lay_out(column(label("The top letter is the centre.", "muted")))
