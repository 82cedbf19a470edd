"""Getting the language model, when the player asks for it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from strands_gui.core.errors import InputError
from strands_gui.ui.controller import Controller
from strands_gui.ui.services.worker import Task, Worker
from strands_gui.ui.widgets.activity import Activity
from strands_gui.ui.widgets.file_dialogs import FileDialogs
from strands_gui.words.model.fetching import MEGABYTES, MODEL, fetch_model, is_fetched, model_folder

_TITLE = "Language model"
_OFFER = (
    "A small language model can settle close calls between answers. It runs on this computer, and no puzzle is sent "
    f"anywhere.\n\nIt is {MODEL} from huggingface.co: {MEGABYTES} MB, fetched once."
)
_OFFLINE = "\n\nThe app was started with --offline, so it can only copy the model from a folder."


class Fetching(QObject):
    def __init__(
        self,
        window: QWidget,
        controller: Controller,
        activity: Activity,
        files: FileDialogs,
        then: Callable[[], object],
    ) -> None:
        super().__init__(controller)
        self._window, self._controller, self._activity, self._files = window, controller, activity, files
        self._then, self._worker = then, Worker(self)
        self._offered_for: str | None = None

    @property
    def busy(self) -> bool:
        return self._worker.busy

    @property
    def is_wanting(self) -> bool:
        return not self.busy and not is_fetched()

    def is_offered_for(self, board: str) -> bool:
        """Of a board that is a close call. Only the first ever is; after that the model is in the settings."""
        preferences = self._controller.preferences
        if self.is_wanting and self._offered_for is None and not preferences.settings.model_offered:
            self._offered_for = board
            preferences.set(model_offered=True)
        return self.is_wanting and board == self._offered_for

    def offer(self) -> None:
        offline = self._controller.preferences.options.offline
        text = _OFFER + _OFFLINE if offline else _OFFER
        if is_fetched():
            text = f"The language model is in use. To be rid of it, delete {model_folder()}"
        box = QMessageBox(QMessageBox.Icon.NoIcon, _TITLE, text, QMessageBox.StandardButton.Close, self._window)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if self.is_wanting:
            download = box.addButton("Download", QMessageBox.ButtonRole.AcceptRole)
            download.clicked.connect(lambda: self._fetch(None))
            download.setEnabled(not offline)
            copy = box.addButton("From a folder…", QMessageBox.ButtonRole.AcceptRole)
            copy.clicked.connect(lambda: self._files.ask_for_folder(f"The folder that holds {MODEL}", self._fetch))
        box.open()

    def stop(self) -> None:
        self._worker.stop()

    def _fetch(self, folder: Path | None) -> None:
        run = partial(fetch_model, folder, self._controller.preferences.options.offline)
        self._report(None, "Fetching the language model…")
        self._worker.replace(Task(run, self._fetched, self._failed, self._report))

    def _report(self, share: float | None, text: str) -> None:
        self._activity.report(self, share, text, self._cancel)

    def _cancel(self) -> None:
        self._worker.cancel()
        self._activity.end(self, "The language model was not fetched.")

    def _fetched(self, _: object) -> None:
        self._activity.end(self)
        self._controller.tell("The language model is ready.")
        self._then()

    def _failed(self, error: InputError) -> None:
        self._activity.end(self)
        self._controller.complain(error)
