"""Rows of tiles as people type and save them."""

import re
from collections import Counter
from collections.abc import Sequence

from strands_gui.core.errors import InputError
from strands_gui.core.grid import Rows
from strands_gui.core.text import content_lines, shortened
from strands_gui.games.holes import Sizes, with_dots
from strands_gui.games.tiles import SLASH, split_row, tiles_in
from strands_gui.games.titles import without_titles

MAX_TEXT = 200_000  # far more than the largest board needs
_COLUMN_NUMBERS = re.compile(r"[\d\s,;]+")
_ROW_NUMBER = re.compile(r"(?i)^(?:row ?)?\d{1,3}(?:[.):]\s*|[,;\s]\s*)")


def parse_rows(text: str, sizes: Sizes = (), name: str = "") -> Rows:
    """'bana/nait' gives (('B', 'A', 'N', 'A'), ('N', 'A', 'I', 'T')). A game's sizes and name help to spot titles."""
    if len(text) > MAX_TEXT:
        raise InputError("This text is far too long to be a board. Give only the rows of letters.")
    text = _tabs_as_commas(with_dots(text, sizes))
    lines = [line for line in content_lines(text) if not _COLUMN_NUMBERS.fullmatch(line)]
    if len(numbered := [_ROW_NUMBER.sub("", line) for line in lines if _ROW_NUMBER.match(line)]) > 2:
        lines = numbered if all(map(_ROW_NUMBER.match, lines[-len(numbered) :])) else lines
    lines = without_titles(lines, sizes, name)
    rows = _split_line(lines[0]) if len(lines) == 1 else lines
    return rectangle(_spreadsheet(rows) or [split_row(row) for row in rows])


def folded(rows: Rows, sizes: Sequence[tuple[int, int]]) -> Rows:
    """A board typed as one long row or column, cut into rows if it has just the tiles for one of these sizes."""
    tiles = [tile for row in rows for tile in row]
    is_one_line = len(rows) == 1 or len(rows[0]) == 1
    for height, width in sizes:
        if is_one_line and len(tiles) == height * width:
            return tuple(tuple(tiles[start : start + width]) for start in range(0, len(tiles), width))
    return rows


def not_a_board(count: int, sizes: Sequence[tuple[int, int]], example: str) -> str:
    """What to say of one long row that `folded` could not cut up."""
    height, width = min(sizes, key=lambda size: abs(size[0] * size[1] - count))
    off = count - height * width
    if abs(off) > width:
        return f"That is only one line. Divide the rows by slashes or lines, as in {example}."
    fault, remedy = ("too many", "Take out what is extra") if off > 0 else ("too few", "Add what is missing")
    return (
        f"That is {count} letters, {abs(off)} {fault} for {height} rows of {width}. "
        f"{remedy}, or divide the rows by slashes to see which one is wrong."
    )


def rectangle(rows: Sequence[Sequence[str]]) -> Rows:
    if not any(rows):
        raise InputError("There are no letters. Give rows such as BANA/NAIT/FRUL/EIEP/MLAP.")
    width = Counter(map(len, rows)).most_common(1)[0][0]
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise InputError(
                f"Row {number} has {len(row)} tiles where others have {width}: “{shortened(' '.join(row))}”. "
                "Make the rows equally long, with a dot for a hole."
            )
    return tuple(map(tuple, rows))


def format_rows(rows: Rows) -> str:
    return "/".join("".join(f"[{tile}]" if len(tile) > 1 else tile or "." for tile in row) for row in rows)


def _tabs_as_commas(text: str) -> str:
    """Where tabs divide the tiles, one at either end of a line marks a hole, and must not be trimmed as a space."""
    lines = text.splitlines()
    is_table = [bool(re.search(r"\S *\t+ *\S", line)) and not re.search("[,;#]", line) for line in lines]
    if sum(is_table) < 2:
        return text
    return "\n".join(line if re.search("[,;#]", line) else line.replace("\t", ",") for line in lines)


def _spreadsheet(rows: Sequence[str]) -> list[tuple[str, ...]]:
    """Rows divided by commas, where an empty field at either end is a hole unless its whole column is empty."""
    table = [re.split("[,;]", row) for row in rows]
    is_ragged, starts_with_hole = len(set(map(len, table))) != 1, any(not row[0].strip() for row in table)
    if (is_ragged and not starts_with_hole) or any(re.search(r"\S\s+\S", field) for row in table for field in row):
        return []
    used = sorted({n for row in table for n, field in enumerate(row) if field.strip()})
    if len(used) < 2:
        return []
    return [tiles_in(row, fields[used[0] : used[-1] + 1]) for row, fields in zip(rows, table, strict=True)]


def _split_line(line: str) -> list[str]:
    for divider in (SLASH, re.compile(r"\s+"), re.compile(",")):
        rows = [row for row in divider.split(line) if row.strip(" ,;")]
        if len(rows) > 1:
            return rows
    return [line]
