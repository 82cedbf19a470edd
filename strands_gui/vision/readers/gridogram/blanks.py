"""The blanks under a Gridogram: a short rule for each letter, with a wider gap between words."""

import cv2
import numpy as np

from strands_gui.vision.arrays import alike
from strands_gui.vision.grids.seen_board import SeenBoard

_PITCH = 80  # pixels a cell
_REACH = 3  # the board's widths, downwards; half as far to each side
_RULES = (0.1, 0.9)  # their lengths, in cells
_CLOSE, _SPACE = 1.45, 1.8  # in rules, from one to the next: usual in a word, and more than over an apostrophe
_LINE_GAP = 3  # in rules: what lies further below the last line is no part of the quote
_LEAST_CONTRAST, _THINNESS, _LIKE_LENGTH = 50, 5, 1.15


def lengths_under(board: SeenBoard) -> tuple[int, ...]:
    """Empty unless there are about enough blanks to use the board's letters."""
    grid = board.grid
    (rows, columns), reach = grid.shape, _REACH * grid.shape[1]
    box = -reach / 2, rows - 0.4, columns + reach / 2, rows + reach
    page = board.grey.flattened(grid.lattice, box, _PITCH)
    ink = cv2.absdiff(page, np.full_like(page, np.median(page[::8, ::8]))) > _LEAST_CONTRAST
    marks = cv2.connectedComponentsWithStats(ink.astype(np.uint8))[2][1:, :4]
    widths = marks[:, 2]
    marks = marks[(widths > _THINNESS * marks[:, 3]) & (widths > _RULES[0] * _PITCH) & (widths < _RULES[1] * _PITCH)]
    if not len(marks):
        return ()
    length = marks[np.argmax(alike(marks[:, 2], marks[:, 2:3], _LIKE_LENGTH) @ marks[:, 2] ** 2), 2]
    marks = marks[alike(marks[:, 2], length, _LIKE_LENGTH)]
    marks = marks[np.argsort(marks[:, 1])]
    marks = marks[np.cumsum(np.diff(marks[:, 1], prepend=marks[0, 1]) > _LINE_GAP * length) == 0]
    lines = np.cumsum(np.diff(marks[:, 1], prepend=0) > length / 2)
    starts = np.sort(marks[:, 0] + lines * 2 * page.shape[1])
    lengths = np.bincount(np.cumsum(np.diff(starts, prepend=starts[0]) > _SPACE * length))
    is_a_quote = len(lengths) > 1 and lengths.max() <= grid.evidence.size <= 2 * len(marks) and lengths.mean() >= 2
    return tuple(lengths.tolist()) if is_a_quote and np.median(np.diff(starts)) < _CLOSE * length else ()
