"""A box in which words are typed or pasted."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from strands_gui.core.errors import InputError
from strands_gui.ui.widgets.controls import column, holder, label

_PADDING = 26
Parse = Callable[[str], Sequence[str]]


class WordsBox(QPlainTextEdit):
    """Every change goes to `edited` at once, so nothing typed here is ever left unsaved."""

    def __init__(self, name: str, placeholder: str, parse: Parse, edited: Callable[[str], object], lines: int) -> None:
        super().__init__(placeholderText=placeholder, tabChangesFocus=True, undoRedoEnabled=False)
        self._parse = parse
        self._words: Sequence[str] = ()
        self.setAccessibleName(name)
        self.setMinimumHeight(self.fontMetrics().lineSpacing() + _PADDING)
        self.setMaximumHeight(self.fontMetrics().lineSpacing() * lines + _PADDING)
        self.textChanged.connect(lambda: edited(self.toPlainText()))

    def titled(self) -> QWidget:
        layout = column(label(self.accessibleName(), wrap=False), self)
        layout.setSpacing(3)
        return holder(layout)

    def show_words(self, words: Sequence[str]) -> None:
        """Text that already gives these words is left as the player wrote it, and so is a slip that they may mend."""
        unchanged, self._words = words == self._words, words
        try:
            if list(dict.fromkeys(self._parse(self.toPlainText()))) == list(words):
                return
        except InputError:
            if unchanged:
                return
        self.blockSignals(True)
        self.setPlainText(", ".join(words))
        self.blockSignals(False)
