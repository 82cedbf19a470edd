"""Many proposals as arrays, so that their features are worked out together."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from strands_gui.games.strands.solver.board.placement import Piece, Proposal
from strands_gui.games.strands.solver.ranking.weights import Features
from strands_gui.words.model.lexicon import Indices, Reals


@dataclass(frozen=True)
class ProposalTable:
    """Proposals as rows of indices into their distinct pieces, padded with -1."""

    pieces: list[Piece]
    members: Indices
    words: Indices  # the theme words
    spangrams: Indices

    @classmethod
    def of(cls, proposals: Sequence[Proposal]) -> "ProposalTable":
        index: dict[Piece, int] = {}
        width = max(map(len, proposals))
        rows = [[index.setdefault(piece, len(index)) for piece in row] + [-1] * (width - len(row)) for row in proposals]
        members = np.array(rows, np.int64)
        spangram = np.array([*(piece.spangram for piece in index), False])[members]
        return cls(list(index), members, np.where(spangram, -1, members), np.where(spangram, members, -1).max(axis=1))

    def totals(self, by_piece: Features) -> dict[str, Reals]:
        """Each feature's sum over each proposal's pieces."""
        held = np.zeros((len(self.pieces) + 1, len(self.members)))
        held[self.members, np.arange(len(self.members))[:, None]] = 1
        return dict(zip(by_piece, np.array(list(by_piece.values()), np.float64) @ held[:-1], strict=True))

    def mean_with_others(self, by_pair: Reals) -> Reals:
        """For each theme word, the mean over the other theme words. The table's last row and column are zeros."""
        pairs = by_pair[self.words[:, :, None], self.words[:, None, :]]
        others = np.maximum((self.words >= 0).sum(axis=1, keepdims=True) - 1, 1)
        return (pairs.sum(axis=2) - pairs.diagonal(axis1=1, axis2=2)) / others


@dataclass(frozen=True)
class PartTable:
    """The words that some pieces are made of. Arrays by piece have an empty one more, which -1 picks."""

    entries: Indices  # distinct and rising, from -1
    places: Indices  # by piece, those of its words among the entries, padded with 0
    heads: Indices  # by piece, the place of its last word

    @classmethod
    def of(cls, pieces: Sequence[Piece], more_entries: Indices) -> "PartTable":
        rows = [*(piece.entries for piece in pieces), ()]
        width = max(map(len, rows)) + 1
        table = np.array([[*row, *[-1] * (width - len(row))] for row in rows], np.int64)
        entries = np.union1d(table, more_entries)
        places = np.searchsorted(entries, table)
        return cls(entries, places, places[np.arange(len(rows)), [len(row) - 1 for row in rows]])
