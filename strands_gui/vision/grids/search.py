"""The search for a grid of letters anywhere in a picture, at any size and slant."""

import math
from collections.abc import Iterator

import numpy as np

from strands_gui.vision.grids.blobs import BlobFinder, Blobs
from strands_gui.vision.grids.grid import Grid
from strands_gui.vision.grids.locating import locate_grid
from strands_gui.vision.lattice import Lattice
from strands_gui.vision.lattice_finder import find_lattices

# The sizes searched in turn, as the side of a square of the same area, and the most enlargement worth making for each.
FIRST_SIDE = 720
_SIDES = {FIRST_SIDE: math.inf, 1400: 3.5, 360: 3.5, 2600: 1.5}
EMPTY_COST = 0.42  # the evidence that a row or column needs on average to count as part of the board
_LEAST_WORTH = 3.3  # a clear 3×3 has 5
_MOST_USUAL_LINES = 9
_MOST_WORTH_IF_LARGER = 8  # a clear 4×4 has 9, and so wins over a large table or block of text
_LATTICES_A_ROUND = 6


def search(finder: BlobFinder, empty_cost: float) -> Iterator[Grid | None]:
    """The likeliest board after each size, until one is beyond doubt. A low `empty_cost` allows many blank cells."""
    best = None
    for side, most_enlargement in _SIDES.items():
        if finder.factor(side) > most_enlargement:
            continue
        blobs = finder.at(side)
        for lattices in find_lattices(blobs.centres, blobs.sizes):
            for lattice in lattices[:_LATTICES_A_ROUND]:
                if best is not None and best.is_solid and len(lattice.members) <= best.evidence.size:
                    continue
                grid = locate_grid(finder.grey, lattice, _glyph_height(lattice, blobs), empty_cost)
                if _worth(grid, empty_cost) > _worth(best, empty_cost):
                    best = grid
            if best is not None and best.is_solid:
                yield best
                return
        yield best


def _glyph_height(lattice: Lattice, blobs: Blobs) -> float:
    """A first guess, in cells. Blobs that nearly fill their cells are dice or tiles, with smaller letters on them."""
    pitch = max(lattice.middle(lattice.members).size, 1)
    share = float(np.median(blobs.sizes[list(lattice.members.values())])) / pitch
    return share if share < 0.48 else 0.48 if share < 0.68 else 0.43


def _worth(grid: Grid | None, empty_cost: float) -> float:
    """The evidence for a board, or 0 where there is too little to call it one."""
    if grid is None or grid.evidence.mean() < empty_cost + 0.2:
        return 0
    worth = float((grid.evidence - empty_cost).sum())
    is_a_strip = max(grid.shape) > 2 * min(grid.shape)  # as a keyboard is
    if worth < _LEAST_WORTH or (is_a_strip and not grid.is_solid):
        return 0
    return worth if max(grid.shape) <= _MOST_USUAL_LINES else min(worth, _MOST_WORTH_IF_LARGER + worth / 100)
