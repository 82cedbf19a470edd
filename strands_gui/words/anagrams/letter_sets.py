"""The words that a few letters make when each may be used again and again."""

from functools import lru_cache, partial

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.languages import MOST_LETTERS, SIGN
from strands_gui.words.lists.vocabulary import Vocabulary
from strands_gui.words.ready_made import Arrays


def words_within(letters: str, vocabulary: Vocabulary, shortest: int) -> list[str]:
    """In alphabetical order. 'ABN' gives BAN, BANANA, NAAN..."""
    allowed = sum(1 << number for number in set(vocabulary.language.numbers(vocabulary.language.word(letters))))
    places = np.flatnonzero(letter_sets(vocabulary) & ~allowed == 0).tolist()
    words = (vocabulary.words[place] for place in places)
    return [word for word in words if len(word) >= shortest]


@lru_cache(maxsize=2)
def letter_sets(vocabulary: Vocabulary) -> NDArray[np.int64]:
    """For each word, a bit for each letter in it, by its number."""
    return vocabulary.arrays("letter-sets", partial(_letter_sets, vocabulary))["sets"]


def _letter_sets(vocabulary: Vocabulary) -> Arrays:
    text = np.frombuffer(vocabulary.language.numbers(" " + " ".join(vocabulary.words)), np.uint8)
    bits = np.zeros(256, np.int64)
    bits[:MOST_LETTERS] = 1 << np.arange(MOST_LETTERS, dtype=np.int64)
    return {"sets": np.bitwise_or.reduceat(bits[text], np.flatnonzero(text >= SIGN))}
