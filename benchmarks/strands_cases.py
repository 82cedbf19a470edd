"""Published and made-up Strands puzzles, for the scripts that fit and measure the solver."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from benchmarks.strands_boards import lay_out
from strands_gui.core.grid import UNKNOWN, Rows, tiles_of, with_tile
from strands_gui.games.strands.puzzle import StrandsPuzzle
from strands_gui.games.strands.solver.board.letters import alike

HELD_OUT_FROM = "2025-09-01"  # later puzzles are only ever reported on
THEMES = Path(__file__).with_name("strands_themes.txt")
LONG_THEMES = THEMES.with_name("strands_long_themes.txt")
SIZES = (6, 5), (7, 6), (8, 6), (8, 6), (8, 6), (8, 7), (9, 7), (10, 8), (10, 8), (12, 10)
MOST_DRAWS = 2000
NEAR_SHARE = 0.85  # of mistyped letters


class Case(NamedTuple):
    name: str  # a date, or a made-up puzzle's spangram
    puzzle: StrandsPuzzle
    truth: frozenset[tuple[str, bool]]  # each word, and whether it is the spangram
    flaw: str = ""  # how it departs from a clean official puzzle

    @property
    def made_up(self) -> bool:
        return not self.name[0].isdigit()

    @property
    def kind(self) -> str:
        return self.flaw or ("made up" if self.made_up else "clued" if self.puzzle.clue else "bare")

    def bare(self) -> "Case":
        return self._replace(puzzle=replace(self.puzzle, clue=None, word_count=None))

    def miscounted(self, random: Random) -> "Case":
        """The number of words is off by one."""
        count = len(self.truth) + random.choice((-1, -1, 1))
        return self._replace(puzzle=replace(self.puzzle, word_count=count), flaw="miscounted")

    def mistyped(self, random: Random) -> "Case":
        """One letter becomes another, most often one that is like it."""
        cell, letter = random.choice(list(tiles_of(self.puzzle.rows).items()))
        others = sorted(alike(letter) if random.random() < NEAR_SHARE else set(ascii_uppercase) - {letter})
        return self._with_rows(with_tile(self.puzzle.rows, cell, random.choice(others)), "mistyped")

    def smudged(self, random: Random) -> "Case":
        """A few letters are unknown."""
        rows = self.puzzle.rows
        for cell in random.sample(list(tiles_of(rows)), random.randint(1, 4)):
            rows = with_tile(rows, cell, UNKNOWN)
        return self._with_rows(rows, "smudged")

    def cut(self, random: Random) -> "Case":
        """The first or the last row is lost."""
        return self._with_rows(random.choice([self.puzzle.rows[1:], self.puzzle.rows[:-1]]), "cut")

    def _with_rows(self, rows: Rows, flaw: str) -> "Case":
        return self._replace(puzzle=replace(self.puzzle, rows=rows), flaw=flaw)


def load_cases(folder: Path, held_out: bool) -> list[Case]:
    records = map(json.loads, (folder / "strands-puzzles.jsonl").read_text("utf-8").splitlines())
    return [
        Case(
            record["id"],
            StrandsPuzzle(tuple(map(tuple, record["rows"])), record["clue"], record["word_count"]),
            frozenset((word, word == record["spangram"]) for word in record["paths"]),
        )
        for record in records
        if (record["id"] >= HELD_OUT_FROM) == held_out
    ]


def cases_for_fitting(folder: Path) -> list[Case]:
    published, random = load_cases(folder, held_out=False), Random(2)
    return [
        *published,
        *(case.bare() for case in published[::3]),
        *made_up_cases(2),
        *home_made_cases(4),
        *(case.mistyped(random) for case in published[1::3] + published[2::3]),
        *(case.miscounted(random) for case in published[2::6]),
        *(case.smudged(random) for case in published[5::6] + published[::3]),
        *(case.cut(random) for case in published[5::24]),
    ]


def made_up_cases(boards_a_theme: int) -> list[Case]:
    """Boards that keep the official habits."""
    random = Random(0)
    themes = THEMES.read_text("ascii").splitlines()[1:]
    return [case for theme in themes for _ in range(boards_a_theme) if (case := _laid(theme, (8, 6), random))]


def home_made_cases(boards_a_theme: int) -> list[Case]:
    """Boards of many sizes, on which words may fit twice, have three letters and cross."""
    random = Random(1)
    themes = LONG_THEMES.read_text("ascii").splitlines()[1:] * boards_a_theme
    cases = (_laid(theme, random.choice(SIZES), random, random.random() < 0.5, True) for theme in themes)
    return [case._replace(flaw="home-made") for case in cases if case]


def _laid(theme: str, size: tuple[int, int], random: Random, *habits: bool) -> Case | None:
    clue, phrase, choices = theme.split(" | ")
    spangram, pool = phrase.replace(" ", ""), choices.upper().split()
    draws = (random.sample(pool, random.randint(2, len(pool))) for _ in range(MOST_DRAWS))
    words = next((words for words in draws if len(spangram) + sum(map(len, words)) == size[0] * size[1]), [])
    try:
        rows, _ = lay_out([spangram, *words], *size, random, *habits)
    except ValueError:  # no words add up, or one lies within another
        return None
    truth = frozenset({(spangram, True), *((word, False) for word in words)})
    return Case(phrase, StrandsPuzzle(rows, clue, len(truth)), truth)
