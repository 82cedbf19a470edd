"""Where an answer is likeliest to be wrong: the placements to take up, so that their cells can be searched widely."""

from collections.abc import Collection

import numpy as np

from strands_gui.games.strands.solver.board.cellsets import CellSet
from strands_gui.games.strands.solver.board.placement import LETTER_WORTH, Proposal
from strands_gui.games.strands.solver.ranking.ranking import Ranking
from strands_gui.games.strands.solver.ranking.theme_bonus import support


class WeakSpots:
    """Each method gives the placements that stay. Those on `given` cells always do."""

    def __init__(self, proposal: Proposal, ranking: Ranking, given: Collection[CellSet]) -> None:
        self._proposal, self._board = proposal, ranking.board
        sizes = np.array([len(placement.word) for placement in proposal])
        strength = support(ranking.theme, proposal) + LETTER_WORTH * sizes - ranking.placement_costs(proposal)
        self._loose = [proposal[index] for index in np.argsort(strength) if proposal[index].mask not in given]
        self._gaps = self._board.whole - sum(placement.mask for placement in proposal)

    def without_weakest(self, words: int, spangram: bool) -> Proposal:
        freed = [placement for placement in self._loose if not placement.spangram][:words]
        freed += [placement for placement in self._loose if placement.spangram and spangram]
        return tuple(placement for placement in self._proposal if placement not in freed)

    def round_weakest(self, rank: int, cells: int) -> Proposal:
        """Without one weak placement, and as many of those near it or near a gap as make up so many cells."""
        free = self._gaps | sum(placement.mask for placement in self._loose[rank : rank + 1])
        while free.bit_count() < cells:
            rim = self._board.rim(free)
            near = [placement for placement in self._loose if placement.mask & rim]
            if not near:
                break
            free |= max(near, key=lambda p: (p.mask & rim).bit_count() / len(p.word) / (3 + self._loose.index(p))).mask
        return tuple(placement for placement in self._proposal if not placement.mask & free)
