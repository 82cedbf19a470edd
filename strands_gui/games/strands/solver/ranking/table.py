"""Many proposals as arrays, so that their features are worked out together."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from strands_gui.games.strands.solver.board.placement import Placement, Proposal
from strands_gui.games.strands.solver.ranking.weights import Features
from strands_gui.words.model.lexicon import Indices, Reals


@dataclass(frozen=True)
class ProposalTable:
    """Proposals as rows of indices into their distinct placements, padded with -1."""

    placements: list[Placement]
    members: Indices
    words: Indices  # the theme words
    spangrams: Indices

    @classmethod
    def of(cls, proposals: Sequence[Proposal]) -> "ProposalTable":
        index: dict[Placement, int] = {}
        width = max(map(len, proposals))
        rows = [
            [index.setdefault(placement, len(index)) for placement in row] + [-1] * (width - len(row))
            for row in proposals
        ]
        members = np.array(rows, np.int64)
        spangram = np.array([*(placement.spangram for placement in index), False])[members]
        return cls(list(index), members, np.where(spangram, -1, members), np.where(spangram, members, -1).max(axis=1))

    def totals(self, by_placement: Features) -> dict[str, Reals]:
        """Each feature's sum over each proposal's placements."""
        held = np.zeros((len(self.placements) + 1, len(self.members)))
        held[self.members, np.arange(len(self.members))[:, None]] = 1
        return dict(zip(by_placement, np.array(list(by_placement.values()), np.float64) @ held[:-1], strict=True))

    def mean_with_others(self, by_pair: Reals) -> Reals:
        """For each theme word, the mean over the other theme words. The table's last row and column are zeros."""
        pairs = by_pair[self.words[:, :, None], self.words[:, None, :]]
        others = np.maximum((self.words >= 0).sum(axis=1, keepdims=True) - 1, 1)
        return (pairs.sum(axis=2) - pairs.diagonal(axis1=1, axis2=2)) / others


@dataclass(frozen=True)
class PartTable:
    """The words that some placements are made of. Arrays by placement have an empty one more, which -1 picks."""

    entries: Indices  # distinct and rising, from -1
    places: Indices  # by placement, those of its words among the entries, padded with 0
    heads: Indices  # by placement, the place of its last word

    @classmethod
    def of(cls, placements: Sequence[Placement], more_entries: Indices) -> "PartTable":
        rows = [*(placement.entries for placement in placements), ()]
        width = max(map(len, rows)) + 1
        table = np.array([[*row, *[-1] * (width - len(row))] for row in rows], np.int64)
        entries = np.union1d(table, more_entries)
        places = np.searchsorted(entries, table)
        return cls(entries, places, places[np.arange(len(rows)), [len(row) - 1 for row in rows]])
