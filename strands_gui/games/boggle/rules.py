"""What a word scores under each set of rules."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from math import prod
from typing import NamedTuple

from strands_gui.core.errors import InputError
from strands_gui.core.grid import UNKNOWN, Cell
from strands_gui.core.languages import ENGLISH
from strands_gui.games.boggle.puzzle import BogglePuzzle

LETTER_BONUSES, WORD_BONUSES = {"DL": 2, "TL": 3}, {"DW": 2, "TW": 3}


class PricedTile(NamedTuple):
    tile: str
    value: int
    bonus: str


@dataclass(frozen=True, eq=False)
class Rules:
    name: str
    title: str
    min_length: int


@dataclass(frozen=True, eq=False)
class LengthRules(Rules):
    """A word scores by its number of letters. A two-letter face counts two."""

    points: tuple[int, ...]  # by length, from `min_length` letters
    further_letter: int = 0  # for each letter past the end of `points`

    def score(self, length: int) -> int:
        if length < self.min_length:
            return 0
        beyond = length - self.min_length - len(self.points) + 1
        return self.points[-1] + beyond * self.further_letter if beyond > 0 else self.points[length - self.min_length]


class RequiredWordRules(Rules):
    """Progress is counted in common words, a point each. The rest are bonus words."""


@dataclass(frozen=True, eq=False)
class TileRules(Rules, ABC):
    """A word scores by the tiles of its best path."""

    letter_values: tuple[int, ...]  # the English game's, for a board whose values are not given

    @abstractmethod
    def score(self, length: int, path: Sequence[PricedTile]) -> int: ...

    def usual_value(self, tile: str) -> int:
        if tile in ("", UNKNOWN):
            return 0
        return sum(self.letter_values[number] for number in ENGLISH.numbers(ENGLISH.word(tile)))

    def priced(self, puzzle: BogglePuzzle, cell: Cell) -> PricedTile:
        r, c = cell
        tile, value = puzzle.rows[r][c], puzzle.values[r][c] if puzzle.values else 0
        return PricedTile(tile, value or self.usual_value(tile), puzzle.bonuses[r][c] if puzzle.bonuses else "")


class Wordament(TileRules):
    def score(self, length: int, path: Sequence[PricedTile]) -> int:
        halves = 2 if length < 5 else 3 if length == 5 else 4 if length < 8 else 5
        has_pair = any(len(tile) == 2 and tile.isalpha() for tile, _, _ in path)
        return sum(value for _, value, _ in path) * halves // 2 + (5 if has_pair else 0)

    def usual_value(self, tile: str) -> int:
        return 20 if "/" in tile else 12 if "-" in tile else super().usual_value(tile)


class Ruzzle(TileRules):
    def score(self, length: int, path: Sequence[PricedTile]) -> int:
        letters = sum(value * LETTER_BONUSES.get(bonus, 1) for _, value, bonus in path)
        return letters * prod(WORD_BONUSES.get(bonus, 1) for _, _, bonus in path) + 5 * max(length - 4, 0)


#                    A  B  C  D  E  F  G  H  I   J  K  L  M  N  O  P  Q  R  S  T  U  V  W  X  Y  Z
_WORDAMENT_VALUES = (2, 5, 3, 3, 1, 5, 4, 4, 2, 10, 6, 3, 4, 2, 2, 4, 8, 2, 2, 2, 4, 6, 6, 9, 5, 8)
_RUZZLE_VALUES = (1, 4, 4, 2, 1, 4, 3, 4, 1, 10, 5, 1, 3, 1, 1, 4, 10, 1, 1, 1, 2, 4, 4, 8, 4, 8)

CLASSIC = LengthRules("classic", "Classic", 3, (1, 1, 2, 3, 5, 11))
BIG = LengthRules("big", "Big Boggle", 4, (1, 2, 3, 5, 11))
SUPER_BIG = LengthRules("super-big", "Super Big Boggle", 4, (1, 2, 3, 5, 11, 18), further_letter=2)
WORD_HUNT = LengthRules("word-hunt", "Word Hunt", 3, (100, 400, 800, 1400, 1800, 2200), further_letter=400)
SQUAREDLE = RequiredWordRules("squaredle", "Squaredle", 4)
WORDAMENT = Wordament("wordament", "Wordament", 3, _WORDAMENT_VALUES)
RUZZLE = Ruzzle("ruzzle", "Ruzzle", 2, _RUZZLE_VALUES)
RULES = {rules.name: rules for rules in (CLASSIC, BIG, SUPER_BIG, WORD_HUNT, SQUAREDLE, WORDAMENT, RUZZLE)}
TRAY_RULES = (CLASSIC, BIG, SUPER_BIG)
_TRAYS = {(5, 5): BIG, (6, 6): SUPER_BIG}


def tray_rules(height: int, width: int) -> Rules:
    return _TRAYS.get((height, width), CLASSIC)


def list_name(rules: Rules) -> str:
    """Each app has its own dictionary, so each has its own struck words."""
    return "boggle" if rules in TRAY_RULES else rules.name


def rules_for(puzzle: BogglePuzzle) -> Rules:
    """The puzzle's own rules, or those of the tray of its size."""
    if puzzle.rules is None:
        return tray_rules(len(puzzle.rows), len(puzzle.rows[0]) if puzzle.rows else 0)
    if puzzle.rules not in RULES:
        raise InputError(f"There are no Boggle rules called '{puzzle.rules}'. Choose from {', '.join(RULES)}.")
    return RULES[puzzle.rules]
