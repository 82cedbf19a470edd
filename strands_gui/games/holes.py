"""Holes that are drawn with spaces or with #, where our own form has dots."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from math import gcd

from strands_gui.core.text import LETTER, is_comment, plain_lines

Sizes = Collection[tuple[int, int]]
_SIGN = r"(?:[^\W\d_]|[.?#])"
_CELL = rf"(?:\[[^\]]{{1,9}}\]|[Qq][Uu](?=[ ,;\t]|$)|{_SIGN})"
_ROW = re.compile(rf"(?:{_CELL})++|{_CELL}(?:[ ,;\t]++{_CELL})++[,;]*")
_SPACED = re.compile(rf" *+{_SIGN}(?: ++{_SIGN})*+")
_PACKED = re.compile(rf"(?:{LETTER}|[.? ])+")
_REMARK = re.compile(r"(?<=[^\s#])[ \t]+# *[^\W\d_]{2}[^#]*$|(?<=[^\s#])[ \t]+# [^#]*[^\W\d_]{3}[^#]*$")
_LONGEST_LINE = 1000


def with_dots(text: str, sizes: Sizes = ()) -> str:
    """The text with a dot in each hole, and with no remark after a row."""
    lines = [
        line if is_comment(line) or len(line) > _LONGEST_LINE else _REMARK.sub("", line) for line in plain_lines(text)
    ]
    return "\n".join(_spaces_as_dots(_hashes_as_dots(lines, sizes)))


def cells_in(line: str) -> int:
    """How many cells a line has if it is a plain row, in which # is one. Otherwise 0."""
    row = line.strip().replace('"', "")
    if not _ROW.fullmatch(row):
        return 0
    return len(re.findall(_CELL if re.search("[ ,;\t]", row) else rf"\[[^\]]*\]|{_SIGN}", row))


def _hashes_as_dots(lines: list[str], sizes: Sizes) -> list[str]:
    """A # that starts a line as wide as the rows is a hole, if anything else speaks for that."""
    widths = {n: width for n, line in enumerate(lines) if (width := cells_in(line)) > 1}
    lettered = [n for n in widths if re.search(r"\w", lines[n])]
    if not lettered:
        return lines
    width = Counter(widths[n] for n in lettered).most_common(1)[0][0]
    wide = [n for n in lettered if widths[n] == width]
    rows = {n for n in range(wide[0], wide[-1] + 1) if widths.get(n) == width}
    are_holes = (
        any(re.search(r"[^\s#].*#|#.*#", lines[n]) for n in rows)
        or any(is_comment(lines[n]) for n in rows - {wide[0], wide[-1]})
        or (len(rows), width) in sizes
    )
    return [line.replace("#", ".") if are_holes and n in rows else line for n, line in enumerate(lines)]


def _spaces_as_dots(lines: list[str]) -> list[str]:
    """Where letters stand in columns, an empty place is a hole. One short or shifted row is likelier a slip."""
    said = {n: line.rstrip() for n, line in enumerate(lines) if line.strip() and not is_comment(line)}
    rows = {n: line for n, line in said.items() if _SPACED.fullmatch(line)}
    if is_packed := 2 * len(rows) <= len(said):
        rows = {n: line for n, line in said.items() if _PACKED.fullmatch(line) and not _is_mixed_case(line)}
    columns = {column for row in rows.values() for column, sign in enumerate(row) if sign != " "}
    if len(rows) < 3 or len(columns) < 2 or max(columns) > _LONGEST_LINE:
        return lines
    left, right = min(columns), max(columns) + 1
    pitch = 1 if is_packed else gcd(*(column - left for column in columns))
    drawn = [row.ljust(right)[left:right:pitch] for row in rows.values()]
    if (pitch == 1 and not is_packed) or not _is_a_shape(drawn):
        return lines
    dotted = {n: row.replace(" ", ".") for n, row in zip(rows, drawn, strict=True)}
    return [dotted.get(n, line) for n, line in enumerate(lines)]


def _is_a_shape(rows: Sequence[str]) -> bool:
    spans_it = [row == row.strip() for row in rows]
    lost_its_indent = rows[0][0] != " " and not spans_it[0] and rows[1][0] == " "  # as chats trim a message
    is_divided = any(" " in row.strip() for row in rows) and len({re.sub(r"\S", "x", row) for row in rows}) == 1
    has_a_widest = any(spans_it[1:-1]) or any(" " not in row for row in rows)
    if not has_a_widest or lost_its_indent or is_divided:
        return False
    # A space within the first line or the last may be a title's or a footer's.
    holed = [row[0] == " " for row in (rows[0], rows[-1])] + [" " in row.rstrip() for row in rows[1:-1]]
    return sum(holed) > 1 or (all(spans_it) and any(holed))


def _is_mixed_case(line: str) -> bool:
    return line not in (line.upper(), line.lower())
