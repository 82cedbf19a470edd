"""A hive, the rules of a word in it, and its words."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from strands_gui.core.grid import Cell, Trail
from strands_gui.core.languages import on_tiles
from strands_gui.games.loose_letters import folded_apart
from strands_gui.games.spelling_bee.totals import NO_TOTALS, Totals
from strands_gui.games.types import BasePuzzle

HIVE_SIZE = 7
SHORTEST_WORD = 4
PANGRAM_BONUS = 7
PITCH = 1.35  # from letter to letter, in cells
CENTRE = (0, 0)
CELLS: tuple[Cell, ...] = (CENTRE, *((1, place) for place in range(HIVE_SIZE - 1)))


@dataclass(frozen=True)
class BeePuzzle(BasePuzzle):
    letters: str  # the centre, then the ring clockwise from the top
    found: tuple[str, ...] = ()  # from the player's progress, for the solver
    totals: Totals = NO_TOTALS

    @property
    def centre(self) -> str:
        return self.letters[0]

    def folded(self) -> Self:
        return replace(self, letters=folded_apart(self.letters, self.language))

    def spelt(self, word: str) -> str:
        """As its tiles spell the word, which is what its length and points go by."""
        return on_tiles(word, self.letters)

    def trail(self, word: str) -> Trail:
        return tuple(CELLS[self.letters.index(letter)] for letter in self.spelt(word))

    def broken_rule(self, word: str) -> str | None:
        word = self.spelt(word)
        if strangers := [letter for letter in word if letter not in self.letters]:
            return f"{word} has {strangers[0]}, which is not in the hive."
        if len(word) < SHORTEST_WORD:
            return f"{word} has fewer than {SHORTEST_WORD} letters."
        return None if self.centre in word else f"{word} lacks the centre letter, {self.centre}."


class BeeWord(NamedTuple):
    word: str
    score: int
    pangram: bool
    common: bool  # the game is likely to take it
    probability: float  # that it does
    offensive: bool


@dataclass(frozen=True)
class BeeSolution:
    words: tuple[BeeWord, ...]  # pangrams, then the likely words, then the obscure ones
    notes: tuple[str, ...] = ()
    totals: Totals = NO_TOTALS  # the game's own, which the likely words were chosen to make
    fits_totals: bool = False  # there are some, and the likely words make them all

    @property
    def likely(self) -> list[BeeWord]:
        return [word for word in self.words if word.common]


def is_pangram(word: str) -> bool:
    return len(set(word)) == HIVE_SIZE


def score_of(word: str) -> int:
    return (1 if len(word) == SHORTEST_WORD else len(word)) + PANGRAM_BONUS * is_pangram(word)
