"""A grid found on a picture and looked at, before anyone asks which game it is."""

from dataclasses import dataclass

import cv2

from strands_gui.core.errors import InputError
from strands_gui.core.picture import Frame, Picture
from strands_gui.vision.grid import Grid
from strands_gui.vision.lattice import Lattice
from strands_gui.vision.lettering import Lettering, read_lettering
from strands_gui.vision.pyramid import Pyramid
from strands_gui.vision.search import EMPTY_COST, find_grid
from strands_gui.vision.survey import MOST_LINES, survey_frame

NO_GRID = (
    "No grid of letters was found in the picture. Use a sharper picture that shows the whole board, "
    "mark the board's corners, or type the letters."
)


@dataclass(frozen=True, eq=False)
class Board:
    colour: Pyramid
    grey: Pyramid
    lettering: Lettering
    careful: bool  # false for a glance, which spends no time on Tesseract or second looks


class Scene:
    """A picture in which boards are looked for."""

    def __init__(self, picture: Picture, careful: bool = True) -> None:
        self._colour = Pyramid(picture.pixels)
        self._grey = Pyramid(cv2.cvtColor(picture.pixels, cv2.COLOR_RGB2GRAY))
        self._careful = careful

    def find_board(self, empty_cost: float = EMPTY_COST) -> Board | None:
        grid = find_grid(self._grey, self._careful, empty_cost)
        return None if grid is None else self._board(grid)

    def board(self, empty_cost: float = EMPTY_COST) -> Board:
        board = self.find_board(empty_cost)
        if board is None:
            raise InputError(NO_GRID)
        return board

    def board_in(self, frame: Frame) -> Board:
        if not (1 <= frame.rows <= MOST_LINES and 1 <= frame.columns <= MOST_LINES):
            raise InputError(f"A frame has 1 to {MOST_LINES} rows and columns. Type a larger board instead.")
        return self._board(survey_frame(self._grey, Lattice.of_frame(frame), frame.rows, frame.columns))

    def _board(self, grid: Grid) -> Board:
        return Board(self._colour, self._grey, read_lettering(self._grey, grid, self._careful), self._careful)
