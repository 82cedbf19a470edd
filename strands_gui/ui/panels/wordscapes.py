"""Wordscapes: the wheel, the crossword's size and the order of the list."""

from strands_gui.games.wordscapes.game import MAX_SIDE
from strands_gui.games.wordscapes.puzzle import WordscapesPuzzle, WordscapesSolution
from strands_gui.session.state import State
from strands_gui.ui.panels.base import Panel, Services, SizeFields
from strands_gui.ui.widgets.controls import check_box, column, label, set_quietly


class WordscapesPanel(Panel[WordscapesPuzzle, WordscapesSolution]):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.wheel = self.entered_line("Letters of the wheel", "", self._retype_wheel)
        self.size = SizeFields(self.controller, 0, MAX_SIDE, "Crossword")
        self.by_length = check_box("By length", lambda on: self.controller.look(by_length=on))
        tip = label("The top row is the wheel. Space, or a second click, adds or removes a square.", "muted")
        self.lay_out(column(self.wheel, self.size, tip), column(self.by_length))

    def refresh(self, state: State[WordscapesPuzzle, WordscapesSolution]) -> None:
        if not self.wheel.isModified():
            set_quietly(self.wheel, state.puzzle.letters if state.puzzle.letters.strip("?") else "")
        self.size.show_size(state.puzzle.layout)
        self.by_length.setChecked(self.controller.view.by_length)
        self.by_length.setVisible(not self.controller.hides_answer)

    def _retype_wheel(self, text: str) -> None:
        self.controller.set_values("Wheel", {"letters": text})
