"""Grids of letters that belong to other games. Wordle, crosswords and Scrabble spell their words out in lines."""

import re

import numpy as np

from strands_gui.vision import glyphs
from strands_gui.vision.arrays import alike
from strands_gui.vision.finder import Marks
from strands_gui.vision.grids.grid import Grid
from strands_gui.vision.grids.seen_board import SeenBoard
from strands_gui.vision.grids.spelling import LETTER_PRIORS
from strands_gui.vision.letters import CLEAR, Letters

_GAP = " "
_RUN = re.compile("[A-Z]{3,}")
_FEWEST_LETTERS, _FEWEST_ON_A_WHOLE_BOARD = 9, 14  # in words; a board of random letters may hold a few by luck
_SPELT_OUT = 0.7  # the share of the letters that stand in words
_FEWEST_GAPS, _MOST_IN_BLOCKS = 0.3, 0.6  # shares of a crossword's cells and of its letters
_FEWEST_IN_A_CROSSWORD = 22
_MOST_KINDS_ON_A_WHEEL = 7
_MOST_KEY_ROWS = 4  # a grid with no more, and over twice as many columns, is a keyboard
_MOST_DIGITS = 0.15  # of the cells, leaving aside 0 and 1, which pass for O and I
_IN_A_CELL, _NEAR = 0.3, 1.5  # in cells: from a centre, and beyond the outer ones
_FEWEST_OUTSIDERS, _MOST_OUTSIDE = 3, 0.2  # the second is a share of the grid's letters
_MOSTLY = 0.75
_MISREAD = 1 / 15
_PRESENT, _FILLED = 0.5, 0.8
_MOST_HIDDEN = 0.3  # of the cells


def is_of_another_game(board: SeenBoard) -> bool:
    """Whether the letters themselves tell of it."""
    lettering, letters = board.lettering, _letters(board)
    if _is_one_mark_over(letters) or lettering.share(*glyphs.DIGITS[2:]).mean() > _MOST_DIGITS:
        return True
    if (lettering.grid.is_tall and lettering.grid.is_solid) or are_dice(board):
        return False
    fewest = _FEWEST_ON_A_WHOLE_BOARD if lettering.grid.is_solid or (letters != _GAP).all() else _FEWEST_LETTERS
    return (
        lettering.share(glyphs.COVERED).mean() > _MOST_HIDDEN
        or (len(letters) <= _MOST_KEY_ROWS and letters.shape[1] > 2 * len(letters))
        or _is_criss_cross(letters != _GAP)
        or _is_spelt_out(letters, fewest)
    )


def goes_on(grid: Grid, letters: Letters) -> bool:
    """Whether many letters like its own stand between its cells or just outside, as round a part of a crossword."""
    points = letters.points[alike(letters.heights, grid.letter_height) & (letters.presences > CLEAR)]
    places, last = grid.lattice.places(points), np.array(grid.shape[::-1]) - 1
    near = ((places > -_NEAR) & (places < last + _NEAR)).all(axis=1)
    own = (np.abs(places - np.rint(places).clip(0, last)) < _IN_A_CELL).all(axis=1)
    return bool((near & ~own).sum() >= max(_FEWEST_OUTSIDERS, _MOST_OUTSIDE * grid.evidence.sum()))


def is_text(grid: Grid, marks: Marks) -> bool:
    """Whether the finder passed over most of its letters, as it does those of words and codes."""
    places = grid.lattice.places(marks.points)
    is_marked = (np.abs(grid.places[:, None] - places).max(axis=2) < _IN_A_CELL).any(axis=1)
    return bool(is_marked.sum() < grid.evidence.sum() / 2)


def are_dice(board: SeenBoard) -> bool:
    """A few glyphs seem turned on any lattice that runs askew through print, but such a one has gaps."""
    lettering = board.lettering
    has_few_gaps = (lettering.grid.evidence > _PRESENT).mean() > _FILLED
    return lettering.is_scattered and bool(has_few_gaps or lettering.turn_shares.max() < _MOSTLY)


def is_from_a_wheel(board: SeenBoard) -> bool:
    """Whether the letters are of so few kinds that they may be a wheel's words, filled in."""
    letters = _letters(board)
    counts = np.unique(letters[letters != _GAP], return_counts=True)[1]
    return bool(np.sort(counts)[:-_MOST_KINDS_ON_A_WHEEL].sum() <= _MISREAD * counts.sum())


def _letters(board: SeenBoard) -> np.ndarray:
    lettering = board.lettering.upright()
    letters = np.array(glyphs.LETTERS)[lettering.weights(LETTER_PRIORS).argmax(axis=1)]
    return np.where(lettering.share(*glyphs.SHAPELESS, glyphs.BLOCKED) < _PRESENT, letters, _GAP).reshape(
        lettering.grid.shape
    )


def _is_one_mark_over(letters: np.ndarray) -> bool:
    """Whether one or two shapes make up nearly all of it, as counters, icons or noughts and crosses do."""
    counts = np.sort(np.unique(letters[letters != _GAP], return_counts=True)[1])
    return bool(counts[-2:].sum() > _MOSTLY * counts.sum())


def _is_criss_cross(filled: np.ndarray) -> bool:
    """Whether the letters mostly stand in single file, where a board to trace on has them in blocks."""
    blocks = np.pad(filled[:-1, :-1] & filled[1:, :-1] & filled[:-1, 1:] & filled[1:, 1:], 1)
    in_blocks = blocks[:-1, :-1] | blocks[1:, :-1] | blocks[:-1, 1:] | blocks[1:, 1:]
    is_large = filled.sum() >= _FEWEST_IN_A_CROSSWORD
    return bool(is_large and 1 - filled.mean() >= _FEWEST_GAPS and in_blocks.sum() < _MOST_IN_BLOCKS * filled.sum())


def _is_spelt_out(letters: np.ndarray, fewest: int) -> bool:
    from strands_gui.words.lists.play import built_in

    in_words, words = np.zeros(letters.shape, bool), built_in()
    for lines, marks in ((letters, in_words), (letters.T, in_words.T)):
        for line, marked in zip(lines, marks, strict=True):
            for run in _RUN.finditer("".join(line)):
                marked[slice(*run.span())] |= run[0] in words
    return bool(in_words.sum() >= max(fewest, _SPELT_OUT * (letters != _GAP).sum()))
