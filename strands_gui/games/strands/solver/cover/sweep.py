"""Covers by a beam search through the cells in reading order. Unlike the exact search, it scales to any board."""

import numpy as np

from strands_gui.core.job import Job
from strands_gui.core.kernels import kernel
from strands_gui.games.strands.solver.cellsets import (
    CellSet,
    CellSets,
    Flags,
    Halves,
    Numbers,
    at,
    common,
    halves,
    keys,
    members,
    packed,
    put,
    some,
    union,
)
from strands_gui.games.strands.solver.letters import Costs
from strands_gui.games.strands.solver.tiles import Tiles

CELL_CREDIT = 0.3  # a true word's usual excess for each cell, so that states which have covered more compare fairly
MOST_STEPS_A_STATE = 30
VARIANTS = 4  # of the states that have covered the same cells
LAST_CELLS = 4  # at which every variant is kept


def sweep(region: CellSet, tiles: Tiles, spangram: Flags, beam: int, job: Job) -> list[list[int]]:
    """Cheap covers with at most one spangram and one slip, the best first. Names and crossings are ignored."""
    masks, extra = tiles.with_roles(spangram), tiles.costs - CELL_CREDIT * tiles.sizes
    order = np.argsort(extra)
    firsts, cells = members(masks).argmax(axis=0)[order], [n for n in range(region.bit_length()) if region >> n & 1]
    covered, costs, history = packed([0]), np.zeros(1), []
    room = beam * MOST_STEPS_A_STATE
    out = np.empty((room, 2), np.int64), np.empty(room), np.empty(room, np.int64), np.empty(room, np.int64)
    for cell in cells:
        count = _step(covered, costs, halves(1 << cell), order[firsts == cell], masks, extra, *out)
        kept = np.argsort(out[1][:count])[: 3 * beam]
        if cell not in cells[-LAST_CELLS:]:
            kept = kept[_ranks(keys(out[0].take(kept, axis=0))) < VARIANTS]
        covered, costs, parents, added = (column.take(kept[:beam], axis=0) for column in out)
        history.append((parents, added))
        job.out_of_time()  # for Cancel: a sweep that stopped short would have nothing to show
    return _traced_back(history, len(costs))


def _ranks(values: Numbers) -> Numbers:
    """How many equal values stand before each."""
    order, ranks = np.argsort(values, kind="stable"), np.empty(len(values), np.int64)
    ranks[order] = np.arange(len(values)) - np.searchsorted(values[order], values[order])
    return ranks


def _traced_back(history: list[tuple[Numbers, Numbers]], count: int) -> list[list[int]]:
    states, columns = np.arange(count), [np.full(count, -1)]
    for parents, added in reversed(history):
        columns.append(added[states])
        states = parents[states]
    table = np.sort(np.array(columns).T)
    return [row[start:].tolist() for row, start in zip(table, (table < 0).sum(axis=1), strict=True)]


@kernel
def _step(
    covered: CellSets,
    costs: Costs,
    cell: Halves,
    tiles: Numbers,
    masks: CellSets,
    extra: Costs,
    out_covered: CellSets,
    out_costs: Costs,
    out_parents: Numbers,
    out_added: Numbers,
) -> int:
    """Pass on each state that has the cell, and lay the best tiles on the others. Returns the states written."""
    count = 0
    for state in range(len(covered)):
        so_far, first = at(covered, state), count
        if some(common(so_far, cell)):
            put(out_covered, count, so_far)
            out_costs[count], out_parents[count], out_added[count] = costs[state], state, -1
            count += 1
            continue
        for tile in tiles:
            if not some(common(so_far, at(masks, tile))):
                put(out_covered, count, union(so_far, at(masks, tile)))
                out_costs[count], out_parents[count], out_added[count] = costs[state] + extra[tile], state, tile
                count += 1
                if count - first == MOST_STEPS_A_STATE:
                    break
    return count
