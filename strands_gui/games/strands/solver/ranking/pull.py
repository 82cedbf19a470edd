"""Leads a search toward the theme, which its own costs know nothing of."""

from collections.abc import Sequence

import numpy as np

from strands_gui.games.strands.solver.letters import Costs
from strands_gui.games.strands.solver.pieces import Piece
from strands_gui.games.strands.solver.ranking.theme import Theme
from strands_gui.words.model.lexicon import Indices

CLUE_PULL, THEME_PULL = 4.0, 10.0
SAME_WORD = 0.9  # likeness


class Pull:
    def __init__(self, theme: Theme, entries: Indices) -> None:
        self._theme = theme
        self._topics, self._kinds = theme.meaning.topics(entries), theme.meaning.kinds(entries)

    def toward(self, pieces: Sequence[Piece]) -> Costs:
        """By entry, less for those that go with the clue and with these pieces, other than themselves."""
        pull = -CLUE_PULL * (self._topics @ self._theme.clue).astype(np.float64)
        if len(pieces) > 1:
            alike = self._topics @ self._theme.topics(pieces).T
            other = alike <= SAME_WORD
            alike = (alike + self._kinds @ self._theme.kinds(pieces).T) / 2
            pull -= THEME_PULL * (alike * other).sum(axis=1) / np.maximum(other.sum(axis=1), 1)
        return pull


def support(theme: Theme, pieces: Sequence[Piece]) -> Costs:
    """How strongly the clue and the other pieces pull toward each."""
    vectors = theme.topics(pieces)
    among = (vectors @ vectors.sum(axis=0) - (vectors**2).sum(axis=1)) / len(pieces)
    return (THEME_PULL * among + CLUE_PULL * vectors @ theme.clue).astype(np.float64)
