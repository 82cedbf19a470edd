"""One action that hides the window, grabs the screens and opens the board that is on them."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from strands_gui.core.errors import InputError
from strands_gui.session.state import State
from strands_gui.storage.cropping import cropped_to_boards
from strands_gui.storage.inputs import items_in_bytes
from strands_gui.storage.reading import NoBoardError
from strands_gui.ui.capture import macos
from strands_gui.ui.capture.portal import REFUSED, NotAskedError, portal_screenshot
from strands_gui.ui.controller import Controller
from strands_gui.ui.services.opening import Opening, png_bytes
from strands_gui.ui.services.worker import Task, Worker

_FADE_MS = 400  # for the desktop to finish hiding or showing the window

Shot = Callable[[], bytes]


class ScreenCapture(QObject):
    def __init__(self, window: QWidget, opening: Opening, controller: Controller) -> None:
        super().__init__(window)
        self._window, self._opening, self._controller = window, opening, controller
        self._portal = Worker(self)
        self._timer = QTimer(self, singleShot=True, interval=_FADE_MS)
        self._timer.timeout.connect(self._faded)
        self._has_asked = False

    @property
    def busy(self) -> bool:
        return self._timer.isActive() or self._portal.busy

    def start(self) -> None:
        if macos.applies() and not macos.may_record_screen():
            self._controller.complain(InputError(macos.NO_SCREEN))
        elif not self.busy:
            self._has_asked = False
            self._hide()

    def stop(self) -> None:
        self._timer.stop()
        self._portal.stop()

    def _hide(self) -> None:
        self._window.hide()
        self._timer.start()

    def _faded(self) -> None:
        if self._window.isVisible():
            self._ask_in_view()
        else:
            self._grab()

    def _ask_in_view(self) -> None:
        """Only for the permission. This picture has the window in it, so another is taken."""
        self._has_asked = True
        self._portal.replace(Task(portal_screenshot, lambda _: self._hide(), self._refused))

    def _grab(self) -> None:
        if QGuiApplication.platformName().startswith("wayland"):
            self._portal.replace(Task(portal_screenshot, lambda data: self._read([lambda: data]), self._refused))
            return
        images = [screen.grabWindow(0).toImage() for screen in QGuiApplication.screens()]  # in real pixels
        if shots := [partial(png_bytes, image) for image in images if not image.isNull()]:
            self._read(shots)
        else:
            self._refused(InputError(REFUSED))

    def _read(self, shots: Sequence[Shot]) -> None:
        self._come_back()
        self._opening.load(partial(_board_on, shots))

    def _refused(self, error: InputError) -> None:
        self._come_back()
        if isinstance(error, NotAskedError) and not self._has_asked:
            self._timer.start()
        else:
            self._controller.complain(error)

    def _come_back(self) -> None:
        self._window.show()
        self._window.activateWindow()


def _board_on(shots: Sequence[Shot]) -> State:
    misses = []
    for shot in shots:
        try:
            return cropped_to_boards(next(items_in_bytes(shot(), "screen")).open())
        except NoBoardError as miss:
            misses.append(miss)
    advice = "No board was found on the screen. Bring the game into view and try again, or paste a screenshot."
    raise NoBoardError(advice, misses[0].picture, None)
