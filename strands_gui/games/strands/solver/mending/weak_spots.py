"""Where an answer is likeliest to be wrong: the pieces to take up, so that their cells can be searched widely."""

from collections.abc import Collection

import numpy as np

from strands_gui.games.strands.solver.board.cellsets import CellSet
from strands_gui.games.strands.solver.board.placement import LETTER_WORTH, Proposal
from strands_gui.games.strands.solver.ranking.ranking import Ranking
from strands_gui.games.strands.solver.ranking.theme_bonus import support

MOST_REWORKED = 8


class WeakSpots:
    """Each method gives the pieces that stay. Those on `given` cells always do."""

    def __init__(self, proposal: Proposal, ranking: Ranking, given: Collection[CellSet]) -> None:
        self._proposal, self._board = proposal, ranking.board
        sizes = np.array([len(piece.word) for piece in proposal])
        strength = support(ranking.theme, proposal) + LETTER_WORTH * sizes - ranking.piece_costs(proposal)
        self._loose = [proposal[index] for index in np.argsort(strength) if proposal[index].mask not in given]
        self._gaps = self._board.whole - sum(piece.mask for piece in proposal)

    def without_weakest(self, words: int, spangram: bool) -> Proposal:
        freed = [piece for piece in self._loose if not piece.spangram][:words]
        freed += [piece for piece in self._loose if piece.spangram and spangram]
        return tuple(piece for piece in self._proposal if piece not in freed)

    def without_spangram_and_a_word(self) -> list[Proposal]:
        """For each of the weakest words that touch it."""
        return [
            tuple(piece for piece in self._proposal if piece not in (spangram, word))
            for spangram in self._loose
            if spangram.spangram
            for word in [piece for piece in self._loose if piece.mask & self._board.rim(spangram.mask)][:MOST_REWORKED]
        ]

    def round_weakest(self, rank: int, cells: int) -> Proposal:
        """Without one weak piece, and as many of those near it or near a gap as make up so many cells."""
        free = self._gaps | sum(piece.mask for piece in self._loose[rank : rank + 1])
        while free.bit_count() < cells:
            rim = self._board.rim(free)
            near = [piece for piece in self._loose if piece.mask & rim]
            if not near:
                break
            free |= max(near, key=lambda p: (p.mask & rim).bit_count() / len(p.word) / (3 + self._loose.index(p))).mask
        return tuple(piece for piece in self._proposal if not piece.mask & free)
