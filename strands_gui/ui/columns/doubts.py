"""Checking by eye: a doubtful cell as the picture shows it, beside what it was read as."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from strands_gui.core.grid import UNKNOWN, Cell
from strands_gui.core.picture import Picture
from strands_gui.core.spot import Spot
from strands_gui.games.display import NO_TILE, counted
from strands_gui.render.painter import SMOOTH
from strands_gui.render.scene import to_qimage
from strands_gui.ui.controller import Controller
from strands_gui.ui.widgets.controls import button, column, icon_button, label, row

_SIDE = 64  # pixels
_REACH = 0.55  # cells from the centre
_RUNNERS_UP = 2


class Crop(QWidget):
    """One cell of the bare picture, set straight."""

    def __init__(self) -> None:
        super().__init__()
        self.image, self._from_image = QImage(), QTransform()
        self.setFixedSize(_SIDE, _SIDE)
        self.setAccessibleName("The cell in the picture")

    def show_cell(self, picture: Picture, spot: Spot) -> None:
        xs, ys = zip(*(spot.at(x, y) for x in (-_REACH, _REACH) for y in (-_REACH, _REACH)), strict=True)
        left, top, right, bottom = (max(int(edge), 0) for edge in (min(xs), min(ys), max(xs) + 2, max(ys) + 2))
        part = picture.pixels[top:bottom, left:right]
        self.image = to_qimage(Picture(part)) if part.size else QImage()
        to_image = QTransform(*spot.right, *spot.down, spot.centre[0] - left, spot.centre[1] - top)
        self._from_image, _ = to_image.inverted()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = _SIDE / 2 / _REACH
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            painter.fillRect(self.rect(), Qt.GlobalColor.gray)
            painter.setTransform(self._from_image * QTransform(scale, 0, 0, scale, _SIDE / 2, _SIDE / 2))
            painter.drawImage(QRectF(self.image.rect()), self.image)


class DoubtCard(QWidget):
    """It shows the selected cell if that is doubtful, and otherwise the first that is."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.cell: Cell | None = None
        self.crop = Crop()
        self.text = label(name="Doubtful cell")
        self.right = button("Right", self._confirm)
        self.others = [button("", partial(self._change, index)) for index in range(_RUNNERS_UP)]
        self.next = icon_button("next", "Next doubtful cell (F8)", partial(step_doubt, controller, 1))
        for choice in (self.right, *self.others):
            choice.setStyleSheet("padding: 3px 7px;")
        choices = row(self.right, *self.others, None, self.next)
        choices.setSpacing(3)
        told = column(self.text, choices)
        told.setSpacing(2)
        layout = row(self.crop, told)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self.hide()
        controller.selection_changed.connect(self._refresh)

    def _refresh(self) -> None:
        state, selected = self._controller.state, self._controller.cell
        cells = sorted(state.doubtful & self._controller.display.tiles.keys()) if state else []
        self.cell = selected if selected in cells else next(iter(cells), None)
        self.setVisible(self.cell is not None)
        if state is None or (cell := self.cell) is None:
            return
        self.crop.setVisible(state.picture is not None and cell in state.spots)
        if state.picture is not None and cell in state.spots:
            self.crop.show_cell(state.picture, state.spots[cell])
        tile = state.tiles()[cell]
        read = "Hidden" if tile == UNKNOWN else f"Read as {_name(tile)}"
        count = f"{cells.index(cell) + 1} of {len(cells)}" if cell == selected else counted(len(cells), "cell")
        self.text.setText(f"{read}\n{count} to check")
        self.right.setText("Leave it" if tile == UNKNOWN else "Right")
        self.next.setVisible(len(cells) > 1)
        others = self._runners_up()
        for index, choice in enumerate(self.others):
            choice.setVisible(index < len(others))
            if index < len(others):
                choice.setText(others[index] or "Hole")
                choice.setAccessibleName(f"Change to {_name(others[index])}")

    def _runners_up(self) -> list[str]:
        state, cell = self._controller.state, self.cell
        if state is None or cell is None or (tile := state.tiles()[cell]) == UNKNOWN:
            return []
        return [other for other in state.runners_up.get(cell, ()) if other != tile]

    def _confirm(self) -> None:
        cell = self.cell
        self._controller.edit("Checking", lambda state: replace(state, doubtful=state.doubtful - {cell}))
        self._go_on(cell)

    def _change(self, index: int) -> None:
        if (cell := self.cell) is not None:
            self._controller.set_tile(cell, self._runners_up()[index])
            self._go_on(cell)

    def _go_on(self, checked: Cell | None) -> None:
        self._controller.select(checked)
        step_doubt(self._controller, 1)


def step_doubt(controller: Controller, step: int) -> None:
    """Select the next or the previous doubtful cell, round and round."""
    state, here = controller.state, controller.cell
    cells = sorted(state.doubtful & controller.display.tiles.keys())[::step] if state else []
    onward = (cell for cell in cells if here is not None and (cell > here if step > 0 else cell < here))
    if cells:
        controller.select(next(onward, cells[0]))


def _name(tile: str) -> str:
    return {"": "empty", NO_TILE: "a gap"}.get(tile, tile)
