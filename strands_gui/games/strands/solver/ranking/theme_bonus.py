"""Leads a search toward the theme, which its own costs know nothing of."""

from collections.abc import Sequence

import numpy as np

from strands_gui.games.strands.solver.board.letters import Costs
from strands_gui.games.strands.solver.board.placement import Piece
from strands_gui.games.strands.solver.ranking.theme import Theme
from strands_gui.words.model.lexicon import Indices, Reals
from strands_gui.words.model.meaning import scales

CLUE_PULL, THEME_PULL = 4.0, 10.0
SAME_WORD = 0.9  # likeness


class _Vectors:
    """Thousands of them, so their few products are scaled and not they."""

    def __init__(self, vectors: Reals) -> None:
        self._vectors, self._scales = vectors, scales(vectors)

    def likeness(self, units: Reals) -> Reals:
        return self._vectors @ units.T * self._scales


class Pull:
    def __init__(self, theme: Theme, entries: Indices) -> None:
        self._theme, meaning = theme, theme.meaning
        self._topics = _Vectors(meaning.unscaled(meaning.topic_table, entries))
        self._kinds = _Vectors(meaning.unscaled(meaning.kind_table, entries))
        self._to_clue = -CLUE_PULL * self._topics.likeness(theme.clue[None])[:, 0].astype(np.float64)

    def toward(self, pieces: Sequence[Piece]) -> Costs:
        """By entry, less for those that go with the clue and with these pieces, other than themselves."""
        if len(pieces) < 2:
            return self._to_clue
        alike = self._topics.likeness(self._theme.topics(pieces))
        other = alike <= SAME_WORD
        alike = (alike + self._kinds.likeness(self._theme.kinds(pieces))) / 2
        return self._to_clue - THEME_PULL * (alike * other).sum(axis=1) / np.maximum(other.sum(axis=1), 1)


def support(theme: Theme, pieces: Sequence[Piece]) -> Costs:
    """How strongly the clue and the other pieces pull toward each."""
    vectors = theme.topics(pieces)
    among = (vectors @ vectors.sum(axis=0) - (vectors**2).sum(axis=1)) / len(pieces)
    return (THEME_PULL * among + CLUE_PULL * vectors @ theme.clue).astype(np.float64)
