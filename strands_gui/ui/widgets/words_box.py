"""A box in which words are typed or pasted."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from PySide6.QtWidgets import QPlainTextEdit

from strands_gui.core.errors import InputError

Parse = Callable[[str], Sequence[str]]


class WordsBox(QPlainTextEdit):
    """Every change goes to `edited` at once, so nothing typed here is ever left unsaved."""

    def __init__(self, name: str, placeholder: str, parse: Parse, edited: Callable[[str], object], lines: int) -> None:
        super().__init__(placeholderText=placeholder, tabChangesFocus=True, undoRedoEnabled=False)
        self._parse = parse
        self.setAccessibleName(name)
        self.setFixedHeight(self.fontMetrics().lineSpacing() * lines + 18)
        self.textChanged.connect(lambda: edited(self.toPlainText()))

    def show_words(self, words: Sequence[str]) -> None:
        """Text that already gives these words is left as the player wrote it."""
        with suppress(InputError):
            if list(dict.fromkeys(self._parse(self.toPlainText()))) == list(words):
                return
        self.blockSignals(True)
        self.setPlainText(", ".join(words))
        self.blockSignals(False)
