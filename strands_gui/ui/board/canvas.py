"""The picture with the answer painted on it, where cells are clicked and words traced."""

from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFocusEvent,
    QInputMethodEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QPolygonF,
)

from strands_gui.core.grid import Cell, Trail
from strands_gui.core.overlay import PLAIN, Capsule, Line, Overlay, Ribbon
from strands_gui.render.brush import Brush, square
from strands_gui.render.painter import paint_ground, paint_overlay
from strands_gui.render.scene import Scene, build_scene, drawn_scene
from strands_gui.session.wording import cell_spoken
from strands_gui.ui.board.gestures import Gestures
from strands_gui.ui.board.viewport import Viewport
from strands_gui.ui.controller import Controller
from strands_gui.ui.style.theme import DOUBT, is_dark, look
from strands_gui.ui.widgets.speech import announce

_DRAW_MS = 700
_TRACE_REACH = 0.36  # less than a cell, so that a diagonal does not catch the cells beside it
_SMALLEST_CELL = 42  # pixels; a board that would show smaller is zoomed in on


class Canvas(Viewport):
    def __init__(self, controller: Controller, gestures: Gestures) -> None:
        super().__init__()
        self._controller, self._gestures = controller, gestures
        self.scene: Scene | None = None
        self.is_bare = False
        self._picture: object = None
        self._spots: object = None
        self._ground: tuple[object, QPixmap] | None = None
        self._overlay: Overlay = ()
        self._trail: Trail = ()
        self._spoken: Cell | None = None
        self._dragged_from: QPointF | None = None
        self._drawing = QVariantAnimation(self, duration=_DRAW_MS, startValue=0.0, endValue=1.0)
        self._drawing.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._drawing.valueChanged.connect(lambda _: self.update())
        self.setAccessibleName("Board")
        self.setAccessibleDescription("The arrows go from letter to letter.")
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(240, 240)
        controller.display_changed.connect(self._rebuild)
        controller.selection_changed.connect(self._follow_selection)
        gestures.playing.changed.connect(self.update)

    def show_bare(self, bare: bool) -> None:
        """The picture alone, without the answer or the player's corrections."""
        self.is_bare, self._ground = bare, None
        self.update()

    def fit_board(self) -> None:
        if self.scene and self.scene.spots:
            corners = [spot.at(x, y) for spot in self.scene.spots.values() for x in (-1, 1) for y in (-1, 1)]
            self.fit(QPolygonF([QPointF(*corner) for corner in corners]).boundingRect() & self.scene.rect)

    def first_view(self) -> None:
        self.fit()
        if self.scene and self.scene.image is not None:
            cell_size = min((spot.size for spot in self.scene.spots.values()), default=0) * self.scale
            if cell_size < _SMALLEST_CELL:
                self.fit_board()

    def _rebuild(self) -> None:
        state, old, display = self._controller.state, self.scene, self._controller.display
        if state is None:
            return
        same_picture, self._picture = state.picture is self._picture, state.picture
        same_board, self._spots = same_picture and state.spots is self._spots, state.spots
        if self._controller.is_playing:  # our own board is sharp at any size
            self.scene = scene = drawn_scene(state, display.tiles, is_dark())
        else:
            self.scene = scene = build_scene(
                state, display.tiles, is_dark(), old.image if old and same_picture else None
            )
        self._trail = self._trail if old and old.tiles == scene.tiles else ()
        self._ground = None
        if not old or not same_board or old.size != scene.size or old.image is not scene.image:
            self.set_content(scene.rect, scene.image)
        before, self._overlay = _paths(self._overlay), display.overlay()
        if not before & _paths(self._overlay) and self._controller.preferences.settings.animate:
            self._drawing.stop()
            if _paths(self._overlay):
                self._drawing.start()

    def _follow_selection(self) -> None:
        controller, cell = self._controller, self._controller.cell
        if (
            cell != self._spoken
            and cell in controller.display.tiles
            and self.hasFocus()
            and (state := controller.state)
        ):
            assert cell is not None
            announce(self, cell_spoken(cell, controller.display, state.game.board, cell in state.doubtful))
        self._spoken = cell
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if (scene := self.scene) is None:
            return
        controller = self._controller
        pointed = controller.pointed
        overlay = controller.display.overlay([pointed] if pointed and pointed.shapes else controller.picked)
        running = self._drawing.state() == QVariantAnimation.State.Running
        ground = self._ground_layer(scene)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, ground)
            if self.is_bare:
                return
            painter.setTransform(self.to_widget)
            palette = controller.preferences.palette
            paint_overlay(painter, scene, overlay, palette, self._drawing.currentValue() if running else 1)
            if trail := self._trail if len(self._trail) > 1 else self._gestures.playing.trail():
                board = controller.state.game.board if controller.state and len(trail) > 1 else None
                paint_overlay(painter, scene, board.path(trail, PLAIN) if board else (Ribbon(trail, PLAIN),), palette)
            self._paint_marks(Brush(painter, scene))

    def _ground_layer(self, scene: Scene) -> QPixmap:
        """What lies under the overlay, kept from frame to frame."""
        ratio = self.devicePixelRatioF()
        key = (self.size(), ratio, self.to_widget, is_dark())
        if self._ground is None or self._ground[0] != key:
            layer = QPixmap(self.size() * ratio)
            layer.setDevicePixelRatio(ratio)
            layer.fill(QColor(look().canvas if scene.image is not None else scene.ground))
            with QPainter(layer) as painter:
                painter.setTransform(self.to_widget)
                visible = self.to_widget.inverted()[0].mapRect(QRectF(self.rect()))
                corrected = frozenset() if self.is_bare else scene.corrected
                paint_ground(painter, replace(scene, image=self.sharp_image(), corrected=corrected), visible)
            self._ground = key, layer
        return self._ground[1]

    def _paint_marks(self, brush: Brush) -> None:
        state, spots = self._controller.state, brush.scene.spots
        for cell in state.doubtful & spots.keys() if state else ():
            brush.stroke(cell, square(0.45), DOUBT, 0.05, dashed=True)
        if (selected := self._controller.cell) is not None and selected in spots:
            brush.stroke(selected, square(0.48), "#FFFFFF", 0.085)
            brush.stroke(selected, square(0.48), "#1B84C7", 0.05)

    def _cell_at(self, point: QPointF, reach: float = 0.5) -> Cell | None:
        return self.scene.cell_at(self.to_content(point), reach) if self.scene else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            return
        cell = self._cell_at(event.position()) if event.button() == Qt.MouseButton.LeftButton else None
        self._trail = () if cell is None else (cell,)
        self._dragged_from = event.position() if cell is None else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._dragged_from is not None:
            self.pan(event.position() - self._dragged_from)
            self._dragged_from = event.position()
        elif self._trail and (cell := self._cell_at(event.position(), _TRACE_REACH)) is not None:
            self._trail = self._gestures.playing.dragged(self._trail, cell)
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        trail, self._trail, self._dragged_from = self._trail, (), None
        if len(trail) > 1:
            self._controller.select(None)
            self._gestures.playing.trace(trail)
        elif trail:
            self._gestures.click(trail[0])
        self.update()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        cell = self._cell_at(QPointF(event.pos())) if by_mouse else self._controller.cell
        if self.scene and cell is not None and cell in self.scene.spots:
            self._gestures.cell_menu(cell, self.mapToGlobal(self.to_widget.map(self.scene.centre(cell)).toPoint()))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._gestures.focus(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._gestures.compose(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._gestures.press(event):
            super().keyPressEvent(event)


def _paths(overlay: Overlay) -> set[tuple[Cell, ...]]:
    return {shape.cells for shape in overlay if isinstance(shape, Ribbon | Capsule | Line) and not shape.faint}
