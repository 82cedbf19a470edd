"""A trie in three flat arrays, for compiled loops. It holds no marks, so threads may share one.

node = child(trie.letters, trie.first, ROOT, 2)   # NONE if no word starts with the third letter, C
trie.word[node]                                   # the word that ends here, or NONE
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.kernels import kernel
from strands_gui.core.languages import ENGLISH, Language

ROOT = 0
NONE = -1
Ints = NDArray[np.int32]


class Trie(NamedTuple):
    """One entry a node in each array. A node's children are consecutive, in the order of their letters."""

    letters: Ints  # a bit for each letter that leads on from the node. They are int64 for a large alphabet
    first: Ints  # its first child
    word: Ints  # the index, among the words given, of the one that ends here; or NONE


def build_trie(words: Sequence[str], language: Language = ENGLISH) -> Trie:
    """The trie of folded words, in linear time if they are sorted. A repeated word keeps its first index."""
    order = np.array(sorted(range(len(words)), key=words.__getitem__), np.int32)
    return _trie("".join(words), np.fromiter(map(len, words), np.int64, len(words)), order, language)


def trie_of_sorted_lines(lines: bytes) -> Trie:
    """As `build_trie` for English, without making a string of each word."""
    ends = np.append(np.flatnonzero(np.frombuffer(lines, np.uint8) == ord("\n")), len(lines))
    lengths, order = np.diff(ends, prepend=-1) - 1, np.arange(len(ends), dtype=np.int32)
    return _trie(lines.replace(b"\n", b"").decode(), lengths, order, ENGLISH)


def _trie(joined_words: str, lengths: NDArray[np.int64], order: Ints, language: Language) -> Trie:
    text = np.frombuffer(language.numbers(joined_words), np.uint8)
    if text.size and text.max() >= len(language.alphabet):
        raise ValueError("A trie holds only folded words.")
    starts = np.cumsum(lengths) - lengths
    # There is at most a node a letter, and pages that are never touched cost no memory.
    first, word = (np.zeros(text.size + 1, np.int32) for _ in range(2))
    letters: Ints = np.zeros(text.size + 1, "int32" if len(language.alphabet) < 32 else "int64")
    count = _grow(text, starts[order], lengths[order], order, letters, first, word)
    return Trie(letters[:count].copy(), first[:count].copy(), word[:count].copy())


def find(trie: Trie, word: str) -> int:
    """The index of an English word, or NONE."""
    node = ROOT
    for letter in ENGLISH.numbers(word):
        bit = 1 << letter
        letters = trie.letters.item(node)
        if not letters & bit:
            return NONE
        node = trie.first.item(node) + (letters & (bit - 1)).bit_count()
    return trie.word.item(node)


@kernel
def bit_count(bits: int) -> int:
    """The set bits of a number that is not negative. The compiler makes one instruction of this."""
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


@kernel
def child(letters: Ints, first: Ints, node: int, letter: int) -> int:
    """The node that a letter's number leads to, or NONE."""
    if not letters[node] >> letter & 1:
        return NONE
    return first[node] + bit_count(letters[node] & ((1 << letter) - 1))


@kernel
def _grow(
    text: NDArray[np.uint8],
    starts: NDArray[np.int64],
    lengths: NDArray[np.int64],
    order: Ints,
    letters: Ints,
    first: Ints,
    word: Ints,
) -> int:
    """Fill the arrays breadth first and count the nodes.

    Until a node's turn comes, its `first` and `word` hold the range of sorted words that pass through it.
    """
    word[ROOT] = len(order)
    node, count, depth, level_end = 0, 1, 0, 1
    while node < count:
        if node == level_end:
            depth, level_end = depth + 1, count
        low, high = first[node], word[node]
        first[node] = count
        word[node] = order[low] if low < high and lengths[low] == depth else NONE
        for index in range(low, high):
            if lengths[index] > depth:
                bit = 1 << text[starts[index] + depth]
                if not letters[node] & bit:
                    letters[node] |= bit
                    first[count] = index
                    count += 1
                word[count - 1] = index + 1
        node += 1
    return count
