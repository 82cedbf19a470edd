"""Trays are square. Seen from low down, the sides of the front dice pass for one more row."""

import numpy as np

from strands_gui.vision.grids.grid import Grid
from strands_gui.vision.grids.lettering import Lettering
from strands_gui.vision.lattice import Lattice


def square_tray(lettering: Lettering) -> Grid:
    """The grid without the first or the last of its one line too many."""
    side = min(lettering.grid.shape)
    corners = [(0, 0), (lettering.grid.shape[0] - side, lettering.grid.shape[1] - side)]
    return max((_square(lettering, top, left, side) for top, left in corners), key=lambda pair: pair[0])[1]


def _square(lettering: Lettering, top: int, left: int, side: int) -> tuple[float, Grid]:
    """A square of the grid and its merit: clear glyphs, evenly spaced, on the side away from the camera."""
    grid, part = lettering.grid, np.s_[top : top + side, left : left + side]
    pixels = grid.lattice.pixels(lettering.places).reshape(*grid.shape, 2)[part].reshape(-1, 2)
    places = np.array([(column, row) for row in range(side) for column in range(side)])
    square = Grid(Lattice.through(places, pixels), grid.evidence[part], grid.glyph_height)
    unevenness = np.hypot(*(square.lattice.places(pixels) - places).T).mean()
    nearness = np.log(square.lattice.spot(((side - 1) / 2, (side - 1) / 2)).size)
    return float(square.evidence.mean() - 4 * unevenness - nearness), square
