"""Squaredle's counts of its required words."""

from collections import Counter
from collections.abc import Iterable, Sequence

from strands_gui.core.grid import Cell
from strands_gui.games.boggle.puzzle import BoggleWord


def required_words(words: Iterable[BoggleWord]) -> list[BoggleWord]:
    return [word for word in words if word.common]


def counts_by_length(words: Iterable[BoggleWord]) -> dict[int, int]:
    return dict(sorted(Counter(len(word.word) for word in words).items()))


def starts_and_uses(words: Sequence[BoggleWord]) -> tuple[Counter[Cell], Counter[Cell]]:
    """For each cell, the words that start on it and those that use it. A word with two paths counts on one."""
    return Counter(word.path[0] for word in words), Counter(cell for word in words for cell in word.path)
