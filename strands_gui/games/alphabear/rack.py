"""Scoring every word that an Alphabear rack makes, and choosing the tiles to play it with."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from strands_gui.games.alphabear.puzzle import Tile

QU = "QU"
FACES = (*"ABCDEFGHIJKLMNOPQRSTUVWXYZ", QU)
_Q, _U = FACES.index("Q"), FACES.index("U")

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


def spellings(words: NDArray[np.object_], counts: NDArray[np.uint8], qu_tiles: int) -> Spellings:
    """The spellings of words with these letter counts, in the words' order."""
    pairs = np.zeros(len(words), np.intp)
    with_q = np.flatnonzero(counts[_Q])
    pairs[with_q] = [min(word.count(QU), qu_tiles) for word in words[with_q]]
    source = np.repeat(np.arange(len(words)), pairs + 1)
    joined = (np.arange(len(source)) - np.searchsorted(source, source)).astype(np.uint8)
    uses = np.vstack([counts[:, source], joined])
    uses[[_Q, _U]] -= joined
    return Spellings(words[source], uses, source)


class Rack:
    """Tiles by their places in the puzzle. Of like tiles, a word takes the most urgent."""

    def __init__(self, tiles: Mapping[int, Tile]) -> None:
        self.tiles = tiles
        self._queues: dict[str, list[int]] = defaultdict(list)
        for place in sorted(tiles, key=lambda place: (not tiles[place].must, tiles[place].countdown or np.inf)):
            self._queues[tiles[place].letter].append(place)

    def can_play(self, uses: Uses) -> NDArray[np.bool_]:
        held = np.array([min(len(self._queues[face]), 255) for face in FACES], np.uint8)
        return np.asarray((uses <= held[:, None]).all(axis=0))

    def total(self, uses: Uses, worth: Mapping[int, int]) -> NDArray[np.int64]:
        """For each playable spelling, the sum of the worth of the tiles that it takes."""
        totals = np.zeros(uses.shape[1], np.int64)
        for face, row in zip(FACES, uses, strict=True):
            if queue := self._queues[face]:
                totals += np.array([0, *accumulate(worth[place] for place in queue)]).take(row, mode="clip")
        return totals

    def places(self, word: str, qu_tiles: int) -> tuple[int, ...]:
        """The tiles to tap for a word, so many of its QUs being one tile."""
        taken: dict[str, int] = defaultdict(int)
        places = []
        for sign in word.replace(QU, "*", qu_tiles):
            face = QU if sign == "*" else sign
            places.append(self._queues[face][taken[face]])
            taken[face] += 1
        return tuple(places)

    def after(self, played: Iterable[int]) -> "Rack":
        """The next turn's rack: the other tiles count down, and those that reach 0 are stone."""
        gone = set(played)
        left = {place: tile for place, tile in self.tiles.items() if place not in gone and tile.countdown != 1}
        return Rack({place: tile.a_turn_later() for place, tile in left.items()})
