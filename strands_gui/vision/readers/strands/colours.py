"""The colours of a Strands board, seen square on and freed of exposure and of a camera's or a night filter's cast."""

import cv2
import numpy as np

from strands_gui.core.grid import Cell
from strands_gui.vision.grids.grid import Grid
from strands_gui.vision.pyramid import Pyramid

_PITCH = 40  # pixels a cell
_MARGIN = 0.75  # cells round the outer centres
_DIMMEST_WHITE = 40  # levels
_ANGLES = np.linspace(0, 2 * np.pi, 64, endpoint=False)
CIRCLE = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])
# Between a cell's connectors, outside its ring and short of the next bubble, the ground always shows.
_GROUND = np.array([(a * x, b * y) for x, y in ((0.5, 0.25), (0.25, 0.5)) for a in (-1, 1) for b in (-1, 1)])
_TO_OPPONENTS = np.array([[1 / 3, 1 / 3, 1 / 3], [-1, 0, 1], [-0.5, 1, -0.5]], np.float32).T
LIGHTNESS, BLUENESS = 0, 1  # the third channel is greenness


class Colours:
    """Colours are steps from the cell's own ground. On a screenshot, white is about 1 lighter than black."""

    def __init__(self, colour: Pyramid, grid: Grid) -> None:
        rows, columns = grid.shape
        box = (-_MARGIN, -_MARGIN, columns - 1 + _MARGIN, rows - 1 + _MARGIN)
        self._pixels = cv2.GaussianBlur(colour.flattened(grid.lattice, box, _PITCH), (3, 3), 0.7).astype(np.float32)
        grounds = np.median([self._levels(cell, _GROUND) for cell in grid.cells], axis=1)
        self._grounds = dict(zip(grid.cells, grounds, strict=True))
        white = np.percentile(self._pixels[::2, ::2], 99.5, axis=(0, 1)).clip(_DIMMEST_WHITE)  # the ground, or the ink
        self.is_dark = bool((np.median(grounds, axis=0) / white).mean() < 0.5)
        self._to_opponents = _TO_OPPONENTS / white[:, None]

    def at(self, cell: Cell, offsets: np.ndarray) -> np.ndarray:
        """The colour at each (x, y), in cells from the cell's centre."""
        return (self._levels(cell, offsets) - self._grounds[cell]) @ self._to_opponents

    def usual(self, cell: Cell, offsets: np.ndarray) -> np.ndarray:
        return np.median(self.at(cell, offsets), axis=0)

    def _levels(self, cell: Cell, offsets: np.ndarray) -> np.ndarray:
        places = ((offsets + cell[::-1] + _MARGIN) * _PITCH).astype(int)
        return self._pixels[places[..., 1], places[..., 0]]
