"""The search for a grid of letters anywhere in a picture, at any size and slant."""

import math
from collections.abc import Iterator

import cv2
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
_LEAST_MARGIN = 0.2  # of evidence over a cell's cost, on average
_LONGEST = 2  # a board's length over its breadth, unless it is beyond doubt
_MOST_BOARDS, _FEWEST_CELLS = 6, 14
_BEST_SIZE = 20  # pixels: the size of glyph at which blobs are found best
_MOST_SIZE_RATIO = 2.5  # between the glyphs of two boards
_TALLEST_BARE, _SMALLEST_TILE, _ON_A_TILE = 0.48, 0.68, 0.43  # heights in cells


def search(finder: BlobFinder, empty_cost: float) -> Iterator[Grid | None]:
    """The likeliest board after each size, until one is beyond doubt. A low `empty_cost` allows many blank cells."""
    best = None
    for side, most_enlargement in _SIDES.items():
        if finder.grey.factor_for(side) > most_enlargement:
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


def other_grids(finder: BlobFinder, grid: Grid) -> list[Grid]:
    """The other whole boards in the picture."""
    grids, size = [grid], grid.lattice.middle(grid.cells).size * grid.glyph_height
    blobs = finder.at(
        min(finder.sides_tried, key=lambda side: abs(math.log(finder.grey.factor_for(side) * size / _BEST_SIZE)))
    )
    blobs = blobs.only(np.abs(np.log(blobs.sizes / size)) < math.log(_MOST_SIZE_RATIO)).standing_alone()
    while len(grids) < _MOST_BOARDS:
        places = grids[-1].lattice.places(blobs.centres)
        blobs = blobs.only(((places < -0.75) | (places > np.array(grids[-1].shape[::-1]) - 0.25)).any(axis=1))
        lattices = next(find_lattices(blobs.centres, blobs.sizes)) if len(blobs.sizes) >= _FEWEST_CELLS else []
        found = (
            locate_grid(finder.grey, lattice, _glyph_height(lattice, blobs), EMPTY_COST)
            for lattice in lattices
            if len(lattice.members) >= _FEWEST_CELLS
        )
        other = next((other for other in found if other and other.is_solid and _is_apart(other, grids)), None)
        if other is None:
            break
        grids.append(other)
    return grids[1:]


def _is_apart(grid: Grid, others: list[Grid]) -> bool:
    outline = np.array(grid.frame().corners, np.float32)
    return not any(cv2.intersectConvexConvex(outline, np.array(it.frame().corners, np.float32))[0] for it in others)


def _glyph_height(lattice: Lattice, blobs: Blobs) -> float:
    """A first guess, in cells. Blobs that nearly fill their cells are dice or tiles, with smaller letters on them."""
    pitch = max(lattice.middle(lattice.members).size, 1)
    share = float(np.median(blobs.sizes[list(lattice.members.values())])) / pitch
    return min(share, _TALLEST_BARE) if share < _SMALLEST_TILE else _ON_A_TILE


def _worth(grid: Grid | None, empty_cost: float) -> float:
    """The evidence for a board, or 0 where there is too little to call it one."""
    if grid is None or grid.evidence.mean() < empty_cost + _LEAST_MARGIN:
        return 0
    worth = float((grid.evidence - empty_cost).sum())
    is_a_strip = max(grid.shape) > _LONGEST * min(grid.shape)  # as a keyboard is
    if worth < _LEAST_WORTH or (is_a_strip and not grid.is_solid):
        return 0
    return worth if max(grid.shape) <= _MOST_USUAL_LINES else min(worth, _MOST_WORTH_IF_LARGER + worth / 100)
