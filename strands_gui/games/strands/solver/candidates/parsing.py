"""The phrases that use exactly a given set of cells."""

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.job import Job
from strands_gui.core.kernels import kernel
from strands_gui.games.strands.solver.bitboard import Bitboard, CellSets
from strands_gui.games.strands.solver.candidates.chains import MOST_WORDS, Chains, Links
from strands_gui.games.strands.solver.cover.exact import Costs
from strands_gui.games.strands.solver.islands import island
from strands_gui.words.model.lexicon import Indices

MARGIN = 6.0  # over the cheapest phrase on the same cells
SETS_A_SLICE = 50
STEPS_A_SET = 400_000  # only a board of a few repeated letters needs more
PHRASES_A_SLICE = 5_000


def parse(board: Bitboard, links: Links, sets: CellSets, ceiling: float, job: Job) -> Chains:
    """For each set, the cheapest chains of two words or more that fill it and cost less than `ceiling`."""
    order = np.argsort(links.costs[links.words] / links.sizes, kind="stable")
    columns = links.masks[order], links.firsts[order], links.lasts[order], links.words[order], board.around
    prices = links.costs, links.opening_costs, links.closing_costs, links.pairs, links.pair_costs, float(ceiling)
    found = [(np.empty((0, MOST_WORDS), np.int64), np.empty(0))]
    for start in range(0, len(sets), SETS_A_SLICE):
        rows, costs = np.empty((PHRASES_A_SLICE, MOST_WORDS), np.int64), np.empty(PHRASES_A_SLICE)
        arguments = sets[start : start + SETS_A_SLICE], *columns, *prices, rows, costs
        count = _parse(*arguments)
        found.append((rows[:count], costs[:count]))
        if job.out_of_time():
            break
    places, costs = map(np.concatenate, zip(*found, strict=True))
    rows = np.append(order, -1)[places]
    masks, sizes = (np.append(column, 0)[rows].sum(axis=1) for column in (links.masks, links.sizes))
    return Chains(rows.astype(np.int32), masks, sizes, costs)


@kernel
def _parse(
    sets: CellSets,
    masks: CellSets,
    firsts: CellSets,
    lasts: CellSets,
    words: CellSets,
    around: CellSets,
    costs: Costs,
    opening_costs: Costs,
    closing_costs: Costs,
    pairs: NDArray[np.int8],
    pair_costs: Costs,
    ceiling: float,
    out_rows: Indices,
    out_costs: Costs,
) -> int:
    """A depth-first search, in which each level lists the links that still fit. Returns the chains written."""
    fitting, state = np.zeros((MOST_WORDS, len(masks)), np.int64), np.zeros((3, MOST_WORDS), np.int64)
    frees, cursors, sizes, spent, count = state[0], state[1], state[2], np.zeros(MOST_WORDS), 0
    for cells in sets:
        frees[0], cursors[0], sizes[0], depth, limit, steps = cells, 0, 0, 0, ceiling, 0
        for link in range(len(masks)):
            if not masks[link] & ~cells:
                fitting[0, sizes[0]] = link
                sizes[0] += 1
        while depth >= 0 and steps < STEPS_A_SET and count < len(out_costs):
            if cursors[depth] == sizes[depth]:
                depth -= 1
                continue
            link = fitting[depth, cursors[depth]]
            cursors[depth] += 1
            if depth:
                before = fitting[depth - 1, cursors[depth - 1] - 1]
                if not around[lasts[before]] >> firsts[link] & 1:
                    continue
                cost = spent[depth] + costs[words[link]] + pair_costs[pairs[words[before], words[link]]]
            else:
                cost = costs[words[link]] + opening_costs[words[link]]
            free = frees[depth] ^ masks[link]
            if not free:
                cost += closing_costs[words[link]]
                if depth and cost < limit:
                    for level in range(MOST_WORDS):
                        out_rows[count, level] = fitting[level, cursors[level] - 1] if level <= depth else -1
                    out_costs[count], limit = cost, min(limit, cost + MARGIN)
                    count += 1
            elif cost < limit and depth + 1 < MOST_WORDS and around[lasts[link]] & free:
                if island(free, around) != free:
                    continue
                size, covered = 0, 0
                for other in fitting[depth, : sizes[depth]]:
                    if not masks[other] & ~free:
                        fitting[depth + 1, size] = other
                        size, covered = size + 1, covered | masks[other]
                steps += sizes[depth]
                if covered == free:
                    depth += 1
                    frees[depth], cursors[depth], sizes[depth], spent[depth] = free, 0, size, cost
    return count
