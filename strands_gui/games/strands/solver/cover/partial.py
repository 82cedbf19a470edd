"""The best partial cover: a beam search through the cells in reading order, each of which is covered or left."""

import numpy as np

from strands_gui.games.strands.solver.bitboard import CellSet, first_of_each
from strands_gui.games.strands.solver.candidates.chains import LETTER_WORTH
from strands_gui.games.strands.solver.cover.exact import Tiles
from strands_gui.words.model.lexicon import Indices

GAP_COST = 2.4  # of a cell that is left
MOST_TILES_A_CELL = 400
_EXCLUSIVE = np.int64(-1 << 63)  # the sign bit, which no cell has


def best_packing(region: CellSet, tiles: Tiles, exclusive: Indices, beam: int) -> list[int]:
    """Tiles that do not overlap, at most one of them `exclusive`, at the least cost with GAP_COST a cell left."""
    masks = tiles.masks.copy()
    masks[exclusive] |= _EXCLUSIVE
    first_cells = tiles.masks & -tiles.masks
    extra = tiles.costs - LETTER_WORTH * tiles.sizes  # so that states which have covered more cells compare fairly
    covered, costs = np.zeros(1, np.int64), np.zeros(1)
    history = []
    for cell in (1 << number for number in range(region.bit_length()) if region >> number & 1):
        starting = np.flatnonzero(first_cells == cell)
        starting = starting[np.argsort(extra[starting])[:MOST_TILES_A_CELL]]
        extended, chosen = np.nonzero(covered[:, None] & masks[starting] == 0)
        parents = np.append(np.arange(len(covered)), extended)
        added = np.append(np.full(len(covered), -1), starting[chosen])
        gaps = costs + (GAP_COST - LETTER_WORTH) * (covered & cell == 0)
        costs = np.append(gaps, costs[extended] + extra[starting[chosen]])
        covered = np.append(covered | cell, covered[extended] | masks[starting[chosen]])
        kept = np.argsort(costs, kind="stable")[: 2 * beam]
        kept = kept[first_of_each(covered[kept])][:beam]
        covered, costs = covered[kept], costs[kept]
        history.append((parents[kept], added[kept]))
    state, packing = 0, []
    for parents, added in reversed(history):
        packing.append(int(added[state]))
        state = parents[state]
    return [tile for tile in packing if tile >= 0]
