"""Keeping each board in the history, and picking it up where it was left when it is opened again."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from strands_gui.core.errors import InputError
from strands_gui.session.carrying import carried_over
from strands_gui.session.state import State
from strands_gui.storage.history.entries import digest_of
from strands_gui.storage.history.keeper import Keeper
from strands_gui.storage.settings import Settings
from strands_gui.ui.controller import Controller
from strands_gui.ui.services.worker import Task, Worker
from strands_gui.ui.widgets.notice import Notice

_PAUSE_MS = 500


def is_remembered(state: State, settings: Settings) -> bool:
    return settings.history and not state.game.lacks(state.puzzle)


class Remembering(QObject):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._controller = controller
        self._store = Worker(self)
        self._keeper = Keeper()
        self._seen: State | None = None
        self._unwritten: State | None = None
        self._complained = False
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._write)
        controller.replaced.connect(self._begin)
        controller.display_changed.connect(self._note)

    @property
    def busy(self) -> bool:
        return self._store.busy or self._timer.isActive()

    def browse(self, window: QWidget, show: Callable[[State], object]) -> None:
        from strands_gui.ui.dialogs.history import HistoryDialog

        self._write()
        HistoryDialog(window, self._controller.preferences, self._store, show).open()

    def stop(self) -> None:
        self._write()
        self._store.stop(finish=True)

    def _begin(self, as_it_was: bool) -> None:
        self._write()
        self._keeper = Keeper(as_it_was)
        self._note()
        self._write()

    def _note(self) -> None:
        if (state := self._controller.state) is not self._seen:
            self._seen = self._unwritten = state
            self._timer.start()

    def _write(self) -> None:
        self._timer.stop()
        state, self._unwritten, keeper = self._unwritten, None, self._keeper
        if state and is_remembered(state, self._controller.preferences.settings):
            self._store.submit(Task(lambda _: keeper.keep(state), partial(self._kept, keeper), self._failed))

    def _kept(self, keeper: Keeper, earlier: State | None) -> None:
        if earlier is None or keeper is not self._keeper or (fresh := self._controller.state) is None:
            return
        merged = carried_over(earlier, fresh)
        self._controller.amend(merged)
        if digest_of(merged) != digest_of(fresh):
            afresh = "Start afresh", lambda: self._controller.edit("Starting afresh", lambda _: fresh)
            corrected = ", with the letters as you had them" if merged.corrected - fresh.corrected else ""
            self._controller.noticed.emit(
                Notice(f"Picked up where you left off{corrected}.", offer=afresh, fleeting=True)
            )

    def _failed(self, error: InputError) -> None:
        """Once is enough: it would otherwise be said after every move."""
        if not self._complained:
            self._complained = True
            self._controller.complain(error)
