"""A grid found on a picture and looked at, before anyone asks which game it is."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from strands_gui.core.errors import InputError
from strands_gui.core.picture import Frame, Picture
from strands_gui.vision.grids.extent import MOST_LINES
from strands_gui.vision.grids.grid import Grid
from strands_gui.vision.grids.lettering import Lettering, read_lettering
from strands_gui.vision.grids.locating import locate_in_frame
from strands_gui.vision.grids.search import EMPTY_COST, search
from strands_gui.vision.grids.trays import square_tray
from strands_gui.vision.lattice import Lattice
from strands_gui.vision.pyramid import Pyramid

_NO_GRID = (
    "No grid of letters was found in the picture. Use a sharper picture that shows the whole board, "
    "mark the board's corners, or type the letters."
)


@dataclass(frozen=True, eq=False)
class SeenBoard:
    colour: Pyramid
    grey: Pyramid
    lettering: Lettering
    careful: bool  # false for a glance, which spends no time on Tesseract or second looks


class Scan:
    """A picture in which a board is looked for."""

    def __init__(self, picture: Picture, careful: bool = True, empty_cost: float = EMPTY_COST) -> None:
        self.colour = Pyramid(picture.pixels)
        self._grey = Pyramid(cv2.cvtColor(picture.pixels, cv2.COLOR_RGB2GRAY))
        self._careful = careful
        self._search = search(self._grey, empty_cost)

    @cached_property
    def first_sight(self) -> SeenBoard | None:
        """The board as found at the first size, which does for most pictures."""
        grid = next(self._search)
        return None if grid is None else self._board(grid)

    @cached_property
    def board(self) -> SeenBoard:
        first = self.first_sight
        later = list(self._search) if self._careful else []
        if later and later[-1] is not None:
            return self._board(later[-1])
        if first is None:
            raise InputError(_NO_GRID)
        return first

    def board_in(self, frame: Frame) -> SeenBoard:
        if not (1 <= frame.rows <= MOST_LINES and 1 <= frame.columns <= MOST_LINES):
            raise InputError(f"A frame has 1 to {MOST_LINES} rows and columns. Type a larger board instead.")
        corners = np.array(frame.corners, np.float32)
        if not (cv2.isContourConvex(corners) and cv2.contourArea(corners, True) > 16 * frame.rows * frame.columns):
            raise InputError("The frame is too small or its sides cross. Drag each corner to a corner of the board.")
        grid = locate_in_frame(self._grey, Lattice.of_frame(frame), frame.rows, frame.columns)
        return SeenBoard(self.colour, self._grey, read_lettering(self.colour, self._grey, grid), self._careful)

    def _board(self, grid: Grid) -> SeenBoard:
        lettering = read_lettering(self.colour, self._grey, grid, self._careful)
        if lettering.is_scattered and abs(grid.shape[0] - grid.shape[1]) == 1 and min(grid.shape) >= 4:
            lettering = read_lettering(self.colour, self._grey, square_tray(lettering), self._careful)
        return SeenBoard(self.colour, self._grey, lettering, self._careful)
