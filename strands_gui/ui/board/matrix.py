"""The editable letters beside the picture."""

from collections.abc import Mapping

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFocusEvent,
    QInputMethodEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView

from strands_gui.core.grid import UNKNOWN, Cell
from strands_gui.games.display import NO_TILE
from strands_gui.render.brush import tinted
from strands_gui.render.lettering import outline
from strands_gui.ui.board.gestures import Gestures
from strands_gui.ui.controller import Controller
from strands_gui.ui.style.theme import DOUBT, look

Index = QModelIndex | QPersistentModelIndex
TOP = QModelIndex()
_SMALLEST, _LARGEST, _TALLEST = 18, 44, 290


class _Tiles(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.tiles: Mapping[Cell, str] = {}
        self.doubtful: frozenset[Cell] = frozenset()
        self.inferred: frozenset[Cell] = frozenset()
        self._top = self._height = self._width = 0

    def load(self, tiles: Mapping[Cell, str], doubtful: frozenset[Cell]) -> None:
        reshaped = tiles.keys() != self.tiles.keys()
        if reshaped:
            self.beginResetModel()
        self.tiles, self.doubtful = tiles, doubtful
        self._top = min((r for r, _ in tiles), default=0)
        self._height = max((r + 1 - self._top for r, _ in tiles), default=0)
        self._width = max((c + 1 for _, c in tiles), default=0)
        if reshaped:
            self.endResetModel()
        elif tiles:
            self.dataChanged.emit(self.index(0, 0), self.index(self._height - 1, self._width - 1))

    def cell(self, index: Index) -> Cell | None:
        cell = index.row() + self._top, index.column()
        return cell if index.isValid() and cell in self.tiles else None

    def index_of(self, cell: Cell | None) -> QModelIndex:
        return QModelIndex() if cell is None else self.index(cell[0] - self._top, cell[1])

    def rowCount(self, parent: Index = TOP) -> int:
        return self._height

    def columnCount(self, parent: Index = TOP) -> int:
        return self._width

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if (cell := self.cell(index)) is None:
            return None
        tile, doubt = self.tiles[cell], cell in self.doubtful
        if role == Qt.ItemDataRole.DisplayRole:
            return tile
        if cell in self.inferred and role in (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole):
            return f"Unknown. The answer makes it {tile}."
        if role == Qt.ItemDataRole.AccessibleTextRole:
            spoken = {"": "empty", NO_TILE: "gap"}.get(tile, tile)
            return f"{spoken}, doubtful" if doubt else spoken
        if role == Qt.ItemDataRole.ToolTipRole and doubt:
            return "This may be misread. Type over it, or right-click."
        return None


class _TilePainter(QStyledItemDelegate):
    def __init__(self, matrix: "Matrix") -> None:
        super().__init__(matrix)
        self._matrix = matrix

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, colours = self._matrix.tiles, look()
        if (cell := model.cell(index)) is None:
            return
        tile, box = model.tiles[cell], QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5)
        selected, doubt = index == self._matrix.currentIndex(), cell in model.doubtful
        plain = QColor(colours.base) if tile else tinted(colours.muted, 0.4)
        face = tinted(DOUBT, 0.3) if doubt else QColor(colours.picked) if selected else plain
        edge = QPen(QColor(colours.accent if selected else DOUBT if doubt else colours.line), 2 if selected else 1)
        if tile == NO_TILE and not selected:
            face, edge = QColor(Qt.GlobalColor.transparent), QPen(tinted(colours.line, 0.35))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(edge)
        painter.setBrush(face)
        painter.drawRoundedRect(box, 4, 4)
        if tile != NO_TILE:
            letters = outline(tile, box.height() * 0.38, box.width() * 0.78)
            ink = colours.accent if cell in model.inferred else colours.text
            painter.fillPath(letters.translated(box.center()), QColor(ink))
        if (doubt and tile != UNKNOWN) or cell in model.inferred:
            mark = outline("?", box.height() * 0.2, 9).translated(box.topRight() + QPointF(-0.15, 0.2) * box.height())
            painter.fillPath(mark, QColor(colours.text))
        painter.restore()


class Matrix(QTableView):
    def __init__(self, controller: Controller, gestures: Gestures) -> None:
        super().__init__()
        self._controller, self._gestures = controller, gestures
        self.tiles = _Tiles(self)
        self.setObjectName("matrix")
        self.setAccessibleName("Letters")
        self.setModel(self.tiles)
        self.setItemDelegate(_TilePainter(self))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setMinimumSectionSize(1)
        controller.display_changed.connect(self._reload)
        controller.selection_changed.connect(self._follow_selection)

    def _reload(self) -> None:
        state = self._controller.state
        self.tiles.inferred = self._controller.display.inferred
        self.tiles.load(self._controller.display.tiles, state.doubtful if state else frozenset())
        self._size_cells()

    def _follow_selection(self) -> None:
        self.setCurrentIndex(self.tiles.index_of(self._controller.cell))
        self.viewport().update()

    def _size_cells(self) -> None:
        height, width = self.tiles.rowCount(), self.tiles.columnCount()
        side = max(min(self.width() // max(width, 1), _TALLEST // max(height, 1), _LARGEST), _SMALLEST)
        self.horizontalHeader().setDefaultSectionSize(side)
        self.verticalHeader().setDefaultSectionSize(side)
        scroll_bar = self.horizontalScrollBar().sizeHint().height() if side * width > self.width() else 0
        self.setFixedHeight(min(side * height, _TALLEST) + scroll_bar)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._size_cells()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        cell = self.tiles.cell(self.indexAt(event.position().toPoint()))
        if cell is not None and event.button() == Qt.MouseButton.LeftButton:
            self._gestures.click(cell)

    mouseDoubleClickEvent = mousePressEvent

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        event.ignore()  # a table would move its current cell away from ours

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._gestures.focus(event)
        self.viewport().update()

    def inputMethodQuery(self, query: Qt.InputMethodQuery) -> object:
        return query == Qt.InputMethodQuery.ImEnabled or super().inputMethodQuery(query)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._gestures.compose(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self._gestures.press(event))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        index = self.indexAt(event.pos()) if by_mouse else self.currentIndex()
        if (cell := self.tiles.cell(index)) is not None:
            self._gestures.cell_menu(cell, self.viewport().mapToGlobal(self.visualRect(index).center()))
