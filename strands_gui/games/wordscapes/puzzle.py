"""A Wordscapes level and the order to swipe its words in."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from strands_gui.core.grid import Cell
from strands_gui.core.text import LETTER
from strands_gui.games.types import BasePuzzle

WHEEL_ROW = -1  # the wheel's letters are the cells (WHEEL_ROW, 0), (WHEEL_ROW, 1)..., clockwise from the top
SQUARE, GAP = "#", "."
MAX_LETTERS = 10
MAX_SIDE = 20
SHORTEST_WORD = 3


@dataclass(frozen=True)
class WordscapesPuzzle(BasePuzzle):
    letters: str
    layout: tuple[str, ...] = ()  # SQUARE, GAP or a letter already filled in; empty when only the wheel is known
    # From the player's progress, for the solver.
    taken: tuple[str, ...] = ()  # words that the game put in the crossword
    refused: tuple[str, ...] = ()  # words that it did not
    secret: tuple[str, ...] = ()  # a made level's own fill

    @property
    def answer(self) -> tuple[str, ...]:
        """The secret, unless the wheel or the squares have been changed since."""
        squares = zip("".join(self.layout), "".join(self.secret), strict=True)
        fits = emptied(self.secret) == emptied(self.layout) and all(shown in (SQUARE, own) for shown, own in squares)
        columns = map("".join, zip(*self.secret, strict=False))
        words = (word for line in (*self.secret, *columns) for word in line.split(GAP))
        return self.secret if fits and all(Counter(word) <= Counter(self.letters) for word in words) else ()

    def folded(self) -> Self:
        layout, secret = (tuple(map(self.language.tiles, rows)) for rows in (self.layout, self.secret))
        return replace(self, letters=self.language.tiles(self.letters), layout=layout, secret=secret)


@dataclass(frozen=True)
class Swipe:
    word: str
    probability: float  # of being in the crossword
    bonus: bool  # it cannot be in the crossword, or hardly
    common: bool = True
    offensive: bool = False
    informal: bool = False
    on_board: bool = False  # it is whole in the squares already, so a person's list leaves it out


@dataclass(frozen=True)
class WordscapesSolution:
    words: tuple[Swipe, ...]  # the wheel's words, in the order to swipe them
    fill: tuple[str, ...]  # the likeliest filled layout
    certainty: Mapping[Cell, float]  # the probability of each letter in `fill`
    slots: Mapping[str, tuple[Cell, ...]]  # where each word of `fill` stands
    notes: tuple[str, ...] = ()


def emptied(layout: Sequence[str]) -> tuple[str, ...]:
    return tuple(re.sub(LETTER, SQUARE, row) for row in layout)
