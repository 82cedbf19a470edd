"""The kinds of value that games' JSON forms share, and their tidy versions."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from strands_gui.core.errors import InputError
from strands_gui.core.forms import WrongValueError, checked
from strands_gui.core.grid import UNKNOWN, Cell, Rows, Trail
from strands_gui.core.languages import LANGUAGES, Language, language_named
from strands_gui.core.text import printable, printed_word
from strands_gui.games.rows import parse_rows, rectangle
from strands_gui.games.tiles import parse_tile, split_row

MAX_TEXT = 2000

Text = Annotated[str, Meta(max_length=MAX_TEXT, description=f"text of at most {MAX_TEXT} characters")]
Words = Annotated[tuple[str, ...], Meta(description="a list of words")]
Cells = Annotated[tuple[Cell, ...], Meta(description="a list of [row, column] pairs")]
TypedRows = Annotated[str | list[str | list[str]], Meta(description="a list of strings or of lists of tiles")]
Switch = Annotated[bool, Meta(description="true or false")]


def between(low: int, high: int) -> Meta:
    return Meta(ge=low, le=high, description=f"a whole number from {low} to {high}")


def line_of(text: str) -> str:
    return printable(text).strip()


def words_of(words: Iterable[str], key: str) -> tuple[str, ...]:
    spelt = tuple(dict.fromkeys("" if re.search(r"[^\W\d]\d+[^\W\d]", word) else printed_word(word) for word in words))
    if not all(spelt):
        raise WrongValueError(key, "words in Latin letters")
    return spelt


def rows_of(typed: TypedRows, single_letters: bool = False, allow_unknown: bool = False) -> Rows:
    if isinstance(typed, str):
        rows = parse_rows(typed)
    else:
        rows = rectangle([split_row(row) if isinstance(row, str) else list(map(parse_tile, row)) for row in typed])
    return tuple(tuple(tile_of(tile, single_letters, allow_unknown) for tile in row) for row in rows)


def tile_of(text: str, single_letter: bool = False, allow_unknown: bool = False) -> str:
    tile = parse_tile(text, single_letter)
    if tile == UNKNOWN and not allow_unknown:
        raise InputError(f"“{UNKNOWN}” is not a tile in this game. Put a letter in its place.")
    return tile


def cells_on(rows: Rows, cells: Sequence[Cell], key: str) -> Trail:
    if not all(0 <= r < len(rows) and 0 <= c < len(rows[0]) for r, c in cells):
        raise WrongValueError(key, f"cells from [0, 0] to [{len(rows) - 1}, {len(rows[0]) - 1}]")
    return tuple(cells)


class _LanguageForm(Struct):
    language: Annotated[str, Meta(max_length=MAX_TEXT, description=f"one of {', '.join(LANGUAGES)}")] = ""


def language_in(data: Mapping[str, object]) -> Language | None:
    name = checked(data, _LanguageForm).language
    return language_named(name) if name else None
