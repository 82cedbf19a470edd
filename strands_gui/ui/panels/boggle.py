"""Boggle: the rules, Squaredle's totals, ways to sort the list, and the ways to a timed round and to the table."""

from dataclasses import replace

from strands_gui.games.boggle.parts import LAST_RULES
from strands_gui.games.boggle.puzzle import BogglePuzzle, BoggleSolution
from strands_gui.games.boggle.rules import RULES, RUZZLE, SQUAREDLE, TileRules, rules_for
from strands_gui.games.boggle.swiping import swipe_order
from strands_gui.games.boggle.totals import by_length_from_text, by_length_text
from strands_gui.session.state import State
from strands_gui.ui.panels.base import Panel, Services, SizeFields
from strands_gui.ui.panels.boggle_clock import TIME_IS_UP, Countdown
from strands_gui.ui.panels.totals import number_field, show_total, total_field
from strands_gui.ui.widgets.controls import (
    button,
    check_box,
    choice_box,
    column,
    holder,
    label,
    row,
    show_text,
)

_LENGTHS = "Or by length, as 4:20 5:12 6:3"


class BogglePanel(Panel[BogglePuzzle, BoggleSolution]):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        look = self.controller.look
        rules = {"": "By board size"} | {name: each.title for name, each in RULES.items()}
        self.rules = choice_box("Rules", rules, self._choose_rules)
        self.size = SizeFields(self.controller, 1, 100)
        self.tip = label(role="muted")
        self.required = number_field(self, "The number of required words", "word_count")
        self.lengths = total_field(self, "Required words by length", "by_length", _LENGTHS, by_length_from_text)
        self.lengths.setToolTip("Each length, with its number of required words")
        self._totals = holder(column(row(label("Required words", wrap=False), None, self.required), self.lengths))
        self.by_length = check_box("By length", lambda on: look(by_length=on))
        self.common_first = check_box("Common words first", lambda on: look(common_first=on))
        self._sorting = holder(row(self.by_length, self.common_first, None))
        self.timed = button("Timed round…", self._play_timed)
        self.table = button("Table…", self._open_table)
        self.table.setToolTip("Score several players’ lists, round after round, with a clock")
        self.all_words = button("Hide the scores", self._clear_players)
        self.countdown, self.time = Countdown(self.tools), label(name="Time left")
        self.countdown.changed.connect(self._show_time)
        self.countdown.ran_out.connect(lambda: self.controller.tell(TIME_IS_UP))
        modes = row(self.timed, self.all_words, self.table)
        fields = column(row(label("Rules", wrap=False), None, self.rules), self.size, self.tip, self._totals)
        self.lay_out(fields, column(modes, self._sorting, self.time))
        self._show_time()

    def refresh(self, state: State[BogglePuzzle, BoggleSolution]) -> None:
        view, puzzle, rules = self.controller.view, state.puzzle, rules_for(state.puzzle)
        self.rules.setCurrentIndex(self.rules.findData(puzzle.rules or ""))
        self.size.show_size(puzzle.rows)
        self.size.setVisible(state.picture is None)
        bonus = " Right-click it for its bonus." if rules is RUZZLE else ""
        show_text(self.tip, f"Type a number to change a tile’s value.{bonus}" if isinstance(rules, TileRules) else "")
        show_total(self.required, puzzle.word_count)
        show_total(self.lengths, by_length_text(puzzle.by_length))
        self._totals.setVisible(rules is SQUAREDLE or bool(puzzle.word_count or puzzle.by_length))
        self.by_length.setChecked(view.by_length)
        self.common_first.setChecked(view.common_first)
        lists_words = not (self.controller.hides_answer or puzzle.players)
        self._sorting.setVisible(lists_words and not puzzle.timed)
        self.timed.setVisible(lists_words and rules is not SQUAREDLE)
        self.table.setVisible(bool(puzzle.players) or rules is not SQUAREDLE)
        self.table.setEnabled(not state.lacks)
        self.timed.setEnabled(bool(self.controller.display.entries))
        self.all_words.setVisible(bool(puzzle.players))

    def _choose_rules(self, name: str) -> None:
        if self.state.puzzle.app_unknown:
            self.controller.preferences.remember_choice(LAST_RULES, name)
        self.edit("Rules", lambda puzzle: replace(puzzle, rules=name or None))

    def _play_timed(self) -> None:
        from strands_gui.ui.panels.boggle_timed import TimedDialog

        found = self.state.progress.words
        left = {entry.word: entry for entry in self.controller.display.entries if entry.word not in found}
        words = [word for word in self.solution.words if word.word in left] if self.solution else []
        if order := [left[word.word] for word in swipe_order(words)]:
            TimedDialog(self.services.window, self.controller, self.services.judging, order).open()
        else:
            self.controller.tell("No word that scores is left to play.")

    def _open_table(self) -> None:
        from strands_gui.ui.panels.boggle_table import TableDialog

        TableDialog(self.services.window, self.controller, self.state.puzzle, self.countdown).open()

    def _show_time(self) -> None:
        clock = self.countdown.clock
        show_text(self.time, f"The table’s clock has {clock} left." if clock.is_running else "")

    def _clear_players(self) -> None:
        self.edit("Hiding the scores", lambda puzzle: replace(puzzle, players=()))
