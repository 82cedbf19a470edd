"""One tile, and one row of them, as people type them."""

import re
from collections.abc import Iterable

from strands_gui.core.errors import InputError
from strands_gui.core.grid import UNKNOWN
from strands_gui.core.text import capitals, shortened

SLASH = re.compile(r"/(?![^\[\]]{0,9}\])")  # one that is not inside brackets
_TILE = re.compile(r"[A-Z]{1,4}(/[A-Z]{1,4}|-)?|-[A-Z]{1,4}")
_PIECE = re.compile(r"\[[^\]]*\]|.")
_DIVIDER = re.compile(r" *[,;\t|] *| +")


def parse_tile(text: str, single_letter: bool = False) -> str:
    tile = capitals(text).strip().strip("\"'")
    if tile.startswith("[") and tile.endswith("]"):
        tile = tile[1:-1]
    if tile in ("", ".", UNKNOWN):
        return tile.strip(".")
    if single_letter and not re.fullmatch("[A-Z]", tile):
        raise InputError(f"“{shortened(text)}” is not a single letter. Give each cell one letter from A to Z.")
    if not _TILE.fullmatch(tile):
        longer = " QU, U/M, DE-, -ER," if re.search(r"[\[\]]|\w[-/]|[-/]\w", text) else ""  # only Boggle has those
        raise InputError(f"“{shortened(text)}” is not a tile. Use a letter,{longer} or a dot for a hole.")
    return tile


def split_row(row: str) -> list[str]:
    """The tiles of one row. Two commas together leave a hole, as in a spreadsheet."""
    row = capitals(row).strip().strip("/,;| ").strip("\"'")
    return list(tiles_in(row, _DIVIDER.split(row) if _DIVIDER.search(row) else _PIECE.findall(row)))


def tiles_in(row: str, pieces: Iterable[str]) -> tuple[str, ...]:
    try:
        return tuple(map(parse_tile, pieces))
    except InputError as error:
        raise InputError(f"In the row “{shortened(row)}”, {error}") from None
