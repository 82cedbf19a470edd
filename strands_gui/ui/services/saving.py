"""Saving the puzzle: when the player asks, and by itself after every change."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from strands_gui.session.state import State
from strands_gui.storage import saved
from strands_gui.storage.last_puzzle import keep_last_puzzle
from strands_gui.storage.naming import check_save_target
from strands_gui.ui.controller import Controller
from strands_gui.ui.services.worker import Task, Worker
from strands_gui.ui.widgets.file_dialogs import FileDialogs

AUTOSAVE_MS = 500
_KINDS = {saved.SUFFIX: "Saved puzzle"}


class Saving(QObject):
    def __init__(self, controller: Controller, dialogs: FileDialogs, remember: Callable[[Path], None]) -> None:
        super().__init__(controller)
        self._controller, self._dialogs, self._remember = controller, dialogs, remember
        self._writer = Worker(self)
        self._seen: State | None = None
        self._unwritten: State | None = None
        self._timer = QTimer(self, singleShot=True, interval=AUTOSAVE_MS)
        self._timer.timeout.connect(self._autosave)
        controller.display_changed.connect(self._schedule)

    @property
    def busy(self) -> bool:
        return self._writer.busy or self._timer.isActive()

    def save(self) -> None:
        if (page := self._controller.document.page) and page.save_path:
            self._save_to(page.save_path)
        else:
            self.save_as()

    def save_as(self) -> None:
        if (state := self._controller.state) is not None:
            known = self._controller.document.path or self._dialogs.folder / state.name
            self._dialogs.ask_to_save("Save the puzzle", known.with_suffix(saved.SUFFIX), _KINDS, self._save_to)

    def stop(self) -> None:
        self._timer.stop()
        self._autosave()
        self._writer.stop(finish=True)

    def _save_to(self, path: Path) -> None:
        document = self._controller.document
        if (step := document.steps.present) is None:
            return

        def done(_: object) -> None:
            self._controller.attend()
            document.mark_saved(step.page, step.state, path)
            self._remember(path)
            self._controller.tell(f"Saved {path.name}.")

        self._writer.submit(Task(lambda _: _save(step.state, path), done, self._controller.complain))

    def _schedule(self) -> None:
        state = self._controller.state
        if state is None or state is self._seen or not self._controller.document.may_be_stored:
            return
        self._seen = state
        if (
            state.picture is not None or state.puzzle != state.game.editing.blank()
        ):  # or it is not worth what it would replace
            self._unwritten = state
            if not self._timer.isActive():
                self._timer.start()

    def _autosave(self) -> None:
        state, self._unwritten = self._unwritten, None
        if state is not None:
            self._writer.submit(Task(lambda _: keep_last_puzzle(state), failed=self._controller.complain))


def _save(state: State, path: Path) -> None:
    check_save_target(path)
    saved.save(state, path)
