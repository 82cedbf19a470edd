"""Telling a board's rows from a title or a footer. A line that could be a row is never dropped or added unsaid."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from string import ascii_uppercase

from strands_gui.core.errors import InputError
from strands_gui.core.grid import Rows
from strands_gui.core.text import capitals, content_lines, letters_only, shortened
from strands_gui.games.tiles import SLASH, split_row

Sizes = Collection[tuple[int, int]]
_TITLE_WORD = re.compile("PUZZLE|TITLE|THEME|LETTERS")
_SLIP = 1  # the letters that a mistyped row may have too many or too few


def without_titles(lines: Sequence[str], sizes: Sizes = (), name: str = "") -> list[str]:
    """The lines that are rows. The game's usual sizes and its name settle the doubtful ones."""
    rows = list(lines)
    while len(rows) > 1 and _is_title(rows[0], rows[1:], sizes, capitals(name)):
        del rows[0]
    while len(rows) > 2 and _is_footer(rows[-1], rows[0]):
        del rows[-1]
    return rows


def doubts_about(text: str, rows: Rows, sizes: Sizes) -> tuple[str, ...]:
    """What to say of the lines that might have been taken the other way."""
    (height, width), spelt = (len(rows), len(rows[0])), [letters_only("".join(row)) for row in rows]
    lines = [line for line in content_lines(text) if _could_be_row(line, width)]
    if (height, width) not in sizes and (height - 1, width) in sizes and len(lines) == height:
        ends = f"“{shortened(spelt[0])}” or “{shortened(spelt[-1])}”"
        return (f"This board has {height} rows, one more than usual. If {ends} is not a row, take it out.",)
    dropped = [line for line in lines if letters_only(line) not in spelt] if len(lines) > height else []
    return tuple(f"“{shortened(line)}” was taken for a title, not a row." for line in dropped)


def _is_title(line: str, rest: Sequence[str], sizes: Sizes, name: str) -> bool:
    width = Counter(map(_width, rest)).most_common(1)[0][0] or 0
    named = bool(_TITLE_WORD.match(capitals(line)) or (name and capitals(line).startswith(name)))
    if not _could_be_row(line, width):
        return named or _stands_apart(line, rest)
    height = sum(_could_be_row(row, width) for row in rest)
    if (height + 1, width) in sizes and _width(line) == width:
        return False
    if named or _names_columns(line, rest):
        return True
    is_mixed_case = line not in (line.upper(), line.lower())
    return (height + 1, width) not in sizes and is_mixed_case and _stands_apart(line, rest)


def _could_be_row(line: str, width: int) -> bool:
    signs = len(re.findall(r"[^\W_]|[.?]", line))
    return ":" not in line and bool(letters_only(line)) and (abs(signs - width) <= _SLIP or _width(line) == width)


def _names_columns(line: str, rest: Sequence[str]) -> bool:
    """A spreadsheet's A,B,C, unless the board itself runs through the alphabet."""
    letters, below = letters_only(line), letters_only(rest[0])
    is_divided = len(letters) > 2 and bool(re.search("[,;]", line))
    return is_divided and ascii_uppercase.startswith(letters) and below not in ascii_uppercase


def _stands_apart(line: str, rest: Sequence[str]) -> bool:
    """Whether a first line is unlike the rows below it in more than a slip of the finger would explain."""
    if _is_prose(line):
        return _width(line) != _width(rest[-1]) or _width(line) is None
    if _width(line) == _width(rest[-1]):
        return line.isalpha() and line.istitle() and len(line) > 2 and all(row.isupper() for row in rest)
    # A phone capitalises the first letter typed, so "Ban" above "nait" is a short row.
    nearly_a_row = abs(len(line) - len(rest[-1])) <= _SLIP and rest[-1].islower()
    styled_apart = line.istitle() and not nearly_a_row and not any(row.istitle() for row in rest)
    return styled_apart or (len(rest) == 1 and bool(SLASH.search(rest[0])) and not SLASH.search(line))


def _is_footer(line: str, row: str) -> bool:
    """A last row with a stray space in it is no footer: it has about as many letters as the others."""
    return _is_prose(line) and _width(line) != _width(row) and len(letters_only(line)) > len(letters_only(row)) + 2


def _is_prose(line: str) -> bool:
    words = re.findall(r"[^\W\d_]+", line)
    return ":" in line or bool(re.search(r"\d\d", line)) or (len(words) > 1 and sum(map(len, words)) > 2 * len(words))


def _width(row: str) -> int | None:
    try:
        return len(split_row(row))
    except InputError:
        return None
