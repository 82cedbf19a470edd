"""What stands above and below any game's words: the filter, and the meaning of the selected word."""

from textwrap import shorten

from PySide6.QtWidgets import QWidget

from strands_gui.core.errors import InputError
from strands_gui.ui.controller import Controller
from strands_gui.ui.widgets.controls import check_box, line_edit, row, set_quietly
from strands_gui.words.definitions import described, fit_to_show, senses_of
from strands_gui.words.filters import FILTER_HELP, MOST_CHARACTERS

_MEANING_CHARACTERS = 150


class ListFilter(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._game: object = None
        self.terms = line_edit("Filter the words", "Filter: pre*, *ing, 5+", lambda text: controller.look(filter=text))
        self.terms.setToolTip(FILTER_HELP)
        self.terms.setMaxLength(MOST_CHARACTERS)
        self.common_only = check_box("Common only", lambda on: controller.preferences.set(common_only=on))
        layout = row(self.terms, self.common_only)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self.hide()
        controller.display_changed.connect(self._refresh)

    def _refresh(self) -> None:
        controller = self._controller
        game = controller.state and controller.state.game
        if controller.solution is not None or game is not self._game:  # so that it does not blink with each edit
            self.setVisible(controller.display.is_word_list)
        self._game = game
        if self.terms.text() != controller.view.filter:
            set_quietly(self.terms, controller.view.filter)
        self.common_only.setChecked(controller.preferences.settings.common_only)


def brief_meaning(word: str) -> str:
    """The first few senses, if the dictionary has any."""
    try:
        meaning = "; ".join(described(fit_to_show(senses_of(word)), word))
    except InputError as error:
        return str(error)
    return meaning and shorten(f"{word}: {meaning}", _MEANING_CHARACTERS, placeholder="…")
