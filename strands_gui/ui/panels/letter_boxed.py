"""Letter Boxed: how its letters are set out."""

from strands_gui.games.letter_boxed.puzzle import BoxPuzzle, BoxSolution
from strands_gui.ui.panels.base import Panel, Services
from strands_gui.ui.widgets.controls import column, label


class LetterBoxedPanel(Panel[BoxPuzzle, BoxSolution]):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.lay_out(column(label("The rows are the top, right, bottom and left sides.", "muted")))
