"""The search's records as a ranked list of words, whose Python objects are made only when they are read."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import overload

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.grid import Trail
from strands_gui.core.kernels import kernel
from strands_gui.games.boggle.puzzle import BoggleWord
from strands_gui.words.grid.trie import Ints
from strands_gui.words.lists.vocabulary import Vocabulary, WordFlags
from strands_gui.words.lists.wordlist import LONGEST_WORD

Keys = NDArray[np.int64]
Lengths = NDArray[np.uint8]

# A word's key packs, from the top: whether it is offensive, whether it scores nothing, its shortness, its index, and
# where its record starts.
_OFFENSIVE_BIT, _SCORELESS_BIT, _SHORTNESS_BIT, _INDEX_BIT = 62, 61, 53, 30
_START = (1 << _INDEX_BIT) - 1


class RankedWords(Sequence[BoggleWord]):
    """Those that score, longest first and then by alphabet; those that do not; and the offensive words last.

    `points` has two rows by length: for rare words and for common ones.
    """

    def __init__(self, records: Ints, listed: Vocabulary, points: Ints, cells: NDArray[np.object_]) -> None:
        self._records, self._listed, self._points, self._cells = records, listed, points, cells
        self._keys, self.score = _keys(records, points, listed.lengths, listed.common, listed.offensive)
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

    def __reduce__(self) -> tuple[object, ...]:
        """A helper process sends the words, and not the whole vocabulary."""
        return tuple, (self._words,)

    @cached_property
    def _words(self) -> tuple[BoggleWord, ...]:
        """Made a column at a time, so that no line of Python runs once a word."""
        listed = self._listed
        facts = listed.lengths, listed.common, listed.offensive, listed.informal
        numbers, marks, cell_numbers, runs = _columns(self._keys, self._records, self._points, *facts)
        cells, paths = iter(self._cells.take(cell_numbers).tolist()), list[Trail]()
        for size, count in runs.tolist():
            paths += islice(zip(*[cells] * size, strict=False), count)
        indexes, scores = numbers.tolist()
        return tuple(map(BoggleWord, map(listed.words.__getitem__, indexes), paths, scores, *marks.tolist()))


@kernel
def _keys(records: Ints, points: Ints, lengths: Lengths, common: WordFlags, offensive: WordFlags) -> tuple[Keys, int]:
    """A key to sort each record by, and the sum of their points."""
    keys = np.empty(len(records) // 3, np.int64)
    count = start = total = 0
    while start < len(records):
        index = np.int64(records[start])
        length = np.int64(lengths[index])
        score = points[np.int64(common[index]), length]
        last = np.int64(offensive[index]) << _OFFENSIVE_BIT | np.int64(score == 0) << _SCORELESS_BIT
        keys[count] = last | (LONGEST_WORD - length) << _SHORTNESS_BIT | index << _INDEX_BIT | start
        count, start, total = count + 1, start + 2 + records[start + 1], total + score
    return keys[:count], total


@kernel
def _columns(
    keys: Keys,
    records: Ints,
    points: Ints,
    lengths: Lengths,
    common: WordFlags,
    offensive: WordFlags,
    informal: WordFlags,
) -> tuple[Ints, WordFlags, Keys, Ints]:
    """In the keys' order: indexes and scores; the three marks; all the cells; and runs of paths as (size, count)."""
    numbers, marks = np.empty((2, len(keys)), np.int32), np.empty((3, len(keys)), np.bool_)
    cells, runs = np.empty(len(records) - 2 * len(keys), np.int64), np.empty((len(keys), 2), np.int32)
    filled = run_count = 0
    for place in range(len(keys)):
        start = keys[place] & _START
        index, size = records[start], records[start + 1]
        numbers[0, place], numbers[1, place] = index, points[np.int64(common[index]), lengths[index]]
        marks[0, place], marks[1, place], marks[2, place] = common[index], offensive[index], informal[index]
        if run_count == 0 or runs[run_count - 1, 0] != size:
            runs[run_count, 0], runs[run_count, 1] = size, 0
            run_count += 1
        runs[run_count - 1, 1] += 1
        for step in range(size):
            cells[filled + step] = records[start + 2 + step]
        filled += size
    return numbers, marks, cells, runs[:run_count]
