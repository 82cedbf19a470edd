"""Sets of a board's numbered cells, as bits: one Python integer, or in arrays and compiled loops two halves."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.kernels import inner
from strands_gui.words.grid.trie import bit_count

CellSet = int
Halves = tuple[int, int]
CellSets = NDArray[np.int64]
"""The last axis holds the two halves."""
Numbers = NDArray[np.int64]
Flags = NDArray[np.bool_]
HALF = 63  # bits, which leaves the sign alone
_MIXER = 0x5851F42D4C957F2D


def halves(cells: CellSet) -> Halves:
    return cells & (1 << HALF) - 1, cells >> HALF


def packed(sets: Iterable[CellSet]) -> CellSets:
    return np.array([halves(cells) for cells in sets], np.int64).reshape(-1, 2)


def unpacked(sets: CellSets) -> list[CellSet]:
    return [low | high << HALF for low, high in sets.tolist()]


def set_of(numbers: Iterable[int]) -> CellSet:
    return sum(1 << number for number in numbers)


def meeting(sets: CellSets, cells: CellSet) -> Flags:
    """Which sets have one of the cells."""
    low, high = halves(cells)
    return sets[:, 0] & low | sets[:, 1] & high != 0


def within(sets: CellSets, region: CellSet) -> Flags:
    return ~meeting(sets, ~region)


def cells_in(sets: CellSets) -> Numbers:
    """Those that any of the sets has, in order."""
    low, high = (int(np.bitwise_or.reduce(half)) for half in sets.T)
    return np.array([cell for cell in range(2 * HALF) if (low | high << HALF) >> cell & 1], np.int64)


def members(sets: CellSets, cells: Numbers) -> Flags:
    """For each of these cells, which sets have it."""
    byte, bit = np.divmod(cells + cells // HALF, 8)
    by_byte = np.ascontiguousarray(sets.astype("<i8").view(np.uint8).T)
    return by_byte[byte] & (1 << bit).astype(np.uint8)[:, None] != 0


def keys(sets: CellSets) -> Numbers:
    """One number for each set, to sort and compare by."""
    return sets[:, 0] + sets[:, 1] * _MIXER


def among(values: Numbers, others: Numbers) -> Flags:
    """`np.isin`, which is slow on numbers that are spread so widely."""
    if not len(others):
        return np.zeros(len(values), np.bool_)
    others = np.sort(others)
    return others.take(others.searchsorted(values), mode="clip") == values


def first_of_each(sets: CellSets) -> NDArray[np.intp]:
    """Where each distinct set first stands, in order."""
    return np.sort(np.unique(keys(sets), return_index=True)[1])


@inner
def at(sets: CellSets, index: int) -> Halves:
    return sets[index, 0], sets[index, 1]


@inner
def put(sets: CellSets, index: int, cells: Halves) -> None:
    sets[index, 0], sets[index, 1] = cells


@inner
def union(a: Halves, b: Halves) -> Halves:
    return a[0] | b[0], a[1] | b[1]


@inner
def common(a: Halves, b: Halves) -> Halves:
    return a[0] & b[0], a[1] & b[1]


@inner
def minus(a: Halves, b: Halves) -> Halves:
    return a[0] & ~b[0], a[1] & ~b[1]


@inner
def some(cells: Halves) -> bool:
    return cells[0] | cells[1] != 0


@inner
def size_of(cells: Halves) -> int:
    return bit_count(cells[0]) + bit_count(cells[1])


@inner
def take_first(cells: Halves) -> tuple[int, Halves]:
    """The lowest cell, and the others."""
    low, high = cells
    if low:
        return bit_count((low & -low) - 1), (low & low - 1, high)
    return HALF + bit_count((high & -high) - 1), (low, high & high - 1)


@inner
def has_islet(cells: Halves, around: CellSets) -> bool:
    """Whether one or two of the cells are cut off from the others, and so can be in no word."""
    untried = cells
    while some(untried):
        cell, untried = take_first(untried)
        near = common(at(around, cell), cells)
        if size_of(near) > 1:
            untried = minus(untried, near)
        elif not some(near) or size_of(common(at(around, take_first(near)[0]), cells)) == 1:
            return True
    return False
