"""Starting the window."""

import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from strands_gui import __version__
from strands_gui.core.folders import APP
from strands_gui.core.job import Options
from strands_gui.storage.last_puzzle import last_kept
from strands_gui.ui.services.worker import unexpected
from strands_gui.ui.window import Window

_SIGNAL_CHECK_MS = 200


def make_application() -> QApplication:
    application = QApplication.instance() or QApplication([APP])
    assert isinstance(application, QApplication)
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
    window.opening.warm_up()
    window.solving.warm_up()


def run(files: Sequence[Path], game: str | None, camera: str | None, options: Options, newest: bool = False) -> int:
    application = make_application()
    window = Window(options)
    window.show()
    QTimer.singleShot(50, window, lambda: start(window, files, game, camera, newest))  # after the first paint
    sys.excepthook = lambda _, error, __: window.controller.complain(unexpected(error))
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: QTimer.singleShot(0, window, window.close))
    heartbeat = QTimer(window, interval=_SIGNAL_CHECK_MS)  # Python sees a signal only while it runs
    heartbeat.timeout.connect(lambda: None)
    heartbeat.start()
    return application.exec()
