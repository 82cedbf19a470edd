"""Squaredle's own numbers of required words, and the likeliest words that make them."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from strands_gui.core.errors import InputError
from strands_gui.core.text import shortened
from strands_gui.games.boggle.puzzle import MOST_REQUIRED, BogglePuzzle, ByLength
from strands_gui.games.boggle.rules import SQUAREDLE
from strands_gui.games.display import counted

LONGEST = 99  # letters
_PAIR = re.compile(
    r"(?i)(\d+)\s*(?:[:=]|-?\s*letters?\b(?:\s*words?\b)?\s*[:=]?)\s*(?:\d+\s*/\s*)?(\d+)(?:\s*words?\b)?"
)
_EXAMPLE = "as 4:20 5:12 6:3, or the numbers alone from 4 letters up"


def by_length_from_text(text: str) -> dict[int, int]:
    """'4:20, 6:3', '4 letters: 20, 6 letters: 3' and '20 0 3' all give {4: 20, 6: 3}."""
    pairs, rest = _PAIR.findall(text), _PAIR.sub(" ", text)
    if not re.fullmatch(r"[\s,;]*" if pairs else r"[\d\s,;]*", rest) or re.search(r"\d{9}", text):
        raise InputError(f"“{shortened(text.strip())}” is not a count of words by length. Give it {_EXAMPLE}.")
    numbered = pairs or list(enumerate(re.findall(r"\d+", rest), SQUAREDLE.min_length))
    counts = {int(length): int(count) for length, count in numbered}
    if len(counts) < len(numbered):
        raise InputError(f"“{shortened(text.strip())}” has a length twice. Give each once.")
    if not all(SQUAREDLE.min_length <= length <= LONGEST for length in counts):
        raise InputError(f"Required words have from {SQUAREDLE.min_length} to {LONGEST} letters. Give them {_EXAMPLE}.")
    if max(counts.values(), default=0) > MOST_REQUIRED:
        raise InputError(f"The limit is {MOST_REQUIRED:,} required words of a length. Check the numbers.")
    return counts


def by_length_of(counts: Mapping[int, int]) -> ByLength:
    return tuple(sorted(counts.items())) if any(counts.values()) else ()


def by_length_text(counts: ByLength) -> str:
    return " ".join(f"{length}:{count}" for length, count in counts)


def fitted(ranked: Sequence[str], puzzle: BogglePuzzle) -> set[str]:
    """From words that come likeliest first. A length with no count has only what the number in all leaves over."""
    counts, taken = dict(puzzle.by_length), set[str]()
    for length, count in counts.items():
        taken.update([word for word in ranked if len(word) == length][:count])
    left_over = max((puzzle.word_count or 0) - sum(counts.values()), 0)
    return taken.union([word for word in ranked if len(word) not in counts][:left_over])


def misfit(required: set[str], puzzle: BogglePuzzle) -> str | None:
    """A note for the player, unless the words make every total that was given."""
    made = Counter(map(len, required))
    missed = [
        f"{made[length]:,} of {length} letters rather than {count:,}"
        for length, count in puzzle.by_length
        if made[length] != count
    ]
    if puzzle.word_count not in (None, len(required)):
        missed.append(f"{counted(len(required), 'word')} in all rather than {puzzle.word_count:,}")
    nearest, remedy = " and ".join(missed), "Check the totals and the letters."
    return f"No choice of words meets the game’s totals. The nearest has {nearest}. {remedy}" if missed else None
