"""Checking what a program passes to the public functions."""

import os
from collections.abc import Iterable
from numbers import Integral, Real
from pathlib import Path

from strands_gui.core.errors import InputError
from strands_gui.core.text import shortened

_LONGEST_WAIT = 1e9  # seconds; a larger whole number may not fit a float


def wrong(name: str, value: object, expected: str) -> InputError:
    return InputError(f"`{name}` cannot be {shortened(repr(value))}. Give {expected}.")


def as_path(name: str, value: object) -> Path:
    if not isinstance(value, str | os.PathLike):
        raise wrong(name, value, "the path of a file")
    return Path(os.fsdecode(value))


def as_text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise wrong(name, value, "a string")
    return value


def as_whole_number(name: str, value: object) -> int:
    if not (isinstance(value, Integral) or (isinstance(value, float) and value.is_integer())):
        raise wrong(name, value, "a whole number")
    return int(value)


def as_seconds(name: str, value: object) -> float:
    if not isinstance(value, int | float | Real) or value != value:
        raise wrong(name, value, "a number of seconds")
    return float(min(value, _LONGEST_WAIT))


def as_strings(name: str, value: object, expected: str) -> list[str]:
    """A lone string is refused: it would pass for a list of its letters."""
    if isinstance(value, str | bytes) or not isinstance(value, Iterable):
        raise wrong(name, value, expected)
    items = list(value)
    for item in items:
        if not isinstance(item, str):
            raise InputError(f"`{name}` cannot hold {shortened(repr(item))}. Give {expected}.")
    return [str(item) for item in items]


def as_rows(name: str, value: object) -> str | list[str | list[str]]:
    expected = "rows, each a string or a list of letters"
    if isinstance(value, str):
        return str(value)
    if isinstance(value, bytes) or not isinstance(value, Iterable):
        raise wrong(name, value, expected)
    return [str(row) if isinstance(row, str) else as_strings(name, row, expected) for row in value]
