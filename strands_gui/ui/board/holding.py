"""A command that lasts while its key is held. Chosen from a menu, it lasts until the next key or click."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtGui import QKeyEvent

_ENDINGS = (QEvent.Type.KeyRelease, QEvent.Type.MouseButtonPress, QEvent.Type.WindowDeactivate)


class Hold(QObject):
    def __init__(self, parent: QObject, switch: Callable[[bool], object]) -> None:
        super().__init__(parent)
        self._switch = switch

    def begin(self) -> None:
        if application := QCoreApplication.instance():
            application.installEventFilter(self)  # the release goes to whichever widget has the focus
            self._switch(True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        repeats = isinstance(event, QKeyEvent) and event.isAutoRepeat()
        if event.type() in _ENDINGS and not repeats and (application := QCoreApplication.instance()):
            application.removeEventFilter(self)
            self._switch(False)
        return False
