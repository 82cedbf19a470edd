"""Strands: the theme and the number of words."""

from strands_gui.games.strands.puzzle import MAX_CELLS, StrandsPuzzle, StrandsSolution
from strands_gui.session.state import State
from strands_gui.ui.panels.base import Panel, Services, SizeFields
from strands_gui.ui.widgets.controls import button, column, label, line_edit, row, set_quietly, spin_box


class StrandsPanel(Panel[StrandsPuzzle, StrandsSolution]):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        change = self.controller.set_values
        self.theme = line_edit("Theme", "Today’s theme", lambda text: change("Theme", {"clue": text}, typing=True))
        self.count = spin_box(
            "Number of theme words",
            0,
            MAX_CELLS,
            lambda n: change("Word count", {"word_count": n or None}, typing=True),
        )
        self.count.setSpecialValueText("unknown")
        self.count.setToolTip("As the game counts them, with the spangram")
        self.size = SizeFields(self.controller, 1, MAX_CELLS)
        self.second_opinion = button("Get a second opinion…", services.fetching.offer)
        self.second_opinion.setToolTip("A language model can settle a close call like this one")
        fields = column(self.theme, row(label("Theme words", wrap=False), None, self.count), self.size)
        self.lay_out(fields, column(self.second_opinion))

    def refresh(self, state: State[StrandsPuzzle, StrandsSolution]) -> None:
        set_quietly(self.theme, state.puzzle.clue or "")
        set_quietly(self.count, state.puzzle.word_count or 0)
        self.count.setEnabled(not state.puzzle.secret)
        self.size.show_size(state.puzzle.rows)
        self.size.setVisible(state.picture is None and not state.puzzle.secret)
        close_call = self.solution is not None and self.solution.close_call and not self.controller.hides_answer
        has_other_remedy = bool(state.cut_off or self.controller.display.suggestion)
        board = state.game.memory.known_as(state.puzzle)
        self.tools.setVisible(close_call and not has_other_remedy and self.services.fetching.is_offered_for(board))
