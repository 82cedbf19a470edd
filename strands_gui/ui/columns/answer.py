"""The right column: the answer or its hints, and what can be done with a word."""

from functools import partial

from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from strands_gui.games.display import Entry
from strands_gui.storage.settings import ASK, EVERYTHING, HINTS
from strands_gui.ui.board.gestures import Gestures
from strands_gui.ui.board.word_choices import Choice
from strands_gui.ui.columns.first_run import FirstRunBox
from strands_gui.ui.columns.hint_menu import HintMenu
from strands_gui.ui.columns.play_box import PlayBox
from strands_gui.ui.columns.suggestion import SuggestionBox
from strands_gui.ui.columns.word_list import WordList
from strands_gui.ui.columns.word_tools import ListFilter, brief_meaning
from strands_gui.ui.controller import Controller
from strands_gui.ui.panels.base import Panel
from strands_gui.ui.panels.on_demand import Panels, tab_after
from strands_gui.ui.widgets.controls import button, column, holder, icon_button, label, row, show_text

_WORD_BUTTONS = 2


class AnswerColumn(QWidget):
    def __init__(self, controller: Controller, gestures: Gestures, play: PlayBox, panels: Panels) -> None:
        super().__init__()
        self._controller, self._gestures, self.play = controller, gestures, play
        self._choices: list[Choice] = []
        self.headline = label(role="headline", name="Result")
        self.previous = icon_button("previous", "Previous answer", lambda: controller.step_alternative(-1))
        self.next = icon_button("next", "Next answer", lambda: controller.step_alternative(1))
        self.choose_hints = button("Give me hints", lambda: controller.preferences.set(reveal=HINTS), primary=True)
        self.choose_all = button("Show the whole solution", lambda: controller.preferences.set(reveal=EVERYTHING))
        aside = label("You can switch at any time with “Hints only” in the toolbar.", "muted")
        self.question = holder(
            column(label("How much would you like to see?"), self.choose_hints, self.choose_all, aside, None)
        )
        self.first_run = FirstRunBox()
        self.suggestion = SuggestionBox(controller)
        self.words = WordList("Words", controller, gestures)
        self.filter = ListFilter(controller)
        self.meaning = label(role="muted", name="Meaning", selectable=True)
        self.word_buttons = [button("", partial(self._act, n)) for n in range(_WORD_BUTTONS)]
        for each in self.word_buttons:
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.hint = button("Next hint", controller.next_hint, primary=True)
        self.choose_hint = QPushButton("Choose a hint")
        self.choose_hint.setMenu(HintMenu(controller, self))
        self.caption = label(name="Advice", selectable=True)
        self.notes = label(role="muted", name="Notes", selectable=True)
        top = row(self.headline, self.previous, self.next)
        top.setStretch(0, 1)
        hints = row(self.hint, self.choose_hint)
        self._body = column(play, self.filter, self.words, self.meaning, *self.word_buttons, hints, self.caption)
        self._answer = holder(self._body)
        layout = column(top, self.suggestion)
        for body in (self.first_run, self.question, self._answer):
            layout.addWidget(body, 1)
        layout.addWidget(self.notes)
        layout.setContentsMargins(12, 12, 12, 12)
        self.setLayout(layout)
        self.setMinimumWidth(270)
        panels.made.connect(self._take_in)
        controller.display_changed.connect(self._refresh)
        controller.selection_changed.connect(self._offer_moves)

    def show_first_run(self, compiling: bool) -> None:
        if compiling == self.first_run.isHidden():
            self.first_run.setVisible(compiling)
            self._refresh()

    def _take_in(self, panel: Panel) -> None:
        self._body.insertWidget(0, panel.tools)
        tab_after(self.suggestion.accept, panel.tools)

    def _refresh(self) -> None:
        controller, display = self._controller, self._controller.display
        if (state := controller.state) is None:
            return
        solved = controller.solution is not None
        asking = solved and controller.hides_answer and controller.reveal == ASK
        self.question.setVisible(asking)
        self._answer.setVisible(not asking and self.first_run.isHidden())
        waiting = state.game.lacks(state.puzzle) or state.game.title
        self.headline.setText("Ready when you are" if asking else display.headline or waiting)
        self.words.show_entries(display.entries)
        for arrow, step in ((self.previous, -1), (self.next, 1)):
            arrow.setVisible(display.alternatives > 1)
            arrow.setEnabled(0 <= controller.view.alternative + step < display.alternatives)
        gives_hints = controller.hides_answer and controller.reveal == HINTS and not display.result
        self.hint.setVisible(gives_hints or bool(display.next_hint))
        self.hint.setEnabled(controller.settled and bool(display.next_hint))
        self.choose_hint.setVisible(not self.hint.isHidden() and bool(state.game.hint_topics))
        self.choose_hint.setEnabled(controller.settled)
        show_text(self.caption, display.caption)
        show_text(self.notes, "\n".join((*state.notes, *display.notes)))

    def _one_word(self) -> Entry | None:
        """The word that the buttons act on: the only one selected, or else the only one drawn."""
        if picked := self._controller.picked:
            return picked[0] if len(picked) == 1 else None
        return None if self._controller.can_play else self._controller.display.lone

    def _offer_moves(self) -> None:
        entry = self._one_word()
        self._choices = self._gestures.word_choices(entry) if entry else []
        show_text(self.meaning, brief_meaning(entry.word) if entry and entry.word else "")
        for n, each in enumerate(self.word_buttons):
            each.setVisible(n < len(self._choices))
            each.setText(self._choices[n][0] if n < len(self._choices) else "")

    def _act(self, index: int) -> None:
        if index < len(self._choices):
            self._choices[index][1]()
