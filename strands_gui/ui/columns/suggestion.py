"""The solver's one question about the puzzle, and the button that says yes."""

from PySide6.QtWidgets import QFrame

from strands_gui.games.types import Move
from strands_gui.ui.controller import Controller
from strands_gui.ui.widgets.controls import button, label, row


class SuggestionBox(QFrame):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.setObjectName("banner")
        self.question = label(name="Suggestion")
        self.accept = button("", self._accept, primary=True)
        layout = row(self.question, self.accept)
        layout.setStretch(0, 1)
        layout.setContentsMargins(10, 8, 8, 8)
        self.setLayout(layout)
        self.hide()
        controller.display_changed.connect(self._refresh)

    def _move(self) -> Move | None:
        if (state := self._controller.state) is None or not self._controller.display.suggestion:
            return None
        return state.game.suggested_move(state.puzzle, self._controller.solution)

    def _refresh(self) -> None:
        move = self._move()
        self.setVisible(move is not None)
        self.question.setText(self._controller.display.suggestion)
        self.accept.setText(move.name if move else "")

    def _accept(self) -> None:
        if move := self._move():
            self._controller.make(move)
