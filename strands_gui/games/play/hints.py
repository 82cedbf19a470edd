"""Which hint comes next, and what those taken show.

A hint about a word is named by that word and a rung, as in `COMET letter`, perhaps with the cell it was aimed at. So
it outlasts an edit while the word is in the answer, and never turns into a hint about another.
"""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from strands_gui.core.grid import Cell
from strands_gui.core.languages import ENGLISH
from strands_gui.core.overlay import GOLD, Ring
from strands_gui.games.display import Entry, counted
from strands_gui.games.parts.board import Board
from strands_gui.games.play.base import Overview, Play, Round, Standing, Target
from strands_gui.games.play.overviews import COUNTS
from strands_gui.games.play.rungs import WORD, Rung
from strands_gui.games.progress import Kind, Step

Topic = str | int | Cell  # one of a game's topics, a listed word, a length, a cell, or "" for anything


class Hint(NamedTuple):
    name: str  # it may spell an answer, so it is never shown
    gives_word: bool


def square_hint(cell: Cell) -> str:
    """The name of the overview, if a game has one, that a hint aimed at this cell gives first."""
    return f"square {cell[0]},{cell[1]}"


class Hints:
    def __init__(self, play: Play, board: Board, now: Round, standing: Standing) -> None:
        self._play, self._board, self._now, self._standing = play, board, now, standing
        self._left = {target.word: target for target in standing.left}
        self._ladders: dict[str, list[Rung]] = {}
        self._own_overviews: Mapping[str, Overview] | None = None
        self._taken: dict[str, dict[str, str]] = {}  # by word or overview, in order: each rung with the cell aimed at
        self._latest: list[str] = []
        for name in now.progress.hints:
            self._note(name)

    def take(self, name: str) -> None:
        """A hint about one word may change what is left to tell of another, as where they cross."""
        progress = self._now.progress.then(Step(Kind.HINT, name))
        self._now = replace(self._now, view=replace(self._now.view, progress=progress))
        self._ladders, self._own_overviews = {}, None
        self._note(name)

    def _note(self, name: str) -> None:
        word, kind, aim = (*name.split(" ", 2), "", "")[:3]
        if word.isupper():
            self._taken.setdefault(word, {})[kind] = aim
            self._latest = [word, *(other for other in self._latest if other != word)]
        else:
            self._taken[name] = {}

    def next(self, about: Topic = "") -> Hint | None:
        left, begun = self._standing.left, [self._left[word] for word in self._latest if word in self._left]
        begun, first = [each for each in begun if not self._is_given(each)], self._play.first_rungs.get(str(about), "")
        if isinstance(about, tuple):
            nearest = sorted([*begun, *left], key=lambda each: (_distance(each, about), not each.needed))
            return self._overview(square_hint(about)) or self._climb(nearest, aim=about)
        if isinstance(about, int):
            return self._climb(sorted([*begun, *left], key=lambda each: (abs(len(each.word) - about), not each.needed)))
        if about in ("meaning", "letter"):
            return next(filter(None, (self._rung_of(each, about) for each in left)), None)
        if about == "longest":
            return self._climb(sorted(left, key=lambda each: (not each.needed, -len(each.word))))
        if about == "word":
            return self._climb(sorted([*begun, *left], key=lambda each: (not each.needed, each.special)), first)
        if about:
            meant = (each for each in left if each.word == about or (each.special and about == self._play.special))
            return self._overview(about) or self._climb(meant)
        opener = next(filter(None, map(self._overview, self._play.openers)), None)
        return self._climb(begun) or opener or self._climb(left, first)

    def lines(self) -> Iterator[Entry]:
        """A line for each hint, and those about one word together."""
        words = [name for name in self._taken if name.isupper()]  # found ones too, so that no colour changes
        for name in self._taken:
            if name in self._left:
                yield from self._lines_on(self._left[name], words.index(name) + 1)
            elif overview := self._overview_named(name):
                yield from overview.lines

    def warning(self) -> str:
        words = (name for name in self._taken if name.isupper())
        numbers = [str(n) for n, word in enumerate(words, 1) if word in self._left and not self._left[word].sure]
        return f"The solver is not sure of word {' or '.join(numbers)}, so that hint may mislead." if numbers else ""

    def _overview_named(self, name: str) -> Overview | None:
        if name in COUNTS and (needed := self._standing.needed):
            is_sure = self._standing.whole and all(each.sure for each in needed)
            return Overview(COUNTS[name]([each.word for each in needed], is_sure))
        if self._own_overviews is None:
            self._own_overviews = self._play.overviews(self._now, self._standing)
        return self._own_overviews.get(name)

    def _overview(self, name: str) -> Hint | None:
        overview = None if name in self._taken else self._overview_named(name)
        return Hint(name, overview.gives_word) if overview else None

    def _ladder(self, target: Target) -> list[Rung]:
        if target.word not in self._ladders:
            has_meanings = self._now.puzzle.language is ENGLISH  # or PAIN, on a French board, would hurt
            rungs = (rung for rung in self._play.ladder(self._now, target) if has_meanings or rung.kind != "meaning")
            self._ladders[target.word] = [*rungs, WORD]
        return self._ladders[target.word]

    def _is_given(self, target: Target) -> bool:
        return WORD.kind in self._taken.get(target.word, ())

    def _rungs_left(self, target: Target) -> Sequence[Rung]:
        ladder, taken = self._ladder(target), self._taken.get(target.word, {})
        reached = max((n for n, rung in enumerate(ladder, 1) if rung.kind in taken), default=0)
        return [rung for rung in ladder[reached:] if not (rung.overview and rung.kind in self._taken)]

    def _climb(self, targets: Iterable[Target], first: str = "", aim: Cell | None = None) -> Hint | None:
        """The next rung of the first of these words that has one, skipping those below `first`."""
        if (target := next((each for each in targets if not self._is_given(each)), None)) is None:
            return None
        rungs = [rung for rung in self._rungs_left(target) if not rung.asked_only]
        rung = next((rung for rung in rungs if rung.kind == first), rungs[0])
        if rung.overview:
            return self._overview(rung.kind)
        through = f" {aim[0]},{aim[1]}" if aim and aim in target.cells and target.word not in self._taken else ""
        return Hint(f"{target.word} {rung.kind}{through}", rung is WORD)

    def _rung_of(self, target: Target, kind: str) -> Hint | None:
        """A meaning is of use however much else is known, and a first letter only until more is."""
        if self._is_given(target) or kind in self._taken.get(target.word, ()):
            return None
        rungs = self._ladder(target) if kind == "meaning" else self._rungs_left(target)
        return Hint(f"{target.word} {kind}", False) if any(rung.kind == kind for rung in rungs) else None

    def _lines_on(self, target: Target, number: int) -> Iterator[Entry]:
        colour = GOLD if target.special else number  # from 1: the palette's first colour would pass for a found word
        text, taken = target.text or target.word, self._taken[target.word]
        if self._is_given(target):
            shapes = self._board.path(target.cells, colour, number)
            detail = " · ".join(filter(None, (target.detail, "revealed")))
            yield Entry(text, target.word, detail, colour, number, target.cells, shapes, drawn=True)
            return
        subject = text if target.named else ("" if target.sure else "Probably ") + counted(len(target.word), "letter")
        rungs = {rung.kind: rung for rung in self._ladder(target)}
        for n, rung in enumerate(rungs[kind] for kind in taken if kind in rungs):
            aimed = [cell for cell in target.cells if f"{cell[0]},{cell[1]}" == taken[rung.kind]][:1]
            fact = ", ".join(filter(None, (*(f"through {self._board.place(cell)}" for cell in aimed), rung.fact)))
            cells = tuple(dict.fromkeys((*aimed, *rung.ringed)))
            rings = tuple(Ring(cell, colour, dashed=rung.ringed != (cell,)) for cell in cells)
            said = (fact[:1].upper() + fact[1:], "") if n and fact else (subject, fact)
            yield Entry(
                said[0], target.word if target.named and not n else "", said[1], colour, number, cells, rings, True
            )


def _distance(target: Target, cell: Cell) -> float:
    return min((math.dist(cell, other) for other in target.cells), default=math.inf)
