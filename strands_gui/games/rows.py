"""Rows of tiles as people type and save them."""

import re
from collections import Counter
from collections.abc import Sequence

from strands_gui.core.errors import InputError
from strands_gui.core.grid import Rows
from strands_gui.core.text import capitals, content_lines, letters_only, shortened

MAX_TEXT = 200_000  # far more than the largest board needs
_TILE = re.compile(r"[A-Z]{1,4}(/[A-Z]{1,4}|-)?|-[A-Z]{1,4}")
_PIECE = re.compile(r"\[[^\]]*\]|.")
_SLASH = re.compile(r"/(?![^\[\]]{0,9}\])")  # one that is not inside brackets
_DIVIDER = re.compile(r" *[,;\t|] *| +")
_COLUMN_NUMBERS = re.compile(r"[\d\s,;]+")
_ROW_NUMBER = re.compile(r"^\d{1,3}(?:[.):]\s*|[,;\s]\s*)")
_GAME_NAME = re.compile("STRANDS|BOGGLE|GRIDOGRAM|PUZZLE|TITLE|THEME")


def parse_tile(text: str, single_letter: bool = False) -> str:
    tile = capitals(text).strip().strip("\"'")
    if tile.startswith("[") and tile.endswith("]"):
        tile = tile[1:-1]
    if tile in ("", "."):
        return ""
    if single_letter and not re.fullmatch("[A-Z]", tile):
        raise InputError(f"“{shortened(text)}” is not a single letter. Give each cell one letter from A to Z.")
    if not _TILE.fullmatch(tile):
        raise InputError(f"“{shortened(text)}” is not a tile. Use a letter, QU, U/M, DE-, -ER, or a dot for a hole.")
    return tile


def parse_rows(text: str) -> Rows:
    """'bana/nait' gives (('B', 'A', 'N', 'A'), ('N', 'A', 'I', 'T'))."""
    if len(text) > MAX_TEXT:
        raise InputError("This text is far too long to be a board. Give only the rows of letters.")
    lines = [line for line in content_lines(text) if not _COLUMN_NUMBERS.fullmatch(line)]
    if len(numbered := [_ROW_NUMBER.sub("", line) for line in lines if _ROW_NUMBER.match(line)]) > 2:
        lines = numbered if all(map(_ROW_NUMBER.match, lines[-len(numbered) :])) else lines
    while len(lines) > 1 and _is_title(lines[0], lines[1:]):
        del lines[0]
    while len(lines) > 2 and _is_footer(lines[-1], lines[0]):
        del lines[-1]
    rows = _split_line(lines[0]) if len(lines) == 1 else lines
    return rectangle(_spreadsheet(rows) or [split_row(row) for row in rows])


def folded(rows: Rows, sizes: Sequence[tuple[int, int]]) -> Rows:
    """A board typed as one long row or column, cut into rows if it has just the tiles for one of these sizes."""
    tiles = [tile for row in rows for tile in row]
    for height, width in sizes if min(len(rows), len(rows[0])) == 1 else ():
        if len(tiles) == height * width:
            return tuple(tuple(tiles[start : start + width]) for start in range(0, len(tiles), width))
    return rows


def split_row(row: str) -> list[str]:
    """The tiles of one row. Two commas together leave a hole, as in a spreadsheet."""
    row = capitals(row).strip().strip("/,;| ").strip("\"'")
    try:
        return [parse_tile(piece) for piece in (_DIVIDER.split(row) if _DIVIDER.search(row) else _PIECE.findall(row))]
    except InputError as error:
        raise InputError(f"In the row “{shortened(row)}”, {error}") from None


def rectangle(rows: Sequence[Sequence[str]]) -> Rows:
    if not any(rows):
        raise InputError("There are no letters. Give rows such as BANA/NAIT/FRUL/EIEP/MLAP.")
    width = Counter(map(len, rows)).most_common(1)[0][0]
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise InputError(
                f"Row {number} has {len(row)} tiles where others have {width}. "
                "Make the rows equally long, with a dot for a hole."
            )
    return tuple(map(tuple, rows))


def format_rows(rows: Rows) -> str:
    return "/".join("".join(f"[{tile}]" if len(tile) > 1 else tile or "." for tile in row) for row in rows)


def _spreadsheet(rows: Sequence[str]) -> list[tuple[str, ...]]:
    """Rows with equally many commas, where an empty field at either end is a hole unless its whole column is empty."""
    table = [re.split("[,;]", row) for row in rows]
    if len(set(map(len, table))) != 1 or any(re.search(r"\S\s+\S", field) for row in table for field in row):
        return []
    columns = list(zip(*table, strict=True))
    used = [n for n, column in enumerate(columns) if "".join(column).strip()]
    return [tuple(map(parse_tile, row[used[0] : used[-1] + 1])) for row in table] if len(used) > 1 else []


def _split_line(line: str) -> list[str]:
    for divider in (_SLASH, re.compile(r"\s+"), re.compile(",")):
        rows = [row for row in divider.split(line) if row.strip(" ,;")]
        if len(rows) > 1:
            return rows
    return [line]


def _is_title(line: str, rest: Sequence[str]) -> bool:
    """Whether a first line is unlike the rows below it in more than a slip of the finger would explain."""
    if _GAME_NAME.match(capitals(line)) and _width(line) != _width(rest[-1]):
        return True
    if _is_prose(line):
        return _width(line) != _width(rest[-1]) or _width(line) is None
    if _width(line) == _width(rest[-1]):
        return line.isalpha() and line.istitle() and len(line) > 2 and all(row.isupper() for row in rest)
    # A phone capitalises the first letter typed, so "Ban" above "nait" is a short row.
    nearly_a_row = abs(len(line) - len(rest[-1])) <= 1 and rest[-1].islower()
    styled_apart = line.istitle() and not nearly_a_row and not any(row.istitle() for row in rest)
    return styled_apart or (len(rest) == 1 and bool(_SLASH.search(rest[0])) and not _SLASH.search(line))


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
