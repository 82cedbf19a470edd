"""The Solve view's right column: the answer, or the choice to reveal it, and what can be done with a word."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from strands_gui.core.languages import ENGLISH
from strands_gui.games.display import Display
from strands_gui.ui.board.gestures import Gestures
from strands_gui.ui.board.word_choices import Choice
from strands_gui.ui.columns.first_run import FirstRunBox
from strands_gui.ui.columns.suggestion import SuggestionBox
from strands_gui.ui.columns.word_list import WordList
from strands_gui.ui.columns.word_tools import ListFilter, brief_meaning
from strands_gui.ui.controller import Controller, Screen
from strands_gui.ui.panels.base import Panel
from strands_gui.ui.panels.on_demand import Panels, tab_after
from strands_gui.ui.widgets.controls import button, column, holder, icon_button, keep_its_place, label, row, show_text
from strands_gui.ui.widgets.guess_field import GuessField


class AnswerColumn(QWidget):
    def __init__(
        self, controller: Controller, gestures: Gestures, panels: Panels, reveal: Callable[[], object]
    ) -> None:
        super().__init__()
        self._controller, self._gestures = controller, gestures
        self._choices: tuple[Choice | None, ...] = ()
        self.headline = label(role="headline", name="Result")
        self.previous = icon_button("previous", "Previous answer", lambda: controller.step_alternative(-1))
        self.next = icon_button("next", "Next answer", lambda: controller.step_alternative(1))
        self.play, self.reveal = button("Play, with hints", controller.play, primary=True), button("Reveal…", reveal)
        self.question = holder(row(self.play, self.reveal))
        self.first_run = FirstRunBox()
        self.suggestion = SuggestionBox(controller)
        self.filter = ListFilter(controller)
        self.words = WordList("Words", controller, gestures)
        self.meaning = label(role="muted", name="Meaning", selectable=True)
        self.caption = label(name="Advice", selectable=True)
        self.notes = label(role="muted", name="Notes", selectable=True)
        self.found = GuessField("Words that you found", "Words that you found, then Enter", self._enter_found)
        self.word_buttons = [button("", partial(self._act, n)) for n in range(2)]
        for each in self.word_buttons:
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            keep_its_place(each)
        top = row(self.headline, self.previous, self.next)
        top.setStretch(0, 1)
        above = (top, self.question, self.suggestion, self.first_run, self.filter)
        self._layout = column(
            *above, self.words, self.meaning, self.caption, self.notes, self.found, *self.word_buttons
        )
        self._layout.setStretchFactor(self.words, 1)
        self._layout.setContentsMargins(12, 12, 12, 12)
        self.setLayout(self._layout)
        self.setMinimumWidth(270)
        panels.made.connect(self._take_in)
        controller.opened.connect(self.found.clear)
        controller.display_changed.connect(self._refresh)
        controller.selection_changed.connect(self._offer_choices)

    def _take_in(self, panel: Panel) -> None:
        self._layout.insertWidget(self._layout.indexOf(self.filter), panel.tools)
        tab_after(self.suggestion.accept, panel.tools)

    def _refresh(self) -> None:
        controller = self._controller
        if (state := controller.state) is None or controller.screen is Screen.HOME:
            return
        display = Display({}) if controller.is_playing else controller.display  # so no answer lies out of sight
        self.question.setVisible(controller.hides_answer)
        for each in (self.play, self.reveal):
            each.setEnabled(controller.can_play)
        told = "The answer is hidden" if controller.hides_answer else display.headline or state.game.title
        self.headline.setText(state.lacks or told)
        self.words.show_entries(display.entries)
        for arrow, step in ((self.previous, -1), (self.next, 1)):
            arrow.setVisible(display.alternatives > 1)
            arrow.setEnabled(0 <= controller.view.alternative + step < display.alternatives)
        self.found.setVisible(state.game.play.has_spoilers(state.puzzle))
        show_text(self.caption, display.caption)
        show_text(self.notes, "\n".join((*state.notes, *display.notes)))

    def _enter_found(self) -> None:
        if self._gestures.playing.enter_text(self.found.text()):
            self.found.clear()

    def _offer_choices(self) -> None:
        entry = self._controller.one_word if self._controller.screen is Screen.SOLVE else None
        marking, others = self._gestures.word_choices(entry) if entry else (None, ())
        self._choices = marking, next(iter(others), None)
        is_english = bool((state := self._controller.state) and state.language is ENGLISH)
        show_text(self.meaning, brief_meaning(entry.word) if entry and entry.word and is_english else "")
        for each, choice in zip(self.word_buttons, self._choices, strict=True):
            each.setVisible(choice is not None)
            each.setText(choice[0] if choice else "")

    def _act(self, index: int) -> None:
        if choice := self._choices[index]:
            choice[1]()
