"""A patch is a word in its place. These hold many in arrays, as the searches take them."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from strands_gui.games.strands.puzzle import MAX_CELLS
from strands_gui.games.strands.solver.board.bitboard import END, Bitboard, Paths
from strands_gui.games.strands.solver.board.cellsets import CellSets, Flags, Numbers, halves
from strands_gui.games.strands.solver.board.letters import Costs
from strands_gui.words.model.lexicon import Indices

SPANGRAM, SLIP = MAX_CELLS, MAX_CELLS + 1  # cells that no board has, so that two patches of one such role overlap


@dataclass(frozen=True)
class Patches:
    masks: CellSets
    diagonals: CellSets  # see Bitboard.footprints
    sizes: Numbers
    costs: Costs
    names: Numbers  # two patches of one name are never used together
    slips: Numbers  # letters that it needs in cells that surely show another

    def __len__(self) -> int:
        return len(self.sizes)

    def __getitem__(self, which: Indices | Flags | slice) -> Self:
        rows = np.arange(len(self))[which]
        return type(self)(*(column.take(rows, axis=0) for column in vars(self).values()))

    def __add__(self, other: Self) -> Self:
        return type(self)(*map(np.concatenate, zip(vars(self).values(), vars(other).values(), strict=True)))

    def with_roles(self, spangram: Flags | bool = False) -> CellSets:
        """The masks, with SPANGRAM and SLIP where they apply."""
        masks = self.masks.copy()
        masks[:, 1] |= spangram * halves(1 << SPANGRAM)[1] | (self.slips > 0) * halves(1 << SLIP)[1]
        return masks


def patches_along(board: Bitboard, paths: Paths, costs: Costs, names: Numbers, slips: Numbers | None = None) -> Patches:
    slips = np.zeros(len(paths), np.int64) if slips is None else slips
    return Patches(*board.footprints(paths), (paths != END).sum(axis=1), costs, names, slips)
