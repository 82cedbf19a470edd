"""Telling a file's name from typed letters, and expanding wildcards where the shell does not."""

import glob
import os
import re
from collections.abc import Iterable

from strands_gui.storage.inputs import PICTURE_SUFFIXES, PUZZLE_SUFFIXES

_PATH_START = re.compile(r"~|\.{0,2}[/\\]|[A-Za-z]:[/\\]")


def looks_like_a_file(argument: str) -> bool:
    """So that a mistyped name is not solved as a board with a hole in it."""
    return argument.lower().endswith(PICTURE_SUFFIXES + PUZZLE_SUFFIXES) or bool(_PATH_START.match(argument))


def expanded(arguments: Iterable[str]) -> list[str]:
    """What matches nothing stays as it is, and so does a ? among letters, which is a tile."""
    return [name for argument in arguments for name in _matches(argument) or [argument]]


def _matches(argument: str) -> list[str]:
    if "*" not in argument and not looks_like_a_file(argument):
        return []
    pattern = os.path.expanduser(argument).replace("[", "[[]")  # noqa: PTH111 (Path would tidy what was typed)
    return sorted(glob.glob(pattern), key=str.lower)  # noqa: PTH207 (Path.glob takes no absolute pattern)
