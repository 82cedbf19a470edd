"""The order in which to play a timed game: the most points for the time that each word takes."""

from collections.abc import Iterable

from strands_gui.core.grid import Trail
from strands_gui.games.boggle.puzzle import BoggleWord

MOST_SWIPES = 300  # more than anyone manages in a round

# A rough guide to a player's pace, in seconds. Only the ratios matter.
_TO_START = 0.5
_A_TILE = 0.12
_TO_FIND_A_TILE = 0.12  # more, for a tile that is not on the way that the last word began
_RARE_TAKEN = 0.7  # the share of our rare words that Wordament's printed word counts leave room for


def swipe_order(words: Iterable[BoggleWord]) -> list[BoggleWord]:
    """At each turn the word with the best rate, so that PLUGS tends to follow PLUG. Informal words are left out."""
    left = sorted((word for word in words if word.score and not word.informal), key=lambda word: -_rate(word, ()))
    left, order = left[:MOST_SWIPES], list[BoggleWord]()
    while left:
        last = order[-1].path if order else ()
        near = [word for word in left if word.path[:1] == last[:1]]  # only these can beat the first
        order.append(max([left[0], *near], key=lambda word: _rate(word, last)))
        left.remove(order[-1])
    return order


def _rate(word: BoggleWord, last: Trail) -> float:
    known = next((n for n, (a, b) in enumerate(zip(word.path, last, strict=False)) if a != b), None)
    known = min(len(word.path), len(last)) if known is None else known
    seconds = _TO_START + _A_TILE * len(word.path) + _TO_FIND_A_TILE * (len(word.path) - known)
    return word.score * (1 if word.common else _RARE_TAKEN) / seconds
