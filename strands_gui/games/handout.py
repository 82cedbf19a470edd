"""A puzzle as it is given to someone who has yet to solve it."""

from collections.abc import Mapping
from dataclasses import dataclass

from strands_gui.core.grid import Cell

BLANK = "_"


@dataclass(frozen=True)
class Handout:
    """Nothing in it gives an answer away. The spoiler-free card and the printable sheet draw on this alone."""

    tiles: Mapping[Cell, str]
    title: str = ""
    task: str = ""  # a sentence or two on what to do
    listed: tuple[str, ...] = ()  # words that the puzzle itself gives
    blanks: tuple[str, ...] = ()  # words to fill in, with BLANK for each letter and their punctuation kept
    lines: tuple[str, ...] = ()  # a label for each ruled line, for words whose lengths are part of the secret
