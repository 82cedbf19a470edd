"""The search's records as a ranked list of words, whose Python objects are made only when they are read."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import repeat
from typing import overload

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.kernels import kernel
from strands_gui.games.boggle.puzzle import BoggleWord
from strands_gui.words.grid.trie import Ints
from strands_gui.words.lists.vocabulary import Vocabulary, WordFlags
from strands_gui.words.lists.wordlist import LONGEST_WORD

# A word's key packs, from the top: whether it is offensive, its shortness, its index, and where its record starts.
_OFFENSIVE_BIT, _SHORTNESS_BIT, _INDEX_BIT = 62, 54, 31


class RankedWords(Sequence[BoggleWord]):
    """Longest first, then by alphabet, with the offensive words last. `points` is by length."""

    def __init__(self, records: Ints, listed: Vocabulary, points: Ints, cells: NDArray[np.object_]) -> None:
        self._records, self._listed, self._points, self._cells = records, listed, points, cells
        self._keys, self.score = _keys(records, listed.lengths, listed.offensive, points)
        self._keys.sort()

    def __len__(self) -> int:
        return len(self._keys)

    def __iter__(self) -> Iterator[BoggleWord]:
        return iter(self._words)

    @overload
    def __getitem__(self, place: int) -> BoggleWord: ...
    @overload
    def __getitem__(self, place: slice) -> Sequence[BoggleWord]: ...
    def __getitem__(self, place: int | slice) -> BoggleWord | Sequence[BoggleWord]:
        return self._words[place]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self._words == tuple(other)

    @cached_property
    def _words(self) -> tuple[BoggleWord, ...]:
        listed, records = self._listed, self._records
        starts = self._keys & ((1 << _INDEX_BIT) - 1)
        indexes, ends = records[starts], starts + 2 + records[starts + 1]
        cells = tuple(self._cells.take(records, mode="clip").tolist())  # only the slices that hold cells are used
        paths = map(cells.__getitem__, map(slice, (starts + 2).tolist(), ends.tolist()))
        facts = (self._points[listed.lengths[indexes]], listed.common[indexes], listed.offensive[indexes])
        spelt = map(listed.words.__getitem__, indexes.tolist())
        fields = zip(spelt, paths, *(each.tolist() for each in (*facts, listed.informal[indexes])), strict=True)
        return tuple(map(tuple.__new__, repeat(BoggleWord), fields))  # a third of the time of BoggleWord(...)


@kernel
def _keys(
    records: Ints, lengths: NDArray[np.uint8], offensive: WordFlags, points: Ints
) -> tuple[NDArray[np.int64], int]:
    """A key to sort each record by, and the sum of their points."""
    keys = np.empty(len(records) // 3, np.int64)
    count = start = score = 0
    while start < len(records):
        index = np.int64(records[start])
        shortness = LONGEST_WORD - np.int64(lengths[index])
        keys[count] = np.int64(offensive[index]) << _OFFENSIVE_BIT | shortness << _SHORTNESS_BIT | index << _INDEX_BIT
        keys[count] |= start
        count, start, score = count + 1, start + 2 + records[start + 1], score + points[lengths[index]]
    return keys[:count], score
