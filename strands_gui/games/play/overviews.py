"""Hints about all the words that are left: how many, how long, and how they start."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from strands_gui.core.overlay import HINT
from strands_gui.games.display import Entry, counted

_FEW = 9  # lengths, which are then listed one by one


def _count(words: Sequence[str], sure: bool) -> list[Entry]:
    return [Entry(f"{'' if sure else 'About '}{counted(len(words), 'word')} left", colour=HINT, drawn=True)]


def _lengths(words: Sequence[str], sure: bool) -> list[Entry]:
    lengths = sorted(map(len, words))
    counts = (f"{count} of {length}" for length, count in Counter(lengths).items())
    told = ", ".join(map(str, lengths)) if len(lengths) <= _FEW else ", ".join(counts).replace(",", " letters,", 1)
    return [Entry(f"Lengths{'' if sure else ', probably'}: {told}", colour=HINT, drawn=True)]


def _table(words: Sequence[str], _sure: bool) -> list[Entry]:
    counts = Counter((word[0], len(word)) for word in words)
    lengths, firsts = sorted({length for _, length in counts}), sorted({first for first, _ in counts})
    rows = {first: [counts[first, length] for length in lengths] for first in firsts}
    rows["Σ"] = [sum(column) for column in zip(*rows.values(), strict=True)]
    lines = [_row(first, [str(count or "-") for count in (*row, sum(row))]) for first, row in rows.items()]
    return [replace(_row("", [*map(str, lengths), "Σ"]), muted=True), *lines]


def _row(name: str, columns: Sequence[str]) -> Entry:
    return Entry(name, detail="".join(column.rjust(4) for column in columns), columns=tuple(columns))


def _pairs(words: Sequence[str], _sure: bool) -> list[Entry]:
    """Two letters would be the whole of a shorter word."""
    counts = sorted(Counter(word[:2] for word in words if len(word) > 2).items())
    firsts = dict.fromkeys(pair[0] for pair, _ in counts)
    lines = ("  ".join(f"{pair}-{count}" for pair, count in counts if pair[0] == first) for first in firsts)
    return [Entry("By first two letters", muted=True), *map(Entry, lines)]


COUNTS: dict[str, Callable[[Sequence[str], bool], list[Entry]]] = {
    "count": _count,
    "lengths": _lengths,
    "table": _table,
    "pairs": _pairs,
}
