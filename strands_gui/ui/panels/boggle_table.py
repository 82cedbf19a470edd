"""The table: each player's list, scored as it is typed, with the running totals and the clock."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import QFrame, QMessageBox, QScrollArea, QWidget

from strands_gui.core.errors import InputError
from strands_gui.core.job import Job
from strands_gui.games.boggle.match import Match
from strands_gui.games.boggle.puzzle import BogglePuzzle, Scorecard
from strands_gui.games.boggle.solver import cards_of
from strands_gui.games.boggle.table import MOST_PLAYERS
from strands_gui.games.display import counted
from strands_gui.session.state import State
from strands_gui.storage.naming import unused_name
from strands_gui.storage.own_words import with_own_words
from strands_gui.storage.tables import TableFile, export_scores
from strands_gui.ui.controller import Controller
from strands_gui.ui.panels.boggle_clock import TIME_IS_UP, ClockControls, Countdown
from strands_gui.ui.panels.boggle_seat import Seat
from strands_gui.ui.widgets.controls import Dialog, button, column, holder, label, row, show_text
from strands_gui.ui.widgets.file_dialogs import FileDialogs
from strands_gui.ui.widgets.speech import announce

_PAUSE = 400  # milliseconds without typing, after which the lists are kept and scored
_SIZE = QSize(940, 560)  # four players fit
_TIP = "A word that two players have scores for neither. Tick a refused word to allow it."


class TableDialog(Dialog):
    """However it is closed, what was typed is kept. It stays with its board if another opens behind it."""

    def __init__(self, parent: QWidget, controller: Controller, puzzle: BogglePuzzle, countdown: Countdown) -> None:
        super().__init__(parent, "Table")
        self._controller, self._puzzle, self._countdown = controller, puzzle, countdown
        self._is_on_show, self._has_edited, self._is_unwritten = True, False, False
        self._file, self._match = TableFile("boggle", Match, self._warn), Match()
        self._allowed: tuple[str, ...] = ()
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE)
        self._pause.timeout.connect(self._keep)
        self.seats: list[Seat] = []
        self.problem, self.tip = label(role="problem", name="Problem"), label(_TIP, "muted")
        self.problem.hide()
        self._seat_the_players()
        self._lay_out()
        for seat in range(max([2, *(seat + 1 for seat in self._match.seats)])):
            self._add_seat(seat)
        self._score()
        (self.seats[0].words if self._match.seats else self.seats[0].name).setFocus()
        self.resize(self.screen().availableSize().boundedTo(_SIZE))
        controller.replaced.connect(self._leave_the_window)
        countdown.ran_out.connect(self._call_time)

    def done(self, result: int) -> None:
        if self._pause.isActive():
            self._keep()
        if not self.problem.isHidden():
            self._controller.complain(InputError(self.problem.text()))
        super().done(result)

    def _seat_the_players(self) -> None:
        try:
            self._match = self._file.load()
            self._match.with_players_of(self._puzzle)
        except InputError as error:
            self._is_on_show = False  # or the board would lose the lists that it came with
            self._warn(str(error))
        else:
            self._change(lambda match: match.with_players_of(self._puzzle))
        self._allowed = self._match.round_on(self._puzzle.rows).allowed
        if not self._countdown.is_begun:
            self._countdown.reset(self._match.seconds)

    def _lay_out(self) -> None:
        self.round, self.clock = label(role="headline", name="Round", wrap=False), ClockControls(self._countdown)
        self.clock.minutes.valueChanged.connect(lambda n: self._change(partial(replace, seconds=60 * n)))
        self._seats, self._scroll = row(), QScrollArea(widgetResizable=True)
        self._scroll.setWidget(holder(self._seats))
        self._scroll.setFrameShape(QFrame.Shape.NoFrame)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.add, self.new_game = button("Add a player", self._add_player), button("New game…", self._ask_to_begin)
        self.export, self.finish = button("Export scores…", self._ask_where), button("Done", self.accept)
        buttons = row(self.add, self.new_game, self.export, None, self.finish)
        layout = column(row(self.round, self.clock), self._scroll, self.problem, self.tip, buttons)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def _add_seat(self, place: int) -> None:
        name = self._match.names[place] if place < len(self._match.names) else ""
        seat = Seat(place + 1, name, self._match.round_on(self._puzzle.rows).hand(place).typed)
        seat.typed.connect(self._pause.start)
        seat.allowed.connect(self._allow)
        self._seats.addWidget(seat)
        last = self.seats[-1].card if self.seats else self.clock.minutes
        for earlier, later in pairwise((last, seat.name, seat.words, seat.card)):
            self.setTabOrder(earlier, later)
        self.seats.append(seat)
        self.add.setEnabled(len(self.seats) < MOST_PLAYERS)

    def _add_player(self) -> None:
        self._add_seat(len(self.seats))
        self._keep()
        self.seats[-1].name.setFocus()
        QTimer.singleShot(50, self, lambda: self._scroll.ensureWidgetVisible(self.seats[-1]))  # once it is laid out

    def _allow(self, word: str, is_allowed: bool) -> None:
        self._allowed = (*(other for other in self._allowed if other != word), *[word] * is_allowed)
        self._keep()

    def _keep(self) -> None:
        self._pause.stop()
        self.problem.hide()
        names, lists = [seat.name.text() for seat in self.seats], [seat.words.toPlainText() for seat in self.seats]
        self._change(lambda match: match.with_names(names).with_lists(self._puzzle.rows, lists, self._allowed))
        self._score()

    def _score(self) -> None:
        cards: dict[int, Scorecard] = {}
        try:
            players = self._match.players_on(self._puzzle.rows)
            puzzle = replace(self._puzzle, players=players, allowed=self._allowed)
            judged = cards_of(
                puzzle.folded(), with_own_words(self._controller.preferences.options, puzzle.language), Job()
            )
            self._change(lambda match: match.scored(puzzle, judged))
            cards = self._match.cards_by_seat(puzzle, judged)
            self._show_in_the_window(puzzle)
        except InputError as error:
            self._warn(str(error))
        for place, seat in enumerate(self.seats):
            seat.show_card(cards.get(place), self._allowed, self._match.total(place))
        number, rounds = self._match.place_of(self._puzzle.rows) + 1, len(self._match.rounds)
        self.round.setText(f"Round {number}" + (f" of {rounds}" if number < rounds else ""))
        for each in (self.new_game, self.export):
            each.setEnabled(rounds > 0)

    def _show_in_the_window(self, puzzle: BogglePuzzle) -> None:
        def with_lists(state: State[Any, Any]) -> State:
            return state.with_puzzle(replace(state.puzzle, players=puzzle.players, allowed=puzzle.allowed))

        if self._is_on_show and (state := self._controller.state) and with_lists(state) != state:
            self._controller.edit("Players’ lists", with_lists, merge=self._has_edited)
            self._has_edited = True

    def _change(self, change: Callable[[Match], Match]) -> None:
        """The game goes on though its file cannot be written."""
        try:
            self._match = self._file.update(lambda stored: change(self._match if self._is_unwritten else stored))
            self._is_unwritten = False
        except InputError as error:
            self._match, self._is_unwritten = change(self._match), True
            self._warn(str(error))

    def _ask_to_begin(self) -> None:
        self._keep()
        text = f"Start a new game? The players stay, and the scores of {counted(len(self._match.rounds), 'round')} go."
        box = QMessageBox(QMessageBox.Icon.NoIcon, "New game", text, QMessageBox.StandardButton.Cancel, self)
        if self._match.round_on(self._puzzle.rows).hands and len(self._match.rounds) > 1:
            keep = box.addButton("Keep this round", QMessageBox.ButtonRole.DestructiveRole)
            keep.clicked.connect(lambda: self._begin(keeping=True))
        clear = box.addButton("Clear all scores", QMessageBox.ButtonRole.DestructiveRole)
        clear.clicked.connect(lambda: self._begin(keeping=False))
        box.setDefaultButton(QMessageBox.StandardButton.Cancel)
        box.finished.connect(box.deleteLater)
        box.open()

    def _begin(self, keeping: bool) -> None:
        self._change(lambda match: match.anew(self._puzzle.rows if keeping else ()))
        if not keeping:
            self._allowed = ()
            for seat in self.seats:
                seat.words.clear()
        self._keep()

    def _ask_where(self) -> None:
        self._keep()
        dialogs = FileDialogs(self, self._controller.preferences)
        name = unused_name(dialogs.folder, "boggle", ".csv", "scores")
        dialogs.ask_to_save("Export scores", name, {".csv": "Spreadsheet"}, self._write)

    def _write(self, path: Path) -> None:
        try:
            export_scores(self._match.score_sheet(), path, (Path(p.source) for p in self._controller.document.pages))
        except InputError as error:
            self._warn(str(error))
        else:
            self.tip.setText(f"Exported {path.name}.")
            announce(self, self.tip.text())

    def _leave_the_window(self) -> None:
        self._is_on_show = False

    def _call_time(self) -> None:
        announce(self, TIME_IS_UP)

    def _warn(self, text: str) -> None:
        show_text(self.problem, text)
        announce(self, text)
