"""How well the words of an answer belong with each other, with the spangram and with the clue."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from strands_gui.games.strands.pieces import Candidate, Piece
from strands_gui.games.strands.weights import Features
from strands_gui.words.lexicon import STEP, Indices, Reals, Trait
from strands_gui.words.meaning import Meaning, unit

MOST_ALIKE = 0.6  # words that are closer than this are mostly forms of one word


@dataclass(frozen=True)
class Lineup:
    """Candidates as rows of indices into their distinct pieces, padded with -1."""

    pieces: list[Piece]
    members: Indices
    words: Indices  # the theme words
    spangrams: Indices

    @classmethod
    def of(cls, candidates: Sequence[Candidate]) -> "Lineup":
        index: dict[Piece, int] = {}
        width = max(map(len, candidates))
        rows = [
            [index.setdefault(piece, len(index)) for piece in row] + [-1] * (width - len(row)) for row in candidates
        ]
        members = np.array(rows, np.int64)
        spangram = np.array([*(piece.spangram for piece in index), False])[members]
        return cls(list(index), members, np.where(spangram, -1, members), np.where(spangram, members, -1).max(axis=1))

    def total(self, by_piece: Reals) -> Reals:
        return np.append(by_piece, 0)[self.members].sum(axis=1)


class Theme:
    def __init__(self, meaning: Meaning, clue: str | None) -> None:
        self.meaning = meaning
        self._clue_entries = np.array(meaning.entries_in(clue or ""), np.int64)
        self._clue_words = meaning.vectors(self._clue_entries) * meaning.weights(self._clue_entries)[:, None]
        self.clue = unit(self._clue_words.sum(axis=0))

    def vectors(self, pieces: Sequence[Piece]) -> Reals:
        entries, parts = self._parts(pieces)
        return unit((self.meaning.vectors(entries) * self.meaning.weights(entries)[:, None])[parts].sum(axis=1))

    def features(self, lineup: Lineup) -> Features:
        meaning, lexicon = self.meaning, self.meaning.lexicon
        entries, parts = self._parts(lineup.pieces)
        parts = np.vstack([parts, np.zeros_like(parts[:1])])
        weights = meaning.weights(entries)
        part_vectors = meaning.vectors(entries) * weights[:, None]
        vectors = unit(part_vectors[parts].sum(axis=1))
        words, spangrams = lineup.words, lineup.spangrams
        present = words >= 0
        count = np.maximum(present.sum(axis=1), 1)
        others = np.maximum(count - 1, 1)[:, None]
        off = 1 - np.eye(words.shape[1], dtype=np.float32)
        gram = np.minimum(vectors @ vectors.T, MOST_ALIKE)
        pairs = gram[words[:, :, None], words[:, None, :]] * off
        mean = pairs.sum(axis=2) / others
        clue = vectors @ self.clue
        clue_word = (vectors @ self._clue_words.T).max(axis=1, initial=0)
        to_parts = vectors @ part_vectors.T
        span_parts = parts[spangrams]
        heads = parts[np.arange(len(parts)), np.maximum((parts > 0).sum(axis=1) - 1, 0)]
        word_heads = heads[words]
        has = lambda trait: (lexicon.has(entries, trait)[word_heads] & present).sum(axis=1)
        mixed = lambda trait: has(trait) * (count - has(trait)) / count
        table, rarity = meaning.class_table(entries)
        kin = np.log1p((table * np.exp(rarity - 2)) @ table.T)
        kin_pairs = kin[word_heads[:, :, None], word_heads[:, None, :]] * off
        tally = np.zeros((len(words), len(entries)), np.float32)
        tally[np.arange(len(words))[:, None], word_heads] = 1
        gains = lexicon.pair_table(entries)
        gains = np.maximum(np.maximum(gains, gains.T) * np.float32(STEP) - 2, 0)
        clue_places = np.searchsorted(entries, self._clue_entries)
        anchors = np.hstack([span_parts, np.tile(clue_places, (len(words), 1))])
        stems = meaning.rows[entries]
        echo = (part_vectors @ part_vectors.T) > 0.7
        return {
            "alike": mean.sum(axis=1),
            "unlike": (np.maximum(0.12 - mean, 0) * present).sum(axis=1),
            "outlier": np.where(present, mean, 1).min(axis=1),
            "nearest": pairs.max(axis=2).sum(axis=1),
            "spangram_alike": gram[words, spangrams[:, None]].sum(axis=1),
            "spangram_part_alike": to_parts[words[:, :, None], span_parts[:, None, :]].sum(axis=1).max(axis=1),
            "clue": clue[words].sum(axis=1),
            "clue_word": clue_word[words].sum(axis=1),
            "spangram_clue": clue[spangrams],
            "spangram_clue_word": clue_word[spangrams],
            "parts_alike": (part_vectors[span_parts[:, 0]] * part_vectors[span_parts[:, 1:]].sum(axis=1)).sum(axis=1),
            "meaningless": (~vectors.any(axis=1)[words] & present).sum(axis=1),
            "kin": (kin_pairs.sum(axis=2) / others).sum(axis=1),
            "one_class": (np.maximum(tally @ table - 1, 0) * rarity).max(axis=1, initial=0),
            "compound": gains[word_heads[:, :, None], anchors[:, None, :]].sum(axis=1).max(axis=1),
            "echo": echo[word_heads[:, :, None], anchors[:, None, :]].any(axis=2).sum(axis=1)
            + (echo[word_heads[:, :, None], word_heads[:, None, :]] * off).sum(axis=(1, 2)) / 2,
            "mixed_plural": mixed(Trait.PLURAL),
            "mixed_forms": mixed(Trait.INFLECTED) + mixed(Trait.ING),
            "mixed_names": mixed(Trait.NAME),
            "one_part_of_speech": count - np.max([has(t) for t in (Trait.NOUN, Trait.VERB, Trait.ADJECTIVE)], axis=0),
        }

    def _parts(self, pieces: Sequence[Piece]) -> tuple[Indices, Indices]:
        """The distinct entries of the pieces and the clue, led by -1, and each piece's places among them."""
        width = max(len(piece.entries) for piece in pieces) + 1
        table = np.array([[*piece.entries, *[-1] * (width - len(piece.entries))] for piece in pieces], np.int64)
        entries = np.union1d(table, self._clue_entries)
        return entries, np.searchsorted(entries, table)
