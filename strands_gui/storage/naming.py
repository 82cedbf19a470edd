"""Names for exports that replace nothing by accident."""

import os
import re
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from strands_gui.core.errors import InputError
from strands_gui.storage.own_words import own_words_path


def unused_name(folder: Path, stem: str, suffix: str = ".png", ending: str = "solved") -> Path:
    """'shot' gives shot-solved.png, or shot-solved-2.png when that is taken."""
    names = (folder / f"{stem[:200]}-{ending}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(path for path in names if not path.exists())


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
