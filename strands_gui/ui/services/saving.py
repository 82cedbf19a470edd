"""Saving the puzzle: when the player asks, and by itself after every change."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from strands_gui.session.state import State
from strands_gui.storage import saved
from strands_gui.storage.last_puzzle import keep_last_puzzle
from strands_gui.ui.controller import Controller
from strands_gui.ui.services.worker import Task, Worker
from strands_gui.ui.widgets.file_dialogs import FileDialogs

_AUTOSAVE_MS = 500


class Saving(QObject):
    def __init__(self, controller: Controller, dialogs: FileDialogs, remember: Callable[[Path], None]) -> None:
        super().__init__(controller)
        self._controller, self._dialogs, self._remember = controller, dialogs, remember
        self._writer = Worker(self)
        self._kept: State | None = None
        self._timer = QTimer(self, singleShot=True, interval=_AUTOSAVE_MS)
        self._timer.timeout.connect(self._autosave)
        controller.display_changed.connect(self._schedule)

    @property
    def busy(self) -> bool:
        return self._writer.busy or self._timer.isActive()

    def save(self) -> None:
        """Write to the saved puzzle that this one came from, if it did."""
        state = self._controller.state
        if state and state.origin and state.origin.suffix.lower() == saved.SUFFIX:
            self._save_to(state.origin)
        else:
            self.save_as()

    def save_as(self) -> None:
        if (state := self._controller.state) is not None:
            name = (state.origin.parent if state.origin else self._dialogs.folder) / f"{state.name}{saved.SUFFIX}"
            kinds = {saved.SUFFIX: "Saved puzzle"}
            self._dialogs.ask_to_save("Save the puzzle", name, kinds, self._save_to)

    def stop(self) -> None:
        self._timer.stop()
        self._autosave()
        self._writer.stop(finish=True)

    def _save_to(self, path: Path) -> None:
        def done(_: object) -> None:
            self._remember(path)
            if state and self._controller.state is state:
                self._controller.history.amend(replace(state, origin=path))
                self._controller.display_changed.emit()
            self._controller.tell(f"Saved {path.name}.")

        if (state := self._controller.state) is not None:
            self._writer.submit(Task(lambda _: saved.save(state, path), done, self._controller.complain))

    def _schedule(self) -> None:
        if self._controller.state is not self._kept and not self._timer.isActive():
            self._timer.start()

    def _autosave(self) -> None:
        if (state := self._controller.state) is not None and state is not self._kept:
            self._kept = state
            self._writer.submit(Task(lambda _: keep_last_puzzle(state), failed=self._controller.complain))
