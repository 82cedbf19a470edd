"""A crossword's rows as people draw them, or save them from a spreadsheet."""

import re
from collections.abc import Sequence
from math import gcd

from strands_gui.core.errors import InputError
from strands_gui.core.grid import UNKNOWN
from strands_gui.core.text import as_printed, is_letters, shortened
from strands_gui.games.wordscapes.puzzle import GAP, SQUARE

_DIVIDER = re.compile(r"[,;\t|]")
_OTHER_GAPS = re.compile("[-_–—·]")
_REMEDY = "Write # for a square, a dot for a gap, and a letter for a filled square."


def crossword_rows(typed: Sequence[str]) -> list[str]:
    """Rows of SQUARE, GAP and capitals. They may differ in length."""
    rows = [_undivided(as_printed(row)).rstrip() for row in typed]
    has_squares = any(SQUARE in row for row in rows)
    rows = _unspaced([_OTHER_GAPS.sub(GAP, row) if has_squares else row for row in rows])
    for row, as_typed in zip(rows, typed, strict=True):
        is_unclear = UNKNOWN in row and has_squares and not any(GAP in each for each in rows)  # it may be the gap
        strangers = (sign for sign in row if sign not in SQUARE + GAP + UNKNOWN and not is_letters(sign))
        if stranger := UNKNOWN if is_unclear else next(strangers, ""):
            where = f"“{shortened(stranger)}” in the crossword’s row “{shortened(as_typed.strip())}”"
            raise InputError(f"{where} could be a square or a gap. {_REMEDY}")
    return [row.replace(UNKNOWN, SQUARE) for row in rows]


def _undivided(row: str) -> str:
    """A space for each empty cell."""
    cells = _DIVIDER.split(row.replace('"', "").strip("|"))
    if all(len(cell.strip()) < 2 for cell in cells) and len(cells) > 1:
        return "".join(cell.strip() or " " for cell in cells)
    return "".join(cell or " " for cell in cells) if sum(bool(cell.strip()) for cell in cells) == 1 else row


def _unspaced(rows: list[str]) -> list[str]:
    """A space is a gap, unless it only indents the rows or sets their cells apart."""
    bare = [row.strip() for row in rows]
    has_dots = any(GAP in row for row in rows)
    if has_dots and (any(row.startswith(GAP) for row in bare) or len(set(map(len, bare))) == 1):
        rows = bare
    indent = min((len(row) - len(row.lstrip()) for row in rows if row), default=0)
    rows = [row[indent:] for row in rows]
    pitch = gcd(*(column for row in rows for column, sign in enumerate(row) if sign != " ")) or 1
    rows = [row[::2] if pitch == 1 and GAP in row and not row[1::2].strip() else row[::pitch] for row in rows]
    return [row.replace(" ", GAP) for row in rows]
