"""The verdict on each cell, and the reading that verdicts make."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import TypeVar

import numpy as np

from strands_gui.core.grid import UNKNOWN, Cell, Rows
from strands_gui.core.picture import Reading
from strands_gui.core.spot import Spot
from strands_gui.vision import glyphs
from strands_gui.vision.accents import with_accents
from strands_gui.vision.glyphs import GlyphGuess
from strands_gui.vision.grids.second_opinion import second_opinion
from strands_gui.vision.grids.seen_board import SeenBoard

LETTER_PRIORS = dict(zip(glyphs.LETTERS, glyphs.LETTER_SHARES.tolist(), strict=True))
SURE, SURE_DIE = 0.9, 0.95  # below this a cell is doubtful. The model overrates itself on blurred dice
_PRESENT = 0.5
_MAY_BE_HIDDEN = 0.1  # the odds of a cover that make a letter doubtful
_HIDDEN, _HIDDEN_DIE = 0.5, 0.9  # and that make it unknown. Glare on a die mostly leaves its letter to be guessed
_TWIN_DIGITS = 0.9
_CLOSE_ROWS = 1.7  # capitals apart: a tail then reaches where an accent would be
Puzzle = TypeVar("Puzzle")
Guesses = Mapping[Cell, GlyphGuess]


def spell(board: SeenBoard, priors: Mapping[str, float], any_turn: bool = False) -> Guesses:
    """Choose each cell's symbol among `priors`."""
    grey, lettering, grid, symbols = board.grey, board.lettering, board.grid, list(priors)
    weights = lettering.weights(priors, any_turn)
    if board.careful and not (any_turn or lettering.style.small):
        weights = second_opinion(grey, lettering, weights)
    hidden = lettering.share(*(symbol for symbol in glyphs.SHAPELESS if symbol not in priors))
    presences = lettering.share(*symbols) / (1 - _TWIN_DIGITS * lettering.share(*glyphs.DIGITS, *glyphs.MARKS))
    guesses = [
        _unless_hidden(glyphs.best_guess(row, symbols, float(presence)), float(cover), any_turn)
        for row, presence, cover in zip(weights, presences, hidden, strict=True)
    ]
    columns, tails = grid.shape[1], set("GJPQY" if lettering.style.small else "JQ")
    are_close = np.abs(grid.places[columns:, 1] - grid.places[:-columns, 1]) < _CLOSE_ROWS * grid.glyph_height
    tailed = [n + columns for n in np.flatnonzero(are_close).tolist() if guesses[n].symbol in tails]
    windows = partial(grey.windows, grid.lattice, lettering.places)
    guesses = with_accents(guesses, lambda zoom: windows(grid.window * zoom), any_turn, tailed)
    return dict(zip(grid.cells, guesses, strict=True))


def rows_of(guesses: Guesses) -> Rows:
    last_row, last_column = max(guesses)
    return tuple(tuple(guesses[r, c].symbol for c in range(last_column + 1)) for r in range(last_row + 1))


def reading_of(
    game: str, puzzle: Puzzle, spots: Mapping[Cell, Spot], guesses: Guesses, sure: float = SURE
) -> Reading[Puzzle]:
    doubtful = frozenset(
        cell for cell, guess in guesses.items() if guess.confidence < sure or guess.presence < _PRESENT
    )
    runners_up = {cell: guess.runners_up for cell, guess in guesses.items()}
    odds = {cell: guess.odds for cell, guess in guesses.items() if guess.symbol != UNKNOWN}
    return Reading(game, puzzle, spots, doubtful, runners_up, letter_odds=odds)


def _unless_hidden(guess: GlyphGuess, hidden: float, on_a_die: bool) -> GlyphGuess:
    """The guess, less sure by as much as its cell may be hidden, and unknown if it probably is."""
    if hidden > (_HIDDEN_DIE if on_a_die else _HIDDEN):
        return guess.hidden()
    if hidden < _MAY_BE_HIDDEN:
        return guess
    chances = tuple(chance * (1 - hidden) for chance in guess.chances)
    return replace(guess, confidence=guess.confidence * (1 - hidden), chances=chances)
