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

    def _refresh(self) -> None:
        move = suggested_move(self._controller)
        self.setVisible(move is not None)
        self.question.setText(self._controller.display.suggestion)
        self.accept.setText(move.name if move else "")

    def _accept(self) -> None:
        if move := suggested_move(self._controller):
            self._controller.make(move)


def suggested_move(controller: Controller) -> Move | None:
    if (state := controller.state) is None or not (controller.display.suggestion and controller.settled):
        return None
    return state.game.doubts.suggestion(state.puzzle, controller.solution)
