"""Starting the window."""

import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from strands_gui import __version__
from strands_gui.core.errors import explained
from strands_gui.core.folders import APP
from strands_gui.core.job import Options
from strands_gui.core.languages import Language
from strands_gui.storage.last_puzzle import last_kept
from strands_gui.ui.window import Window

_SIGNAL_CHECK_MS = 200
_GATHER_MS = 50


class Application(QApplication):
    """macOS hands over files as events, one for each: those to start with, and later those opened from Finder."""

    handed_over = Signal(list)  # once after the first paint, even with no files, and then for each further lot

    def __init__(self) -> None:
        self._files: list[Path] = []
        self._arguments = set(sys.orig_argv)  # which Cocoa also sends as files, our own script among them
        super().__init__([APP])
        self.gathering = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self.gathering.timeout.connect(self._hand_over)

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        if event.file() in self._arguments:
            self._arguments.remove(event.file())
        elif event.file():
            self._files.append(Path(event.file()))
            self.gathering.start()
        return True

    def _hand_over(self) -> None:
        files, self._files = self._files, []
        self.handed_over.emit(files)


def make_application() -> Application:
    application = QApplication.instance() or Application()
    assert isinstance(application, Application)
    application.setApplicationName(APP)
    application.setApplicationVersion(__version__)
    application.setDesktopFileName(APP)
    application.setStyle("Fusion")
    return application


def start(window: Window, files: Sequence[Path], game: str | None, camera: str | None, newest: bool = False) -> None:
    """Open what was asked for, or else the last puzzle and then any board that has arrived since."""
    since = None
    if files:
        window.opening.open_files(files, game)
    elif camera is not None:
        window.dialogs.camera(camera, game)
    elif newest:
        window.watching.open_newest()
    else:
        since = last_kept()
        window.opening.restore_last()
    window.watching.start(since)
    window.phoning.resume()
    window.remembering.tidy()
    window.opening.warm_up()
    window.solving.warm_up()


def run(
    files: Sequence[Path],
    game: str | None,
    camera: str | None,
    options: Options,
    newest: bool = False,
    language: Language | None = None,
) -> int:
    application = make_application()
    window = Window(options)
    window.preferences.given_language = language
    window.show()

    def begin(handed: list[Path]) -> None:
        application.handed_over.disconnect(begin)
        application.handed_over.connect(window.opening.open_files)
        start(window, [*files, *handed], game, camera, newest)

    application.handed_over.connect(begin)
    application.gathering.start()
    sys.excepthook = lambda _, error, __: window.controller.complain(explained(error))
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: QTimer.singleShot(0, window, window.close))
    heartbeat = QTimer(window, interval=_SIGNAL_CHECK_MS)  # Python sees a signal only while it runs
    heartbeat.timeout.connect(lambda: None)
    heartbeat.start()
    return application.exec()
