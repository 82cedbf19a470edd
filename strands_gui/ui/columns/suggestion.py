"""The solver's one question about the puzzle, and the button that says yes."""

from functools import partial

from PySide6.QtWidgets import QFrame

from strands_gui.session.other_language import other_language
from strands_gui.ui.board.word_choices import Choice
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
        question, (answer, _) = suggestion(self._controller) or ("", ("", None))
        self.setVisible(bool(answer))
        self.question.setText(question)
        self.accept.setText(answer)

    def _accept(self) -> None:
        if suggested := suggestion(self._controller):
            _, (_, act) = suggested
            act()


def suggestion(controller: Controller) -> tuple[str, Choice] | None:
    """Another game or language comes first, as it would explain whatever else is amiss."""
    if (state := controller.state) is None or not controller.settled or controller.solution is None:
        return None
    if game := state.other_game:
        return f"This may be {game.title}.", (f"Read as {game.title}", partial(controller.game_wanted.emit, game))
    if other := other_language(state):
        return other.reason, (other.offer, partial(controller.set_language, other.language))
    if controller.display.suggestion and (move := state.game.doubts.suggestion(state.puzzle, controller.solution)):
        return controller.display.suggestion, (move.name, partial(controller.make, move))
    return None
