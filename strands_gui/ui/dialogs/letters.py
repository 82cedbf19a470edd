"""Typing or pasting a puzzle that has no picture."""

from collections.abc import Callable

from PySide6.QtGui import QFontDatabase, QKeySequence
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from strands_gui.core.errors import InputError
from strands_gui.games.base import Game
from strands_gui.games.registry import GAMES
from strands_gui.session.state import State
from strands_gui.ui.widgets.controls import Dialog, button, choice_box, column, label, row, show_text


class LettersDialog(Dialog):
    def __init__(self, parent: QWidget, game: str, then: Callable[[State], object]) -> None:
        super().__init__(parent, "Type the letters")
        self._then = then
        self.game = choice_box("Game", {each.name: each.title for each in GAMES.values()}, self._explain)
        self.game.setCurrentIndex(self.game.findData(game))
        self.text = QPlainTextEdit(tabChangesFocus=True)
        self.text.setAccessibleName("Letters")
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self._help, self.problem = label(role="muted"), label(role="problem", name="Problem")
        self.solve = button("Solve", self._submit, primary=True)
        self.solve.setShortcut(QKeySequence("Ctrl+Return"))
        self.empty = button("Use an empty board", self._use_empty_board)
        buttons = row(self.empty, None, button("Cancel", self.reject), self.solve)
        self.setLayout(column(self.game, self._help, self.text, self.problem, buttons))
        self.resize(440, 360)
        self.text.setFocus()
        self._explain()

    def _chosen(self) -> Game:
        return GAMES[self.game.currentData()]

    def _explain(self, *_: object) -> None:
        self._help.setText(self._chosen().typing_help)
        self.text.setPlaceholderText(self._chosen().example)
        show_text(self.problem, "")

    def _submit(self) -> None:
        try:
            self._finish(State.typed(self._chosen(), self.text.toPlainText()))
        except InputError as error:
            show_text(self.problem, str(error))

    def _use_empty_board(self) -> None:
        self._finish(State(self._chosen(), self._chosen().editing.blank(), language_unsaid=True))

    def _finish(self, state: State) -> None:
        self._then(state)
        self.accept()
