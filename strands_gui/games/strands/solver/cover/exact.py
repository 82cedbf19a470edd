"""Exact cover with costs: the cheapest ways to fill a region with placements that do not overlap."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from strands_gui.core.kernels import inner, kernel
from strands_gui.games.strands.solver.board.cellsets import (
    CellSet,
    CellSets,
    Halves,
    Numbers,
    at,
    common,
    halves,
    members,
    minus,
    put,
    size_of,
    some,
    take_first,
    union,
)
from strands_gui.games.strands.solver.board.letters import Costs
from strands_gui.games.strands.solver.candidates.placements import Placements
from strands_gui.words.grid.trie import bit_count

BITS = 63  # placements to one number of a bitset, which leaves the sign alone
WORK_A_SLICE = 8_000_000  # numbers of a bitset read, which takes some milliseconds
COVERS_A_SLICE = 500
_CHOSEN, _COUNT, _CURSOR, _WIDTH = range(4)


class Cover(NamedTuple):
    cost: float
    opening: int
    placements: list[int]


class Terms(NamedTuple):
    count_costs: Costs  # added for so many placements in all
    crossing: float = 0.0  # added wherever diagonals cross
    margin: float = 0.0  # only covers within this of the cheapest so far are found


class CoverSearch:
    """Covers made of one opening, which may be empty, and any number of placements, at most one of them with a slip.

    Only those under `limit` are found. The caller may lower it between slices.
    """

    def __init__(self, region: CellSet, openings: Placements, placements: Placements, terms: Terms) -> None:
        self.limit = 1e9
        self._region, self._terms = region, terms
        self._placements, self._all = placements, placements + openings

    def slices(self) -> Iterator[list[Cover]]:
        """What each few milliseconds of search have found, until it is complete."""
        every, terms, size = self._all, self._terms, self._region.bit_count()
        slipped = every.slips
        by_cell = _placements_by_cell(
            self._placements.masks, slipped[: len(self._placements)], self._region.bit_length()
        )
        frames, costs, sets = (
            np.zeros((size + 3, 4), np.int64),
            np.zeros(size + 3),
            np.zeros((3, size + 3, 2), np.int64),
        )
        live, untried = np.zeros((2, size + 3, by_cell.shape[1]), np.int64)
        sets[0, 0], live[0] = halves(self._region), np.bitwise_or.reduce(by_cell)
        frames[0, _CURSOR], frames[0, _WIDTH] = len(self._placements), by_cell.shape[1]
        columns = every.masks, every.diagonals[:, 0].copy(), every.diagonals[:, 1].copy(), every.costs, every.names
        rest = _least_rest_costs(self._placements, terms.count_costs, size)
        floors = (
            rest,
            np.minimum.accumulate(rest, axis=1),
            _cheapest_by_number(self._placements.costs, by_cell.shape[1]),
        )
        prices = *floors, float(terms.crossing), float(terms.margin)
        state = frames, costs, sets[0], sets[1], sets[2], live, untried
        found, found_costs, depth = np.empty((COVERS_A_SLICE, size + 3), np.int64), np.empty(COVERS_A_SLICE), 0
        while depth >= 0:
            arguments = (*columns, slipped, by_cell, *prices, *state, depth, float(self.limit), found, found_costs)
            depth, count, self.limit = _descend(*arguments)
            rows = zip(found_costs[:count].tolist(), found[:count].tolist(), strict=True)
            yield [Cover(cost, row[1] - len(self._placements), row[2 : row[0] + 1]) for cost, row in rows]


def _placements_by_cell(masks: CellSets, slipped: Numbers, cell_count: int) -> Numbers:
    """For each cell, the bitset of the placements that cover it; and last, that of those with a slip."""
    width = len(masks) // BITS + 1
    rows, table = np.zeros((cell_count + 1, width * BITS), np.bool_), np.zeros((cell_count + 1, width, 64), np.bool_)
    rows[:-1, : len(masks)], rows[-1, : len(masks)] = members(masks, np.arange(cell_count)), slipped > 0
    table[:, :, :BITS] = rows.reshape(-1, width, BITS)
    return np.packbits(table, bitorder="little").view("<i8").reshape(-1, width).astype(np.int64)


def _cheapest_by_number(costs: Costs, width: int) -> Costs:
    """Of the placements in each number of a bitset."""
    return np.append(costs, np.full(width * BITS - len(costs), np.inf)).reshape(width, BITS).min(axis=1)


def _least_rest_costs(placements: Placements, count_costs: Costs, size: int) -> Costs:
    """A floor under the cost still to come, by placements used and cells left, as if any could go anywhere."""
    cheapest = np.full(size + 1, np.inf)
    np.minimum.at(cheapest, placements.sizes, placements.costs)
    left = np.arange(size + 1)
    taken = left[:, None] - left
    step_costs = np.where(taken > 0, cheapest[taken], np.inf)
    rest = np.full((size + 3, size + 1), np.inf)
    for used in reversed(range(min(np.flatnonzero(count_costs < np.inf).max(initial=0), size) + 1)):
        rest[used] = (step_costs + rest[used + 1]).min(axis=1)
        rest[used, 0] = count_costs[used]
    return rest


@kernel
def _descend(
    masks: CellSets,
    fallings: CellSets,
    risings: CellSets,
    placement_costs: Costs,
    names: Numbers,
    slipped: Numbers,
    by_cell: Numbers,
    rest_costs: Costs,
    rest_costs_up_to: Costs,
    cheapest: Costs,
    crossing: float,
    margin: float,
    frames: Numbers,
    costs: Costs,
    frees: CellSets,
    fallen: CellSets,
    risen: CellSets,
    live: Numbers,
    untried: Numbers,
    depth: int,
    limit: float,
    found: Numbers,
    found_costs: Costs,
) -> tuple[int, int, float]:
    """Go on from the stack. Returns its depth (-1 at the end), the number of covers written and the limit.

    The openings follow the placements in the arrays, and the first frame runs through them. A frame's bitsets are cut
    short where every later placement is too dear, so the search is quickest when the placements are in order of cost.
    """
    work, count = 0, 0
    while depth >= 0 and work < WORK_A_SLICE and count < len(found):
        work += 10
        cursor, width = frames[depth, _CURSOR], frames[depth, _WIDTH]
        while depth and cursor < width and not untried[depth, cursor]:
            cursor += 1
        if cursor == (width if depth else len(masks)):
            depth -= 1
            continue
        frames[depth, _CURSOR], placement = cursor + (depth == 0), cursor
        if depth:
            bit = untried[depth, cursor] & -untried[depth, cursor]
            untried[depth, cursor] ^= bit
            placement = cursor * BITS + bit_count(bit - 1)
        mask, falling, rising = at(masks, placement), at(fallings, placement), at(risings, placement)
        crossed = union(common(falling, at(risen, depth)), common(rising, at(fallen, depth)))
        cost = costs[depth] + placement_costs[placement] + crossing * size_of(crossed)
        for level in range(1, depth + 1):
            cost = np.inf if names[frames[level, _CHOSEN]] == names[placement] else cost
        free, used = minus(at(frees, depth), mask), frames[depth, _COUNT] + some(mask)
        floor = cost + rest_costs[used, size_of(free)]
        if floor >= limit:
            continue
        frames[depth + 1, _CHOSEN] = placement
        if not some(free):
            found[count, 0], found_costs[count] = depth + 1, floor
            for level in range(1, depth + 2):
                found[count, level] = frames[level, _CHOSEN]
            count += 1
            limit = min(limit, floor + margin)
            continue
        dearest = limit - cost - rest_costs_up_to[used + 1, size_of(free) - 1]
        while width and cheapest[width - 1] >= dearest:
            width -= 1
        work += width * size_of(at(frees, depth))
        if _narrow(by_cell, live, untried, depth, width, mask, slipped[placement] > 0, free):
            put(fallen, depth + 1, union(at(fallen, depth), falling))
            put(risen, depth + 1, union(at(risen, depth), rising))
            depth += 1
            put(frees, depth, free)
            frames[depth, _COUNT], frames[depth, _CURSOR], frames[depth, _WIDTH], costs[depth] = used, 0, width, cost
    return depth, count, limit


@inner
def _narrow(
    by_cell: Numbers,
    live: Numbers,
    untried: Numbers,
    depth: int,
    width: int,
    taken: Halves,
    slipped: bool,
    free: Halves,
) -> bool:
    """Fill the next level with the placements left and those on the cell with fewest. False if a cell has none."""
    for word in range(width):
        live[depth + 1, word] = live[depth, word] & ~(by_cell[-1, word] * slipped)
    while some(taken):
        cell, taken = take_first(taken)
        for word in range(width):
            live[depth + 1, word] &= ~by_cell[cell, word]
    fewest, hardest = width * BITS + 1, 0
    while some(free) and fewest > 1:
        cell, free = take_first(free)
        choices = 0
        for word in range(width):
            choices += bit_count(live[depth + 1, word] & by_cell[cell, word])
        if choices < fewest:
            fewest, hardest = choices, cell
    for word in range(width):
        untried[depth + 1, word] = live[depth + 1, word] & by_cell[hardest, word]
    return fewest > 0
