"""A grid found on a picture and looked at, before anyone asks which game it is."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from strands_gui.core.errors import InputError
from strands_gui.core.picture import Frame
from strands_gui.vision.finder import Marks
from strands_gui.vision.grids.grid import Grid
from strands_gui.vision.grids.lettering import Lettering, read_lettering
from strands_gui.vision.grids.locating import MOST_LINES, locate_in_frame
from strands_gui.vision.grids.outlines import with_stray_tiles
from strands_gui.vision.grids.search import best_grid, other_grids
from strands_gui.vision.lattice import Lattice
from strands_gui.vision.pyramid import Pyramid

NO_GRID = (
    "No grid of letters was found in the picture. Use a sharper picture that shows the whole board, "
    "mark the board's corners, or type the letters."
)
_SMALLEST_CELL = 16  # square pixels
_FAINTEST_CORNER = 8  # levels
_SMALL_SIDE, _NARROW_SIDE, _FEW_CELLS = 5, 3, 35
_AS_LARGE = 0.8  # the first of several boards is read, unless it has less than this of the largest one's area


@dataclass(frozen=True, eq=False)
class SeenBoard:
    colour: Pyramid
    grey: Pyramid
    lettering: Lettering
    careful: bool  # false for a glance, which spends no time on Tesseract or second looks
    boards: tuple[Frame, ...] = ()  # all that the picture shows, if it shows several

    @property
    def grid(self) -> Grid:
        return self.lettering.grid

    def upright(self) -> "SeenBoard":
        return replace(self, lettering=self.lettering.upright())

    @property
    def is_like_a_tray(self) -> bool:
        """Whether it is dice, a small square or a few tiles, and not many bare letters, perhaps in bubbles."""
        rows, columns = self.grid.shape
        if self.grid.is_tall:
            return False
        if self.lettering.is_scattered or rows == columns <= _SMALL_SIDE or min(rows, columns) <= _NARROW_SIDE:
            return True
        return (rows == columns or rows * columns <= _FEW_CELLS) and self.has_tiles

    @property
    def has_tiles(self) -> bool:
        """Whether edges usually meet where four cells do. Bubbles do not reach that far."""
        rows, columns = self.grid.shape
        corners = self.grid.places.reshape(rows, columns, 2)[1:, 1:].reshape(-1, 2) - 0.5
        return bool(np.ptp(np.median(self.grey.windows(self.grid.lattice, corners, 1 / 3), axis=0)) > _FAINTEST_CORNER)


def board_in(colour: Pyramid, grey: Pyramid, frame: Frame, careful: bool) -> SeenBoard:
    check_frame(frame, 1, MOST_LINES)
    grid = locate_in_frame(grey, Lattice.of_frame(frame), frame.rows, frame.columns)
    return SeenBoard(colour, grey, read_lettering(colour, grey, grid, careful), careful)


def board_among(colour: Pyramid, grey: Pyramid, marks: Marks, careful: bool, empty_cost: float) -> SeenBoard | None:
    if (best := best_grid(grey, marks, empty_cost)) is None:
        return None
    others = other_grids(grey, marks, best) if careful and best.is_solid else []
    grids = _in_reading_order([best, *others])
    first = next(grid for grid in grids if _area(grid) > _AS_LARGE * max(map(_area, grids)))
    lettering = read_lettering(colour, grey, first, careful)
    if not lettering.is_scattered and (better := with_stray_tiles(grey, first)):
        lettering = read_lettering(colour, grey, better, careful)
    return SeenBoard(colour, grey, lettering, careful, tuple(grid.frame() for grid in grids) if others else ())


def _area(grid: Grid) -> float:
    return cv2.contourArea(np.array(grid.frame().corners, np.float32))


def _in_reading_order(grids: list[Grid]) -> list[Grid]:
    """Boards whose middles are less than half a board apart in height stand in one row."""
    middles = {grid: grid.lattice.middle(grid.cells).centre for grid in grids}
    top, side = min(y for _, y in middles.values()), max(map(_area, grids)) ** 0.5
    return sorted(grids, key=lambda grid: (round((middles[grid][1] - top) / side), middles[grid][0]))


def check_frame(frame: Frame, fewest: int, most: int) -> None:
    if not (fewest <= frame.rows <= most and fewest <= frame.columns <= most):
        raise InputError(f"A frame has {fewest} to {most} rows and columns. Type any other board instead.")
    corners, least_area = np.array(frame.corners, np.float32), _SMALLEST_CELL * frame.rows * frame.columns
    if not (cv2.isContourConvex(corners) and cv2.contourArea(corners, True) > least_area):
        raise InputError("The frame is too small or its sides cross. Drag each corner to a corner of the board.")
