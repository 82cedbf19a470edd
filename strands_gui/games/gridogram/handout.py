"""A Gridogram as it is given to a player: the grid, and the quote as blanks between its own punctuation."""

import re
from collections.abc import Mapping

from strands_gui.core.grid import Cell
from strands_gui.core.text import capitals
from strands_gui.games.gridogram.puzzle import GridogramPuzzle
from strands_gui.games.handout import BLANK, Handout

_TASK = "Trace each word of the quote through touching letters.\nWords may share a letter, but none uses one twice."
_TIDY = str.maketrans({BLANK: " ", "™": " ", "´": "’", "ʼ": "’", "ʻ": "‘"})


def handout(puzzle: GridogramPuzzle, tiles: Mapping[Cell, str]) -> Handout:
    """The quote “Don’t stop!” gives the blanks ___’_ and ____!"""
    blanks = re.sub("[A-Z]", BLANK, capitals(puzzle.quote.translate(_TIDY))).split()
    return Handout(tiles, task=_TASK, blanks=tuple(blanks or (BLANK * length for length in puzzle.lengths)))
