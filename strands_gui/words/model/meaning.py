"""What the lexicon's entries mean: two vectors for each, and the WordNet classes that it belongs to.

Words of one topic are met together in texts; words of one kind stand in the same lists.
"""

import re
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.languages import ENGLISH
from strands_gui.core.text import capitals
from strands_gui.words.grid.trie import NONE, find
from strands_gui.words.model.lexicon import Indices, Lexicon, Reals, Trait, load_lexicon, mapped_arrays, read_arrays
from strands_gui.words.ready_made import Arrays

LONGEST_TEXT = 40  # words; the rest are ignored
_HALF_WEIGHT_ZIPF = 5.8  # in a text, words commoner than this say little


@dataclass(frozen=True, eq=False)
class Meaning:
    lexicon: Lexicon
    rows: Indices  # each entry's row of the tables. Inflections share one, and row 0 is all zeros
    topic_table: NDArray[np.int8]
    kind_table: NDArray[np.int8]
    class_starts: Indices  # where each entry's classes begin in the next
    classes: Indices
    class_rarity: Reals  # -log of the share of entries that are in each class

    def topics(self, entries: Indices) -> Reals:
        """A unit vector for each entry, or zeros if its meaning is unknown."""
        return unit(self.unscaled(self.topic_table, entries))

    def kinds(self, entries: Indices) -> Reals:
        return unit(self.unscaled(self.kind_table, entries))

    def weights(self, entries: Indices) -> Reals:
        """How much each word says about a text that holds it, from 0 to 1."""
        return 1 / (1 + 10 ** (self.lexicon.zipf[entries] - _HALF_WEIGHT_ZIPF))

    def mean_topic(self, entries: Indices) -> Reals:
        return unit(self.weights(entries) @ self.topics(entries))

    def topic_of(self, text: str) -> Reals:
        return self.mean_topic(np.array(self.entries_in(text), np.int64))

    def entries_in(self, text: str) -> list[int]:
        """The entries of a text's words, leaving out those that the lexicon lacks."""
        words = re.findall("[A-Z][A-Z'’]*", capitals(text))[:LONGEST_TEXT]
        return [entry for word in words if (entry := find(self.lexicon.trie, ENGLISH.word(word))) != NONE]

    def class_table(self, entries: Indices) -> tuple[Reals, Reals]:
        """Which entries are in each class that two of them share, and each such class's rarity."""
        owners, places = _runs(self.class_starts, entries)
        classes, columns, sizes = np.unique(self.classes[places], return_inverse=True, return_counts=True)
        table = np.zeros((len(entries), len(classes)), np.float32)
        table[owners, columns] = 1
        return table[:, sizes > 1], self.class_rarity[classes[sizes > 1]]

    def unscaled(self, table: NDArray[np.int8], entries: Indices) -> Reals:
        """The entries' vectors, of any length. A set phrase has no row, and takes the sum of its words'."""
        rows = self.rows[entries]
        vectors = table.take(rows, axis=0).astype(np.float32)
        phrases = np.flatnonzero(self.lexicon.has(entries, Trait.PHRASE) & (rows == 0))
        if len(phrases):
            by_phrase = [self._words_of(entry) for entry in entries[phrases].tolist()]
            words = np.array([word for row in by_phrase for word in row])
            weighted = self.weights(words)[:, None] * unit(table[self.rows[words]].astype(np.float32))
            vectors[phrases] = np.add.reduceat(weighted, np.cumsum([0, *map(len, by_phrase[:-1])]))
        return vectors

    def _words_of(self, phrase: int) -> list[int]:
        words = self.lexicon.texts[phrase].replace("'", "").replace("-", " ").split()
        return [find(self.lexicon.trie, word) for word in words]


def _runs(starts: Indices, entries: Indices) -> tuple[Indices, Indices]:
    """For lists stored end to end: each item's owner, as an index into `entries`, and its place. Entry -1 has none."""
    sizes = np.where(entries < 0, 0, starts[entries + 1] - starts[entries])
    owners = np.repeat(np.arange(len(entries)), sizes)
    return owners, np.arange(len(owners)) + np.repeat(starts[entries] - np.cumsum(sizes) + sizes, sizes)


def unit(vectors: Reals) -> Reals:
    return vectors * scales(vectors)


def scales(vectors: Reals) -> Reals:
    """What makes each a unit vector."""
    return 1 / np.maximum(np.sqrt(np.einsum("...i,...i->...", vectors, vectors)), 1e-6)[..., None]


@cache
def load_meaning() -> Meaning:
    return Meaning(load_lexicon(), **mapped_arrays("meaning.npz", _with_rarity))


def _with_rarity(arrays: Arrays) -> Arrays:
    sizes = np.bincount(arrays["classes"])
    rarity = np.log(np.count_nonzero(np.diff(arrays["class_starts"])) / (sizes + 10), dtype=np.float32)
    return {**arrays, "class_rarity": rarity}


@cache
def member_odds() -> Reals:
    """A topic's two vectors, times this, times a word's: the log odds that the word is in a list about that topic."""
    return read_arrays("members.npz")["odds"].astype(np.float32)
