"""A board's shape as the search sees it: the lettered cells numbered from 0, and paths as rows of those numbers."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.grid import Cell, Trail
from strands_gui.core.kernels import kernel
from strands_gui.games.strands.solver.board.cellsets import CellSet, CellSets, Flags, meeting, packed, set_of

Path = tuple[int, ...]
Paths = NDArray[np.int8]
"""One path a row, padded with END."""
END = -1
Sides = NDArray[np.uint8]
"""A bit each for the top, bottom, left and right."""
ALL_SIDES = 0b1111
SPANNING = sum(1 << sides for sides in range(ALL_SIDES + 1) if sides & 0b11 == 0b11 or sides & 0b1100 == 0b1100)
"""A bit for each value of Sides that has two opposite ones."""


class Bitboard:
    """Arrays by cell have one item more, which END picks and which changes nothing."""

    def __init__(self, cells: Sequence[Cell]) -> None:
        self.cells = list(cells)
        self.number = {cell: number for number, cell in enumerate(cells)}
        self.whole: CellSet = (1 << len(cells)) - 1
        self.places = np.array([*cells, (-9, -9)])
        self.touching: Flags = np.abs(self.places[:, None] - self.places).max(axis=2) == 1
        self.bits = packed([*(1 << number for number in range(len(cells))), 0])
        self.around: CellSets = self.touching @ self.bits
        lines = [(axis, pick((cell[axis] for cell in cells), default=0)) for axis in (0, 1) for pick in (min, max)]
        self._sides = [self.mask(cell for cell in cells if cell[axis] == line) for axis, line in lines]
        self.sides = packed(self._sides)  # top, bottom, left and right
        self.size = lines[1][1] - lines[0][1] + 1, lines[3][1] - lines[2][1] + 1
        self._steps = self._step_table()

    def mask(self, cells: Iterable[Cell]) -> CellSet:
        return set_of({self.number[cell] for cell in cells})

    def path(self, cells: Iterable[Cell]) -> Path:
        return tuple(self.number[cell] for cell in cells)

    def trail(self, path: Iterable[int]) -> Trail:
        return tuple(self.cells[number] for number in path if number != END)

    def rim(self, cells: CellSet) -> CellSet:
        """The other cells that touch these."""
        return set_of(np.flatnonzero(meeting(self.around, cells)).tolist()) & ~cells

    def footprints(self, paths: Paths) -> tuple[CellSets, CellSets]:
        """Each path's cells, and its diagonals: the squares of four cells through which it falls, and those where it
        rises. Two paths cross in a square where one falls and the other rises."""
        prints = np.zeros((len(paths), 6), np.int64)
        _add_steps(np.ascontiguousarray(paths), self._steps, prints)
        return prints[:, :2].copy(), prints[:, 2:].reshape(-1, 2, 2).copy()

    def spans(self, masks: CellSets) -> Flags:
        """Which sets of cells touch two opposite sides."""
        top, bottom, left, right = (meeting(masks, side) for side in self._sides)
        return top & bottom | left & right

    def is_spanning(self, cells: CellSet) -> bool:
        top, bottom, left, right = self._sides
        return bool((cells & top and cells & bottom) or (cells & left and cells & right))

    def sides_touched(self, masks: CellSets) -> Sides:
        return np.packbits([meeting(masks, side) for side in self._sides], axis=0, bitorder="little")[0]

    def off_centre(self, paths: Paths, masks: CellSets) -> NDArray[np.float64]:
        """How far to one side a spanning path runs, from 0 through the middle to 1 along an edge."""
        cells = self.places[:-1]
        places = np.vstack([(2 * cells - cells.min(0) - cells.max(0)) / np.maximum(np.ptp(cells, axis=0), 1), [0, 0]])
        row, column = np.abs(places[paths].sum(axis=1).T) / np.maximum((paths != END).sum(axis=1), 1)
        return np.where(meeting(masks, self._sides[0]) & meeting(masks, self._sides[1]), column, row)

    def _step_table(self) -> CellSets:
        """The footprint of a single step, by its two cells."""
        steps = np.zeros((len(self.bits), len(self.bits), 3, 2), np.int64)
        steps[:, :, 0] = self.bits
        for (r, c), corner in self.number.items():
            _, across, below, beyond = map(self.number.get, product((r, r + 1), (c, c + 1)))
            if None not in (across, below, beyond):
                steps[corner, beyond, 1] = steps[beyond, corner, 1] = self.bits[corner]
                steps[across, below, 2] = steps[below, across, 2] = self.bits[corner]
        return steps.reshape(len(self.bits), len(self.bits), 6)


@lru_cache(maxsize=4)
def bitboard_of(cells: tuple[Cell, ...]) -> Bitboard:
    return Bitboard(cells)


def padded(paths: Sequence[Sequence[int]]) -> Paths:
    width = max(map(len, paths), default=0) + 2
    return np.array([[*path, *[END] * (width - len(path))] for path in paths], np.int8).reshape(-1, width)


@kernel
def _add_steps(paths: Paths, steps: CellSets, prints: CellSets) -> None:
    """END may stand anywhere in a row, so that a phrase can be its words' padded paths side by side."""
    for row in range(len(paths)):
        before = END
        for place in range(paths.shape[1]):
            cell = paths[row, place]
            if cell != END:
                for column in range(6):
                    prints[row, column] |= steps[before, cell, column]
                before = cell
