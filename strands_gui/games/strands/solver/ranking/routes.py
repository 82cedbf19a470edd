"""The paths that a piece can take over its cells, and what they look like."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from strands_gui.games.strands.solver.board.bitboard import END, Path, Paths, padded
from strands_gui.games.strands.solver.board.cellsets import CellSet, CellSets, Flags, Numbers, meeting, unpacked
from strands_gui.games.strands.solver.board.letters import Costs, Letters
from strands_gui.games.strands.solver.board.placement import Piece, Proposal
from strands_gui.games.strands.solver.candidates.walk import first_fits
from strands_gui.games.strands.solver.ranking.habits import HABITS, OFFICIAL
from strands_gui.games.strands.solver.ranking.weights import Features, cost_of
from strands_gui.games.strands.solver.ranking.word_features import shortfall
from strands_gui.words.grid.trie import build_trie

MOST_ROUTES = 8
MOST_FITS = 20_000


class Routes:
    def __init__(self, letters: Letters) -> None:
        self._letters, self.board = letters, letters.board
        self._unknown = sum(1 << cell for cell in np.flatnonzero(letters.unknown).tolist())
        self._paths: dict[str, dict[CellSet, list[Path]]] = {}
        self._comparisons: dict[Piece, tuple[Costs, CellSets]] = {}

    def describe(self, pieces: Sequence[Piece]) -> tuple[Features, CellSets]:
        """The features and habits of each piece's neatest path, and the diagonals that it cannot avoid."""
        self._learn(pieces)
        choices = [self._choices(piece) for piece in pieces]
        owners = np.repeat(np.arange(len(pieces)), [len(paths) for paths in choices])
        starts = np.searchsorted(owners, np.arange(len(pieces)))
        paths = padded([path for paths in choices for path in paths])
        features, diagonals = self._shape(paths, np.array([piece.spangram for piece in pieces])[owners])
        neatest = np.lexsort((_untidiness(features), owners))[starts]
        shapes = {name: values[neatest] for name, values in features.items()}
        shapes["ambiguous"] = np.array([self._fits_elsewhere(piece) for piece in pieces])
        return shapes, np.bitwise_and.reduceat(diagonals, starts)

    def untangled(self, proposal: Proposal) -> list[Path]:
        """A path for each piece, with as few crossings as changing one at a time can reach."""
        self._learn(proposal)
        choices = [self._choices(piece) for piece in proposal]
        chosen = [paths[0] for paths in choices]
        free = [index for index, paths in enumerate(choices) if len(paths) > 1]
        for index in free + free[:-1]:
            others = np.bitwise_or.reduce(self.board.footprints(padded(chosen[:index] + chosen[index + 1 :]))[1])
            untidiness, diagonals = self._compared(proposal[index])
            chosen[index] = choices[index][np.lexsort((untidiness, crossings(diagonals | others)))[0]]
        return chosen

    def _compared(self, piece: Piece) -> tuple[Costs, CellSets]:
        """Each of its paths' untidiness and diagonals. They are kept, as the best answers share most pieces."""
        if piece not in self._comparisons:
            paths = padded(self._choices(piece))
            shape, diagonals = self._shape(paths, np.full(len(paths), piece.spangram))
            self._comparisons[piece] = _untidiness(shape), diagonals
        return self._comparisons[piece]

    def _fits_elsewhere(self, piece: Piece) -> bool:
        """A fit that needs a guess at an unknown letter does not count."""
        return any(mask != piece.mask and not mask & self._unknown for mask in self._paths[piece.word])

    def _choices(self, piece: Piece) -> list[Path]:
        if piece.pinned or piece.changes:
            return [piece.path]
        return self._paths[piece.word].get(piece.mask, [piece.path])[:MOST_ROUTES]

    def _learn(self, pieces: Sequence[Piece]) -> None:
        words = sorted({piece.word for piece in pieces} - self._paths.keys())
        self._paths |= {word: defaultdict(list) for word in words}
        if words:
            fits = first_fits(self._letters, build_trie(words))
            indices, paths = fits.words[:MOST_FITS], fits.paths[:MOST_FITS]
            masks = unpacked(self.board.footprints(paths)[0])
            for index, mask, path in zip(indices.tolist(), masks, paths.tolist(), strict=True):
                self._paths[words[index]][mask].append(tuple(path[: len(words[index])]))

    def _shape(self, paths: Paths, spangram: Flags) -> tuple[Features, CellSets]:
        board, stepping = self.board, paths[:, 1:] != END
        masks, diagonals = board.footprints(paths)
        steps = np.diff((board.places @ (100, 1))[paths], axis=1)
        return {
            "diagonal_steps": ((np.abs(np.abs(steps) - 100) == 1) & stepping).sum(axis=1),
            "turns": ((steps[:, 1:] != steps[:, :-1]) & stepping[:, 1:]).sum(axis=1),
            "corner_start": meeting(board.bits[paths[:, 0]], board.corners),
            "edge_start": ~spangram & (board.bits[paths[:, 0]] & np.bitwise_or.reduce(board.sides)).any(axis=1),
            "off_centre": spangram * board.off_centre(paths, masks),
            "crossings": crossings(diagonals),
            "too_short": shortfall(stepping.sum(axis=1) + 1),
        }, diagonals


def _untidiness(shape: Features) -> Costs:
    habits = sum(getattr(OFFICIAL, name) * values for name, values in shape.items() if name in HABITS)
    return cost_of({name: values for name, values in shape.items() if name not in HABITS}) + habits


def crossings(diagonals: CellSets) -> Numbers:
    squares = diagonals[:, 0] & diagonals[:, 1]
    return np.unpackbits(squares.view(np.uint8), axis=1).sum(axis=1, dtype=np.int64)
