"""A grid can be a chance part of something else: of a crossword, a Scrabble board, or tiles that bear whole words."""

import math

import numpy as np

from strands_gui.vision.arrays import alike
from strands_gui.vision.grids.grid import Grid
from strands_gui.vision.grids.search import FIRST_SIDE
from strands_gui.vision.loose_letters import loose_letters
from strands_gui.vision.scan import Scan

_IN_A_CELL, _NEAR = 0.3, 1.5  # in cells: from a centre, and beyond the outer ones
_SIZE_RATIO = 1.4
_IN_A_WORD, _ON_ITS_LINE = (0.55, 1.2), 0.2  # the step to the next letter of a word, along and across, in heights
_ON_ITS_TILE = 0.42  # cells from its centre
_CLEAR = 0.8
_FEWEST_OUTSIDERS, _MOST_OUTSIDE = 3, 0.2  # the second is a share of the grid's letters
_MOST_IN_WORDS = 0.5  # of the cells


def is_part_of_something_else(scan: Scan, grid: Grid) -> bool:
    return _holds_words(scan, grid) or (not grid.is_solid and _goes_on(scan, grid))


def _holds_words(scan: Scan, grid: Grid) -> bool:
    """Whether most cells have a second mark of their letter's size and shade beside it. A halo has the other shade."""
    blobs = scan.blobs.at(FIRST_SIDE)
    blobs = blobs.only(alike(blobs.sizes, _letter_height(grid), _SIZE_RATIO))
    if not len(blobs.sizes):
        return False
    steps = np.abs(grid.places[:, None] - grid.lattice.places(blobs.centres))
    along, across = (steps / (grid.glyph_height * np.array([grid.squeeze, 1]))).T
    beside = (along > _IN_A_WORD[0]) & (along < _IN_A_WORD[1]) & (across < _ON_ITS_LINE)
    beside &= steps[..., 0].T < _ON_ITS_TILE
    beside &= blobs.are_dark[:, None] == blobs.are_dark[np.hypot(along, across).argmin(axis=0)]
    return bool(beside.any(axis=0).mean() > _MOST_IN_WORDS)


def _goes_on(scan: Scan, grid: Grid) -> bool:
    """Whether many letters like the grid's own stand singly between its cells or just outside it."""
    if not len(points := _single_letters(scan, _letter_height(grid))):
        return False
    places, last = grid.lattice.places(np.column_stack([points.real, points.imag])), np.array(grid.shape[::-1]) - 1
    near = ((places > -_NEAR) & (places < last + _NEAR)).all(axis=1)
    own = (np.abs(places - np.rint(places).clip(0, last)) < _IN_A_CELL).all(axis=1)
    return bool((near & ~own).sum() >= max(_FEWEST_OUTSIDERS, _MOST_OUTSIDE * grid.evidence.sum()))


def _single_letters(scan: Scan, height: float) -> np.ndarray:
    """The places of clear letters of about this height that stand in no word."""
    letters = scan.once(loose_letters)
    points = letters.places[alike(letters.heights, height, _SIZE_RATIO) & (letters.presences > _CLEAR)]
    return points[(np.abs(points[:, None] - points) < _IN_A_WORD[1] * height).sum(axis=1) == 1]


def _letter_height(grid: Grid) -> float:
    return math.hypot(*grid.lattice.middle(grid.cells).down) * grid.glyph_height
