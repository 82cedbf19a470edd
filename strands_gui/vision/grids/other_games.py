"""Grids of letters that belong to other games. Wordle, crosswords and Scrabble spell their words out in lines."""

import re

import numpy as np

from strands_gui.vision import glyphs
from strands_gui.vision.grids.seen_board import SeenBoard
from strands_gui.vision.grids.spelling import LETTER_PRIORS
from strands_gui.words.lists.play import built_in

_GAP = " "
_RUN = re.compile("[A-Z]{3,}")
_FEWEST_LETTERS = 14  # in words; a board of random letters may hold a few by luck
_SPELT_OUT = 0.7  # the share of the letters that stand in words
_FEWEST_GAPS, _MOST_IN_BLOCKS = 0.3, 0.6  # shares of a crossword's cells and of its letters
_FEWEST_IN_A_CROSSWORD = 22
_MOST_KINDS_ON_A_WHEEL = 7
_MISREAD = 1 / 15
_PRESENT = 0.5


def is_of_another_game(board: SeenBoard) -> bool:
    if board.lettering.grid.is_tall or board.lettering.is_scattered:
        return False
    letters = _letters(board)
    return _is_criss_cross(letters != _GAP) or _is_spelt_out(letters)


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


def _is_criss_cross(filled: np.ndarray) -> bool:
    """Whether the letters mostly stand in single file, where a board to trace on has them in blocks."""
    blocks = np.pad(filled[:-1, :-1] & filled[1:, :-1] & filled[:-1, 1:] & filled[1:, 1:], 1)
    in_blocks = blocks[:-1, :-1] | blocks[1:, :-1] | blocks[:-1, 1:] | blocks[1:, 1:]
    is_large = filled.sum() >= _FEWEST_IN_A_CROSSWORD
    return bool(is_large and 1 - filled.mean() >= _FEWEST_GAPS and in_blocks.sum() < _MOST_IN_BLOCKS * filled.sum())


def _is_spelt_out(letters: np.ndarray) -> bool:
    in_words, words = np.zeros(letters.shape, bool), built_in()
    for lines, marks in ((letters, in_words), (letters.T, in_words.T)):
        for line, marked in zip(lines, marks, strict=True):
            for run in _RUN.finditer("".join(line)):
                marked[slice(*run.span())] |= run[0] in words
    return bool(in_words.sum() >= max(_FEWEST_LETTERS, _SPELT_OUT * (letters != _GAP).sum()))
