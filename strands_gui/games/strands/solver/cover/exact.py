"""Exact cover with costs: the cheapest ways to fill a region with tiles that do not overlap."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.kernels import kernel
from strands_gui.games.strands.solver.bitboard import CellSet, CellSets
from strands_gui.words.grid.trie import bit_count
from strands_gui.words.model.lexicon import Indices

Costs = NDArray[np.float64]
BITS = 63  # tiles to one number of a bitset, which leaves the sign alone
WORK_A_SLICE = 8_000_000  # numbers of a bitset read, which takes some milliseconds
COVERS_A_SLICE = 500
_FREE, _FALLING, _RISING, _CHOSEN, _COUNT, _CURSOR = range(6)


@dataclass(frozen=True)
class Tiles:
    """Words in their places, as arrays of equal length."""

    masks: CellSets
    sizes: CellSets
    costs: Costs
    diagonals: CellSets  # see Bitboard.diagonals
    names: CellSets  # two tiles of one name are never used together

    def __len__(self) -> int:
        return len(self.masks)

    def __getitem__(self, which: Indices | NDArray[np.bool_] | slice) -> Self:
        return type(self)(*(getattr(self, field.name)[which] for field in fields(self)))

    def __add__(self, other: Self) -> Self:
        columns = ((getattr(self, field.name), getattr(other, field.name)) for field in fields(self))
        return type(self)(*map(np.concatenate, columns))


class Cover(NamedTuple):
    cost: float
    opening: int
    tiles: list[int]


class CoverSearch:
    """Covers made of one opening, which may be empty, and any number of tiles.

    `count_costs[k]` is added for k tiles in all, and a crossing of diagonals costs extra. Only covers within `margin`
    of the cheapest so far, and under `limit`, are found. The caller may lower `limit` between slices.
    """

    def __init__(
        self, region: CellSet, openings: Tiles, tiles: Tiles, count_costs: Costs, crossing: float = 0, margin: float = 0
    ) -> None:
        self.limit = 1e9
        self._region, self._terms = region, (float(crossing), float(margin))
        self._openings, self._tiles = openings, tiles
        self._rest_costs = _least_rest_costs(tiles, count_costs, region.bit_count())

    def slices(self) -> Iterator[list[Cover]]:
        """What each few milliseconds of search have found, until it is complete."""
        by_cell = _tiles_by_cell(self._tiles.masks, self._region.bit_length())
        levels = self._region.bit_count() + 3
        frames, costs = np.zeros((levels, 6), np.int64), np.zeros(levels)
        live, untried = np.zeros((2, levels, by_cell.shape[1]), np.int64)
        frames[0, _FREE], live[0] = self._region, np.bitwise_or.reduce(by_cell, axis=0)
        tables = (*_columns(self._openings), *_columns(self._tiles), by_cell, self._rest_costs, *self._terms)
        found, found_costs = np.empty((COVERS_A_SLICE, levels), np.int64), np.empty(COVERS_A_SLICE)
        depth = 0
        while depth >= 0:
            arguments = (*tables, frames, costs, live, untried, depth, float(self.limit), found, found_costs)
            depth, count, self.limit = _descend(*arguments)
            rows = zip(found_costs[:count].tolist(), found[:count].tolist(), strict=True)
            yield [Cover(cost, row[1], row[2 : row[0] + 1]) for cost, row in rows]


def _columns(tiles: Tiles) -> tuple[CellSets, Costs, CellSets, CellSets]:
    packed = np.ascontiguousarray
    return packed(tiles.masks), packed(tiles.costs), packed(tiles.diagonals), packed(tiles.names)


def _tiles_by_cell(masks: CellSets, cell_count: int) -> CellSets:
    """For each cell, the bitset of the tiles that cover it."""
    padded = np.append(masks, np.zeros(BITS - len(masks) % BITS, np.int64)).reshape(-1, BITS)
    return np.array([((padded >> cell & 1) << np.arange(BITS)).sum(axis=1) for cell in range(max(cell_count, 1))])


def _least_rest_costs(tiles: Tiles, count_costs: Costs, size: int) -> Costs:
    """A floor under the cost still to come, by tiles used and cells left, as if any tile could go anywhere."""
    cheapest = np.full(size + 1, np.inf)
    np.minimum.at(cheapest, tiles.sizes, tiles.costs)
    left = np.arange(size + 1)
    taken = left[:, None] - left
    step_costs = np.where(taken > 0, cheapest[taken], np.inf)
    rest = np.full((size + 3, size + 1), np.inf)
    for used in reversed(range(min(len(count_costs), size + 1))):
        rest[used] = (step_costs + rest[used + 1]).min(axis=1)
        rest[used, 0] = count_costs[used]
    return rest


@kernel
def _descend(
    opening_masks: CellSets,
    opening_costs: Costs,
    opening_diagonals: CellSets,
    opening_names: CellSets,
    masks: CellSets,
    tile_costs: Costs,
    diagonals: CellSets,
    names: CellSets,
    by_cell: CellSets,
    rest_costs: Costs,
    crossing: float,
    margin: float,
    frames: CellSets,
    costs: Costs,
    live: CellSets,
    untried: CellSets,
    depth: int,
    limit: float,
    found: CellSets,
    found_costs: Costs,
) -> tuple[int, int, float]:
    """Go on from the stack of frames. Returns its depth (-1 at the end), the number of covers written and the limit."""
    work, count, width = 0, 0, by_cell.shape[1]
    while depth >= 0 and work < WORK_A_SLICE and count < len(found):
        work += 10
        cursor = frames[depth, _CURSOR]
        while depth and cursor < width and not untried[depth, cursor]:
            cursor += 1
        if cursor == (width if depth else len(opening_masks)):
            depth -= 1
            continue
        if depth:
            bit = untried[depth, cursor] & -untried[depth, cursor]
            untried[depth, cursor] ^= bit
            frames[depth, _CURSOR], tile = cursor, cursor * BITS + bit_count(bit - 1)
            mask, cost, falling, rising = masks[tile], tile_costs[tile], diagonals[tile, 0], diagonals[tile, 1]
            if names[tile] == opening_names[frames[1, _CHOSEN]]:
                continue
            for level in range(2, depth + 1):
                cost = np.inf if names[frames[level, _CHOSEN]] == names[tile] else cost
        else:
            frames[0, _CURSOR], tile = cursor + 1, cursor
            mask, cost = opening_masks[tile], opening_costs[tile]
            falling, rising = opening_diagonals[tile, 0], opening_diagonals[tile, 1]
        cost += costs[depth] + crossing * bit_count(falling & frames[depth, _RISING] | rising & frames[depth, _FALLING])
        free, used = frames[depth, _FREE] & ~mask, frames[depth, _COUNT] + (mask != 0)
        floor = cost + rest_costs[used, bit_count(free)]
        if floor >= limit:
            continue
        frames[depth + 1, _CHOSEN] = tile
        if not free:
            found[count, 0], found_costs[count] = depth + 1, floor
            for level in range(1, depth + 2):
                found[count, level] = frames[level, _CHOSEN]
            count += 1
            limit = min(limit, floor + margin)
            continue
        work += width * bit_count(frames[depth, _FREE])
        if _narrow(by_cell, live, untried, depth, mask, free):
            frames[depth + 1, _FALLING] = frames[depth, _FALLING] | falling
            frames[depth + 1, _RISING] = frames[depth, _RISING] | rising
            depth += 1
            frames[depth, _FREE], frames[depth, _COUNT], frames[depth, _CURSOR], costs[depth] = free, used, 0, cost
    return depth, count, limit


@kernel
def _narrow(by_cell: CellSets, live: CellSets, untried: CellSets, depth: int, taken: int, free: int) -> bool:
    """Fill the next level with the tiles that remain and those on the cell with fewest. False if a cell has none."""
    width = by_cell.shape[1]
    for word in range(width):
        live[depth + 1, word] = live[depth, word]
    while taken:
        cell = bit_count((taken & -taken) - 1)
        taken &= taken - 1
        for word in range(width):
            live[depth + 1, word] &= ~by_cell[cell, word]
    fewest, hardest = width * BITS + 1, 0
    while free and fewest > 1:
        cell = bit_count((free & -free) - 1)
        free &= free - 1
        choices = 0
        for word in range(width):
            choices += bit_count(live[depth + 1, word] & by_cell[cell, word])
        if choices < fewest:
            fewest, hardest = choices, cell
    for word in range(width):
        untried[depth + 1, word] = live[depth + 1, word] & by_cell[hardest, word]
    return fewest > 0
