"""Above the words while a board is played: the guess, the verdict on it and, at the end, the result to share."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QSizePolicy, QWidget

from strands_gui.ui.board.playing import Playing
from strands_gui.ui.controller import Controller
from strands_gui.ui.widgets.controls import button, column, label
from strands_gui.ui.widgets.turns import Turns

_INVITATION = "Drag, click or type a word"
_VERDICT_LINES = 2  # always kept free, so that the list below does not jump


class PlayBox(QWidget):
    def __init__(self, controller: Controller, playing: Playing) -> None:
        super().__init__()
        self._controller, self._playing = controller, playing
        self.guess = label(role="guess", name="Your guess")
        self.guess.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.guess.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.verdict = label(name="Verdict")
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.verdict.setMinimumHeight(_VERDICT_LINES * self.fontMetrics().lineSpacing())
        self.accepted = button("It lit up in the game", playing.overrule)
        self.turns = Turns()
        self.copy = button("Copy the result", self._copy, primary=True)
        layout = column(self.guess, self.verdict, self.accepted, self.turns, self.copy)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        controller.display_changed.connect(self._refresh)
        playing.changed.connect(self._refresh)

    def _refresh(self) -> None:
        playing, display = self._playing, self._controller.display
        word, verdict, result = playing.word, playing.verdict, display.result
        self.setVisible(playing.active)
        self.turns.show_turns(display.turns if result else (), result)
        for part in (self.guess, self.verdict):
            part.setVisible(not result)
        self.guess.setText(word or _INVITATION)
        self.guess.setProperty("empty", not word)
        self.guess.style().polish(self.guess)
        self.verdict.setText(verdict.message if verdict else playing.advice)
        self.accepted.setVisible(bool(verdict and verdict.unsure and playing.turned_down))
        self.copy.setVisible(bool(result))

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._controller.display.result)
        self._controller.tell("Copied the result. It gives no word away.")
