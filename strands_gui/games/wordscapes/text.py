"""A Wordscapes level as text: perhaps a title, the wheel, then the crossword's rows."""

import re
from collections import Counter
from typing import NamedTuple

from strands_gui.core.grid import UNKNOWN
from strands_gui.core.text import capitals, content_lines
from strands_gui.games.wordscapes.puzzle import MAX_LETTERS, MAX_SIDE, SHORTEST_WORD

_TITLE = "WORDSCAPES"


class TypedLevel(NamedTuple):
    titles: list[str]
    wheel: str
    layout: list[str]


def typed_level(text: str) -> TypedLevel:
    """A row with every square filled looks like a wheel, but is spelt from the letters of the wheel above it."""
    # A crossword's row may start with "#" as a comment does, but has no space after it.
    lines = content_lines(re.sub(r"(?m)^[ \t]*(?=#[#.A-Za-z]*\s*$)", "|", text))
    lines = [line.removeprefix("|") for line in lines] or [""]
    marked = next((n for n, line in enumerate(lines) if n and re.search("[#.]", line)), len(lines))
    above = range(max(marked - 1 - MAX_SIDE, 0), marked - 1)
    wheel = next((n for n in above if all(_spells(lines[n], row) for row in lines[n + 1 : marked])), marked - 1)
    return TypedLevel(lines[:wheel], lines[wheel], lines[wheel + 1 :])


def wheel_letters(line: str) -> str:
    return re.sub(r"[\s,;/]", "", capitals(line))


def is_a_wheel(letters: str) -> bool:
    return bool(re.fullmatch(rf"[A-Z?]{{{SHORTEST_WORD},{MAX_LETTERS}}}", letters))


def could_be_wheel(line: str) -> bool:
    return is_a_wheel(letters := wheel_letters(line)) and letters != _TITLE


def _spells(line: str, row: str) -> bool:
    if not (could_be_wheel(line) and row.isalpha()):
        return False
    letters = wheel_letters(line)
    return (Counter(capitals(row)) - Counter(letters)).total() <= letters.count(UNKNOWN)
