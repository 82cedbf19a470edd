"""A price for each cell, which tells the searches what covering it is worth.

Each tile's odds are exp(its cells' prices - its cost), and the prices are set so that the odds on every cell sum to 1.
So a cell that only poor words reach is dear. Every cover pays the same prices, and differs only in its tiles' excess
over them, which is never much below 0. Of tens of thousands of tiles, the true ones are nearly always among the few
hundred with the least.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.kernels import kernel
from strands_gui.games.strands.solver.cellsets import Flags, Numbers, members
from strands_gui.games.strands.solver.letters import Costs
from strands_gui.games.strands.solver.pieces import LETTER_WORTH
from strands_gui.games.strands.solver.tiles import SLIP, Tiles

ROUNDS = 24


class Prices(NamedTuple):
    by_cell: Costs  # beyond LETTER_WORTH
    excess: Costs  # by tile


def priced(tiles: Tiles, spangram: Flags) -> Prices:
    """For covers that have one spangram, and one slip if any tile has."""
    cells, holders = np.divmod(np.flatnonzero(members(tiles.with_roles(spangram))), max(len(tiles), 1))
    starts = np.searchsorted(cells, np.arange(SLIP + 2))
    odds, by_cell = np.exp(LETTER_WORTH * tiles.sizes - tiles.costs), np.zeros(SLIP + 1)
    _balance(starts, holders.astype(np.uint32), odds, by_cell)
    return Prices(by_cell, -np.log(odds + 1e-300))


@kernel
def _balance(starts: Numbers, holders: NDArray[np.uint32], odds: Costs, prices: Costs) -> None:
    """Scale the odds on each cell in turn. Unsigned indices spare the check for negative ones."""
    for _ in range(ROUNDS):
        for cell in range(len(prices)):
            total = 0.0
            for place in range(np.uint64(starts[cell]), np.uint64(starts[cell + 1])):
                total += odds[holders[place]]
            if total:
                prices[cell] -= np.log(total)
                factor = 1 / total
                for place in range(np.uint64(starts[cell]), np.uint64(starts[cell + 1])):
                    odds[holders[place]] *= factor
