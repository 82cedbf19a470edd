"""A rectangle of glyphs on a lattice."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from strands_gui.core.grid import Cell
from strands_gui.core.picture import Frame
from strands_gui.core.spot import Spot
from strands_gui.vision.glyphs import GLYPH_SHARE
from strands_gui.vision.lattice import Lattice

TALL_SHAPE = (8, 6)  # the one usual board that is not square
_SQUARE_SIDES = range(4, 9)
_SOME_CELLS, _MANY_CELLS = 12, 20
_SOLID, _GAP = 0.88, 0.25  # the evidence that a whole board has on average, and that its weakest cell has
_MOST_HIDDEN = 4  # cells of a tall board, whose shape is proof enough


@dataclass(frozen=True, eq=False)
class Grid:
    lattice: Lattice  # place (0, 0) is the top left cell
    evidence: np.ndarray  # rows × columns: the probability that each cell holds a glyph like the others
    glyph_height: float  # in cells
    strays: tuple[Cell, ...] = ()  # clear glyphs on the lattice, outside the rectangle
    squeeze: float = 1.0  # a cell's height over its width, where the glyphs are not stretched with it as in a photo

    @property
    def shape(self) -> tuple[int, int]:
        return self.evidence.shape[0], self.evidence.shape[1]

    @property
    def cells(self) -> list[Cell]:
        return [(row, column) for row in range(self.shape[0]) for column in range(self.shape[1])]

    @property
    def places(self) -> np.ndarray:
        return np.array(self.cells, float)[:, ::-1]

    @property
    def is_solid(self) -> bool:
        """Whether this is beyond doubt a whole board, so that the search can end."""
        usual = is_usual_shape(*self.shape) or self.evidence.size >= _MANY_CELLS
        gaps = (self.evidence < _GAP).sum()
        return bool(usual and self.evidence.mean() > _SOLID and gaps <= (_MOST_HIDDEN if self.is_tall else 0))

    @property
    def is_full(self) -> bool:
        """Whether it is solid, or would be but for its shape, as a small board is that has lost a line."""
        is_clear = self.evidence.mean() > _SOLID and self.evidence.min() >= _GAP
        return self.is_solid or bool(is_clear and self.evidence.size >= _SOME_CELLS)

    @property
    def is_tall(self) -> bool:
        return sorted(self.shape) == sorted(TALL_SHAPE)

    @property
    def letter_height(self) -> float:
        """In pixels."""
        return math.hypot(*self.lattice.middle(self.cells).down) * self.glyph_height

    @property
    def window(self) -> np.ndarray:
        """The width and height of the classifier's window, in cells."""
        return window_for(self.glyph_height, self.squeeze)

    def about(self, place: np.ndarray) -> Lattice:
        """A lattice with its origin on a place, on which the glyph there has its true shape."""
        return self.lattice.moved(*place).holding(Lattice(np.diag([self.squeeze, 1, 1])))

    def frame(self) -> Frame:
        rows, columns = self.shape
        outline = np.array([(0, 0), (columns, 0), (columns, rows), (0, rows)]) - 0.5
        a, b, c, d = ((x, y) for x, y in self.lattice.pixels(outline).tolist())
        return Frame((a, b, c, d), rows, columns)

    def spots(self) -> dict[Cell, Spot]:
        return {cell: self.lattice.spot(cell) for cell in self.cells}

    def turned_back(self, turns: int) -> Grid:
        """The grid as it is numbered once glyphs that lie so many quarter turns anticlockwise are upright."""
        grid = self
        for _ in range(turns):
            to_old = [[0, 1, 0], [-1, 0, grid.shape[0] - 1], [0, 0, 1]]
            strays = tuple((column, grid.shape[0] - 1 - row) for row, column in grid.strays)
            lattice, evidence = Lattice(grid.lattice.homography @ to_old), np.rot90(grid.evidence, -1)
            grid = Grid(lattice, evidence, grid.glyph_height * grid.squeeze, strays, 1 / grid.squeeze)
        return grid


def window_for(glyph_height: float, squeeze: float) -> np.ndarray:
    return np.array([squeeze, 1]) * glyph_height / GLYPH_SHARE


def is_usual_shape(rows: int, columns: int) -> bool:
    return (rows == columns and rows in _SQUARE_SIDES) or TALL_SHAPE in ((rows, columns), (columns, rows))
