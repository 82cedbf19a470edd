"""What Squaredle and Spelling Bee made of the words that their puzzles allowed, for fitting familiarity."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from strands_gui.core.job import Job
from strands_gui.words.grid.trails import words_on_grid
from strands_gui.words.lists.vocabulary import Vocabulary

SHORTEST = 4
Puzzle = tuple[set[str], set[str]]
"""The words that could be made, and those that the game took."""


def squaredle_puzzles(cases: Path, listed: Vocabulary) -> Iterator[Puzzle]:
    for case in map(json.loads, (cases / "squaredle.jsonl").read_bytes().splitlines()):
        yield set(words_on_grid(case["rows"], listed, SHORTEST, Job())), set(case["required"])


def bee_puzzles(cases: Path, listed: Vocabulary) -> Iterator[Puzzle]:
    few = [(word, letters) for word in listed.words if len(word) >= SHORTEST and len(letters := set(word)) <= 7]
    for case in map(json.loads, (cases / "bee-puzzles.jsonl").read_bytes().splitlines()):
        hive = set(case["letters"])
        yield {word for word, letters in few if case["must"] in letters and letters <= hive}, set(case["words"])


class Verdicts(NamedTuple):
    places: list[int]  # in the vocabulary
    taken: list[bool]


def verdicts_of(puzzles: Iterable[Puzzle], listed: Vocabulary) -> Verdicts:
    """A game's verdict on a word counts once."""
    taken = {listed.index(word): word in official for made, official in puzzles for word in sorted(made)}
    return Verdicts(list(taken), list(taken.values()))
