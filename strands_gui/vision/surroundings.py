"""A grid can be a chance part of something else: of a crossword, a Scrabble board, or tiles that bear whole words."""

import numpy as np

from strands_gui.vision.grids.grid import Grid
from strands_gui.vision.grids.search import FIRST_SIDE
from strands_gui.vision.loose_letters import loose_letters
from strands_gui.vision.scan import Scan

_IN_A_CELL, _NEAR = 0.3, 1.5  # in cells: from a centre, and beyond the outer ones
_SIZE_RATIO = 1.4
_IN_A_WORD, _ON_ITS_LINE = (0.55, 1.2), 0.2  # the step to the next letter of a word, along and across, in heights
_CLEAR = 0.8
_FEWEST_OUTSIDERS, _MOST_OUTSIDE = 3, 0.2  # the second is a share of the grid's letters
_MOST_IN_WORDS = 0.5  # of the cells


def is_part_of_something_else(scan: Scan, grid: Grid) -> bool:
    return _holds_words(scan, grid) or (not grid.is_solid and _goes_on(scan, grid))


def _holds_words(scan: Scan, grid: Grid) -> bool:
    """Whether most cells have a second mark of a letter's size close beside their letter."""
    blobs, height = scan.blobs.at(FIRST_SIDE), grid.lattice.middle(grid.cells).size * grid.glyph_height
    if not len(centres := blobs.centres[_is_like(blobs.sizes, height)]):
        return False
    places = grid.lattice.places(centres)
    along, across = np.abs((grid.places[:, None] - places) / (grid.glyph_height * np.array([grid.squeeze, 1]))).T
    beside = (along > _IN_A_WORD[0]) & (along < _IN_A_WORD[1]) & (across < _ON_ITS_LINE)
    return bool(beside.any(axis=0).mean() > _MOST_IN_WORDS)


def _goes_on(scan: Scan, grid: Grid) -> bool:
    """Whether many letters like the grid's own stand singly between its cells or just outside it."""
    letters, height = scan.once(loose_letters), grid.lattice.middle(grid.cells).size * grid.glyph_height
    points = letters.places[_is_like(letters.heights, height) & (letters.presences > _CLEAR)]
    points = points[(np.abs(points[:, None] - points) < _IN_A_WORD[1] * height).sum(axis=1) == 1]
    if not len(points):
        return False
    places, last = grid.lattice.places(np.column_stack([points.real, points.imag])), np.array(grid.shape[::-1]) - 1
    near = ((places > -_NEAR) & (places < last + _NEAR)).all(axis=1)
    own = (np.abs(places - np.rint(places).clip(0, last)) < _IN_A_CELL).all(axis=1)
    return bool((near & ~own).sum() >= max(_FEWEST_OUTSIDERS, _MOST_OUTSIDE * grid.evidence.sum()))


def _is_like(sizes: np.ndarray, size: float) -> np.ndarray:
    return (sizes < size * _SIZE_RATIO) & (sizes > size / _SIZE_RATIO)
