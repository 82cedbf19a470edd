"""Names for exports that replace nothing by accident."""

import os
import re
from collections.abc import Iterable
from itertools import chain, count
from pathlib import Path

from strands_gui.core.errors import InputError
from strands_gui.storage.own_words import own_words_path

_LONGEST_STEM = 200  # bytes; most file systems allow a name 255


def unused_name(folder: Path, stem: str, suffix: str = ".png", ending: str = "solved") -> Path:
    """'shot' gives shot-solved.png, or shot-solved-2.png when that is taken."""
    stem = stem[:_LONGEST_STEM]
    while len(os.fsencode(stem)) > _LONGEST_STEM:
        stem = stem[:-1]
    numbers = chain([""], (f"-{number}" for number in count(2)))
    names = (folder / f"{stem}-{ending}{number}{suffix}" for number in numbers)
    return next(path for path in names if not os.path.lexists(path))


def is_same_file(first: Path, second: Path | None) -> bool:
    try:
        return second is not None and first.samefile(second)
    except OSError:
        return False


def _is_standard_input(path: Path) -> bool:
    try:
        return path.is_file() and os.path.samestat(path.stat(), os.fstat(0))
    except OSError:
        return False


def check_export_target(path: Path, inputs: Iterable[Path | None]) -> None:
    """Refuse to write over what is being read, the player's own words included."""
    if _is_standard_input(path) or any(is_same_file(path, read) for read in (*inputs, own_words_path())):
        raise InputError(f"Exporting to {path} would overwrite the original. Choose another name.")


def is_own_export(path: Path) -> bool:
    """Whether it has a name that `unused_name` gives to an export."""
    return bool(re.search(r"-(solved|puzzle)(-\d+)?$", path.stem))
