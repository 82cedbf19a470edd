"""How often words are used, by wordfreq, and how familiar that makes them."""

import math
from functools import cache

import numpy as np
import wordfreq
from numpy.typing import NDArray

ENGLISH_ONLY = ("the", "and", "with", "that", "this", "you", "from", "have", "which")
COMMON_FROM = 0.37  # as in English


class Zipfs:
    """A language's frequencies, less the share of each that comes from English quoted in its texts."""

    def __init__(self, code: str) -> None:
        self.seen = wordfreq.get_frequency_dict(code)
        self.quoted = float(np.median([self.seen[word] / _english()[word] for word in ENGLISH_ONLY]))
        self._own = {word: self._zipf(word) for word in self.seen}

    def of(self, word: str) -> float:
        return self._own.get(word.casefold(), 0.0)  # wordfreq has SS for ß

    def quoted_share(self, word: str) -> float:
        return self.quoted * _english().get(word, 0) / self.seen[word]

    def _zipf(self, word: str) -> float:
        return max(1, 9 + math.log10(self.seen[word] * max(1 - self.quoted_share(word), 0.1)))


def familiarity(zipf: NDArray[np.floating], kin_zipf: NDArray[np.floating]) -> NDArray[np.floating]:
    """The weights are a logistic fit to the English list's familiarity, which is fitted to games' verdicts."""
    return 1 / (1 + np.exp(4.63 - 1.76 * np.minimum(zipf, 4.5) - 0.54 * np.minimum(kin_zipf, 4.5)))


@cache
def _english() -> dict[str, float]:
    return wordfreq.get_frequency_dict("en")
