"""A tray of dice, or the tiles of an app such as Word Hunt, Squaredle, Wordament or Ruzzle."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import compress

import numpy as np

from strands_gui.core.grid import Cell
from strands_gui.core.picture import Reading
from strands_gui.games.boggle.puzzle import BogglePuzzle
from strands_gui.games.boggle.rules import SQUAREDLE
from strands_gui.games.boggle.shown import with_totals_shown
from strands_gui.vision.glyphs import BLOCKED, NOTHING, PAIRS, SEVERAL, GlyphGuess
from strands_gui.vision.grids.cut_off import cut_edges
from strands_gui.vision.grids.lettering import Lettering
from strands_gui.vision.grids.other_games import are_dice
from strands_gui.vision.grids.seen_board import SeenBoard
from strands_gui.vision.grids.spelling import LETTER_PRIORS, SURE, SURE_DIE, reading_of, rows_of, spell
from strands_gui.vision.phrases import phrases_round
from strands_gui.vision.readers.base import GridReader, Strength
from strands_gui.vision.readers.boggle.long_tiles import read_long_tile
from strands_gui.vision.readers.boggle.scoring import with_scoring

_PRIORS = LETTER_PRIORS | dict.fromkeys(PAIRS, 0.4) | {"QU": 1.5}
_DICE = _PRIORS | {BLOCKED: 0.5}
_TILES = _PRIORS | {BLOCKED: 0.5, SEVERAL: 1.0, NOTHING: 0.1}


class BoggleReader(GridReader[BogglePuzzle]):
    game = "boggle"

    def strength(self, board: SeenBoard) -> Strength:
        if not board.is_like_a_tray:
            return Strength.NONE
        return Strength.CERTAIN if board.lettering.is_scattered else Strength.GOOD

    def read(self, board: SeenBoard) -> Reading[BogglePuzzle]:
        dice = board.lettering.is_scattered
        lettering = (upright := board if dice else board.upright()).lettering
        guesses = dict(spell(upright, _DICE if dice else _TILES, any_turn=dice))
        if not dice and not lettering.style.small:
            guesses = {cell: read_long_tile(board.grey, lettering.grid, cell, guess) for cell, guess in guesses.items()}
            guesses |= _doubted_if_crossed(guesses, lettering)
        guesses = {cell: _as_tiles(guess) for cell, guess in guesses.items()}
        side = max(lettering.grid.shape)
        cut_off = cut_edges(board.colour, lettering.grid, (side, side), dice)
        puzzle, spots = BogglePuzzle(rows_of(guesses)), lettering.grid.spots()
        reading = reading_of(self.game, puzzle, spots, guesses, SURE_DIE if dice else SURE)
        reading = with_scoring(replace(reading, cut_off=cut_off), board.colour, lettering)
        if reading.puzzle.rules == SQUAREDLE.name and board.careful:
            grid = lettering.grid
            points = np.array([spot.centre for spot in spots.values()])
            phrases = phrases_round(board.grey, grid.lattice, points, grid.glyph_height)[0]
            reading = replace(reading, puzzle=with_totals_shown(reading.puzzle, phrases))
        is_an_app = reading.puzzle.rules is not None and min(lettering.grid.shape) == side  # any table may be as grey
        return replace(reading, plainly_a_game=are_dice(board) if dice else is_an_app)


def _doubted_if_crossed(guesses: Mapping[Cell, GlyphGuess], lettering: Lettering) -> dict[Cell, GlyphGuess]:
    """A path drawn beside a letter passes for a second one."""
    crossed = () if lettering.crossed is None else compress(lettering.grid.cells, lettering.crossed)
    return {cell: replace(guesses[cell], confidence=0.0) for cell in crossed if len(guesses[cell].symbol) > 1}


def _as_tiles(guess: GlyphGuess) -> GlyphGuess:
    """The guess with a hole for a blocked face, and without the class that stands for any long tile."""
    symbols = (guess.symbol, *guess.runners_up)
    first, *others = dict.fromkeys(NOTHING if symbol == BLOCKED else symbol for symbol in symbols if symbol != SEVERAL)
    confidence = 0.0 if guess.symbol == SEVERAL else guess.confidence
    return replace(guess, symbol=first, confidence=confidence, runners_up=tuple(others), chances=())
