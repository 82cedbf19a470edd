"""The Play view's column: the guess and its verdict, the hints taken and words found, and the hint button."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from strands_gui.core.text import as_printed
from strands_gui.games.display import Entry, counted
from strands_gui.games.play.base import Verdict
from strands_gui.session.guess_draft import GuessDraft
from strands_gui.session.state import State
from strands_gui.session.wording import OVERRULE, entry_spoken
from strands_gui.ui.board.gestures import Gestures
from strands_gui.ui.board.word_choices import Choice
from strands_gui.ui.columns.first_run import FirstRunBox
from strands_gui.ui.columns.hint_button import HintButton
from strands_gui.ui.columns.suggestion import suggestion
from strands_gui.ui.columns.word_list import WordList
from strands_gui.ui.controller import Controller
from strands_gui.ui.widgets.controls import button, column, label, row, set_primary, show_text
from strands_gui.ui.widgets.guess_field import GuessField
from strands_gui.ui.widgets.ranks import Ranks
from strands_gui.ui.widgets.speech import announce
from strands_gui.ui.widgets.turns import Turns


class PlayColumn(QWidget):
    def __init__(self, controller: Controller, gestures: Gestures) -> None:
        super().__init__()
        self._controller, self._playing, self._judging = controller, gestures.playing, gestures.judging
        self.headline = label(role="headline", name="Progress")
        self.guess = GuessField("Your guess", "Drag, click or type a word", self._playing.enter)
        self.guess.setObjectName("guess")
        self.guess.textEdited.connect(lambda text: self._playing.show(GuessDraft(typed=as_printed(text))))
        self.enter = button("Enter", self._playing.enter, primary=True)
        self.enter.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # it goes when it is pressed, and the key does as much
        self.verdict = label(role="verdict", name="Verdict")
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.turns, self.ranks, self.first_run = Turns(), Ranks(), FirstRunBox()
        self.offer = button("", self._accept_offer)
        self.words = WordList("Hints and words found", controller, gestures)
        self.caption = label(role="muted", name="Advice")
        self.hint = HintButton(controller, self._judging)
        top = (self.headline, row(self.guess, self.enter), self.verdict, self.turns, self.offer, self.first_run)
        layout = column(*top, self.words, self.ranks, self.caption, self.hint)
        layout.setStretchFactor(self.words, 1)
        layout.setContentsMargins(14, 12, 14, 12)
        self.setLayout(layout)
        controller.display_changed.connect(self._refresh)
        for changed in (self._playing.changed, self._judging.changed):
            changed.connect(self._show_guess)
        self._judging.judged.connect(self._speak_verdict)
        self._judging.hinted.connect(self._show_hint)

    def _refresh(self) -> None:
        state, display = self._controller.state, self._controller.display
        if state is None or not self._controller.is_playing:
            return
        self.headline.setText(display.headline or state.game.title)
        self.words.show_entries(display.entries)
        self.turns.show_turns(display.turns if display.result else (), display.result)
        self.ranks.show_ranks(display.ranks, display.points)
        show_text(
            self.caption, "\n".join(filter(None, (display.caption, _doubts(state), *state.notes, *display.notes)))
        )
        self._show_guess()

    def _show_guess(self) -> None:
        playing, verdict = self._playing, self._judging.verdict
        if self.guess.text() != playing.word:
            at = self.guess.cursorPosition() if as_printed(self.guess.text()) == playing.word else len(playing.word)
            self.guess.setText(playing.word)
            self.guess.setCursorPosition(at)
        self.enter.setVisible(bool(playing.draft))
        question, (text, _) = self._offered()
        self.verdict.setText(verdict.message if verdict else playing.advice or question)
        self.offer.setText(text)
        set_primary(self.offer, bool(self._controller.display.result))  # a second Enter must not overrule a verdict
        self.offer.setVisible(bool(text))

    def _offered(self) -> tuple[str, Choice]:
        """The one thing most worth doing besides guessing, with the question that it answers."""
        controller, verdict = self._controller, self._judging.verdict
        if not self._playing.draft:
            if controller.display.result:
                return "", ("Copy the result", self._copy)
            if verdict and verdict.unsure:
                return "", (OVERRULE, self._judging.overrule)
            if not verdict and (suggested := suggestion(controller)):
                return suggested
        return "", ("", lambda: None)

    def _accept_offer(self) -> None:
        _, (_, act) = self._offered()
        act()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._controller.display.result)
        self._controller.tell("Copied the result. It gives no word away.")

    def _speak_verdict(self, verdict: Verdict) -> None:
        if self._controller.is_playing:
            announce(
                self, f"{verdict.message} {self._controller.display.headline}" if verdict.step else verdict.message
            )

    def _show_hint(self, lines: Sequence[Entry]) -> None:
        self.words.bring_into_view(lines)
        if state := self._controller.state:
            announce(self, ". ".join(entry_spoken(line, state.game.board) for line in lines))


def _doubts(state: State) -> str:
    doubts = [
        *[f"{counted(len(state.doubtful), 'letter')} may be misread."] * bool(state.doubtful),
        *["The picture may have lost a row or a column."] * bool(state.cut_off),
        *[f"There are {state.board_count} boards."] * (state.board_count > 1),
    ]
    return " ".join((*doubts, "See Correct letters.")) if doubts else ""
