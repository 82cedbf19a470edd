"""A box in which words are typed or pasted."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from strands_gui.core.errors import InputError
from strands_gui.ui.widgets.controls import column, holder, label

_PADDING = 26
Parse = Callable[[str], Sequence[str]]
Edited = Callable[[str, bool], object]


class WordsBox(QPlainTextEdit):
    """Every change goes to `edited` at once, so nothing typed here is ever left unsaved.

    It is also told whether the change may join the last step for Undo. One that takes words away may not.
    """

    def __init__(self, name: str, placeholder: str, parse: Parse, edited: Edited, lines: int) -> None:
        super().__init__(placeholderText=placeholder, tabChangesFocus=True)
        self._parse, self._edited = parse, edited
        self._words: Sequence[str] = ()
        self.setAccessibleName(name)
        self.setMinimumHeight(self.fontMetrics().lineSpacing() + _PADDING)
        self.setMaximumHeight(self.fontMetrics().lineSpacing() * lines + _PADDING)
        self.textChanged.connect(self._report)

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

    def _report(self) -> None:
        text = self.toPlainText()
        try:
            words = set(self._parse(text))
        except InputError:
            words = set()  # `edited` says what is wrong
        retyped, added = set(self._words) - words, words - set(self._words)
        self._edited(text, len(retyped) <= min(len(added), 1))
