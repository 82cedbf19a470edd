"""A grid as the search sees it: the lettered cells numbered from 0, and a set of them as the bits of one integer."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.errors import InputError
from strands_gui.core.grid import Cell, Rows, Trail, tiles_of, touching
from strands_gui.games.strands.puzzle import MAX_CELLS

CellSet = int
CellSets = NDArray[np.int64]
Path = tuple[int, ...]
Paths = NDArray[np.int8]
"""One path a row, padded with END."""
END = -1


class Bitboard:
    """Arrays by cell have one item more, which END picks and which changes nothing."""

    def __init__(self, rows: Rows) -> None:
        tiles = {cell: tile for cell, tile in tiles_of(rows).items() if tile}
        if len(tiles) > MAX_CELLS:
            raise InputError(f"This board has {len(tiles):,} letters and the limit is {MAX_CELLS}. Check the rows.")
        if odd := [tile for tile in tiles.values() if len(tile) > 1 or not "A" <= tile <= "Z"]:
            raise InputError(f"A Strands cell holds one letter from A to Z, not {odd[0]!r}. Correct that cell.")
        self.cells = list(tiles)
        self.text = "".join(tiles.values())
        self.number = {cell: number for number, cell in enumerate(tiles)}
        self.whole: CellSet = (1 << len(tiles)) - 1
        self.letters = np.array([ord(letter) - ord("A") for letter in self.text], np.int64)
        self.bits = np.array([1 << number for number in range(len(tiles))] + [0], np.int64)
        self.around = np.array([self.mask(b for b in tiles if touching(a, b)) for a in tiles] + [0], np.int64)

    def mask(self, cells: Iterable[Cell]) -> CellSet:
        return sum({1 << self.number[cell] for cell in cells})

    def path(self, cells: Iterable[Cell]) -> Path:
        return tuple(self.number[cell] for cell in cells)

    def trail(self, path: Iterable[int]) -> Trail:
        return tuple(self.cells[number] for number in path if number != END)

    def spell(self, path: Iterable[int]) -> str:
        return "".join(self.text[number] for number in path if number != END)

    def masks(self, paths: Paths) -> CellSets:
        return self.bits[paths].sum(axis=1)

    def diagonals(self, paths: Paths) -> CellSets:
        """For each path, the squares of four cells through which it falls to the right, and those where it rises."""
        return np.bitwise_or.reduce(self.diagonal_steps[paths[:, :-1], paths[:, 1:]], axis=1)

    @cached_property
    def sides(self) -> CellSets:
        """The top, bottom, left and right cells."""
        lines = [(axis, pick((cell[axis] for cell in self.cells), default=0)) for axis in (0, 1) for pick in (min, max)]
        return np.array([self.mask(cell for cell in self.cells if cell[axis] == at) for axis, at in lines], np.int64)

    def spans(self, masks: CellSets) -> NDArray[np.bool_]:
        """Which sets of cells touch two opposite sides."""
        top, bottom, left, right = (masks & side != 0 for side in self.sides)
        return top & bottom | left & right

    @cached_property
    def corners(self) -> CellSet:
        top, bottom, left, right = self.sides.tolist()
        return (top | bottom) & (left | right)

    def off_centre(self, paths: Paths) -> NDArray[np.float64]:
        """How far to one side a spanning path runs, from 0 through the middle to 1 along an edge."""
        cells, masks = np.array(self.cells), self.masks(paths)
        places = np.vstack([(2 * cells - cells.min(0) - cells.max(0)) / np.maximum(np.ptp(cells, axis=0), 1), [0, 0]])
        row, column = np.abs(places[paths].sum(axis=1).T) / np.maximum((paths != END).sum(axis=1), 1)
        return np.where((masks & self.sides[0] != 0) & (masks & self.sides[1] != 0), column, row)

    def could_spell(self, masks: CellSets, sizes: CellSets, word: str) -> NDArray[np.bool_]:
        """A quick test that passes every set of cells that spells the word, and few others."""
        possible = sizes == len(word)
        for letter in set(self.text) | set(word):
            showing = sum(1 << number for number, shown in enumerate(self.text) if shown == letter)
            possible &= (masks & showing != 0) == (letter in word)
        return possible

    @cached_property
    def diagonal_steps(self) -> CellSets:
        """`diagonals` for a single step, by its two cells."""
        steps = np.zeros((len(self.bits), len(self.bits), 2), np.int64)
        for (r, c), corner in self.number.items():
            across, below, beyond = (self.number.get(cell) for cell in ((r, c + 1), (r + 1, c), (r + 1, c + 1)))
            if None not in (across, below, beyond):
                steps[corner, beyond, 0] = steps[beyond, corner, 0] = 1 << corner
                steps[across, below, 1] = steps[below, across, 1] = 1 << corner
        return steps


def first_of_each(masks: CellSets) -> NDArray[np.intp]:
    """Where each distinct mask first stands, in order."""
    return np.sort(np.unique(masks, return_index=True)[1])
