"""A list of words in their colours. Pointing at one or selecting it picks out its path."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractListModel, QEvent, QItemSelection, QItemSelectionModel, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QListView

from strands_gui.games.display import Entry
from strands_gui.session.wording import entry_spoken
from strands_gui.ui.board.gestures import Gestures
from strands_gui.ui.board.matrix import TOP, Index
from strands_gui.ui.columns.entry_painter import ENTRY, EntryPainter
from strands_gui.ui.controller import Controller


class _Entries(QAbstractListModel):
    def __init__(self, parent: QListView, controller: Controller) -> None:
        super().__init__(parent)
        self.entries: Sequence[Entry] = ()
        self._controller = controller

    def rowCount(self, parent: Index = TOP) -> int:
        return len(self.entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | Entry | None:
        entry, state = self.entries[index.row()], self._controller.state
        if role == ENTRY:
            return entry
        if role == Qt.ItemDataRole.AccessibleTextRole and state:
            return entry_spoken(entry, state.game.board)
        return f"{entry.text} {entry.detail}".strip() if role == Qt.ItemDataRole.DisplayRole else None


class WordList(QListView):
    def __init__(self, name: str, controller: Controller, gestures: Gestures) -> None:
        super().__init__(resizeMode=QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setMouseTracking(True)
        self._controller, self._gestures = controller, gestures
        self._model = _Entries(self, controller)
        self._following = False  # the selection is being set from the controller, not by the player
        self.setAccessibleName(name)
        self.setModel(self._model)
        self.setItemDelegate(EntryPainter(self, controller))
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.selectionModel().selectionChanged.connect(self._picked)
        self.doubleClicked.connect(lambda index: self._mark(self.entries[index.row()]))
        controller.selection_changed.connect(self._follow)

    @property
    def entries(self) -> Sequence[Entry]:
        return self._model.entries

    def show_entries(self, entries: Sequence[Entry]) -> None:
        if entries == self._model.entries:
            self._model.entries = entries
            self.viewport().update()
            return
        self._model.beginResetModel()
        self.setUniformItemSizes(not self._controller.display.hints)  # measuring every line of a long list is slow
        self._model.entries = entries
        self._model.endResetModel()

    def bring_into_view(self, entries: Sequence[Entry]) -> None:
        for entry in (entry for entry in (*entries[-1:], *entries[:1]) if entry in self.entries):
            self.scrollTo(self._model.index(self.entries.index(entry)))

    def _selected(self) -> tuple[Entry, ...]:
        return tuple(self.entries[row] for row in sorted(index.row() for index in self.selectedIndexes()))

    def _picked(self) -> None:
        if not self._following:
            self._controller.pointed = None  # or the pointer, resting on another word, would hide the arrow keys' work
            self._controller.pick(self._selected())

    def _follow(self) -> None:
        self.viewport().update()
        picked = set(map(id, self._controller.picked))
        if picked == set(map(id, self._selected())):
            return
        rows = [self._model.index(row) for row, entry in enumerate(self.entries) if id(entry) in picked]
        selection = QItemSelection()
        for index in rows:
            selection.select(index, index)
        self._following = True
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        if rows:
            self.selectionModel().setCurrentIndex(rows[0], QItemSelectionModel.SelectionFlag.NoUpdate)
        self._following = False

    def _mark(self, entry: Entry) -> None:
        """With the answer hidden a found word stays, as a second click must not take it back."""
        state = self._controller.state
        is_kept = self._controller.hides_answer and state and entry.word in state.progress.words
        if not is_kept and (marking := self._gestures.word_choices(entry).marking):
            marking[1]()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._gestures.begins_guess(event):
            event.ignore()  # the window passes it to the board
        elif event.key() == Qt.Key.Key_Space and not event.modifiers() and (entry := self._controller.one_word):
            self._mark(entry)
        else:
            super().keyPressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        index = self.indexAt(event.position().toPoint())
        self._controller.point_at(self.entries[index.row()] if index.isValid() else None)

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self._controller.point_at(None)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        index = self.indexAt(event.pos()) if by_mouse else self.currentIndex()
        if index.isValid():
            where = self.viewport().mapToGlobal(self.visualRect(index).center())
            self._gestures.word_menu(self.entries[index.row()], where)
