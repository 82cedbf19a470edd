"""Squaredle's totals, among the lines of print round its board."""

import re
from collections.abc import Sequence
from dataclasses import replace

from strands_gui.core.picture import Phrase
from strands_gui.games.boggle.puzzle import BogglePuzzle

_COUNTER = re.compile(r"(?i)words[a-z :]*(\d{1,3}) ?/ ?(\d{1,3})$|^(\d{1,3}) ?/ ?(\d{1,3}) words")
_LENGTH, _LEFT = re.compile(r"(?i)(\d{1,2})[- ]letters"), re.compile(r"(?i)(\d{1,3}) (?:words? )?left")


def with_totals_shown(puzzle: BogglePuzzle, phrases: Sequence[Phrase]) -> BogglePuzzle:
    """The words left of each length are its total only while none is found."""
    lines = _lines([each for each in phrases if not each.at_edge])
    counters = (match for each in (*(each.text for each in phrases), *lines) if (match := _COUNTER.search(each)))
    if (counter := next(counters, None)) is None:
        return puzzle
    found, total = (int(number) for number in counter.groups() if number)
    pairs = ((_LENGTH.findall(line), _LEFT.findall(line)) for line in lines if not found)
    by_length = {int(lengths[0]): int(left[0]) for lengths, left in pairs if len(lengths) == len(left) == 1}
    if found > total or not total or sum(by_length.values()) > total:
        return puzzle
    return replace(puzzle, word_count=total, by_length=tuple(sorted(by_length.items())))


def _lines(phrases: Sequence[Phrase]) -> list[str]:
    """Each phrase with those that stand level with it on its right."""
    ordered = sorted(phrases, key=lambda each: each.left)
    return [
        " ".join(other.text for other in ordered[place:] if abs(other.top - each.top) < each.height / 2)
        for place, each in enumerate(ordered)
    ]
