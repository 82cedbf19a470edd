"""How well the words of an answer belong with each other, with the spangram and with the clue."""

from collections.abc import Sequence

import numpy as np

from strands_gui.games.strands.solver.board.placement import Placement
from strands_gui.games.strands.solver.ranking.table import PartTable, ProposalTable
from strands_gui.games.strands.solver.ranking.weights import Features
from strands_gui.words.model.lexicon import STEP, Indices, Reals, Trait
from strands_gui.words.model.meaning import Meaning, member_odds, unit

MOST_ALIKE = 0.6  # words that are closer than this are mostly forms of one word
LEAST_COMPOUND_GAIN = 2.0
MEANING = "alike", "same_kind", "spangram_alike", "members", "clue", "spangram_clue", "one_class", "compound"


class Theme:
    def __init__(self, meaning: Meaning, clue: str | None) -> None:
        self.meaning = meaning
        self._clue_entries = np.array(meaning.entries_in(clue or ""), np.int64)
        words = meaning.topics(self._clue_entries) * meaning.weights(self._clue_entries)[:, None]
        self.clue = unit(words.sum(axis=0))

    def topics(self, placements: Sequence[Placement]) -> Reals:
        parts = PartTable.of(placements, self._clue_entries)
        return self._blend(parts, self.meaning.topics(parts.entries))[:-1]

    def kinds(self, placements: Sequence[Placement]) -> Reals:
        parts = PartTable.of(placements, self._clue_entries)
        return self._blend(parts, self.meaning.kinds(parts.entries))[:-1]

    def features(self, table: ProposalTable) -> Features:
        parts = PartTable.of(table.placements, self._clue_entries)
        return {**self._likeness(table, parts), **self._kinship(table, parts), **self._agreement(table, parts)}

    def _blend(self, parts: PartTable, by_entry: Reals) -> Reals:
        return unit(self._weighted(parts, by_entry).sum(axis=1))

    def _weighted(self, parts: PartTable, by_entry: Reals) -> Reals:
        """By placement, the vector of each of its words."""
        return (by_entry * self.meaning.weights(parts.entries)[:, None])[parts.places]

    def _likeness(self, table: ProposalTable, parts: PartTable) -> Features:
        """By the words' vectors."""
        words, spangrams = table.words, table.spangrams
        part_topics = self._weighted(parts, self.meaning.topics(parts.entries))
        topics, kinds = unit(part_topics.sum(axis=1)), self._blend(parts, self.meaning.kinds(parts.entries))
        alike = np.minimum(topics @ topics.T, MOST_ALIKE)
        clue = topics @ self.clue
        parts_alike = (part_topics[:, 0] * part_topics[:, 1:].sum(axis=1)).sum(axis=1)
        both, (topical, which) = np.hstack([topics, kinds]), np.unique(spangrams, return_inverse=True)
        members = (both[topical] @ member_odds() @ both.T)[which[:, None], words]
        return {
            "members": members.sum(axis=1) / np.maximum((words >= 0).sum(axis=1), 1),
            "alike": table.mean_with_others(alike).sum(axis=1),
            "same_kind": table.mean_with_others(np.minimum(kinds @ kinds.T, MOST_ALIKE)).sum(axis=1),
            "spangram_alike": alike[words, spangrams[:, None]].sum(axis=1),
            "clue": clue[words].sum(axis=1),
            "spangram_clue": clue[spangrams],
            "parts_alike": parts_alike[spangrams],
            "spangram_unknown": (spangrams >= 0) & ~topics[spangrams].any(axis=1),  # so its likenesses say nothing
        }

    def _kinship(self, table: ProposalTable, parts: PartTable) -> Features:
        """Are the words in one class (oak, elm), or do they all pair with one word of the clue or the spangram?"""
        heads = parts.heads[table.words]
        classes, rarity = self.meaning.class_table(parts.entries)
        tally = np.zeros((len(heads), len(parts.entries)), np.float32)
        tally[np.arange(len(heads))[:, None], heads] = 1
        gains = self.meaning.lexicon.pair_table(parts.entries)
        strong = np.maximum(np.maximum(gains, gains.T) * np.float32(STEP) - LEAST_COMPOUND_GAIN, 0)
        clue = np.tile(np.searchsorted(parts.entries, self._clue_entries), (len(heads), 1))
        anchors = np.hstack([parts.places[table.spangrams], clue])
        in_spangram = (heads[:, :, None] == parts.places[table.spangrams][:, None, :]).any(axis=2)
        return {
            "one_class": (np.maximum(tally @ classes - 1, 0) * rarity).max(axis=1, initial=0),
            "repeats": (in_spangram & (heads > 0)).sum(axis=1),
            "compound": strong[heads[:, :, None], anchors[:, None, :]].sum(axis=1).max(axis=1),
        }

    def _agreement(self, table: ProposalTable, parts: PartTable) -> Features:
        """Theme words mostly have one grammatical form, and are about equally common."""
        lexicon, present = self.meaning.lexicon, table.words >= 0
        heads: Indices = parts.entries[parts.heads[table.words]]
        count = np.maximum(present.sum(axis=1), 1)

        def having(trait: Trait) -> Indices:
            return (lexicon.has(heads, trait) & present).sum(axis=1)

        def mixed(trait: Trait) -> Reals:
            return having(trait) * (count - having(trait)) / count

        zipf = lexicon.zipf[heads] * present
        spread = (zipf - (zipf.sum(axis=1) / count)[:, None]) * present
        return {
            "mixed_plural": mixed(Trait.PLURAL),
            "mixed_forms": mixed(Trait.INFLECTED) + mixed(Trait.ING),
            "mixed_things": mixed(Trait.THING),
            "mixed_rarity": np.sqrt((spread**2).sum(axis=1) / count),
        }
