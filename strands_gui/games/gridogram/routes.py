"""A quote's words as routes through the copies of letters that any grid of them has."""

from collections import defaultdict
from collections.abc import Sequence

from strands_gui.games.gridogram.bound import MOST_NEIGHBOURS, fewest_copies

Copy = tuple[str, int]
"""A letter, and which of its cells this is."""


def word_routes(words: Sequence[str]) -> dict[str, tuple[Copy, ...]]:
    """One way to share the words among the copies. A copy takes new neighbours until it is full."""
    copies, touching = fewest_copies(words), defaultdict[Copy, set[Copy]](set)
    routes = {}
    for word in dict.fromkeys(words):
        route: list[Copy] = []
        for place, letter in enumerate(word):
            free = [copy for n in range(copies[letter]) if (copy := (letter, n)) not in route]
            route.append(min(free, key=lambda copy: _crowding(touching[copy], route[-1:], word[place + 1 : place + 2])))
            if place:
                touching[route[-1]].add(route[-2])
                touching[route[-2]].add(route[-1])
        routes[word] = tuple(route)
    return routes


def _crowding(neighbours: set[Copy], before: list[Copy], after: str) -> tuple[int, int]:
    """How far a copy would be over its limit of neighbours, then how many it would gain."""
    gained = len(set(before) - neighbours) + (bool(after) and all(letter != after for letter, _ in neighbours))
    return max(len(neighbours) + gained - MOST_NEIGHBOURS, 0), gained
