"""Strings on the board that look like words, whether or not any list has them."""

import numpy as np

from strands_gui.games.strands.solver.bitboard import END, Bitboard, CellSet, Paths
from strands_gui.games.strands.solver.cover.exact import Costs
from strands_gui.words.model.lexicon import EDGE, Reals


def wordlike_paths(
    board: Bitboard, letter_costs: Reals, region: CellSet, longest: int, beam: int
) -> tuple[Paths, Costs]:
    """For each length, the `beam` paths in the region that are spelt most like words, and their spelling costs."""
    costs_after = letter_costs.reshape(-1, EDGE + 1)
    paths = np.full((1, longest + 1), END, np.int8)
    used, reach = np.zeros(1, np.int64), np.array([region])
    costs, contexts = np.zeros(1), np.array([len(costs_after) - 1])
    cells = np.flatnonzero(board.bits & region)
    found = [(paths[:0], costs[:0])]
    for length in range(longest):
        parents, places = np.nonzero(reach[:, None] & board.bits[cells])
        extended = costs[parents] + costs_after[contexts[parents], board.letters[cells[places]]]
        best = np.argpartition(extended, beam)[:beam] if len(extended) > beam else slice(None)
        parents, added, costs = parents[best], cells[places[best]], extended[best]
        paths, used = paths[parents], used[parents] | board.bits[added]
        paths[:, length] = added
        reach = board.around[added] & region & ~used
        contexts = (contexts[parents] * (EDGE + 1) + board.letters[added]) % len(costs_after)
        found.append((paths, costs + costs_after[contexts, EDGE]))
    return np.concatenate([paths for paths, _ in found]), np.concatenate([costs for _, costs in found])
