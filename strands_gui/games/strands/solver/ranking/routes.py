"""The paths that a piece can take over its cells, and what they look like."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from strands_gui.games.strands.solver.bitboard import END, Bitboard, CellSet, CellSets, Path, Paths
from strands_gui.games.strands.solver.candidates.placements import padded
from strands_gui.games.strands.solver.pieces import Piece, Proposal
from strands_gui.games.strands.solver.ranking.weights import Features, cost_of
from strands_gui.games.strands.solver.walk import first_fits
from strands_gui.words.grid.trie import build_trie

MOST_ROUTES = 8
MOST_FITS = 20_000


class Routes:
    def __init__(self, board: Bitboard) -> None:
        self._board = board
        self._paths: dict[str, dict[CellSet, list[Path]]] = {}

    def describe(self, pieces: Sequence[Piece]) -> tuple[Features, CellSets]:
        """The features of each piece's neatest path, and the diagonals that it cannot avoid."""
        self._learn(pieces)
        choices = [self._choices(piece) for piece in pieces]
        owners = np.repeat(np.arange(len(pieces)), [len(paths) for paths in choices])
        starts = np.searchsorted(owners, np.arange(len(pieces)))
        paths = padded([path for paths in choices for path in paths])
        features = self._shape(paths, np.array([piece.spangram for piece in pieces])[owners])
        neatest = np.lexsort((cost_of(features), owners))[starts]
        shapes = {name: values[neatest] for name, values in features.items()}
        unavoidable = np.bitwise_and.reduceat(self._board.diagonals(paths), starts)
        return shapes | {"ambiguous": self.ambiguous(pieces)}, unavoidable

    def ambiguous(self, pieces: Sequence[Piece]) -> NDArray[np.bool_]:
        """Which also fit other cells."""
        self._learn(pieces)
        return np.array([bool(self._paths[piece.word].keys() - {piece.mask}) for piece in pieces])

    def untangled(self, proposal: Proposal) -> list[Path]:
        """A path for each piece, with as few crossings as changing one at a time can reach."""
        self._learn(proposal)
        choices = [self._choices(piece) for piece in proposal]
        chosen = [paths[0] for paths in choices]
        for index in 2 * [index for index, paths in enumerate(choices) if len(paths) > 1]:
            others = np.bitwise_or.reduce(self._board.diagonals(padded(chosen[:index] + chosen[index + 1 :])), axis=0)
            paths = padded(choices[index])
            taken = self._board.diagonals(paths) | others
            shape = cost_of(self._shape(paths, np.full(len(paths), proposal[index].spangram)))
            chosen[index] = choices[index][np.lexsort((shape, crossings(taken)))[0]]
        return chosen

    def _choices(self, piece: Piece) -> list[Path]:
        return [piece.path] if piece.pinned else self._paths[piece.word].get(piece.mask, [piece.path])[:MOST_ROUTES]

    def _learn(self, pieces: Sequence[Piece]) -> None:
        words = sorted({piece.word for piece in pieces} - self._paths.keys())
        self._paths |= {word: defaultdict(list) for word in words}
        if words:
            fits = first_fits(self._board, build_trie(words))
            indices, paths = fits.words[:MOST_FITS], fits.paths[:MOST_FITS]
            for index, mask, path in zip(
                indices.tolist(), self._board.masks(paths).tolist(), paths.tolist(), strict=True
            ):
                self._paths[words[index]][mask].append(tuple(path[: len(words[index])]))

    def _shape(self, paths: Paths, spangram: CellSets) -> Features:
        board, stepping = self._board, paths[:, 1:] != END
        steps = np.diff(np.array([*board.cells, (0, 0)])[paths], axis=1)
        return {
            "diagonal_steps": (steps.all(axis=2) & stepping).sum(axis=1),
            "turns": ((steps[:, 1:] != steps[:, :-1]).any(axis=2) & stepping[:, 1:]).sum(axis=1),
            "corner_start": board.bits[paths[:, 0]] & board.corners != 0,
            "off_centre": spangram * board.off_centre(paths),
            "crossings": crossings(board.diagonals(paths)),
        }


def crossings(diagonals: CellSets) -> CellSets:
    return np.array([mask.bit_count() for mask in (diagonals[:, 0] & diagonals[:, 1]).tolist()])
