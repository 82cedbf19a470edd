"""Boggle: the rules, ways to sort and filter the list, and the word checker."""

from functools import partial

from strands_gui.games.boggle.game import Boggle
from strands_gui.games.boggle.puzzle import BogglePuzzle, BoggleSolution
from strands_gui.games.boggle.rules import RULES
from strands_gui.session.state import State
from strands_gui.ui.panels.base import Panel, Services, SizeFields
from strands_gui.ui.widgets.controls import check_box, choice_box, column, holder, label, line_edit, row


class BogglePanel(Panel[BogglePuzzle, BoggleSolution]):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        look = self.controller.look
        rules = {"": "By board size"} | {name: each.title for name, each in RULES.items()}
        self.rules = choice_box("Rules", rules, lambda name: self.controller.set_values("Rules", {"rules": name}))
        self.size = SizeFields(self.controller, 1, 100)
        self.check = line_edit("Check a word", "Check a word, then press Enter")
        self.check.returnPressed.connect(self._check)
        self.controller.puzzle_changed.connect(lambda _: self.check.clear())
        self.by_length = check_box("By length", lambda on: look(by_length=on))
        self.common_first = check_box("Common words first", lambda on: look(common_first=on))
        self._sorting = holder(row(self.by_length, self.common_first, None))
        fields = column(row(label("Rules", wrap=False), None, self.rules), self.size)
        self.lay_out(fields, column(self.check, self._sorting))

    def refresh(self, state: State[BogglePuzzle, BoggleSolution]) -> None:
        view = self.controller.view
        self.rules.setCurrentIndex(self.rules.findData(state.puzzle.rules or ""))
        self.size.show_size(state.puzzle.rows)
        self.size.setVisible(state.picture is None)
        self.by_length.setChecked(view.by_length)
        self.common_first.setChecked(view.common_first)
        self._sorting.setVisible(not self.controller.hides_answer)

    def _check(self) -> None:
        if self.check.text().strip():
            self.services.solving.judge(partial(Boggle().check, self.state.puzzle, self.check.text()))
            self.check.selectAll()
