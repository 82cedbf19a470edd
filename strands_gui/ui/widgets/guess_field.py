"""A line for a word, or for a pasted list of them."""

from collections.abc import Callable

from PySide6.QtCore import QEvent
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit

from strands_gui.ui.widgets.controls import is_enter

Standard = QKeySequence.StandardKey
_MOST_PASTED = 20_000  # characters


class GuessField(QLineEdit):
    def __init__(self, name: str, placeholder: str, entered: Callable[[], object]) -> None:
        super().__init__(placeholderText=placeholder, maxLength=_MOST_PASTED)
        self._entered = entered
        self.setAccessibleName(name)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and _is_the_windows(event):
            event.ignore()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and self.text().strip():
            self._entered()
        else:
            super().keyPressEvent(event)


def _is_the_windows(event: QKeyEvent) -> bool:
    """Undo is for the last word entered, and a pasted picture is a new puzzle."""
    if event.matches(Standard.Paste) and (data := QGuiApplication.clipboard().mimeData()):
        return data.hasImage() or data.hasUrls()
    return event.matches(Standard.Undo) or event.matches(Standard.Redo)
