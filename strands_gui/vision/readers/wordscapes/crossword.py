"""Decide which cells are squares, and read the letters already in them."""

import re
from dataclasses import dataclass, field

import numpy as np

from strands_gui.core.grid import Cell, spans
from strands_gui.core.spot import Spot
from strands_gui.games.wordscapes.puzzle import GAP, SQUARE
from strands_gui.vision.glyphs import GlyphGuess
from strands_gui.vision.readers.wordscapes.filled import read_square
from strands_gui.vision.readers.wordscapes.squares import PossibleSquare

_ROUGHEST = 30  # scenery shows through a translucent square, but no more than this
_SAME_COLOUR = 20
_CLEAR = 4
_WORD = re.compile(f"[^{GAP}]{{3}}")


@dataclass(frozen=True)
class Crossword:
    layout: tuple[str, ...] = ()
    spots: dict[Cell, Spot] = field(default_factory=dict)
    doubtful: frozenset[Cell] = frozenset()
    runners_up: dict[Cell, tuple[str, ...]] = field(default_factory=dict)

    @property
    def looks_whole(self) -> bool:
        """Whether it has words both ways and gaps between them, which a grid game's board has not."""
        cells, columns = "".join(self.layout), map("".join, zip(*self.layout, strict=True))
        both_ways = all(any(map(_WORD.search, lines)) for lines in (self.layout, columns))
        return both_ways and cells.count(GAP) >= 0.25 * len(cells)

    @property
    def has_blocks(self) -> bool:
        """Whether four squares stand together, as they do in a table and never in this game."""
        filled = np.array([[mark != GAP for mark in row] for row in self.layout], ndmin=2)
        return bool((filled[1:, 1:] & filled[1:, :-1] & filled[:-1, 1:] & filled[:-1, :-1]).any())

    @property
    def size(self) -> int:
        return sum(mark != GAP for row in self.layout for mark in row)


def read_crossword(possible: dict[Cell, PossibleSquare], letters: str) -> Crossword:
    smooth = {cell: seen for cell, seen in possible.items() if seen.roughness < _ROUGHEST}
    clear = {cell for cell, seen in smooth.items() if seen.evidence >= _CLEAR}
    grown, written = _grow(clear, smooth, letters)
    squares = _in_words(_without_blocks(grown, {cell: smooth[cell].evidence + 2 * (cell in written) for cell in grown}))
    if not squares:
        return Crossword()
    written = {cell: guess for cell, guess in written.items() if cell in squares}
    doubtful = (squares - clear - written.keys()) | (squares - _in_words(squares, 3))
    doubtful |= {cell for cell, seen in possible.items() if seen.evidence >= 3 and cell not in squares}
    doubtful |= {cell for cell, guess in written.items() if not guess.is_sure}
    return _cut_to_bounds(possible, squares, written, doubtful)


def _grow(
    clear: set[Cell], possible: dict[Cell, PossibleSquare], letters: str
) -> tuple[set[Cell], dict[Cell, GlyphGuess]]:
    """Spread from the clear squares to neighbours that melt into the scenery but have a letter or a square's colour."""
    colours = np.array([possible[cell].colour for cell in clear])
    squares, written, visited, waiting = set(), {}, set(clear), list(clear)
    while waiting:
        row, column = cell = waiting.pop()
        seen = possible[cell]
        if guess := read_square(seen.inside, seen.colour, letters):
            written[cell] = guess
        alike = np.abs(colours - seen.colour).max(axis=1).min() < _SAME_COLOUR
        if guess or seen.evidence + alike >= 3:
            squares.add(cell)
            beside = {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
            waiting += (beside & possible.keys()) - visited
            visited |= beside
    return squares, written


def _without_blocks(squares: set[Cell], evidence: dict[Cell, int]) -> set[Cell]:
    """The game never sets four squares in a block, so one that is weaker than the other three is a hemmed-in gap."""
    kept = set(squares)
    for row, column in sorted(squares):
        block = {(row, column), (row, column + 1), (row + 1, column), (row + 1, column + 1)}
        if block <= kept:
            weakest, next_weakest, *_ = sorted(block, key=evidence.__getitem__)
            if evidence[weakest] < evidence[next_weakest]:
                kept.remove(weakest)
    return kept


def _in_words(cells: set[Cell], length: int = 2) -> set[Cell]:
    """The cells in a straight run of at least this length. A button that happens to lie on the tiling is in none."""
    runs = [{(r + i * dr, c + i * dc) for i in range(length)} for r, c in cells for dr, dc in ((0, 1), (1, 0))]
    return {cell for run in runs if run <= cells for cell in run}


def _cut_to_bounds(
    possible: dict[Cell, PossibleSquare], squares: set[Cell], written: dict[Cell, GlyphGuess], doubtful: set[Cell]
) -> Crossword:
    rows, columns = spans(squares)
    moved = {(row, column): (r, c) for r, row in enumerate(rows) for c, column in enumerate(columns)}
    marks = dict.fromkeys(squares, SQUARE) | {cell: guess.symbol for cell, guess in written.items()}
    return Crossword(
        tuple("".join(marks.get((row, column), GAP) for column in columns) for row in rows),
        {new: possible[cell].spot for cell, new in moved.items()},
        frozenset(moved[cell] for cell in doubtful if cell in moved),
        {moved[cell]: guess.runners_up for cell, guess in written.items()},
    )
