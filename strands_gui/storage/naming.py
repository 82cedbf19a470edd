"""Where exports and saves may go, so that they replace nothing by accident."""

import os
import re
from collections.abc import Iterable
from itertools import chain, count
from pathlib import Path

from strands_gui.core.errors import InputError
from strands_gui.core.files import reading
from strands_gui.storage import saved

EXPORT_MARK = "Made with Strands GUI"  # every export says so near its start or its end, but a table has its columns
CSV_COLUMNS = ("word", "length", "score", "detail", "cells", "puzzle")
SCORE_COLUMNS = ("round", "board", "player", "points", "total", "counted", "not counted")
_MARK_WITHIN = 2048  # bytes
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
    """An export may replace an earlier one of ours, unless that is being read, and nothing else."""
    if _is_standard_input(path) or any(is_same_file(path, read) for read in inputs):
        raise InputError(f"Exporting to {path} would overwrite the original. Choose another name.")
    if _holds_anything(path) and not _is_marked(path):
        raise InputError(f"{path} is there already, and is not an export of ours. Choose another name, or delete it.")


def check_save_target(path: Path) -> None:
    if _holds_anything(path) and path.suffix.lower() != saved.SUFFIX:
        raise InputError(f"{path} is there already, and is not a saved puzzle. Choose another name.")


def is_own_export(path: Path) -> bool:
    """By its mark, or by its name where a sync program or an earlier release left that out."""
    return bool(re.search(r"-solved(-\d+)?$", path.stem)) or _is_marked(path)


def _holds_anything(path: Path) -> bool:
    return os.path.isfile(path) and path.stat().st_size > 0  # noqa: PTH113 (it never raises)


def _is_marked(path: Path) -> bool:
    with reading(path) as file:
        head = file.read(_MARK_WITHIN)
        file.seek(max(os.fstat(file.fileno()).st_size - _MARK_WITHIN, 0))
        ends = head + file.read(_MARK_WITHIN)
    columns = (",".join(each).encode() for each in (CSV_COLUMNS, SCORE_COLUMNS))
    marks = EXPORT_MARK.encode(), EXPORT_MARK.encode("utf-16-be"), *columns  # a PDF has UTF-16
    return any(mark in ends for mark in marks)
