"""Keeping each board in the history, and picking it up where it was left when it is opened again."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from strands_gui.core.errors import InputError
from strands_gui.core.job import Job
from strands_gui.session.carrying import carried_over
from strands_gui.session.state import State
from strands_gui.storage.history.entries import Listed, digest_of, earlier_than, listing, load, tidy
from strands_gui.storage.history.keeper import Keeper, is_remembered
from strands_gui.storage.history.losses import Loss, untold_loss
from strands_gui.storage.history.schema import Pictured
from strands_gui.storage.last_puzzle import remove_last_picture
from strands_gui.ui.controller import Controller
from strands_gui.ui.services.worker import Task, Worker
from strands_gui.ui.widgets.notice import Notice

PAUSE_MS = 500


class Remembering(QObject):
    changed = Signal()  # the history may have lost entries

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._controller = controller
        self._store, self._tidier = Worker(self), Worker(self)
        self._is_on = controller.preferences.settings.history
        self._keeper = Keeper()
        self._seen: State | None = None
        self._unwritten: State | None = None
        self._complained = False
        self._timer = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._timer.timeout.connect(self._write)
        controller.replaced.connect(self._begin)
        controller.display_changed.connect(self._note)
        controller.preferences.changed.connect(self._follow_setting)

    @property
    def busy(self) -> bool:
        return self._store.busy or self._tidier.busy or self._timer.isActive()

    def browse(self, window: QWidget, show: Callable[[State], object]) -> None:
        from strands_gui.ui.dialogs.history import HistoryDialog

        self._write()
        dialog = HistoryDialog(window, self._controller.preferences, self._store, show)
        dialog.finished.connect(self.changed)
        dialog.open()

    def list_puzzles(self, then: Callable[[list[Listed]], object]) -> None:
        self._write()
        self._store.submit(Task(lambda _: listing() if self._is_on else [], then, self._failed))

    def reopen(self, board: str, show: Callable[[State], object]) -> None:
        self._store.submit(Task(lambda _: load(board), show, self._controller.complain))

    def tidy(self) -> None:
        """Take out of the stored pictures what the settings do not allow, and tell of any damage."""
        if self._is_on:  # an old history may take minutes, so nothing waits for it
            self._tidier.replace(Task(partial(_tidied, Pictured.BOARD), self._tell_of, self._failed))
        else:  # after any write that is under way, and even if the window closes
            self._tidier.cancel()
            self._store.submit(Task(partial(_tidied, Pictured.NOT), self._tell_of, self._failed))

    def stop(self) -> None:
        self._write()
        self._store.stop(finish=True)
        self._tidier.stop()

    def _begin(self, as_it_was: bool) -> None:
        self._write()
        self._keeper = keeper = Keeper(as_it_was)
        self._note()
        self._write()
        state = self._controller.state
        if state and self._is_on and not (self._controller.document.may_be_stored or as_it_was):
            self._ask(keeper, state, partial(earlier_than, state, may_be_misread=True))

    def _follow_setting(self) -> None:
        if self._is_on != self._controller.preferences.settings.history:
            self._is_on = not self._is_on
            self.tidy()

    def _note(self) -> None:
        if (state := self._controller.state) is not self._seen and self._controller.document.may_be_stored:
            self._seen = self._unwritten = state
            self._timer.start()

    def _write(self) -> None:
        self._timer.stop()
        state, self._unwritten, keeper = self._unwritten, None, self._keeper
        if state and is_remembered(state, self._controller.preferences.settings):
            self._ask(keeper, state, partial(keeper.keep, state))

    def _ask(self, keeper: Keeper, state: State, for_earlier: Callable[[], State | None]) -> None:
        def answered(result: tuple[State | None, Loss | None]) -> None:
            earlier, loss = result
            fresh = self._controller.state
            if earlier and fresh and keeper is self._keeper and fresh.typed_over is state.typed_over:
                self._pick_up(earlier, fresh)
            self._tell_of(loss)

        self._store.submit(Task(lambda _: (for_earlier(), untold_loss()), answered, self._failed))

    def _tell_of(self, loss: Loss | None) -> None:
        if loss:
            self._controller.noticed.emit(Notice(str(loss), is_error=True, lasting=True))

    def _pick_up(self, earlier: State, fresh: State) -> None:
        merged = carried_over(earlier, fresh)
        self._controller.amend(merged)
        if digest_of(merged) != digest_of(fresh):
            afresh = "Start afresh", lambda: self._controller.edit("Starting afresh", lambda _: fresh, same_board=True)
            corrected = ", with the letters as you had them" if merged.corrected - fresh.corrected else ""
            self._controller.noticed.emit(
                Notice(f"Picked up where you left off{corrected}.", offer=afresh, fleeting=True)
            )

    def _failed(self, error: InputError) -> None:
        """Once is enough: it would otherwise be said after every move."""
        if not self._complained:
            self._complained = True
            self._controller.complain(error)


def _tidied(most: Pictured, job: Job) -> Loss | None:
    if most is Pictured.NOT:
        remove_last_picture()
    tidy(most, job)
    return untold_loss()
