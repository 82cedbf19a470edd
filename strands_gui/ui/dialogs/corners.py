"""Marking a grid's four corners by hand, for when the finder fails or errs."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QWidget

from strands_gui.core.grid import Cell
from strands_gui.core.overlay import GOLD
from strands_gui.core.picture import Frame, Picture
from strands_gui.core.spot import Spot
from strands_gui.games.parts.editing import GridEditing
from strands_gui.games.registry import GAMES
from strands_gui.render.lettering import outline
from strands_gui.render.painter import SMOOTH
from strands_gui.render.palette import INK, STANDARD
from strands_gui.render.scene import to_qimage
from strands_gui.ui.board.viewport import Viewport
from strands_gui.ui.style.theme import look
from strands_gui.ui.widgets.controls import Dialog, button, choice_box, column, label, row, spin_box

_HANDLE, _GRAB = 10, 28  # pixels
_NUDGES = {Qt.Key.Key_Left: (-2, 0), Qt.Key.Key_Right: (2, 0), Qt.Key.Key_Up: (0, -2), Qt.Key.Key_Down: (0, 2)}
_MOST_LINES = 12


class CornerEditor(Viewport):
    def __init__(self, picture: Picture, corners: list[QPointF]) -> None:
        super().__init__()
        self.corners, self.shape = corners, (1, 1)
        self._active = 0
        self._holding = False
        self._last = QPointF()
        image = to_qimage(picture)
        self._bounds = QRectF(image.rect())
        self.set_content(self._bounds, image)
        self.setMinimumSize(560, 420)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("Corners of the grid. Press 1 to 4 to choose one, and arrows to move it.")

    def paintEvent(self, event: QPaintEvent) -> None:
        gold, image = QColor(STANDARD.colour(GOLD)), self.sharp_image()
        corners = [self.to_widget.map(corner) for corner in self.corners]
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            painter.fillRect(self.rect(), QColor(look().canvas))
            if image is not None:
                painter.drawImage(self.to_widget.mapRect(self._bounds), image)
            for pen in (QPen(QColor(INK), 3), QPen(gold, 1.4)):
                painter.setPen(pen)
                painter.drawLines(self._lines(corners))
            painter.setPen(QPen(QColor(INK), 1.5))
            for n, corner in enumerate(corners):
                painter.setBrush(gold if n == self._active else QColor("white"))
                painter.drawEllipse(corner, _HANDLE, _HANDLE)
                painter.fillPath(outline(str(n + 1), 9, 12).translated(corner), QColor(INK))

    def _lines(self, corners: list[QPointF]) -> list[QLineF]:
        (rows, columns), frame = self.shape, QTransform()
        if not QTransform.squareToQuad(QPolygonF(corners), frame):
            return []
        across = [QLineF(0, r / rows, 1, r / rows) for r in range(rows + 1)]
        down = [QLineF(c / columns, 0, c / columns, 1) for c in range(columns + 1)]
        return [frame.map(line) for line in across + down]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        gaps = [QLineF(self.to_widget.map(corner), event.position()).length() for corner in self.corners]
        self._holding, self._last = min(gaps) <= _GRAB, event.position()
        if self._holding:
            self._active = gaps.index(min(gaps))
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        by, self._last = event.position() - self._last, event.position()
        if self._holding:
            self._move_corner(by)
        else:
            self.pan(by)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() in ("1", "2", "3", "4"):
            self._active = int(event.text()) - 1
            self.update()
        elif event.key() in _NUDGES:
            self._move_corner(QPointF(*_NUDGES[Qt.Key(event.key())]))
        else:
            super().keyPressEvent(event)

    def _move_corner(self, by: QPointF) -> None:
        """A move that would fold the outline over is not made."""
        moved = [corner + by / self.scale if n == self._active else corner for n, corner in enumerate(self.corners)]
        sides = [moved[(n + 1) % 4] - moved[n] for n in range(4)]
        if all(sides[n - 1].x() * sides[n].y() > sides[n - 1].y() * sides[n].x() for n in range(4)):
            self.corners = moved
            self.update()


class CornersDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        picture: Picture,
        spots: Mapping[Cell, Spot],
        game: str,
        then: Callable[[str, Frame], object],
    ) -> None:
        super().__init__(parent, "Mark the grid’s corners")
        self._then = then
        self._games = {name: each.editing for name, each in GAMES.items() if isinstance(each.editing, GridEditing)}
        if game not in self._games:
            game, spots = next(iter(self._games)), {}
        if spots and not {(0, 0), (0, max(spots)[1]), (max(spots)[0], 0)} <= spots.keys():
            spots = {}  # a corner's place is not known
        self.editor = CornerEditor(picture, _outline_of(spots) if spots else _inset(picture))
        self.game = choice_box("Game", {name: GAMES[name].title for name in self._games}, self._use_usual_size)
        self.game.setCurrentIndex(self.game.findData(game))
        self.rows = spin_box("Rows", 2, _MOST_LINES, self._reshape)
        self.columns = spin_box("Columns", 2, _MOST_LINES, self._reshape)
        self._set_size(*([n + 1 for n in max(spots)] if spots else self._games[game].usual_sizes[0]))
        self.read = button("Read", self._submit, primary=True)
        layout = column(label("Drag the corners until each letter sits in a cell. Corner 1 is the top left."))
        layout.addWidget(self.editor, 1)
        sizes = (label("Rows", wrap=False), self.rows, label("Columns", wrap=False), self.columns)
        layout.addLayout(row(self.game, *sizes, None, button("Cancel", self.reject), self.read))
        self.setLayout(layout)
        self.resize(parent.size() * 0.85)

    def _use_usual_size(self, game: str) -> None:
        self._set_size(*self._games[game].usual_sizes[0])

    def _set_size(self, rows: int, columns: int) -> None:
        self.rows.setValue(rows)
        self.columns.setValue(columns)
        self._reshape()

    def _reshape(self, *_: object) -> None:
        self.editor.shape = self.rows.value(), self.columns.value()
        self.editor.update()

    def _submit(self) -> None:
        a, b, c, d = ((corner.x(), corner.y()) for corner in self.editor.corners)
        self._then(self.game.currentData(), Frame((a, b, c, d), *self.editor.shape))
        self.accept()


def _outline_of(spots: Mapping[Cell, Spot]) -> list[QPointF]:
    bottom, right = max(spots)
    outer = (((0, 0), -0.5, -0.5), ((0, right), 0.5, -0.5), ((bottom, right), 0.5, 0.5), ((bottom, 0), -0.5, 0.5))
    return [QPointF(*spots[cell].at(x, y)) for cell, x, y in outer]


def _inset(picture: Picture) -> list[QPointF]:
    height, width = picture.pixels.shape[:2]
    return [QPointF(x * width, y * height) for x, y in ((0.2, 0.2), (0.8, 0.2), (0.8, 0.8), (0.2, 0.8))]
