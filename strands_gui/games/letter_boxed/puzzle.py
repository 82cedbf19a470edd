"""A box, the rules of a word on it, and its chains."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Self

from strands_gui.core.grid import Cell, Trail, tiles_of
from strands_gui.core.languages import on_tiles
from strands_gui.games.loose_letters import folded_apart
from strands_gui.games.types import BasePuzzle

SIDE_NAMES = ("top", "right", "bottom", "left")
SIDE_LENGTH = 3
SHORTEST_WORD = 3
DOT_DISTANCE = 0.55  # from a letter to its dot on the box, in cells
CELLS = tuple((side, place) for side in range(len(SIDE_NAMES)) for place in range(SIDE_LENGTH))
INWARD = ((0, 1), (-1, 0), (0, -1), (1, 0))  # from each side's letters towards the box, across and down


@dataclass(frozen=True)
class BoxPuzzle(BasePuzzle):
    """A cell is (side, place), with places counted rightwards or downwards."""

    sides: tuple[str, ...]  # in the order of SIDE_NAMES
    # From the player's progress, for the solver.
    played: tuple[str, ...] = ()  # the chain so far
    banned: tuple[str, ...] = ()  # words that the game refused

    @cached_property
    def cells(self) -> dict[str, Cell]:
        return {letter: cell for cell, letter in tiles_of(self.sides).items()}

    @property
    def letters(self) -> str:
        return "".join(self.sides)

    def folded(self) -> Self:
        return replace(self, sides=sides_of(folded_apart(self.letters, self.language)))

    def spelt(self, word: str) -> str:
        """As its tiles spell the word, which is what the rules go by."""
        return on_tiles(word, self.letters)

    def broken_chain(self) -> str | None:
        """Why the words played cannot stand, if they cannot."""
        return next(filter(None, map(self.broken_rule, self.played, ("", *self.played))), None)

    def trail(self, word: str) -> Trail:
        return tuple(self.cells[letter] for letter in self.spelt(word) if letter in self.cells)

    def broken_rule(self, word: str, after: str = "") -> str | None:
        """Why the word cannot be played after another, if it cannot."""
        word, after = self.spelt(word), self.spelt(after)
        if strangers := [letter for letter in word if letter not in self.cells]:
            return f"{word} has {strangers[0]}, which is not on the box."
        if len(word) < SHORTEST_WORD:
            return f"{word} has fewer than {SHORTEST_WORD} letters."
        if pairs := [pair for pair in pairwise(word) if self.cells[pair[0]][0] == self.cells[pair[1]][0]]:
            return f"{word} takes {' and then '.join(pairs[0])} from the same side."
        if after and word[0] != after[-1]:
            return f"{word} does not start with {after[-1]}, the last letter of {after}."
        return None


@dataclass(frozen=True, slots=True)
class Chain:
    words: tuple[str, ...]  # those still to play
    everyday: bool  # all of them are common


@dataclass(frozen=True)
class BoxSolution:
    chains: tuple[Chain, ...]  # best first; one with no words if the box is finished
    everyday: frozenset[str] = frozenset()  # the common ones among their words
    unlisted: frozenset[str] = frozenset()  # and those that the word list lacks
    notes: tuple[str, ...] = ()


def sides_of(letters: str) -> tuple[str, ...]:
    return tuple(letters[at : at + SIDE_LENGTH] for at in range(0, len(letters), SIDE_LENGTH))
