"""The words that a few letters make when each may be used again and again."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from strands_gui.words.lists.vocabulary import Vocabulary


def words_within(letters: str, vocabulary: Vocabulary, shortest: int) -> list[str]:
    """In alphabetical order. 'ABN' gives BAN, BANANA, NAAN..."""
    allowed = sum(1 << ord(letter) - ord("A") for letter in set(letters))
    places = np.flatnonzero(letter_sets(vocabulary) & ~allowed == 0).tolist()
    words = (vocabulary.words[place] for place in places)
    return [word for word in words if len(word) >= shortest]


@lru_cache(maxsize=2)
def letter_sets(vocabulary: Vocabulary) -> NDArray[np.int32]:
    """For each word, a bit for each letter in it, with A the lowest."""
    text = np.frombuffer((" " + " ".join(vocabulary.words)).encode("ascii"), np.uint8)
    bits = np.zeros(128, np.int32)
    bits[ord("A") : ord("Z") + 1] = 1 << np.arange(26)
    return np.bitwise_or.reduceat(bits[text], np.flatnonzero(text == ord(" ")))
