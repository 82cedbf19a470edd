"""Scoring every word that an Alphabear rack makes, and choosing the tiles to play it with."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.languages import Language
from strands_gui.games.alphabear.puzzle import Tile

PAIRS = ("QU", "SS")  # the faces of two letters. A tile ß is SS

Uses = NDArray[np.uint8]
"""A row for each face and a column for each way to spell a word: how many such tiles it takes."""


@dataclass(frozen=True)
class Spellings:
    """The ways to lay words in tiles. A word has several where its QU may be one tile or two."""

    words: NDArray[np.object_]
    uses: Uses
    sources: NDArray[np.intp]  # the place of each among the words that were spelt

    def only(self, kept: NDArray[np.bool_]) -> "Spellings":
        return Spellings(self.words[kept], self.uses.compress(kept, axis=1), self.sources[kept])


def spellings(words: NDArray[np.object_], counts: NDArray[np.uint8], rack: "Rack") -> Spellings:
    """The spellings of words with these letter counts, in the words' order."""
    ways = Spellings(words, counts, np.arange(len(words)))
    for pair in PAIRS:
        ways = _with_pair(ways, pair, rack)
    return ways


def _with_pair(ways: Spellings, pair: str, rack: "Rack") -> Spellings:
    """With a row for this face, and a way for each number of such tiles that a word can take."""
    first, second = map(rack.faces.index, pair)
    most = np.zeros(len(ways.words), np.intp)
    if held := rack.count(pair):
        having = np.flatnonzero(ways.uses[first])
        most[having] = [min(word.count(pair), held) for word in ways.words[having]]
    source = np.repeat(np.arange(len(most)), most + 1)
    joined = (np.arange(len(source)) - np.searchsorted(source, source)).astype(np.uint8)
    uses = np.vstack([ways.uses[:, source], joined])
    uses[first] -= joined
    uses[second] -= joined
    return Spellings(ways.words[source], uses, ways.sources[source])


class Rack:
    """Tiles by their places in the puzzle. Of like tiles, a word takes the most urgent."""

    def __init__(self, tiles: Mapping[int, Tile], language: Language) -> None:
        self.tiles, self.faces, self._language = tiles, (*language.alphabet, *PAIRS), language
        self._queues: dict[str, list[int]] = defaultdict(list)
        for place in sorted(tiles, key=lambda place: (not tiles[place].must, tiles[place].countdown or np.inf)):
            self._queues[tiles[place].letter].append(place)

    def count(self, face: str) -> int:
        return len(self._queues[face])

    def can_play(self, uses: Uses) -> NDArray[np.bool_]:
        held = np.array([min(self.count(face), 255) for face in self.faces], np.uint8)
        return np.asarray((uses <= held[:, None]).all(axis=0))

    def total(self, uses: Uses, worth: Mapping[int, int]) -> NDArray[np.int64]:
        """For each playable spelling, the sum of the worth of the tiles that it takes."""
        totals = np.zeros(uses.shape[1], np.int64)
        for face, row in zip(self.faces, uses, strict=True):
            if queue := self._queues[face]:
                totals += np.array([0, *accumulate(worth[place] for place in queue)]).take(row, mode="clip")
        return totals

    def places(self, word: str, joined: Iterable[int]) -> tuple[int, ...]:
        """The tiles to tap for a word, so many of each of its PAIRS being one tile."""
        for number, count in enumerate(joined):
            word = word.replace(PAIRS[number], str(number), count)
        taken: dict[str, int] = defaultdict(int)
        places = []
        for sign in word:
            face = PAIRS[int(sign)] if sign.isdigit() else sign
            places.append(self._queues[face][taken[face]])
            taken[face] += 1
        return tuple(places)

    def after(self, played: Iterable[int]) -> "Rack":
        """The next turn's rack: the other tiles count down, and those that reach 0 are stone."""
        gone = set(played)
        left = {place: tile for place, tile in self.tiles.items() if place not in gone and tile.countdown != 1}
        return Rack({place: tile.a_turn_later() for place, tile in left.items()}, self._language)
