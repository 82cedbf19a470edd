"""The tables that players know, of the likely words that are still to be found."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from strands_gui.games.display import Entry, counted
from strands_gui.games.play.hints import Ladder
from strands_gui.games.spelling_bee.puzzle import BeeWord

_MOST_PANGRAM_LETTERS = 4


def ladders(left: Sequence[BeeWord]) -> dict[str, Ladder]:
    """The two tables, then the start of each pangram, a letter at a time."""
    words = [each.word for each in left]
    pangrams = {f"pangram {each.word}": _pangram_rungs(each.word) for each in left if each.pangram}
    return {"lengths": [_by_length(words)], "pairs": [_by_pair(words)], **pangrams} if left else {}


def _by_length(words: Sequence[str]) -> list[Entry]:
    counts = Counter((word[0], len(word)) for word in words)
    lengths, firsts = sorted({length for _, length in counts}), sorted({first for first, _ in counts})
    rows = {first: [counts[first, length] for length in lengths] for first in firsts}
    rows["Σ"] = [sum(column) for column in zip(*rows.values(), strict=True)]
    lines = [_row(first, [str(count or "-") for count in (*row, sum(row))]) for first, row in rows.items()]
    return [replace(_row("", [*map(str, lengths), "Σ"]), muted=True), *lines]


def _row(name: str, columns: Sequence[str]) -> Entry:
    return Entry(name, detail="".join(column.rjust(4) for column in columns), columns=tuple(columns))


def _by_pair(words: Sequence[str]) -> list[Entry]:
    counts = sorted(Counter(word[:2] for word in words).items())
    firsts = dict.fromkeys(pair[0] for pair, _ in counts)
    lines = ("  ".join(f"{pair}-{count}" for pair, count in counts if pair[0] == first) for first in firsts)
    return [Entry("By first two letters", muted=True), *map(Entry, lines)]


def _pangram_rungs(word: str) -> Ladder:
    starts = (word[:known] for known in range(1, _MOST_PANGRAM_LETTERS + 1))
    return [[Entry(f"Pangram: {start}…", detail=counted(len(word), "letter"))] for start in starts]
