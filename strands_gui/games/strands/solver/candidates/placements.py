"""What the search may lay on the board, in arrays, and the way back from those to pieces."""

import zlib
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from strands_gui.games.strands.solver.bitboard import END, Bitboard, CellSets, Paths
from strands_gui.games.strands.solver.cover.exact import Costs, Tiles
from strands_gui.games.strands.solver.pieces import Piece
from strands_gui.words.model.lexicon import Reals


@dataclass(frozen=True)
class Placements(Tiles):
    serials: CellSets  # by which the catalogue knows them

    def dearer(self, extra: Reals | float) -> "Placements":
        return replace(self, costs=self.costs + extra)

    def cheapest(self, count: int, letter_worth: float = 0) -> "Placements":
        return self[np.argsort(self.costs - letter_worth * self.sizes, kind="stable")[:count]]


class Catalogue:
    """Makes the piece for a placement when it is wanted, since few of many thousands ever are."""

    def __init__(self, board: Bitboard) -> None:
        self._board = board
        self._starts = [0]
        self._makers: list[Callable[[int], Piece]] = []
        self._pieces: dict[int, Piece] = {}

    def enter(self, tiles: Tiles, make: Callable[[int], Piece]) -> Placements:
        start = self._starts[-1]
        self._starts.append(start + len(tiles))
        self._makers.append(make)
        return Placements(**vars(tiles), serials=np.arange(start, start + len(tiles)))

    def enter_pieces(self, pieces: Sequence[Piece], costs: Sequence[float]) -> Placements:
        paths = padded([piece.path for piece in pieces])
        names = np.array([name_of(piece.word) for piece in pieces], np.int64)
        return self.enter(tiles_along(self._board, paths, np.array(costs, np.float64), names), pieces.__getitem__)

    def piece(self, serial: int) -> Piece:
        if serial not in self._pieces:
            batch = bisect_right(self._starts, serial) - 1
            self._pieces[serial] = self._makers[batch](serial - self._starts[batch])
        return self._pieces[serial]


def name_of(word: str) -> int:
    """A number for a word that, unlike `hash`, is the same in every run, so that ties fall the same way."""
    return zlib.crc32(word.encode()) << 31 ^ zlib.adler32(word.encode())


def padded(paths: Sequence[Sequence[int]]) -> Paths:
    width = max(map(len, paths), default=0) + 2
    return np.array([[*path, *[END] * (width - len(path))] for path in paths], np.int8).reshape(-1, width)


def tiles_along(board: Bitboard, paths: Paths, costs: Costs, names: CellSets) -> Tiles:
    return Tiles(board.masks(paths), (paths != END).sum(axis=1), costs, board.diagonals(paths), names)


def merged(placements: Placements) -> tuple[Placements, NDArray[np.bool_]]:
    """One placement for each word and set of cells, and whether that word also fits another set.

    It keeps only the diagonals that all its paths take, so a crossing that remains cannot be avoided.
    """
    placements = placements[np.lexsort((placements.costs, placements.masks, placements.names))]
    starts = np.flatnonzero(_changes(placements.names) | _changes(placements.masks))
    placements = replace(placements[starts], diagonals=np.bitwise_and.reduceat(placements.diagonals, starts))
    new_word = _changes(placements.names)
    return placements, ~(new_word & np.roll(new_word, -1))


def _changes(values: CellSets) -> NDArray[np.bool_]:
    return np.diff(values, prepend=~values[:1]) != 0
