"""Hints that give a Strands answer away one small step at a time, about whatever the player asks.

A hint is remembered by a name that holds its word: `COMET length`, `COMET meaning`, `COMET letter`, or `COMET` for
each of the last three steps. So it survives an edit while that word is in the answer, and never turns into a hint about
another.
"""

import re
from collections.abc import Iterable, Iterator
from enum import IntEnum

from strands_gui.core.grid import Cell
from strands_gui.core.overlay import GOLD, HINT, Ribbon, Ring
from strands_gui.games.display import Entry, counted, place
from strands_gui.games.progress import Topic
from strands_gui.games.strands.play.cover import Progress, is_sure, odds_if_unsure
from strands_gui.games.strands.puzzle import Word
from strands_gui.words.definitions import definition_among

TOPICS = {
    "spangram": "About the spangram",
    "word": "About any word",
    "meaning": "What a word means",
    "letter": "The first letter of a word",
    "lengths": "The lengths that remain",
    "count": "How many words are left",
}


class Rung(IntEnum):
    NONE = 0
    LENGTH = 1
    LETTER = 2
    START = 3
    CELLS = 4
    PATH = 5


class Hints:
    def __init__(self, progress: Progress) -> None:
        self._progress, self._taken = progress, progress.view.hints
        self._left = sorted(progress.left, key=lambda word: (word.spangram, -(word.probability or 0)))
        self._spangram = next((word for word in self._left if word.spangram), None)
        self._asked = [name.partition(" ")[0] for name in self._taken]
        self._begun = [word for name in dict.fromkeys(self._asked) for word in self._left if word.word == name]

    def next(self, about: Topic) -> str:
        """The name of the next hint on one of TOPICS, on a cell, or on anything; empty if there is none left."""
        if isinstance(about, tuple):
            return self._first((word for word in self._left if about in word.path), Rung.LENGTH, about)
        if about in ("lengths", "count"):
            return about if self._left and about not in self._taken else ""
        if about == "spangram":
            return self._on_spangram()
        if about == "meaning":
            names = (
                f"{word.word} meaning" for word in self._left if self._step(word) < Rung.PATH and self._meaning(word)
            )
            return next((name for name in names if name not in self._taken), "")
        if about == "letter":
            return self._first((word for word in self._left if self._step(word) < Rung.LETTER), Rung.LETTER)
        latest = [word for name in reversed(self._asked) for word in self._begun if word.word == name]
        if about == "word":
            return self._first(sorted(latest + self._left, key=lambda word: word.spangram), Rung.LETTER)
        direction = "" if self._knows_direction() else self._direction()
        return self._first(latest, Rung.LENGTH) or direction or self._first(self._left, Rung.START)

    def entries(self) -> Iterator[Entry]:
        answer = self._progress.answer
        sure = bool(answer and answer.complete) and all(is_sure(word) for word in self._left)
        if self._left and "count" in self._taken:
            yield Entry(_hedged(f"{counted(len(self._left), 'word')} left", sure), colour=HINT, drawn=True)
        if self._left and "lengths" in self._taken:
            lengths = ", ".join(map(str, sorted(len(word.word) for word in self._left)))
            yield Entry(f"Lengths{'' if sure else ', probably'}: {lengths}", colour=HINT, drawn=True)
        if self._spangram and self._knows_direction():
            yield Entry(self._direction(), "", "" if is_sure(self._spangram) else "(unsure)", GOLD, drawn=True)
        yield from (self._entry(word) for word in self._begun if self._step(word))

    def warning(self) -> str:
        numbers = [str(self._number(word)) for word in self._begun if self._step(word) and not is_sure(word)]
        return f"The solver is not sure of word {' or '.join(numbers)}, so that hint may mislead." if numbers else ""

    def meanings(self) -> str:
        asked = (word for word in self._begun if f"{word.word} meaning" in self._taken and self._step(word) < Rung.PATH)
        return " ".join(
            f"Word {self._number(word)} can mean: {text}." for word in asked if (text := self._meaning(word))
        )

    def _meaning(self, word: Word) -> str:
        answer = self._progress.answer
        return definition_among(word.word, tuple(each.word for each in answer.words)) if answer else ""

    def _on_spangram(self) -> str:
        if (word := self._spangram) is None:
            return ""
        return self._first([word], Rung.LENGTH) if self._knows_direction() else f"{word.word} direction"

    def _first(self, words: Iterable[Word], least: Rung, through: Cell | None = None) -> str:
        """The next step on the first of these words that has one left, skipping the steps below `least`."""
        word = next((word for word in words if self._step(word) < Rung.PATH), None)
        if word is None:
            return ""
        step = max(self._step(word) + 1, least)
        if step == Rung.LENGTH:
            return f"{word.word} length {through[0]},{through[1]}" if through else f"{word.word} length"
        return f"{word.word} letter" if step == Rung.LETTER else word.word

    def _step(self, word: Word) -> Rung:
        if climbed := self._taken.count(word.word):
            return Rung(min(Rung.LETTER + climbed, Rung.PATH))
        if f"{word.word} letter" in self._taken:
            return Rung.LETTER
        knows_length = any(name.startswith((f"{word.word} length", f"{word.word} meaning")) for name in self._taken)
        return Rung.LENGTH if knows_length else Rung.NONE

    def _number(self, word: Word) -> int:
        """By the order of asking, found words included, so that no word changes its colour."""
        words = (name.partition(" ")[0] for name in self._taken if not name.endswith(" direction"))
        return [name for name in dict.fromkeys(words) if name.isupper()].index(word.word) + 1

    def _knows_direction(self) -> bool:
        word = self._spangram
        return word is not None and not {self._direction(), f"{word.word} direction"}.isdisjoint(self._taken)

    def _direction(self) -> str:
        if self._spangram is None:
            return ""
        rows, path = self._progress.puzzle.rows, self._spangram.path
        across, down = {0, len(rows[0]) - 1} <= {c for _, c in path}, {0, len(rows) - 1} <= {r for r, _ in path}
        way = "reaches all four edges" if across and down else "runs side to side" if across else "joins top and bottom"
        return f"The spangram {way}"

    def _asked_through(self, word: Word) -> tuple[Cell, ...]:
        matches = (re.fullmatch(rf"{re.escape(word.word)} length (\d+),(\d+)", name) for name in self._taken)
        return tuple(cell for match in matches if match and (cell := (int(match[1]), int(match[2]))) in word.path)

    def _entry(self, word: Word) -> Entry:
        step, number, start = self._step(word), self._number(word), word.path[0]
        colour = GOLD if word.spangram else number  # from 1: the palette's first colour would pass for a found word
        if step == Rung.PATH:
            detail = " · ".join(filter(None, ("spangram" if word.spangram else "", odds_if_unsure(word))))
            ribbon = Ribbon(word.path, colour, number)
            return Entry(word.text or word.word, word.word, detail, colour, number, word.path, (ribbon,), drawn=True)
        through = self._asked_through(word)
        detail, cells = {
            Rung.LENGTH: (f"through {place(through[0])}" if through else "", through),
            Rung.LETTER: (f"starting with {word.word[0]}", through),
            Rung.START: (f"from {place(start)}", (start,)),
            Rung.CELLS: ("in the ringed cells", tuple(sorted(word.path))),
        }[step]
        rings = tuple(Ring(cell, colour, dashed=step < Rung.START or cell != start) for cell in cells)
        size = _hedged(f"{len(word.word)} letters", is_sure(word))
        return Entry(size, "", detail, colour, number, cells, rings, drawn=True)


def _hedged(text: str, sure: bool) -> str:
    return text if sure else f"{text}?"
