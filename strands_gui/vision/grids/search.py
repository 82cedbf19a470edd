"""The search for a grid of letters anywhere in a picture, at any size and slant."""

import cv2
import numpy as np

from strands_gui.vision.arrays import alike
from strands_gui.vision.finder import Marks
from strands_gui.vision.grids.grid import Grid
from strands_gui.vision.grids.locating import locate_grid
from strands_gui.vision.lattice import Lattice
from strands_gui.vision.lattice_finder import LEAST_SEED_SCORE, WHOLE_SEED_SCORE, find_lattices
from strands_gui.vision.pyramid import Pyramid

EMPTY_COST = 0.42  # the evidence that a row or column needs on average to count as part of the board
SPARSE_EMPTY_COST = 0.15  # where a row may hold a single letter
_LEAST_WORTH = 3.3  # a clear 3×3 has 5
_LATTICES_A_ROUND = 6
_LEAST_MARGIN = 0.2  # of evidence over a cell's cost, on average
_LONGEST = 2  # a board's length over its breadth, unless it is beyond doubt
_FOR_SIZE = 0.03  # enough to choose a board over its small key
_MOST_BOARDS = 6
_MOST_SIZE_RATIO = 2.5  # between the glyphs of two boards


def best_grid(grey: Pyramid, marks: Marks, empty_cost: float, least_seed: float = LEAST_SEED_SCORE) -> Grid | None:
    best = None
    for lattices in find_lattices(marks.points, marks.heights, least_seed):
        for lattice in lattices[:_LATTICES_A_ROUND]:
            if best is not None and best.is_solid and len(lattice.members) <= best.evidence.size:
                continue
            grid = locate_grid(grey, lattice, _glyph_height(lattice, marks), empty_cost)
            if _worth(grid, empty_cost) > _worth(best, empty_cost):
                best = grid
        if best is not None and best.is_solid:
            break
    return best


def other_grids(grey: Pyramid, marks: Marks, grid: Grid) -> list[Grid]:
    """The other whole boards in the picture."""
    grids, marks = [grid], marks.only(alike(marks.heights, grid.letter_height, _MOST_SIZE_RATIO))
    while len(grids) < _MOST_BOARDS:
        places = grids[-1].lattice.places(marks.points)
        marks = marks.only(((places < -0.75) | (places > np.array(grids[-1].shape[::-1]) - 0.25)).any(axis=1))
        other = best_grid(grey, marks, EMPTY_COST, WHOLE_SEED_SCORE)
        if other is None or not (other.is_solid and _is_apart(other, grids)):
            break
        grids.append(other)
    return grids[1:]


def _is_apart(grid: Grid, others: list[Grid]) -> bool:
    outline = np.array(grid.frame().corners, np.float32)
    return not any(cv2.intersectConvexConvex(outline, np.array(it.frame().corners, np.float32))[0] for it in others)


def _glyph_height(lattice: Lattice, marks: Marks) -> float:
    """In cells."""
    return float(np.median(marks.heights[list(lattice.members.values())])) / max(
        lattice.middle(lattice.members).size, 1
    )


def _worth(grid: Grid | None, empty_cost: float) -> float:
    """The evidence for a board, or 0 where there is too little to call it one."""
    if grid is None or grid.evidence.mean() < empty_cost + _LEAST_MARGIN:
        return 0
    worth = float((grid.evidence - empty_cost).sum())
    is_a_strip = max(grid.shape) > _LONGEST * min(grid.shape)  # as a keyboard is
    is_too_little = worth < _LEAST_WORTH or (is_a_strip and not grid.is_solid)
    return 0 if is_too_little else worth * grid.letter_height**_FOR_SIZE
