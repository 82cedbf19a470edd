"""The shapes that a Gridogram may have."""

from typing import NamedTuple

from strands_gui.core.grid import neighbours

LONGEST_SIDE = 6


class Size(NamedTuple):
    height: int
    width: int

    def __str__(self) -> str:
        return f"{self.height}×{self.width}"

    @property
    def cells(self) -> int:
        return self.height * self.width

    def adjacency(self) -> list[list[int]]:
        """The neighbours of each cell, all numbered in reading order."""
        cells = (divmod(number, self.width) for number in range(self.cells))
        return [[r * self.width + c for r, c in neighbours(cell, *self)] for cell in cells]


SIZES = tuple(Size(side, width) for side in range(1, LONGEST_SIDE + 1) for width in (side - 1, side) if width)
"""Smallest first. Each fits inside the next, so ruling one out rules out all before it."""
