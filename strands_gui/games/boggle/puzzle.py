"""A Boggle board and the words on it."""

from dataclasses import dataclass
from typing import NamedTuple

from strands_gui.core.grid import Rows, Trail

MAX_CELLS = 100 * 100
RULE_NAMES = ("classic", "big", "super-big", "word-hunt")


@dataclass(frozen=True)
class BogglePuzzle:
    rows: Rows
    rules: str | None = None  # None: by the size of the board


class BoggleWord(NamedTuple):
    word: str
    path: Trail
    score: int
    common: bool


@dataclass(frozen=True)
class BoggleSolution:
    words: tuple[BoggleWord, ...]  # best first, each once
    rules: str
    complete: bool = True  # false when time ran out

    @property
    def score(self) -> int:
        return sum(word.score for word in self.words)
