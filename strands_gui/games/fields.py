"""The values in a JSON puzzle, checked. A missing key and null mean the same."""

from collections.abc import Mapping
from typing import Any

from strands_gui.core.errors import InputError
from strands_gui.core.grid import Rows, Trail
from strands_gui.core.text import letters_only, printable
from strands_gui.games.rows import parse_rows, parse_tile, rectangle, split_row

MAX_TEXT = 2000


def wrong(key: str, expected: str) -> InputError:
    return InputError(f'"{key}" is missing or of the wrong kind. Give {expected}.')


def text_in(data: Mapping[str, Any], key: str) -> str:
    value = data.get(key)
    if value is None:
        return ""
    if not isinstance(value, str) or len(value) > MAX_TEXT:
        raise wrong(key, f"text of at most {MAX_TEXT} characters")
    return printable(value).strip()


def whole_number(value: Any, key: str, low: int, high: int) -> int:
    if isinstance(value, str) and value.strip().isdecimal() and len(value) < 20:
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int | float) or not low <= value <= high or value % 1:
        raise wrong(key, f"a whole number from {low} to {high}")
    return int(value)


def number_in(data: Mapping[str, Any], key: str, low: int, high: int) -> int | None:
    return None if data.get(key) is None else whole_number(data[key], key, low, high)


def list_in(data: Mapping[str, Any], key: str) -> list[Any]:
    value = data.get(key)
    if value is not None and not isinstance(value, list | tuple):
        raise wrong(key, "a list")
    return list(value or ())


def words_in(data: Mapping[str, Any], key: str) -> tuple[str, ...]:
    words = list_in(data, key)
    if not all(isinstance(word, str) and letters_only(word) for word in words):
        raise wrong(key, "a list of words")
    return tuple(dict.fromkeys(map(letters_only, words)))


def rows_in(data: Mapping[str, Any], single_letters: bool = False) -> Rows:
    value = data.get("rows")
    if isinstance(value, str):
        rows = parse_rows(value)
    elif isinstance(value, list | tuple):
        rows = rectangle([_row(row) for row in value])
    else:
        raise wrong("rows", "a list of strings or of lists of tiles")
    return tuple(tuple(parse_tile(tile, True) for tile in row) for row in rows) if single_letters else rows


def _row(row: Any) -> list[str]:
    if isinstance(row, str):
        return split_row(row)
    if isinstance(row, list | tuple) and all(isinstance(tile, str) for tile in row):
        return [parse_tile(tile) for tile in row]
    raise wrong("rows", "a list of strings or of lists of tiles")


def cells_in(data: Mapping[str, Any], key: str, rows: Rows) -> Trail:
    cells = list_in(data, key)
    if not all(isinstance(cell, list | tuple) and len(cell) == 2 for cell in cells):
        raise wrong(key, "a list of [row, column] pairs")
    return tuple((whole_number(r, key, 0, len(rows) - 1), whole_number(c, key, 0, len(rows[0]) - 1)) for r, c in cells)
