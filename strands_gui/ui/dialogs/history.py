"""Browsing earlier puzzles, to reopen or delete them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QListView, QMessageBox, QWidget

from strands_gui.core.errors import InputError
from strands_gui.games.display import counted
from strands_gui.session.state import State
from strands_gui.storage.history import entries
from strands_gui.storage.history.database import erase, history_file
from strands_gui.storage.history.losses import untold_loss
from strands_gui.storage.last_puzzle import remove_last_picture
from strands_gui.ui.dialogs.history_list import HistoryModel, PuzzleList
from strands_gui.ui.dialogs.statistics import StatisticsBox
from strands_gui.ui.preferences import Preferences
from strands_gui.ui.services.worker import Task, Worker
from strands_gui.ui.widgets.controls import Dialog, button, check_box, column, label, line_edit, row, show_text


class HistoryDialog(Dialog):
    def __init__(
        self, parent: QWidget, preferences: Preferences, store: Worker, then: Callable[[State], object]
    ) -> None:
        """`store` is the thread that writes the history, so the list is never behind the window."""
        super().__init__(parent, "History")
        self._store, self._then = store, then
        self._listed: list[entries.Listed] = []
        self._closed = False
        self.model = HistoryModel(self, preferences.palette)
        self.search = line_edit("Search", "Search by theme, game or date", lambda _: self._filter())
        self.puzzles = self._list()
        self.count, self.problem = label(role="muted", name="Count", wrap=False), label(role="problem", name="Problem")
        self.keeping = check_box("Keep a history on this computer", lambda on: preferences.set(history=on))
        self.keeping.setChecked(preferences.settings.history)
        self.delete_all, self.delete = button("Delete all…", self._ask_to_erase), button("Delete…", self._ask_to_delete)
        self.reopen = button("Open", self._open, primary=True)
        buttons = row(self.delete_all, self.delete, None, button("Close", self.reject), self.reopen)
        self.statistics = StatisticsBox()
        both = row(column(self.search, self.puzzles), self.statistics)
        both.setSpacing(18)
        self.setLayout(column(both, self.problem, row(self.keeping, None, self.count), buttons))
        QShortcut(QKeySequence.StandardKey.Delete, self.puzzles, self._ask_to_delete)
        self.finished.connect(self._close)
        self.resize(880, min(600, parent.height()))
        self.problem.hide()
        self._enable()
        self._ask_store(entries.listing, self._show)

    def _list(self) -> QListView:
        puzzles = PuzzleList("Earlier puzzles", self.model)
        puzzles.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        puzzles.selectionModel().selectionChanged.connect(self._enable)
        puzzles.activated.connect(self._open)
        return puzzles

    def _ask_store(self, work: Callable[[], object], then: Callable[..., object]) -> None:
        def unless_closed(handler: Callable[..., object], result: object) -> None:
            if not self._closed:
                handler(result)

        self._store.submit(Task(lambda _: work(), partial(unless_closed, then), partial(unless_closed, self._failed)))

    def _show(self, listed: list[entries.Listed]) -> None:
        self._listed = listed
        self.statistics.show_history(listed)
        show_text(self.problem, str(untold_loss() or ""))
        self._filter()

    def _filter(self) -> None:
        self.model.show(self._listed, self.search.text())
        self.puzzles.setCurrentIndex(self.model.index(0))
        self.count.setText(counted(self.model.rowCount(), "puzzle") if self._listed else "No puzzles yet")
        self._enable()

    def _chosen(self) -> list[str]:
        return [self.model.rows[index.row()].board for index in self.puzzles.selectionModel().selectedIndexes()]

    def _enable(self) -> None:
        chosen = len(self._chosen())
        self.reopen.setEnabled(chosen == 1)
        self.delete.setEnabled(chosen > 0)
        self.delete_all.setEnabled(history_file().exists())

    def _open(self) -> None:
        def opened(state: State) -> None:
            self.accept()
            self._then(state)

        if len(chosen := self._chosen()) == 1:
            self._ask_store(partial(entries.load, chosen[0]), opened)

    def _ask_to_delete(self) -> None:
        if chosen := self._chosen():
            self._confirm(f"Delete {counted(len(chosen), 'puzzle')}", partial(entries.delete, chosen))

    def _ask_to_erase(self) -> None:
        self._confirm("Delete every puzzle", _erase_all)

    def _confirm(self, what: str, deletion: Callable[[], None]) -> None:
        def delete() -> list[entries.Listed]:
            deletion()
            return entries.listing()

        text = f"{what} from the history, with the hints and guesses? Your own files stay as they are."
        box = QMessageBox(QMessageBox.Icon.NoIcon, "History", text, QMessageBox.StandardButton.Cancel, self)
        agree = box.addButton("Delete", QMessageBox.ButtonRole.DestructiveRole)
        agree.clicked.connect(lambda: self._ask_store(delete, self._show))
        box.finished.connect(box.deleteLater)
        box.open()

    def _failed(self, error: InputError) -> None:
        show_text(self.problem, str(error))

    def _close(self) -> None:
        self._closed = True
        self.model.stop()


def _erase_all() -> None:
    erase()
    remove_last_picture()
