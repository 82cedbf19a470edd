"""A vocabulary laid out for anagrams: ranked, with each word's letter counts and signature."""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.languages import Language
from strands_gui.words.lists.vocabulary import Vocabulary, WordFlags, as_array, as_words
from strands_gui.words.lists.wordlist import LONGEST_WORD
from strands_gui.words.ready_made import Arrays

Counts = NDArray[np.int64]
"""How often each letter of the alphabet occurs."""
Ranks = NDArray[np.intp]
"""Places in a LetterIndex."""


def counts_of(letters: str, language: Language) -> Counts:
    return np.bincount(_numbers(letters, language), minlength=len(language.alphabet))


@dataclass(frozen=True)
class LetterIndex:
    """One entry a word in each array, longest word first and then commonest."""

    words: NDArray[np.object_]
    places: NDArray[np.intp]  # in the vocabulary
    lengths: NDArray[np.int64]
    counts: NDArray[np.uint8]  # a row for each letter
    text: NDArray[np.uint8]  # the numbers of all words' letters
    starts: NDArray[np.int64]  # of each word in `text`
    letter_keys: NDArray[np.uint64]  # random; a signature is their sum over a word, so anagrams share it
    signatures: NDArray[np.uint64]  # sorted, unlike the rest
    by_signature: Ranks

    def scan(self, rack: Counts, blanks: int = 0) -> Ranks:
        """The words that the rack and so many blanks can make, by checking every word's counts."""
        return np.flatnonzero(self.lengths - _from_rack(self.counts, rack) <= min(blanks, LONGEST_WORD))

    def look_up(self, rack: Counts, whole: bool = False) -> Ranks:
        """The words that the rack can make, by looking up the signature of each of its subsets, or only its own."""
        wanted = np.zeros(1, np.uint64)
        for letter in np.flatnonzero(rack):
            copies = np.arange(rack[letter] if whole else 0, rack[letter] + 1, dtype=np.uint64)
            wanted = (wanted + copies[:, None] * self.letter_keys[letter]).ravel()
        wanted.sort()
        low, high = self.signatures.searchsorted(wanted, "left"), self.signatures.searchsorted(wanted, "right")
        sizes = high - low
        return np.sort(self.by_signature[np.repeat(high - np.cumsum(sizes), sizes) + np.arange(sizes.sum())])

    def containing(self, ranks: Ranks, letters: Counts) -> Ranks:
        for letter in np.flatnonzero(letters):
            ranks = ranks[self.counts[letter, ranks] >= letters[letter]]
        return ranks

    def with_letter_at(self, ranks: Ranks, place: int, letter: int) -> Ranks:
        return ranks[self.text[self.starts[ranks] + place] == letter]


@lru_cache(maxsize=3)
def letter_index(vocabulary: Vocabulary) -> LetterIndex:
    if vocabulary.part_of:
        return _part(letter_index(vocabulary.part_of[0]), vocabulary.part_of[1])
    arrays = dict(vocabulary.arrays("anagrams", lambda: _arrays(vocabulary)))
    # New strings lie in memory in this order, which makes a long answer several times quicker to list.
    return LetterIndex(np.array(as_words(arrays.pop("ranked")), object), **arrays)


def _arrays(vocabulary: Vocabulary) -> Arrays:
    words, letter_count = vocabulary.words, len(vocabulary.language.alphabet)
    lengths = np.fromiter(map(len, words), np.int64, len(words))
    starts, text = np.cumsum(lengths) - lengths, _numbers("".join(words), vocabulary.language)
    order = np.lexsort((-vocabulary.facts["zipf"].astype(np.float32), ~vocabulary.common, -lengths))
    order = order[lengths[order] <= LONGEST_WORD]
    lengths, starts = lengths[order], starts[order]
    keys = np.random.default_rng(0).integers(1 << 64, size=letter_count, dtype=np.uint64)
    counts, signatures = np.zeros((letter_count, len(order)), np.uint8), np.zeros(len(order), np.uint64)
    for place in range(lengths.max(initial=0)):
        ranks = np.flatnonzero(lengths > place)
        letters = text[starts[ranks] + place]
        counts[letters, ranks] += 1
        signatures[ranks] += keys[letters]
    by_signature = np.argsort(signatures)
    return {
        "ranked": as_array(np.array(words, object)[order].tolist()),
        "places": order,
        "lengths": lengths,
        "counts": counts,
        "text": text,
        "starts": starts,
        "letter_keys": keys,
        "signatures": signatures[by_signature],
        "by_signature": by_signature,
    }


def _part(whole: LetterIndex, kept: WordFlags) -> LetterIndex:
    by_rank = kept[whole.places]
    by_signature = by_rank[whole.by_signature]
    return replace(
        whole,
        words=whole.words[by_rank],
        places=(np.cumsum(kept) - 1)[whole.places[by_rank]],
        lengths=whole.lengths[by_rank],
        counts=whole.counts.compress(by_rank, axis=1),
        starts=whole.starts[by_rank],
        signatures=whole.signatures[by_signature],
        by_signature=(np.cumsum(by_rank) - 1)[whole.by_signature[by_signature]],
    )


def _numbers(letters: str, language: Language) -> NDArray[np.uint8]:
    return np.frombuffer(language.numbers(letters), np.uint8)


def _from_rack(counts: NDArray[np.uint8], rack: Counts) -> NDArray[np.uint8]:
    """How many of each word's letters the rack supplies."""
    supplied = np.zeros(counts.shape[1], np.uint8)
    for letter in np.flatnonzero(rack):
        supplied += np.minimum(counts[letter], np.full_like(supplied, min(rack[letter], LONGEST_WORD)))
    return supplied
