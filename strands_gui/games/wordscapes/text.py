"""A Wordscapes level as text: perhaps a title, the wheel, then the crossword's rows."""

import re
from collections import Counter
from typing import NamedTuple

from strands_gui.core.errors import InputError
from strands_gui.core.grid import UNKNOWN
from strands_gui.core.text import (
    LETTER,
    as_printed,
    capitals,
    is_comment,
    is_letters,
    plain_lines,
    printed_word,
    shortened,
)
from strands_gui.games.wordscapes.puzzle import MAX_LETTERS, MAX_SIDE, SHORTEST_WORD

_TITLE = "WORDSCAPES"
_LABEL = re.compile(r"(?i)^\s*(?:wheel|letters|crossword|layout|grid) *:\s*")
# A # and then a word, with no squares or dots in between or hard behind: a comment, unless the wheel spells it.
_WORDY = re.compile(r"\s*+#++(?![._]|\S*[#.]\S*\s*$)[^#]*?[^\W\d_]{2}")
_ORNAMENT = re.compile(r"\s*#+(?: +[-=*~_]{3,}[ #]*| +\d.*|[1-9]\d*\s*)$")
_SIGNS_OF_A_ROW = re.compile(r'(?:[^\W\d]|[-#.?\s,;|"–—·])+')
_NO_LETTERS = re.compile(r'[-#.?_\s,;|"–—·]+')
_MOST_LINES = 2000


class TypedLevel(NamedTuple):
    wheel: str
    layout: list[str]
    doubts: tuple[str, ...]  # about lines that might have been taken the other way


def typed_level(text: str) -> TypedLevel:
    lines = [line for line in (_LABEL.sub("", line) for line in plain_lines(text)) if line.strip(' \t,;"')]
    lines = [line for line in lines if not _ORNAMENT.match(line)]
    place = _wheel_place(lines) if len(lines) <= _MOST_LINES else len(lines)
    if place is None:
        raise InputError("There is no wheel. Give its letters on one line, and any crossword under it.")
    titles = [line.strip() for line in lines[:place] if not is_comment(line)]
    if len(titles) > MAX_SIDE or place == len(lines):
        raise InputError("This looks like a list of words. Give the wheel on one line, and any crossword under it.")
    wheel, below = re.sub(r"\s#.*[^\W_]{2}.*", "", lines[place]), lines[place + 1 :]
    above = [line for line in lines[:place] if _is_drawn(line)]
    if not below and any(map(_has_a_gap, above)):
        below, above = [line for line in lines[:place] if re.search("[#.]", line)], []
    while below and _is_footer(below[-1], wheel):
        below.pop()
    has_spaces = any(re.search(r"\S +\S|^ ", line) for line in below if not _WORDY.match(line))
    layout = [line for line in below if _is_row(line, wheel, has_spaces)]
    _check_for_remarks(layout, wheel)
    doubts = [
        *(
            f"“{shortened(line)}” was taken for a title, and {wheel_letters(wheel)} for the wheel."
            for line in filter(could_be_wheel, titles[-1:])
        ),
        *(f"“{shortened(line.strip())}” is above the wheel, so it was not taken for a row." for line in above),
        *filter(None, (_doubt_about(line, wheel, has_spaces) for line in below)),
    ]
    return TypedLevel(wheel, layout, tuple(dict.fromkeys(doubts)))


def draws_a_crossword(text: str) -> bool:
    drawn = list(filter(_is_drawn, plain_lines(text)))
    return len(drawn) > 1 and any(map(_has_a_gap, drawn)) and any("##" in re.sub(r'[ \t,;"]', "", row) for row in drawn)


def wheel_letters(line: str) -> str:
    return re.sub(r'[\s,;/"|-]', "", as_printed(line))


def is_a_wheel(letters: str) -> bool:
    return SHORTEST_WORD <= len(letters) <= MAX_LETTERS and is_letters(letters.replace(UNKNOWN, "A"))


def could_be_wheel(line: str) -> bool:
    return is_a_wheel(letters := wheel_letters(line)) and letters != _TITLE


def _wheel_place(lines: list[str]) -> int | None:
    """A row with every square filled looks like a wheel, but is spelt from the letters of the wheel above it."""
    places = [n for n, line in enumerate(lines) if not _WORDY.match(line)]
    first = next((n for n in places if not is_comment(lines[n]) and not _is_drawn(lines[n])), None)
    if first is None:
        return None
    marked = next((n for n in places if n > first and _is_marked(lines[n])), len(lines))
    above = [n for n in places if first <= n < marked][-MAX_SIDE - 1 :]
    wheels = (n for at, n in enumerate(above) if all(_spells(lines[n], lines[row]) for row in above[at + 1 :]))
    return next(wheels)


def _is_marked(line: str) -> bool:
    return bool(_NO_LETTERS.fullmatch(line) or (re.search("[#._]", line) and not re.search(r"\w{3} +#? *\w\w", line)))


def _is_drawn(line: str) -> bool:
    return "#" in line and bool(_NO_LETTERS.fullmatch(line)) and not _ORNAMENT.match(line)


def _has_a_gap(line: str) -> bool:
    return bool(line.strip().strip("#"))


def _spells(line: str, row: str) -> bool:
    if not (could_be_wheel(line) and _SIGNS_OF_A_ROW.fullmatch(row)):
        return False
    letters = capitals(wheel_letters(line))
    lacking = (Counter(run) - Counter(letters) for run in re.findall(f"{LETTER}+", capitals(row)))
    return all(short.total() <= letters.count(UNKNOWN) for short in lacking)


def _is_row(line: str, wheel: str, has_spaces: bool) -> bool:
    """A line such as "# PLAN" is a square, a gap and a word only where other rows have spaces too."""
    if not _WORDY.match(line):
        return True
    return _spells(wheel, line) and (not _opens_as_a_comment(line) or (has_spaces and _is_cased_as(line, wheel)))


def _doubt_about(line: str, wheel: str, has_spaces: bool) -> str | None:
    said, is_spelt = f"“{shortened(line.strip())}” was taken for", _spells(wheel, line)
    if _is_row(line, wheel, has_spaces):
        if UNKNOWN in line:
            return "A question mark in the crossword was taken for a square."
        return f"{said} a row, not a comment." if _opens_as_a_comment(line) else None
    has_a_slip = len(set(printed_word(line)) - set(wheel_letters(wheel))) < 2 or " " not in line.strip()
    could_be_row = is_spelt or (has_a_slip and _is_cased_as(line, wheel) and _SIGNS_OF_A_ROW.fullmatch(line))
    return f"{said} a comment, not a row." if could_be_row else None


def _opens_as_a_comment(line: str) -> bool:
    return bool(re.match(r"\s*#+ [^\W\d_]{2}[^#]*$", line))


def _is_cased_as(line: str, wheel: str) -> bool:
    return line.isupper() == wheel.isupper()


def _is_footer(line: str, wheel: str) -> bool:
    return (
        not is_comment(line)
        and len(re.findall(r"[^\W\d_]{2,}", line)) > 1
        and not ("#" in line or ".." in line or _spells(wheel, line))
    )


def _check_for_remarks(layout: list[str], wheel: str) -> None:
    """Spaces are gaps, so a remark beside a row would pass for squares."""
    for row in layout:
        if re.search(r"\S +[^\W\d_]{2}", row) and could_be_wheel(wheel) and not _spells(wheel, row):
            raise InputError(
                f"The row “{shortened(row.strip())}” has letters that the wheel cannot spell. "
                "Mend them, or put a comment on a line of its own."
            )
