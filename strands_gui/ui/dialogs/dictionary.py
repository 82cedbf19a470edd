"""Every sense of a word."""

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from strands_gui.core.errors import InputError
from strands_gui.core.languages import ENGLISH
from strands_gui.ui.widgets.controls import Dialog, button, column, label, line_edit, row
from strands_gui.words.definitions import full_entry


class DictionaryDialog(Dialog):
    def __init__(self, parent: QWidget, word: str, offensive: bool) -> None:
        super().__init__(parent, "Dictionary")
        self._offensive = offensive
        self.word = line_edit("Word", "Type a word", self._look_up)
        self.senses = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.senses.setAccessibleName("Senses")
        bottom = row(label("English only, from WordNet 3.0", "muted", wrap=False), None, button("Close", self.accept))
        self.setLayout(column(self.word, self.senses, bottom))
        self.resize(520, 420)
        self.word.setText(word)
        self._look_up(word)

    def _look_up(self, text: str) -> None:
        try:
            lines = full_entry(word, self._offensive) if (word := ENGLISH.word(text)) else []
        except InputError as error:
            lines = [str(error)]
        self.senses.setPlainText("\n".join(lines))
