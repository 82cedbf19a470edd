"""Many placements in arrays, as the searches take them, and the way back from a row to its `Placement`."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from strands_gui.games.strands.puzzle import MAX_CELLS
from strands_gui.games.strands.solver.board.bitboard import END, Bitboard, Paths, padded
from strands_gui.games.strands.solver.board.cellsets import CellSets, Flags, Numbers, halves, keys
from strands_gui.games.strands.solver.board.letters import Costs, Letters
from strands_gui.games.strands.solver.board.placement import Placement
from strands_gui.games.strands.solver.candidates.walk import name_of
from strands_gui.words.model.lexicon import Indices, Reals

_MIXER = 0x2545F4914F6CDD1D
SPANGRAM, SLIP = MAX_CELLS, MAX_CELLS + 1  # cells that no board has, so that two placements of one such role overlap


@dataclass(frozen=True)
class Placements:
    masks: CellSets
    diagonals: CellSets  # see Bitboard.footprints
    sizes: Numbers
    costs: Costs
    names: Numbers  # two placements of one name are never used together
    slips: Numbers  # letters that it needs in cells that surely show another
    serials: Numbers  # by which the catalogue knows them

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

    def dearer(self, extra: Reals | float) -> Self:
        return replace(self, costs=self.costs + extra)

    def labels(self) -> Numbers:
        """One number for each word on each set of cells."""
        return self.names + keys(self.masks) * _MIXER

    def cheapest(self, count: int, letter_worth: float = 0) -> Self:
        return self[np.argsort(self.costs - letter_worth * self.sizes)[:count]]


def placements_along(
    board: Bitboard, paths: Paths, costs: Costs, names: Numbers, slips: Numbers | None = None
) -> Placements:
    slips = np.zeros(len(paths), np.int64) if slips is None else slips
    return Placements(*board.footprints(paths), (paths != END).sum(axis=1), costs, names, slips, np.arange(len(paths)))


class Catalogue:
    """Makes a row's `Placement` when it is wanted, since few of many thousands ever are."""

    def __init__(self, letters: Letters) -> None:
        self._letters = letters
        self._starts = [0]
        self._makers: list[Callable[[int], Placement]] = []
        self._placements: dict[int, Placement] = {}

    def enter(self, placements: Placements, make: Callable[[int], Placement]) -> Placements:
        start = self._starts[-1]
        self._starts.append(start + len(placements))
        self._makers.append(make)
        return replace(placements, serials=np.arange(start, start + len(placements)))

    def enter_placements(self, placements: Sequence[Placement], costs: Sequence[float]) -> Placements:
        paths = padded([placement.path for placement in placements])
        names = np.array([name_of(placement.word) for placement in placements], np.int64)
        slips = np.array([self._letters.slips(placement.changes) for placement in placements], np.int64)
        arrays = placements_along(self._letters.board, paths, np.array(costs, np.float64), names, slips)
        return self.enter(arrays, placements.__getitem__)

    def placement(self, serial: int) -> Placement:
        if serial not in self._placements:
            batch = bisect_right(self._starts, serial) - 1
            self._placements[serial] = self._makers[batch](serial - self._starts[batch])
        return self._placements[serial]


def merged(placements: Placements, literal: Flags) -> tuple[Placements, Flags]:
    """One placement for each word and set of cells, and whether that word also fits another set.

    Only a `literal` fit, which guesses and changes no letter, counts as another. A placement keeps only the diagonals
    that all its paths take, so a crossing that remains cannot be avoided.
    """
    sets = keys(placements.masks)
    order = np.lexsort((placements.costs, sets, placements.names))
    starts = np.flatnonzero(_differs(placements.names[order]) | _differs(sets[order]))
    diagonals = np.bitwise_and.reduceat(placements.diagonals.take(order, axis=0), starts)
    distinct, literal = replace(placements[order[starts]], diagonals=diagonals), literal[order[starts]]
    words = np.cumsum(_differs(distinct.names))
    return distinct, np.bincount(words, literal)[words] > literal


def _differs(values: Numbers) -> Flags:
    return np.diff(values, prepend=~values[:1]) != 0
