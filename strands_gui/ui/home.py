"""The home screen: the ways to bring a puzzle in, and those to go on with."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QLabel, QListView, QPushButton, QWidget

from strands_gui.games.registry import all_titles
from strands_gui.storage.history import entries
from strands_gui.storage.history.statistics import streak_told
from strands_gui.ui.commands import Commands
from strands_gui.ui.controller import Controller
from strands_gui.ui.dialogs.history_list import HistoryModel, PuzzleList
from strands_gui.ui.services.opening import Opening
from strands_gui.ui.services.remembering import Remembering
from strands_gui.ui.style.icons import app_icon
from strands_gui.ui.widgets.controls import button, column, holder, label, row, show_text

_MOST_LISTED = 20
_WIDEST, _TALLEST, _SIDE = 1500, 900, 380


class Home(QWidget):
    def __init__(self, controller: Controller, commands: Commands, remembering: Remembering, opening: Opening) -> None:
        super().__init__()
        self._controller, self._remembering, self._opening = controller, remembering, opening
        self.model = HistoryModel(self, controller.preferences.palette)
        self.puzzles = PuzzleList("Puzzles to go on with", self.model)
        self.puzzles.setSelectionMode(QListView.SelectionMode.SingleSelection)
        self.puzzles.setStyleSheet("QListView { activate-on-singleclick: 1; }")
        self.puzzles.activated.connect(lambda index: self._go_on(self.model.rows[index.row()].board))
        self.streak = label(role="muted", name="Streak")
        self.back = button("Back to the open puzzle", partial(controller.go_home, False), primary=True)
        self.history = button("History and statistics…", commands.history.trigger)
        self.sample = button("Try a sample", commands.sample.trigger, primary=True)
        self._heading = label("Go on with", "headline")
        self._side = holder(column(self.back, self._heading, self.puzzles, self.streak, self.history))
        self._side.setFixedWidth(_SIDE)
        self.new = [_button_for(action) for action in (commands.practice, commands.make)]
        self.ways_in = [_button_for(action) for action in commands.ways_in]
        zone = _drop_zone(self.ways_in, [self.sample, *self.new])
        both = row(zone, self._side)
        both.setSpacing(24)
        body = holder(both)
        body.setMaximumSize(_WIDEST, _TALLEST)
        layout = row(body)
        layout.setContentsMargins(32, 28, 32, 20)
        self.setLayout(layout)
        self._show([])
        remembering.changed.connect(self._list)

    def showEvent(self, event: QShowEvent) -> None:
        self._show_side()
        (self.back if self._controller.state else self).setFocus()
        self._list()

    def stop(self) -> None:
        self.model.stop()

    def _list(self) -> None:
        if self.isVisible():
            self._remembering.list_puzzles(self._show)

    def _show(self, listed: Sequence[entries.Listed]) -> None:
        self._has_history = bool(listed)
        self.model.show([entry for entry in listed if entry.standing and not entry.finished][:_MOST_LISTED])
        self._heading.setText("Go on with" if self.model.rows else "Nothing left to finish")
        show_text(self.streak, streak_told(listed))
        self._show_side()

    def _show_side(self) -> None:
        has_puzzle = self._controller.state is not None
        self.back.setVisible(has_puzzle)
        self._side.setVisible(has_puzzle or self._has_history)
        self.sample.setVisible(not (has_puzzle or self._has_history))

    def _go_on(self, board: str) -> None:
        if (state := self._controller.state) and entries.board_of(state) == board:
            self._controller.go_home(False)
        else:
            self._remembering.reopen(board, partial(self._opening.show, as_it_was=True))


def _button_for(action: QAction) -> QPushButton:
    made = button(action.iconText(), action.trigger)
    made.setIcon(action.icon())
    return made


def _drop_zone(ways_in: Sequence[QWidget], others: Sequence[QWidget]) -> QWidget:
    logo = QLabel()
    logo.setPixmap(app_icon().pixmap(104))
    games = label(f"{all_titles('or')}.\nNo picture goes to any outside service.", "muted")
    lines = logo, label("Drop a screenshot here", "hero"), games
    for line in lines:
        line.setAlignment(Qt.AlignmentFlag.AlignCenter)
    inside = column(None, *lines, row(None, *ways_in, None), None, row(None, *others, None))
    inside.setSpacing(16)
    return holder(inside, 24, "drop-zone")
