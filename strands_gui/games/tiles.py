"""One tile, and one row of them, as people type them."""

import re
from collections.abc import Iterable

from strands_gui.core.errors import InputError
from strands_gui.core.grid import UNKNOWN
from strands_gui.core.text import LETTER, as_printed, is_letters, shortened

SLASH = re.compile(r"/(?![^\[\]]{0,9}\])")  # one that is not inside brackets
_FACE = f"{LETTER}{{1,4}}"
_TILE = re.compile(f"{_FACE}(/{_FACE}|-)?|-{_FACE}")
_PIECE = re.compile(r"\[[^\]]*\]|.")
_DIVIDER = re.compile(r" *[,;\t|] *| +")


def parse_tile(text: str, single_letter: bool = False) -> str:
    tile = as_printed(text).strip().strip("\"'")
    if tile.startswith("[") and tile.endswith("]"):
        tile = tile[1:-1]
    if tile in ("", ".", UNKNOWN):
        return tile.strip(".")
    if single_letter and not (len(tile) == 1 and is_letters(tile)):
        raise InputError(f"“{shortened(text)}” is not a single letter. Give each cell one letter.")
    if not (_TILE.fullmatch(tile) and is_letters(re.sub("[-/]", "", tile))):
        longer = " QU, U/M, DE-, -ER," if re.search(r"[\[\]]|\w[-/]|[-/]\w", text) else ""  # only Boggle has those
        raise InputError(f"“{shortened(text)}” is not a tile. Use a letter,{longer} or a dot for a hole.")
    return tile


def split_row(row: str) -> list[str]:
    """The tiles of one row. Two commas together leave a hole, as in a spreadsheet."""
    row = as_printed(row).strip().strip("/,;| ").strip("\"'")
    return list(tiles_in(row, _DIVIDER.split(row) if _DIVIDER.search(row) else _PIECE.findall(row)))


def tiles_in(row: str, pieces: Iterable[str]) -> tuple[str, ...]:
    try:
        return tuple(map(parse_tile, pieces))
    except InputError as error:
        raise InputError(f"In the row “{shortened(row)}”, {error}") from None
