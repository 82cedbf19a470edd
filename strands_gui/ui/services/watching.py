"""Opening the boards that arrive in the folder that the player's phone syncs its screenshots to."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

from strands_gui.core.errors import InputError
from strands_gui.core.job import Job
from strands_gui.session.page import Page
from strands_gui.session.state import State
from strands_gui.storage.arrivals import MOST_TRIED, WatchedFolder, board_on, newest_boards
from strands_gui.storage.history.entries import board_of, nearly_same
from strands_gui.ui.board.playing import Playing
from strands_gui.ui.controller import Controller
from strands_gui.ui.services.opening import Opening
from strands_gui.ui.services.worker import Task, Worker
from strands_gui.ui.widgets.file_dialogs import FileDialogs
from strands_gui.ui.widgets.notice import Notice

LOOK_MS = 1000


class Watching(QObject):
    def __init__(self, controller: Controller, opening: Opening, playing: Playing, files: FileDialogs) -> None:
        super().__init__(controller)
        self._controller, self._preferences = controller, controller.preferences
        self._opening, self._playing, self._files = opening, playing, files
        self._looker = Worker(self)
        self._folder: WatchedFolder | None = None
        self._complained = False
        self._timer = QTimer(self, interval=LOOK_MS)
        self._timer.timeout.connect(self._look)
        self._preferences.changed.connect(self.start)

    @property
    def busy(self) -> bool:
        return self._looker.busy

    def start(self, since: float | None = None) -> None:
        """Watch the folder or stop, as the settings say. Pictures later than `since` count as new."""
        settings = self._preferences.settings
        wanted = Path(settings.screenshots) if settings.watching and settings.screenshots else None
        if wanted != (self._folder and self._folder.path):
            self._looker.cancel()
            since = since or time.time() - 1  # the first look may come late, and file times are coarse
            self._folder, self._complained = WatchedFolder(wanted, since) if wanted else None, False
            self._timer.start()
            self._look()

    def switch(self) -> None:
        if self._preferences.settings.screenshots:
            self._preferences.set(watching=not self._preferences.settings.watching)
        else:
            self.choose_folder()

    def choose_folder(self) -> None:
        def watch(folder: Path) -> None:
            self._preferences.set(watching=True)
            self._controller.tell(f"New boards in {folder.name or folder} will open here as they arrive.")

        self._ask_for_folder(watch)

    def open_newest(self) -> None:
        if folder := self._preferences.settings.screenshots:
            self._opening.search(partial(newest_boards, Path(folder)), self._found)
        else:
            self._ask_for_folder(lambda _: self.open_newest())

    def stop(self) -> None:
        self._timer.stop()
        self._looker.stop()

    def _ask_for_folder(self, then: Callable[[Path], object]) -> None:
        def chosen(folder: Path) -> None:
            self._preferences.set(screenshots=str(folder.absolute()))
            then(folder)

        self._files.ask_for_folder("Where do your phone’s screenshots arrive?", chosen)

    def _look(self) -> None:
        if self._folder is None:
            self._timer.stop()
        elif not (self._looker.busy or self._opening.busy):
            self._looker.submit(
                Task(partial(_read_arrivals, self._folder), self._looked, self._failed, None, self._arrived)
            )

    def _looked(self, passed_over: int) -> None:
        if passed_over:
            told = f"So many pictures came at once that only the latest {MOST_TRIED} were looked at, and not the "
            self._controller.noticed.emit(Notice(f"{told}{passed_over:,} before them.", lasting=True, is_error=True))

    def _found(self, boards: list[State]) -> None:
        for state in boards:
            (self._open if state.plainly_a_game else self._offer)(state)

    def _arrived(self, state: State) -> None:
        (self._open if state.plainly_a_game and not self._would_interrupt(state) else self._offer)(state)

    def _offer(self, state: State) -> None:
        told = "A new board has arrived" if state.plainly_a_game else "A new picture may show a board"
        self._controller.noticed.emit(Notice(f"{told}: {state.name}.", offer=("Open", partial(self._open, state))))

    def _open(self, state: State) -> None:
        """The player has not seen it yet, even if they pressed Open."""
        self._opening.cancel()
        self._controller.open(state, Page(state.name, lambda: state, unattended=True))

    def _would_interrupt(self, new: State) -> bool:
        """Unsaved work is safe if the history holds it and it is either finished or about to be carried over."""
        document, state = self._controller.document, self._controller.state
        if QApplication.activeModalWidget() or QApplication.activePopupWidget():
            return True
        if self._playing.word or self._opening.busy or len(document.pages) > 1:
            return True
        if state is None:
            return False
        if not self._preferences.settings.history:
            return document.is_unsaved or not document.path or bool(state.progress or state.corrected)
        is_safe = bool(self._controller.display.result) or nearly_same(board_of(new), board_of(state))
        return document.is_unsaved and not is_safe

    def _failed(self, error: InputError) -> None:
        """The folder may be on a drive that comes and goes, so watching goes on, and the player is told once."""
        if not self._complained:
            self._complained = True
            self._controller.complain(error)


def _read_arrivals(folder: WatchedFolder, job: Job) -> int:
    for picture in folder.arrivals():
        job.out_of_time()  # raises when the window closes
        try:
            if state := board_on(picture):
                job.report_answer(state)
        except (InputError, MemoryError):
            folder.try_again(picture)
    return folder.passed_over
