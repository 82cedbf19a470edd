"""What the web page's script needs to know of a game, beyond its board and its words."""

from enum import StrEnum
from typing import ClassVar, Generic

from strands_gui.games.types import Puzzle, Solution


class Moves(StrEnum):
    TOUCHING = "touching"
    STRAIGHT = "straight"
    ANY = "any"  # any letter may follow any, itself too


class PageRules(Generic[Puzzle, Solution]):
    moves: ClassVar[Moves] = Moves.TOUCHING
    spends_cells: ClassVar[bool] = False  # a word counts only on its own cells, and uses them up
    special: ClassVar[str] = ""  # what a special word is, as in "the spangram"

    def shortest(self, puzzle: Puzzle) -> int:
        return 1

    def must(self, puzzle: Puzzle) -> str:
        """The letter that every word has."""
        return ""

    def hidden_text(self, puzzle: Puzzle, solution: Solution) -> str:
        """What the blanks spell."""
        return ""
