"""Published Strands puzzles, for the scripts that fit and measure the solver."""

import json
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from strands_gui.games.strands.puzzle import StrandsPuzzle

HELD_OUT_FROM = "2025-09-01"  # later puzzles are only ever reported on


class Case(NamedTuple):
    date: str
    puzzle: StrandsPuzzle
    truth: frozenset[tuple[str, bool]]  # each word, and whether it is the spangram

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
