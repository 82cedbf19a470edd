"""Makes the words that suit the theme cheaper for a search, whose own costs know nothing of it."""

from collections.abc import Sequence

import numpy as np

from strands_gui.games.strands.solver.board.letters import Costs
from strands_gui.games.strands.solver.board.placement import Placement
from strands_gui.games.strands.solver.ranking.theme import Theme
from strands_gui.words.model.lexicon import Indices, Reals
from strands_gui.words.model.meaning import scales

CLUE_BONUS, THEME_BONUS = 4.0, 10.0
SAME_WORD = 0.9  # likeness


class _Vectors:
    """Thousands of them, so their few products are scaled and not they."""

    def __init__(self, vectors: Reals) -> None:
        self._vectors, self._scales = vectors, scales(vectors)

    def likeness(self, units: Reals) -> Reals:
        return self._vectors @ units.T * self._scales


class ThemeBonus:
    def __init__(self, theme: Theme, entries: Indices) -> None:
        self._theme, meaning = theme, theme.meaning
        self._topics = _Vectors(meaning.unscaled(meaning.topic_table, entries))
        self._kinds = _Vectors(meaning.unscaled(meaning.kind_table, entries))
        self._to_clue = -CLUE_BONUS * self._topics.likeness(theme.clue[None])[:, 0].astype(np.float64)

    def toward(self, placements: Sequence[Placement]) -> Costs:
        """By entry, less for those that go with the clue and with these placements, other than themselves."""
        if len(placements) < 2:
            return self._to_clue
        alike = self._topics.likeness(self._theme.topics(placements))
        other = alike <= SAME_WORD
        alike = (alike + self._kinds.likeness(self._theme.kinds(placements))) / 2
        return self._to_clue - THEME_BONUS * (alike * other).sum(axis=1) / np.maximum(other.sum(axis=1), 1)


def support(theme: Theme, placements: Sequence[Placement]) -> Costs:
    """How strongly the clue and the other placements speak for each."""
    vectors = theme.topics(placements)
    among = (vectors @ vectors.sum(axis=0) - (vectors**2).sum(axis=1)) / len(placements)
    return (THEME_BONUS * among + CLUE_BONUS * vectors @ theme.clue).astype(np.float64)
