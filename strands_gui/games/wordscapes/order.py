"""The order of swipes that ends a level soonest."""

import numpy as np
from numpy.typing import NDArray

from strands_gui.games.wordscapes.fills import Floats

TRUST_IN_OVERALL = 0.01  # decides once no fill is left that ends sooner


def swipe_order(present: NDArray[np.bool_], weights: Floats, preference: Floats) -> list[int]:
    """The words' indexes, given which fills have which words and how likely each fill is.

    A level ends at its last word, so the order is built from the end: last goes the word least likely to be needed
    when none of those after it is. Words that stand or fall together thus stay together. `preference` settles ties.
    """
    by_preference = np.argsort(preference, kind="stable")
    possible = np.asarray(present.any(axis=0))[by_preference]
    words, backwards = by_preference[possible], by_preference[~possible].tolist()
    present = present[:, words]
    chance = weights @ present
    bias = TRUST_IN_OVERALL * chance
    alive = np.ones(len(present), bool)
    for _ in words:
        last = np.argmin(chance + bias)
        backwards.append(int(words[last]))
        ended = alive & present[:, last]
        chance -= weights[ended] @ present[ended]
        alive &= ~ended
        bias[last] = np.inf
    return backwards[::-1]
