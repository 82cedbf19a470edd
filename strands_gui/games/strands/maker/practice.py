"""Practice boards, from the app's own themes."""

from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

from strands_gui.core.files import MEGABYTE, read_bytes
from strands_gui.core.folders import RESOURCES
from strands_gui.core.text import content_lines, letters_only
from strands_gui.games.strands.maker.draft import Draft, split_words

_WORDS_A_BOARD = range(4, 9)  # besides the spangram, as in the game


@cache
def themes() -> tuple[Draft, ...]:
    """Each has more words than a board holds. They are mixed, as the file keeps like with like."""
    lines = content_lines(read_bytes(RESOURCES / "practice" / "strands.txt", MEGABYTE).decode())
    fields = (line.split(" | ") for line in Random(0).sample(lines, len(lines)))
    return tuple(Draft(clue, spangram, split_words(words)) for clue, spangram, words in fields)


def selections(theme: Draft) -> list[tuple[str, ...]]:
    """Every choice of the theme's words that fills the board."""
    room, lengths = replace(theme, words=()).missing, {word: len(letters_only(word)) for word in theme.words}
    choices = (words for count in _WORDS_A_BOARD for words in combinations(theme.words, count))
    return [words for words in choices if sum(lengths[word] for word in words) == room]


def practice_draft(seed: int) -> Draft:
    """Seeds in a row go through every theme before one comes back, with another choice of words."""
    theme = themes()[seed % len(themes())]
    return replace(theme, words=Random(seed).choice(selections(theme)), seed=seed)
