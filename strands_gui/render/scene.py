"""What lies under the overlay: the player's picture, or a board that we draw."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QImage, QTransform

from strands_gui.core.grid import Cell
from strands_gui.core.picture import Picture
from strands_gui.core.spot import Spot
from strands_gui.games.display import NO_TILE
from strands_gui.session.state import State

_PITCH = 140  # pixels a cell on a board that we draw
LARGEST_BOARD = 4000  # pixels a side
_MARGIN = 0.85


@dataclass(frozen=True)
class Scene:
    size: QSize
    spots: Mapping[Cell, Spot]
    tiles: Mapping[Cell, str]
    image: QImage | None
    corrected: frozenset[Cell]  # cells where the picture shows another letter
    dark: bool
    boxed: bool
    capital: float = 0.33  # the height of a letter, in cells
    on_paper: bool = False
    faces: Mapping[Cell, str] = field(default_factory=dict)  # the colours of the tiles that have one

    @property
    def rect(self) -> QRectF:
        return QRectF(0, 0, self.size.width(), self.size.height())

    @property
    def ground(self) -> str:
        return "#121212" if self.dark else "#FFFFFF"

    @property
    def ink(self) -> str:
        return "#F2F2F2" if self.dark else "#121212"

    def centre(self, cell: Cell) -> QPointF:
        return QPointF(*self.spots[cell].centre)

    def frame(self, cell: Cell) -> QTransform:
        """From a cell's own square, one unit wide and centred on the origin, to the scene's pixels."""
        spot = self.spots[cell]
        return QTransform(*spot.right, *spot.down, *spot.centre)

    def cell_at(self, point: QPointF, reach: float = 0.5) -> Cell | None:
        """The cell whose centre is within `reach` cells of the point, both ways."""

        def distance(cell: Cell) -> float:
            inverse, exists = self.frame(cell).inverted()
            local = inverse.map(point)
            return max(abs(local.x()), abs(local.y())) if exists else reach + 1

        nearest = min(self.spots, key=lambda cell: (self.centre(cell) - point).manhattanLength(), default=None)
        return nearest if nearest is not None and distance(nearest) <= reach else None


def to_qimage(picture: Picture) -> QImage:
    import numpy as np

    pixels = np.ascontiguousarray(picture.pixels)
    view = QImage(pixels.data, pixels.shape[1], pixels.shape[0], pixels.strides[0], QImage.Format.Format_RGB888)
    return view.convertToFormat(QImage.Format.Format_RGB32)  # a copy, in the form that Qt paints fastest


def build_scene(state: State, tiles: Mapping[Cell, str], dark: bool, image: QImage | None = None) -> Scene:
    """The picture if every tile has a place on it, else our own board. `image` saves converting it again."""
    placed = {cell: tile for cell, tile in tiles.items() if tile != NO_TILE or cell in state.spots}
    if state.picture is not None and placed and placed.keys() <= state.spots.keys():
        image = to_qimage(state.picture) if image is None else image
        spots = {cell: state.spots[cell] for cell in placed}
        is_dark = state.picture.pixels[::16, ::16].mean() < 110
        return Scene(image.size(), spots, placed, image, state.corrected, bool(is_dark), state.game.board.boxed_tiles)
    return drawn_scene(state, tiles, dark)


def drawn_scene(state: State, tiles: Mapping[Cell, str], dark: bool) -> Scene:
    size, spots = _drawn_board(state.game.board.layout(tiles))
    return Scene(size, spots, tiles, None, frozenset(), dark, state.game.board.boxed_tiles)


def _drawn_board(layout: Mapping[Cell, Spot]) -> tuple[QSize, dict[Cell, Spot]]:
    xs, ys = zip(*[spot.centre for spot in layout.values()] or [(0, 0), (3, 3)], strict=True)
    left, top = min(xs) - _MARGIN, min(ys) - _MARGIN
    width, height = max(xs) + _MARGIN - left, max(ys) + _MARGIN - top
    pitch = min(_PITCH, LARGEST_BOARD / max(width, height))
    spots = {
        cell: Spot.upright((spot.centre[0] - left) * pitch, (spot.centre[1] - top) * pitch, spot.size * pitch)
        for cell, spot in layout.items()
    }
    return QSize(round(width * pitch), round(height * pitch)), spots
