"""A grid found on a picture and looked at, before anyone asks which game it is."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from strands_gui.core.errors import InputError
from strands_gui.core.picture import Frame
from strands_gui.vision.grids.blobs import BlobFinder
from strands_gui.vision.grids.cut_off import cut_edges
from strands_gui.vision.grids.extent import MOST_LINES
from strands_gui.vision.grids.grid import Grid
from strands_gui.vision.grids.lettering import Lettering, read_lettering
from strands_gui.vision.grids.locating import locate_in_frame
from strands_gui.vision.grids.outlines import with_stray_tiles
from strands_gui.vision.grids.search import other_grids, search
from strands_gui.vision.grids.trays import square_tray
from strands_gui.vision.lattice import Lattice
from strands_gui.vision.pyramid import Pyramid

NO_GRID = (
    "No grid of letters was found in the picture. Use a sharper picture that shows the whole board, "
    "mark the board's corners, or type the letters."
)
_SMALLEST_CELL = 16  # square pixels
_SMALLEST_TRAY = 4
_AS_LARGE = 0.8  # the first of several boards is read, unless it has less than this of the largest one's area


@dataclass(frozen=True, eq=False)
class SeenBoard:
    colour: Pyramid
    grey: Pyramid
    lettering: Lettering
    careful: bool  # false for a glance, which spends no time on Tesseract or second looks
    boards: tuple[Frame, ...] = ()  # all that the picture shows, if it shows several


class BoardSearch:
    """The board in the player's frame, or else wherever it is."""

    def __init__(
        self, colour: Pyramid, blobs: BlobFinder, frame: Frame | None, careful: bool, empty_cost: float
    ) -> None:
        self._colour, self._grey, self._frame, self._careful = colour, blobs.grey, frame, careful
        self._blobs = blobs
        self._search = search(blobs, empty_cost)

    @cached_property
    def first_sight(self) -> SeenBoard | None:
        """The board as found at the first size, which does for most pictures. A frame needs no search."""
        grid = None if self._frame else next(self._search)
        return None if grid is None else self._board(grid)

    @cached_property
    def board(self) -> SeenBoard | None:
        if self._frame:
            return self._board_in(self._frame)
        first = self.first_sight
        later = list(self._search) if self._careful else []
        return self._board(later[-1]) if later and later[-1] is not None else first

    def _board_in(self, frame: Frame) -> SeenBoard:
        check_frame(frame, 1, MOST_LINES)
        grid = locate_in_frame(self._grey, Lattice.of_frame(frame), frame.rows, frame.columns)
        return SeenBoard(self._colour, self._grey, self._lettering(grid), self._careful)

    def _board(self, grid: Grid) -> SeenBoard:
        others = other_grids(self._blobs, grid) if self._careful and grid.is_solid else []
        grids = _in_reading_order([grid, *others])
        largest = max(map(_area, grids))
        lettering = self._lettering(next(grid for grid in grids if _area(grid) > _AS_LARGE * largest))
        if better := self._better_outline(lettering):
            lettering = self._lettering(better)
        boards = tuple(grid.frame() for grid in grids) if others else ()
        return SeenBoard(self._colour, self._grey, lettering, self._careful, boards)

    def _lettering(self, grid: Grid) -> Lettering:
        return read_lettering(self._colour, self._grey, grid, self._careful)

    def _better_outline(self, lettering: Lettering) -> Grid | None:
        grid = lettering.grid
        if not lettering.is_scattered:
            return with_stray_tiles(self._grey, grid)
        if abs(grid.shape[0] - grid.shape[1]) != 1 or min(grid.shape) < _SMALLEST_TRAY:
            return None
        is_cut = grid.is_solid and cut_edges(self._colour, grid, (max(grid.shape),) * 2, dice=True)
        return None if is_cut else square_tray(lettering)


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
