"""Published and made-up Strands puzzles, for the scripts that fit and measure the solver."""

import json
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.strands_boards import lay_out
from strands_gui.games.strands.puzzle import StrandsPuzzle

HELD_OUT_FROM = "2025-09-01"  # later puzzles are only ever reported on
THEMES = Path(__file__).with_name("strands_themes.txt")


class Case(NamedTuple):
    name: str  # a date, or a made-up puzzle's spangram
    puzzle: StrandsPuzzle
    truth: frozenset[tuple[str, bool]]  # each word, and whether it is the spangram

    @property
    def made_up(self) -> bool:
        return not self.name[0].isdigit()

    def bare(self) -> "Case":
        return self._replace(puzzle=replace(self.puzzle, clue=None, word_count=None))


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


def made_up_cases(boards_a_theme: int) -> list[Case]:
    cases, random = [], Random(0)
    for line in THEMES.read_text("ascii").splitlines()[1:]:
        clue, phrase, choices = line.split(" | ")
        spangram, pool = phrase.replace(" ", ""), choices.upper().split()
        sets = [words for count in range(4, 8) for words in combinations(pool, count)]
        fitting = [words for words in sets if len(spangram) + sum(map(len, words)) == 48]
        for words in random.choices(fitting, k=boards_a_theme * bool(fitting)):
            try:
                rows, _ = lay_out([spangram, *words], 8, 6, random)
            except ValueError:  # one word lies within another
                continue
            truth = frozenset({(spangram, True), *((word, False) for word in words)})
            cases.append(Case(phrase, StrandsPuzzle(rows, clue, len(truth)), truth))
    return cases
