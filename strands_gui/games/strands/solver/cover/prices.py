"""A price for each cell, which tells the searches what covering it is worth.

Each placement's odds are exp(its cells' prices - its cost), and the prices are set so that the odds on every cell sum
to 1. So a cell that only poor words reach is dear. Every cover pays the same prices, and differs only in its
placements' excess over them, which is never much below 0. Of tens of thousands of placements, the true ones are nearly
always among the few hundred with the least.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.kernels import kernel
from strands_gui.games.strands.solver.board.cellsets import Flags, Numbers, cells_in, members
from strands_gui.games.strands.solver.board.letters import Costs
from strands_gui.games.strands.solver.board.placement import LETTER_WORTH
from strands_gui.games.strands.solver.candidates.placements import SLIP, Placements

ROUNDS = 24


class Prices(NamedTuple):
    by_cell: Costs  # beyond LETTER_WORTH
    excess: Costs  # by placement


def priced(placements: Placements, spangram: Flags) -> Prices:
    """For covers that have one spangram, and one slip if any placement has."""
    masks = placements.with_roles(spangram)
    cells = cells_in(masks)
    places, row_starts = np.flatnonzero(members(masks, cells)), len(placements) * np.arange(len(cells) + 1)
    starts = np.searchsorted(places, row_starts)
    holders = places - row_starts[:-1].repeat(np.diff(starts))
    odds, prices = np.exp(LETTER_WORTH * placements.sizes - placements.costs), np.zeros(len(cells))
    _balance(starts, holders.astype(np.uint32), odds, prices)
    by_cell = np.zeros(SLIP + 1)
    by_cell[cells] = prices
    return Prices(by_cell, -np.log(odds + 1e-300))


@kernel
def _balance(starts: Numbers, holders: NDArray[np.uint32], odds: Costs, prices: Costs) -> None:
    """Scale the odds on each cell in turn. Unsigned indices spare the check for negative ones."""
    for _ in range(ROUNDS):
        for cell in range(len(prices)):
            half, other = 0.0, 0.0  # two sums take turns, so that no addition waits for the last
            for place in range(np.uint64(starts[cell]), np.uint64(starts[cell + 1])):
                half, other = other, half + odds[holders[place]]
            total = half + other
            if total:
                prices[cell] -= np.log(total)
                factor = 1 / total
                for place in range(np.uint64(starts[cell]), np.uint64(starts[cell + 1])):
                    odds[holders[place]] *= factor
