"""A list of words in their colours. Pointing at one or selecting it picks out its path."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractListModel, QEvent, QItemSelection, QItemSelectionModel, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QContextMenuEvent, QFont, QFontMetrics, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from strands_gui.games.display import Entry
from strands_gui.render.legend import paint_swatch
from strands_gui.ui.board.gestures import Gestures
from strands_gui.ui.board.matrix import TOP, Index
from strands_gui.ui.controller import Controller
from strands_gui.ui.style.theme import look

_CENTRED = Qt.AlignmentFlag.AlignVCenter


class _Entries(QAbstractListModel):
    entries: Sequence[Entry] = ()

    def rowCount(self, parent: Index = TOP) -> int:
        return len(self.entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        entry = self.entries[index.row()]
        spoken = role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
        return f"{entry.text} {entry.detail}".strip() if spoken else None


class _EntryPainter(QStyledItemDelegate):
    def __init__(self, words: "WordList", controller: Controller) -> None:
        super().__init__(words)
        self._words, self._controller = words, controller

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, round(option.fontMetrics.height() * 1.9))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry, colours, box = self._words.entries[index.row()], look(), QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        lone = not self._controller.picked and entry is self._controller.display.lone
        selected = lone or option.state & QStyle.StateFlag.State_Selected
        if selected or option.state & QStyle.StateFlag.State_MouseOver:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.picked if selected else colours.window))
            painter.drawRoundedRect(box, 5, 5)
        box.adjust(6, 0, -6, 0)
        if entry.colour is not None:
            radius = box.height() * 0.33
            centre = QPointF(box.left() + radius, box.center().y())
            paint_swatch(painter, centre, radius, entry, self._controller.preferences.palette)
            box.setLeft(box.left() + 2 * radius + 8)
        strong = QFont(option.font)
        strong.setBold(bool(entry.word) and not entry.muted)
        strong.setStrikeOut(entry.struck)
        text = QFontMetrics(strong).elidedText(entry.text, Qt.TextElideMode.ElideRight, int(box.width()))
        painter.setFont(strong)
        painter.setPen(QColor(colours.muted if entry.muted else colours.text))
        room = int(box.width()) - QFontMetrics(strong).horizontalAdvance(text) - 8
        is_crowded = not entry.columns and option.fontMetrics.horizontalAdvance(entry.detail) > max(room, 0)
        painter.drawText(box, Qt.AlignmentFlag.AlignTop if is_crowded else _CENTRED, text)
        painter.setFont(option.font)
        if entry.columns:
            _paint_columns(painter, box, entry.columns)
        else:
            painter.setPen(QColor(colours.muted))
            _paint_detail(painter, box, entry.detail, is_crowded)
        painter.restore()


def _paint_detail(painter: QPainter, box: QRectF, detail: str, beneath: bool) -> None:
    """Beside its word, or in small print beneath a long one, where it would be cut short."""
    if not beneath:
        painter.drawText(box, _CENTRED | Qt.AlignmentFlag.AlignRight, detail)
        return
    small = QFont(painter.font())
    small.setPixelSize(round(0.8 * painter.fontInfo().pixelSize()))
    painter.setFont(small)
    detail = QFontMetrics(small).elidedText(detail, Qt.TextElideMode.ElideLeft, int(box.width()))
    painter.drawText(box, Qt.AlignmentFlag.AlignBottom, detail)


def _paint_columns(painter: QPainter, box: QRectF, columns: Sequence[str]) -> None:
    """In equal widths, after one more for the entry's own text, so that rows line up in any font."""
    width = box.width() / (len(columns) + 1)
    for number, text in enumerate(columns, 1):
        cell = QRectF(box.left() + number * width, box.top(), width, box.height())
        painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, text)


class WordList(QListView):
    def __init__(self, name: str, controller: Controller, gestures: Gestures) -> None:
        super().__init__(uniformItemSizes=True)
        self.setMouseTracking(True)
        self._controller, self._gestures = controller, gestures
        self._model = _Entries(self)
        self._following = False  # the selection is being set from the controller, not by the player
        self.setAccessibleName(name)
        self.setModel(self._model)
        self.setItemDelegate(_EntryPainter(self, controller))
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.selectionModel().selectionChanged.connect(self._picked)
        self.doubleClicked.connect(lambda index: self._play(self.entries[index.row()]))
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
        self._model.entries = entries
        self._model.endResetModel()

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

    def _play(self, entry: Entry | None) -> None:
        """Do the first thing that a list of words offers: tick it off, or the game's own move."""
        if entry and self._controller.display.is_word_list and (choices := self._gestures.word_choices(entry)):
            _, act = choices[0]
            act()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self._controller.display.is_word_list and not event.modifiers():
            self._play(next(iter(self._controller.picked), self._controller.display.lone))
        elif self._gestures.begins_guess(event):
            event.ignore()  # the window passes it to the board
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
