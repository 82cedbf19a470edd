"""Which rows and columns of a lattice make the board, given the evidence for a glyph in each cell."""

from itertools import combinations

import numpy as np

from strands_gui.vision.grids.grid import is_usual_shape

MOST_LINES = 20
_FEWEST_LINES = 3
_BLANK = 0.15  # a line with no more evidence than this in any cell is no part of a board
_MOST_TRIED = 30
_BONUS = 1.2 * np.array([[is_usual_shape(r, c) for c in range(MOST_LINES + 1)] for r in range(MOST_LINES + 1)])


def best_span(evidence: np.ndarray, empty_cost: float) -> tuple[slice, slice] | None:
    """The rectangle with the most evidence, less `empty_cost` a cell, and with no blank line."""
    (top, bottom), (left, right) = _runs(evidence.max(axis=1)), _runs(evidence.max(axis=0))
    sums = np.pad((evidence - empty_cost).cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
    bands = sums[bottom] - sums[top]
    worths = bands[:, right] - bands[:, left] + _BONUS[np.ix_(bottom - top, right - left)]
    for flat in np.argsort(-worths, axis=None)[:_MOST_TRIED]:
        rows, columns = divmod(int(flat), len(left))
        span = slice(top[rows], bottom[rows]), slice(left[columns], right[columns])
        if all(evidence[span].max(axis=axis).min() > _BLANK for axis in (0, 1)):
            return span
    return None


def _runs(best_in_line: np.ndarray) -> np.ndarray:
    """The starts and the stops of the runs of lines that could be a board's."""
    filled = (best_in_line > _BLANK).tolist()
    runs = combinations(range(len(filled) + 1), 2)
    usable = [(a, b) for a, b in runs if _FEWEST_LINES <= b - a <= MOST_LINES and all(filled[a:b])]
    return np.array(usable, int).reshape(-1, 2).T
