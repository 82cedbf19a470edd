"""A puzzle as it is given to someone who has yet to solve it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from strands_gui.core.grid import Cell
from strands_gui.core.text import LETTER, as_printed

BLANK = "_"
_TIDY = str.maketrans({BLANK: " ", "™": " ", "´": "’", "ʼ": "’", "ʻ": "‘"})


def as_hidden(text: str) -> str:
    """Capitals, with a character for each blank."""
    return as_printed(text.translate(_TIDY)).replace("ß", "SS")


def blanks_for(text: str) -> tuple[str, ...]:
    """“Don’t stop!” gives ___’_ and ____!"""
    return tuple(re.sub(LETTER, BLANK, as_hidden(text)).split())


@dataclass(frozen=True)
class Handout:
    """Nothing in it gives an answer away. The spoiler-free card and the printable sheet draw on this alone."""

    tiles: Mapping[Cell, str]
    title: str = ""
    task: str = ""  # a sentence or two on what to do
    listed: tuple[str, ...] = ()  # words that the puzzle itself gives
    blanks: tuple[str, ...] = ()  # words to fill in, with BLANK for each letter and their punctuation kept
    lines: tuple[str, ...] = ()  # a label for each ruled line, for words whose lengths are part of the secret
    title_label: str = ""  # what a sheet calls the title
    faces: Mapping[Cell, str] = field(default_factory=dict)  # colours, where the game's tiles have them on paper
