"""A grid found on a picture and looked at, before anyone asks which game it is."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from strands_gui.core.errors import InputError
from strands_gui.core.picture import Frame
from strands_gui.vision.grids.blobs import BlobFinder
from strands_gui.vision.grids.extent import MOST_LINES
from strands_gui.vision.grids.grid import Grid
from strands_gui.vision.grids.lettering import Lettering, read_lettering
from strands_gui.vision.grids.locating import locate_in_frame
from strands_gui.vision.grids.search import search
from strands_gui.vision.grids.trays import square_tray
from strands_gui.vision.lattice import Lattice
from strands_gui.vision.pyramid import Pyramid

NO_GRID = (
    "No grid of letters was found in the picture. Use a sharper picture that shows the whole board, "
    "mark the board's corners, or type the letters."
)
_SMALLEST_CELL = 16  # square pixels


@dataclass(frozen=True, eq=False)
class SeenBoard:
    colour: Pyramid
    grey: Pyramid
    lettering: Lettering
    careful: bool  # false for a glance, which spends no time on Tesseract or second looks


class BoardSearch:
    """The board in the player's frame, or else wherever it is."""

    def __init__(
        self, colour: Pyramid, blobs: BlobFinder, frame: Frame | None, careful: bool, empty_cost: float
    ) -> None:
        self._colour, self._grey, self._frame, self._careful = colour, blobs.grey, frame, careful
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
        check_frame(frame, MOST_LINES)
        grid = locate_in_frame(self._grey, Lattice.of_frame(frame), frame.rows, frame.columns)
        return SeenBoard(self._colour, self._grey, read_lettering(self._colour, self._grey, grid), self._careful)

    def _board(self, grid: Grid) -> SeenBoard:
        lettering = read_lettering(self._colour, self._grey, grid, self._careful)
        if lettering.is_scattered and abs(grid.shape[0] - grid.shape[1]) == 1 and min(grid.shape) >= 4:
            lettering = read_lettering(self._colour, self._grey, square_tray(lettering), self._careful)
        return SeenBoard(self._colour, self._grey, lettering, self._careful)


def check_frame(frame: Frame, most_lines: int) -> None:
    if not (1 <= frame.rows <= most_lines and 1 <= frame.columns <= most_lines):
        raise InputError(f"A frame has 1 to {most_lines} rows and columns. Type a larger board instead.")
    corners, least_area = np.array(frame.corners, np.float32), _SMALLEST_CELL * frame.rows * frame.columns
    if not (cv2.isContourConvex(corners) and cv2.contourArea(corners, True) > least_area):
        raise InputError("The frame is too small or its sides cross. Drag each corner to a corner of the board.")
