"""The paths that a placement can take over its cells, and what they look like."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from strands_gui.games.strands.solver.board.bitboard import END, Path, Paths, padded
from strands_gui.games.strands.solver.board.cellsets import CellSet, CellSets, Flags, Numbers, unpacked
from strands_gui.games.strands.solver.board.letters import Costs, Letters
from strands_gui.games.strands.solver.board.placement import Placement, Proposal
from strands_gui.games.strands.solver.candidates.walk import first_traces
from strands_gui.games.strands.solver.ranking.habits import HABITS, OFFICIAL
from strands_gui.games.strands.solver.ranking.weights import Features, cost_of
from strands_gui.games.strands.solver.ranking.word_features import shortfall
from strands_gui.words.grid.trie import build_trie

MOST_ROUTES = 8
MOST_TRACES = 20_000


class Routes:
    def __init__(self, letters: Letters) -> None:
        self._letters, self.board = letters, letters.board
        self._unknown = sum(1 << cell for cell in np.flatnonzero(letters.unknown).tolist())
        self._paths: dict[str, dict[CellSet, list[Path]]] = {}
        self._comparisons: dict[Placement, tuple[Costs, CellSets]] = {}

    def describe(self, placements: Sequence[Placement]) -> tuple[Features, CellSets]:
        """The features and habits of each placement's neatest path, and the diagonals that it cannot avoid."""
        self._learn(placements)
        choices = [self._choices(placement) for placement in placements]
        owners = np.repeat(np.arange(len(placements)), [len(paths) for paths in choices])
        starts = np.searchsorted(owners, np.arange(len(placements)))
        paths = padded([path for paths in choices for path in paths])
        features, diagonals = self._shape(paths, np.array([placement.spangram for placement in placements])[owners])
        neatest = np.lexsort((_untidiness(features), owners))[starts]
        shapes = {name: values[neatest] for name, values in features.items()}
        shapes["ambiguous"] = np.array([self._fits_elsewhere(placement) for placement in placements])
        return shapes, np.bitwise_and.reduceat(diagonals, starts)

    def untangled(self, proposal: Proposal) -> list[Path]:
        """A path for each placement, with as few crossings as changing one at a time can reach."""
        self._learn(proposal)
        choices = [self._choices(placement) for placement in proposal]
        chosen = [paths[0] for paths in choices]
        free = [index for index, paths in enumerate(choices) if len(paths) > 1]
        for index in free + free[:-1]:
            others = np.bitwise_or.reduce(self.board.footprints(padded(chosen[:index] + chosen[index + 1 :]))[1])
            untidiness, diagonals = self._compared(proposal[index])
            chosen[index] = choices[index][np.lexsort((untidiness, crossings(diagonals | others)))[0]]
        return chosen

    def _compared(self, placement: Placement) -> tuple[Costs, CellSets]:
        """Each of its paths' untidiness and diagonals. They are kept, as the best answers share most placements."""
        if placement not in self._comparisons:
            paths = padded(self._choices(placement))
            shape, diagonals = self._shape(paths, np.full(len(paths), placement.spangram))
            self._comparisons[placement] = _untidiness(shape), diagonals
        return self._comparisons[placement]

    def _fits_elsewhere(self, placement: Placement) -> bool:
        """A fit that needs a guess at an unknown letter does not count."""
        return any(mask != placement.mask and not mask & self._unknown for mask in self._paths[placement.word])

    def _choices(self, placement: Placement) -> list[Path]:
        if placement.pinned or placement.changes:
            return [placement.path]
        return self._paths[placement.word].get(placement.mask, [placement.path])[:MOST_ROUTES]

    def _learn(self, placements: Sequence[Placement]) -> None:
        words = sorted({placement.word for placement in placements} - self._paths.keys())
        self._paths |= {word: defaultdict(list) for word in words}
        if words:
            traces = first_traces(self._letters, build_trie(words))
            indices, paths = traces.words[:MOST_TRACES], traces.paths[:MOST_TRACES]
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
