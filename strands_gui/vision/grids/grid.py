"""A rectangle of glyphs on a lattice."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from strands_gui.core.grid import Cell
from strands_gui.core.spot import Spot
from strands_gui.vision.lattice import Lattice

TALL_SHAPE = (8, 6)  # the one usual board that is not square


@dataclass(frozen=True, eq=False)
class Grid:
    lattice: Lattice  # place (0, 0) is the top left cell
    evidence: np.ndarray  # rows × columns: the probability that each cell holds a glyph like the others
    glyph_height: float  # in cells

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
        usual = is_usual_shape(*self.shape) or self.evidence.size >= 20
        return bool(usual and self.evidence.mean() > 0.88 and self.evidence.min() > 0.25)

    def spots(self) -> dict[Cell, Spot]:
        return {cell: self.lattice.spot(cell) for cell in self.cells}

    def turned_back(self, turns: int) -> Grid:
        """The grid as it is numbered once glyphs that lie so many quarter turns anticlockwise are upright."""
        grid = self
        for _ in range(turns):
            to_old = [[0, 1, 0], [-1, 0, grid.shape[0] - 1], [0, 0, 1]]
            grid = replace(
                grid, lattice=Lattice(grid.lattice.homography @ to_old), evidence=np.rot90(grid.evidence, -1)
            )
        return grid


def is_usual_shape(rows: int, columns: int) -> bool:
    return 4 <= rows == columns <= 8 or TALL_SHAPE in ((rows, columns), (columns, rows))
