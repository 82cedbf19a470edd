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
    needed = present.astype(np.float64) * weights[:, None]
    overall = needed.sum(axis=0)
    chance = overall.copy()
    alive = np.ones(len(present), bool)
    left = np.argsort(preference, kind="stable").tolist()
    backwards = []
    while left:
        word = left.pop(int(np.argmin(chance[left] + TRUST_IN_OVERALL * overall[left])))
        backwards.append(word)
        ended = alive & present[:, word]
        chance -= needed[ended].sum(axis=0)
        alive &= ~ended
    return backwards[::-1]
