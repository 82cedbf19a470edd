"""Telling a board's rows from a title or a footer. A line that could be a row is never dropped or added unsaid."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from strands_gui.core.errors import InputError
from strands_gui.core.grid import Rows
from strands_gui.core.languages import ENGLISH
from strands_gui.core.text import capitals, content_lines, is_comment, plain_lines, printed_word, shortened
from strands_gui.games.holes import Sizes, cells_in, with_dots
from strands_gui.games.tiles import SLASH, split_row

_TITLE_WORD = re.compile("PUZZLE|TITLE|THEME|LETTERS")
_ROW_LABEL = re.compile(r"(?i)^row ?\d")
_DATA = re.compile(r"[^\W\d]: *[^\W\d]|[^\W\d]{2}, *[^\W\d]{2,}, *[^\W\d]{2}")  # "Spangram: fruit", or a list
_FIRST_CELL_ONLY = re.compile(r"[^\W\d]{5,}[,;]+")  # of a spreadsheet, and too long for a tile
_FORM_FIELD = re.compile("(?i)puzzle|title|theme|name|date|author|by:|source")
_CELLS_FIRST = re.compile(r"[,;]*(?:[^\W\d]{1,2}[,;] *){3}")
_MOST_DOUBTS = 5
_LONGEST_STRIP = 8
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
    text, width = with_dots(text, sizes), len(rows[0])
    comments = [line.strip() for line in plain_lines(text) if is_comment(line) and printed_word(line)]
    doubts = [
        *_doubts_about_shape(text, rows, sizes),
        *(
            f"“{shortened(line)}” was taken for a comment. If it is a row, put a dot for each hole."
            for line in comments
            if abs(cells_in(line) - width) <= _SLIP * ("#" in line[1:]) and cells_in(line)
        ),
    ]
    for line in left_out(text, rows):
        if _could_be_row(line, width):
            doubts.append(f"“{shortened(line)}” was taken for a title, not a row.")
        elif _starts_with_a_row(line, width) or (_DATA.search(line) and not _FORM_FIELD.match(line)):
            doubts.append(f"“{shortened(line)}” was left out, as it is not a row.")
    return tuple(doubts[:_MOST_DOUBTS])


def left_out(text: str, rows: Rows) -> list[str]:
    """The lines whose letters are not on the board."""
    board = printed_word("".join(map("".join, rows)))
    return [line for line in content_lines(text) if printed_word(_ROW_LABEL.sub("", line)) not in board]


def _doubts_about_shape(text: str, rows: Rows, sizes: Sizes) -> Iterator[str]:
    (height, width), spelt = (len(rows), len(rows[0])), [printed_word("".join(row)) for row in rows]
    lines = [line for line in content_lines(text) if _could_be_row(line, width)]
    blocks = [[printed_word(line) for line in content_lines(block)] for block in re.split(r"\n\s*\n", text)]
    if (height, width) in sizes:
        return
    if (height - 1, width) in sizes and len(lines) == height:
        ends = f"“{shortened(spelt[0])}” or “{shortened(spelt[-1])}”"
        yield f"This board has {height} rows, one more than usual. If {ends} is not a row, take it out."
    elif height > 3 and spelt[:1] in blocks and spelt[1:] in blocks:
        yield f"“{shortened(spelt[0])}” was taken for the first row. If it is a title, take it out."
    elif min(height, width) == 1 and height * width > _LONGEST_STRIP:
        yield f"These {height * width} tiles were taken as one line. For a board, divide the rows by slashes or lines."
    elif all(len(tile) > 2 and tile.isalpha() for row in rows for tile in row):
        yield f"“{rows[0][0]}” was taken for one tile. If it is a row, put each row on a line of its own."


def _starts_with_a_row(line: str, width: int) -> bool:
    """As one does that has a remark beside it, or a second row."""
    first, *rest = re.split(r"\s*[(/<]|\s-+\s|\s+(?=\S\S)", line.rpartition(": ")[2], maxsplit=1)
    is_two_rows = bool(rest) and cells_in(rest[0]) == width
    return cells_in(first) == width and (first.isupper() or is_two_rows or (first.islower() and not _is_words(line)))


def _is_words(line: str) -> bool:
    return line.replace(" ", "").isalpha()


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
    return ":" not in line and bool(printed_word(line)) and (abs(signs - width) <= _SLIP or _width(line) == width)


def _names_columns(line: str, rest: Sequence[str]) -> bool:
    """A spreadsheet's A,B,C, unless the board itself runs through the alphabet."""
    letters, below = printed_word(line), printed_word(rest[0])
    is_divided = len(letters) > 2 and bool(re.search("[,;]", line))
    return is_divided and ENGLISH.alphabet.startswith(letters) and below not in ENGLISH.alphabet


def _stands_apart(line: str, rest: Sequence[str]) -> bool:
    """Whether a first line is unlike the rows below it in more than a slip of the finger would explain."""
    if _FIRST_CELL_ONLY.fullmatch(line) and re.search(r"\w[,;]+\w", rest[-1]):
        return True
    if _is_prose(line):
        return _width(line) != _width(rest[-1]) or _width(line) is None
    if _width(line) == _width(rest[-1]):
        rows = (row for row in rest if not _is_prose(row))
        return line.isalpha() and line.istitle() and len(line) > 2 and all(row.isupper() for row in rows)
    # A phone capitalises the first letter typed, so "Ban" above "nait" is a short row.
    nearly_a_row = abs(len(line) - len(rest[-1])) <= _SLIP and rest[-1].islower()
    styled_apart = line.istitle() and not nearly_a_row and not any(row.istitle() for row in rest)
    return styled_apart or (len(rest) == 1 and bool(SLASH.search(rest[0])) and not SLASH.search(line))


def _is_footer(line: str, row: str) -> bool:
    """A last row with a stray space in it is no footer: it has about as many letters as the others."""
    return _is_prose(line) and _width(line) != _width(row) and len(printed_word(line)) > len(printed_word(row)) + 2


def _is_prose(line: str) -> bool:
    words = [] if _CELLS_FIRST.match(line) else re.findall(r"[^\W\d_]+", line)  # a row with a remark is still a row
    return ":" in line or bool(re.search(r"\d\d", line)) or (len(words) > 1 and sum(map(len, words)) > 2 * len(words))


def _width(row: str) -> int | None:
    try:
        return len(split_row(row))
    except InputError:
        return None
