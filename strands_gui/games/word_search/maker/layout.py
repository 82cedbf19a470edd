"""Laying words on straight lines, the longest first, and then filling the rest.

No word is ever spelt a second time, and nothing rude by chance: a word that would do so goes elsewhere, and a
letter of filler is drawn again.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from random import Random

from strands_gui.core.grid import Cell, Trail, neighbours
from strands_gui.core.job import Job
from strands_gui.core.languages import Language
from strands_gui.games.making.decency import rude_trails
from strands_gui.games.making.letters import letter_odds
from strands_gui.games.word_search.maker.grid import Grid, Step, members
from strands_gui.games.word_search.puzzle import MAX_SIDE, step_of

_CROSSING = 0.75  # the share of words that seek a crossing. The rest spread out, or all would huddle in one corner
_PLACES_COMPARED = 6  # for the emptiest
_PLACES_TRIED = 40
_OWN_LETTERS = 0.2  # the share of the filler that is drawn from the words, so that their rare letters do not stand out
_MOST_REDRAWS = 200


@dataclass(frozen=True)
class Plan:
    words: Sequence[str]
    steps: Sequence[Step]
    message: Sequence[str]  # its words, whose letters go in the first cells that no word uses
    language: Language

    @cached_property
    def apart(self) -> list[str]:
        """The words that need a line of their own."""
        return [word for word in self.words if not host_of(word, self.words)]


def host_of(word: str, words: Iterable[str]) -> str:
    """The longest other word that spells this one, either way. It lies there and nowhere else."""
    hosts = (other for other in words if (word in other or word[::-1] in other) and _rank(other) < _rank(word))
    return min(hosts, key=_rank, default="")


def _rank(word: str) -> tuple[int, str]:
    return -len(word), word


class Layout:
    """One try. A snug one crosses words wherever it can, to fit more in."""

    def __init__(self, plan: Plan, cells: Sequence[Cell], random: Random, is_snug: bool) -> None:
        self._plan, self._cells, self._random, self._is_snug = plan, cells, random, is_snug
        self._grid = Grid(cells)
        self._through: dict[Cell, list[Trail]] = {cell: [] for cell in cells}
        self._message: list[Trail] = []
        self._ways: Counter[Step] = Counter()

    def letters(self, job: Job) -> Mapping[Cell, str] | None:
        """None if this try leaves a word or the message no room."""
        for word in sorted(self._plan.apart, key=lambda word: -len(word) - self._random.random()):
            places = islice(self._places(word), _PLACES_TRIED)
            if job.out_of_time() or not any(self._put(word, path) for path in places):
                return None
        return self._grid.letters if self._fill() else None

    def _places(self, word: str) -> Iterator[Trail]:
        """The direction that is least used goes first."""
        steps = sorted(self._plan.steps, key=lambda step: self._ways[step] + 2 * self._random.random())
        starts = {step: self._grid.starts(word, step) for step in steps}
        seeks = self._is_snug or self._random.random() < _CROSSING
        for crossings in (2, 1, 0)[0 if self._is_snug else 1 if seeks else 2 :]:
            for step in steps:
                numbers = members(starts[step][crossings])
                some = self._random.sample(numbers, min(len(numbers), _PLACES_COMPARED))
                paths = (self._grid.path(number, step, len(word)) for number in some)
                yield from sorted(paths, key=self._crowding, reverse=self._is_snug)

    def _crowding(self, path: Trail) -> int:
        return sum(near in self._grid.letters for cell in path for near in neighbours(cell, MAX_SIDE, MAX_SIDE))

    def _put(self, word: str, path: Trail) -> bool:
        new = {cell: letter for cell, letter in zip(path, word, strict=True) if cell not in self._grid.letters}
        self._write(new, path)
        if any(self._faults(new)):
            self._erase(new, path)
            return False
        self._grid.claim(path)
        self._ways[step_of(path)] += 1
        return True

    def _write(self, letters: Mapping[Cell, str], path: Trail) -> None:
        for cell in path:
            self._through[cell].append(path)
        for cell, letter in letters.items():
            self._grid.write(cell, letter)

    def _erase(self, cells: Iterable[Cell], path: Trail) -> None:
        for cell in path:
            self._through[cell].pop()
        for cell in cells:
            self._grid.write(cell, "")

    def _faults(self, changed: Iterable[Cell]) -> Iterator[Trail]:
        """Lines that spell a listed word or a rude one, and are no part of a word that was put there."""
        letters, cells = self._grid.letters, list(changed)
        new = {letters[cell] for cell in cells}
        again = (path for word in self._plan.words if not new.isdisjoint(word) for path in self._grid.spelling(word))
        for path in chain(rude_trails(letters, self._plan.language, self._message, cells), again):
            if not any(path[-1] in own for own in self._through[path[0]]):
                yield path

    def _fill(self) -> bool:
        free, message = [cell for cell in self._cells if cell not in self._grid.letters], "".join(self._plan.message)
        cells = iter(free)
        self._message = [tuple(islice(cells, len(word))) for word in self._plan.message]
        if len(free) < len(message):
            return False
        for cell, letter in zip(free, message, strict=False):
            self._grid.write(cell, letter)
        filler = changed = free[len(message) :]
        if any(self._faults(free[: len(message)])):
            return False
        odds = self._filler_odds()
        for _ in range(_MOST_REDRAWS):
            if not changed:
                return True
            drawn = self._random.choices([*odds], [*odds.values()], k=len(changed))
            for cell, letter in zip(changed, drawn, strict=True):
                self._grid.write(cell, letter)
            faults = [[cell for cell in path if cell in filler] for path in self._faults(changed)]
            changed = sorted({self._random.choice(fault) for fault in faults})
        return False

    def _filler_odds(self) -> dict[str, float]:
        own = Counter("".join(self._plan.words))
        usual = letter_odds(self._plan.language)
        return {each: (1 - _OWN_LETTERS) * usual[each] + _OWN_LETTERS * own[each] / own.total() for each in usual}
