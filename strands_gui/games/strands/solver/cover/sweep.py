"""Covers by a beam search through the cells in reading order. Unlike the exact search, it scales to any board."""

import numpy as np

from strands_gui.core.job import Job
from strands_gui.games.strands.solver.board.cellsets import (
    CellSet,
    CellSets,
    Flags,
    Numbers,
    cells_in,
    keys,
    meeting,
    members,
    packed,
)
from strands_gui.games.strands.solver.candidates.placements import SLIP, Placements

CELL_CREDIT = 0.3  # a true word's usual excess for each cell, so that states which have covered more compare fairly
MOST_STEPS_A_STATE = 30
VARIANTS = 4  # of the states that have covered the same cells
LAST_CELLS = 4  # at which every variant is kept


def sweep(region: CellSet, placements: Placements, spangram: Flags, beam: int, job: Job) -> list[list[int]]:
    """Cheap covers with at most one spangram and one slip, the best first. Names and crossings are ignored."""
    masks, extra = placements.with_roles(spangram), placements.costs - CELL_CREDIT * placements.sizes
    order = np.argsort(extra)
    firsts = members(masks, np.arange(SLIP + 1)).argmax(axis=0)[order]
    cells = cells_in(packed([region])).tolist()
    covered, costs, history = packed([0]), np.zeros(1), []
    masks, extra = np.vstack([masks, packed([0])]), np.append(extra, 0)  # for placement -1
    for cell in cells:
        parents, added = _steps(covered, cell, order[firsts == cell], masks)
        kept = np.argsort(costs[parents] + extra[added])[: 3 * beam]
        if cell not in cells[-LAST_CELLS:]:
            kept = kept[_ranks(keys(covered[parents[kept]] | masks[added[kept]])) < VARIANTS]
        parents, added = parents[kept[:beam]], added[kept[:beam]]
        covered, costs = covered[parents] | masks[added], costs[parents] + extra[added]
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


def _steps(covered: CellSets, cell: int, placements: Numbers, masks: CellSets) -> tuple[Numbers, Numbers]:
    """The states that go on, and the placement that each adds: the best that fit, or -1 if it has the cell already."""
    has_cell, choices = meeting(covered, 1 << cell), masks[placements]
    lacking = np.flatnonzero(~has_cell)
    fitting = covered[lacking, :1] & choices[:, 0] | covered[lacking, 1:] & choices[:, 1] == 0
    states, places = np.nonzero(fitting)
    best = np.arange(len(states)) - np.searchsorted(states, states) < MOST_STEPS_A_STATE
    passed = np.flatnonzero(has_cell)
    return np.append(passed, lacking[states[best]]), np.append(np.full(len(passed), -1), placements[places[best]])
