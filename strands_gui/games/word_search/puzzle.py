"""A word search, and where its words lie."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from strands_gui.core.grid import Cell, Trail, spell
from strands_gui.core.text import as_printed, printable
from strands_gui.games.types import HasRows

MAX_SIDE = 40
MAX_TARGETS = 300
SHORTEST_TARGET = 2
DIRECTIONS = {  # by the step down and across: in words, and as an arrow
    (0, 1): ("right", "→"),
    (1, 0): ("down", "↓"),
    (1, 1): ("down and right", "↘"),
    (-1, 1): ("up and right", "↗"),
    (0, -1): ("left", "←"),
    (-1, 0): ("up", "↑"),
    (1, -1): ("down and left", "↙"),
    (-1, -1): ("up and left", "↖"),
}
_SIGNS = re.compile(r"[^\w\s'’&.-]|_")


class Ways(NamedTuple):
    """The directions that a made puzzle's words may take."""

    title: str
    told: str  # to the player
    steps: tuple[tuple[int, int], ...]


WAYS = {
    "all": Ways("All eight", "in any direction", tuple(DIRECTIONS)),
    "forwards": Ways(
        "Across, down and slanting", "across, down or slanting, and never backwards", tuple(DIRECTIONS)[:4]
    ),
    "straight": Ways("Across and down", "across or down", tuple(DIRECTIONS)[:2]),
}


@dataclass(frozen=True)
class SearchPuzzle(HasRows):
    targets: tuple[str, ...] = ()  # the listed words, with their spaces and accents: CRÈME BRÛLÉE
    clue: str = ""  # its title
    directions: str = "all"  # one of WAYS. It is what the player is told, and binds no solver
    message: str = ""  # that the first unused letters spell

    @cached_property
    def listed(self) -> dict[str, str]:
        """Each target, by its folded letters."""
        return {self.language.word(target): target for target in self.targets}

    def message_in(self, unused: Trail) -> str:
        """The hidden message, unless the letters or the list have been changed since."""
        return self.message if spell(self.rows, unused).startswith(self.language.word(self.message)) else ""

    def as_listed(self, word: str) -> str:
        return self.listed.get(word, word)


@dataclass(frozen=True)
class Placed:
    word: str
    path: Trail
    elsewhere: tuple[Trail, ...] = ()  # other lines that spell it
    probability: float = 1.0  # that it was put there on purpose, where no list says so


@dataclass(frozen=True)
class NearMiss:
    """A line that differs from a listed word in one letter."""

    word: str
    path: Trail
    cell: Cell
    spelled: str  # by the line as it stands
    blames_list: bool  # the listed word is likelier to be wrong than the cell

    @property
    def letter(self) -> str:
        """What the word needs in the cell."""
        return self.word[self.path.index(self.cell)]


@dataclass(frozen=True)
class SearchSolution:
    words: tuple[Placed, ...]  # in the list's order, or likeliest first if there is no list
    missing: tuple[str, ...]
    near_misses: tuple[NearMiss, ...]
    unused: Trail  # the letters in no word, in reading order


def squeezed(target: str) -> str:
    """A listed word without its spaces and punctuation."""
    return re.sub(r"[ '’&.-]", "", target)


def tidied(text: str) -> str:
    """A word as it is listed: "Jack-o'-lantern!" gives JACK-O'-LANTERN."""
    return " ".join(_SIGNS.sub("", as_printed(printable(text)).replace("ʼ", "’")).split())


def step_of(path: Trail) -> tuple[int, int]:
    return path[1][0] - path[0][0], path[1][1] - path[0][1]


def straight_line(first: Cell, last: Cell) -> Trail:
    """The cells from one to the other, or none if they share no row, column or diagonal."""
    down, across = last[0] - first[0], last[1] - first[1]
    steps = max(abs(down), abs(across))
    if not steps or {abs(down), abs(across)} - {0, steps}:
        return ()
    return tuple((first[0] + n * down // steps, first[1] + n * across // steps) for n in range(steps + 1))
