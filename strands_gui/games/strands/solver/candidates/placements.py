"""What the search may lay on the board, in arrays, and the way back from those to pieces."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from strands_gui.games.strands.solver.board.bitboard import padded
from strands_gui.games.strands.solver.board.cellsets import Flags, Numbers, keys
from strands_gui.games.strands.solver.board.letters import Letters
from strands_gui.games.strands.solver.board.placement import Piece
from strands_gui.games.strands.solver.candidates.walk import name_of
from strands_gui.games.strands.solver.patches import Patches, patches_along
from strands_gui.words.model.lexicon import Reals

_MIXER = 0x2545F4914F6CDD1D


@dataclass(frozen=True)
class Placements(Patches):
    serials: Numbers  # by which the catalogue knows them

    def dearer(self, extra: Reals | float) -> "Placements":
        return replace(self, costs=self.costs + extra)

    def labels(self) -> Numbers:
        """One number for each word on each set of cells."""
        return self.names + keys(self.masks) * _MIXER

    def cheapest(self, count: int, letter_worth: float = 0) -> "Placements":
        return self[np.argsort(self.costs - letter_worth * self.sizes)[:count]]


class Catalogue:
    """Makes the piece for a placement when it is wanted, since few of many thousands ever are."""

    def __init__(self, letters: Letters) -> None:
        self._letters = letters
        self._starts = [0]
        self._makers: list[Callable[[int], Piece]] = []
        self._pieces: dict[int, Piece] = {}

    def enter(self, patches: Patches, make: Callable[[int], Piece]) -> Placements:
        start = self._starts[-1]
        self._starts.append(start + len(patches))
        self._makers.append(make)
        return Placements(**vars(patches), serials=np.arange(start, start + len(patches)))

    def enter_pieces(self, pieces: Sequence[Piece], costs: Sequence[float]) -> Placements:
        paths = padded([piece.path for piece in pieces])
        names = np.array([name_of(piece.word) for piece in pieces], np.int64)
        slips = np.array([self._letters.slips(piece.changes) for piece in pieces], np.int64)
        patches = patches_along(self._letters.board, paths, np.array(costs, np.float64), names, slips)
        return self.enter(patches, pieces.__getitem__)

    def piece(self, serial: int) -> Piece:
        if serial not in self._pieces:
            batch = bisect_right(self._starts, serial) - 1
            self._pieces[serial] = self._makers[batch](serial - self._starts[batch])
        return self._pieces[serial]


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
