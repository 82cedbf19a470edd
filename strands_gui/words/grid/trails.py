"""The words that can be traced on a grid, through neighbouring cells and using none twice."""

import sys
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.grid import Rows, Trail, neighbours
from strands_gui.core.job import Job
from strands_gui.words.grid.tracing import Tracer
from strands_gui.words.lists.vocabulary import Vocabulary

Ints = NDArray[np.int32]

TRACE_SECONDS = 2.0  # only a contrived word on a contrived grid comes near this
STEPS_A_SLICE = 500_000
STUCK_PREFIX = 4  # letters of the branch that is closed when one tile letter takes a whole slice


@lru_cache(maxsize=2)  # as many vocabularies as are kept
def warm_up(vocabulary: Vocabulary) -> None:
    """Build the trie and load both searches: a rich tray can outgrow the small one."""
    for side in (2, 8):
        words_on_grid((("A",) * side,) * side, vocabulary, 1, Job())


def trace(rows: Rows, word: str) -> Trail | None:
    """A path that spells the word, if there is one."""
    return Tracer(rows).trace(word, Job(TRACE_SECONDS))


def words_on_grid(rows: Rows, vocabulary: Vocabulary, min_length: int, job: Job) -> dict[str, Trail]:
    """Every word of at least so many letters, with one path each; or those found when time runs out."""
    return {vocabulary.words[index]: trail for index, trail in indexed_trails(rows, vocabulary, min_length, job)}


def indexed_trails(rows: Rows, vocabulary: Vocabulary, min_length: int, job: Job) -> Iterator[tuple[int, Trail]]:
    """The same, with each word as its index in the vocabulary."""
    if not any(map(any, rows)):
        return
    cells = numbered_cells(rows)
    for records in search(rows, vocabulary, min_length, job):
        numbers, start = records.tolist(), 0
        as_cells = tuple(cells.take(records, mode="clip").tolist())  # only the slices that hold cells are used
        while start < len(numbers):
            end = start + 2 + numbers[start + 1]
            yield numbers[start], as_cells[start + 2 : end]
            start = end


def numbered_cells(rows: Rows) -> NDArray[np.object_]:
    """The cell that each number in a record stands for."""
    return _geometry(len(rows), len(rows[0]))[0]


def search(rows: Rows, vocabulary: Vocabulary, min_length: int, job: Job) -> Iterable[Ints]:
    """Batches of records, each of them a word's index, the number of its cells and those cells' numbers."""
    tiles = vocabulary.language.numbers(",".join(map(",".join, rows)) + ",")
    table = _geometry(len(rows), len(rows[0]))[1]
    done, records = _small_search()(tiles, table, vocabulary.packed_nodes, vocabulary.trie.word, min_length)
    return (records,) if done else _search_large(rows, tiles, table, vocabulary, min_length, job)


@cache
def _small_search() -> Callable[..., tuple[bool, Ints]]:
    """Imported late because it loads numba, and kept because an import takes a tenth as long as a search."""
    from strands_gui.words.grid.small_grids import search_small

    return search_small


def _search_large(
    rows: Rows, tiles: bytes, table: Ints, vocabulary: Vocabulary, min_length: int, job: Job
) -> Iterator[Ints]:
    """Search in slices. A branch of the trie on which the search is stuck is closed, and its words traced singly."""
    from strands_gui.words.grid.large_grids import live_letters, search_large
    from strands_gui.words.grid.tile_letters import lay_out
    from strands_gui.words.grid.trie import NONE, ROOT, child

    tile_letters, successors = lay_out(tiles, table)
    trie, start = vocabulary.trie, 0
    live, unfound = live_letters(tile_letters, successors, *trie), trie.word.copy()
    while start < len(tile_letters) and not job.out_of_time():
        job.report_progress(start / len(tile_letters), "Finding words")
        start, records, stuck = search_large(
            tile_letters, successors, trie.letters, trie.first, live, unfound, min_length, start, STEPS_A_SLICE
        )
        yield records
        if prefix := stuck[:STUCK_PREFIX].tolist():
            node = ROOT
            for letter in prefix[:-1]:
                node = child(trie.letters, trie.first, node, letter)
            live[node] &= ~(1 << prefix[-1])
            low, high = _starting_with(prefix, vocabulary)
            nodes = np.flatnonzero((low <= unfound) & (unfound < high))
            yield from _trace_singly(rows, unfound[nodes].tolist(), vocabulary, min_length, job)
            unfound[nodes] = NONE


def _starting_with(letters: list[int], vocabulary: Vocabulary) -> tuple[int, int]:
    prefix = vocabulary.language.letters(letters)
    return bisect_left(vocabulary.words, prefix), bisect_left(vocabulary.words, prefix + chr(sys.maxunicode))


def _trace_singly(rows: Rows, indexes: list[int], vocabulary: Vocabulary, min_length: int, job: Job) -> Iterator[Ints]:
    tracer = Tracer(rows)
    for index in indexes:
        word = vocabulary.words[index]
        if job.out_of_time():
            return
        if len(word) >= min_length and (trail := tracer.trace(word, job)):
            yield np.array([index, len(trail), *(r * len(rows[0]) + c for r, c in trail)], np.int32)


@lru_cache(maxsize=8)
def _geometry(height: int, width: int) -> tuple[NDArray[np.object_], Ints]:
    """The cells in reading order, and the numbers of each one's neighbours, padded with -1."""
    cells = [(r, c) for r in range(height) for c in range(width)]
    around = ([r * width + c for r, c in neighbours(cell, height, width)] for cell in cells)
    table = np.array([numbers + [-1] * (8 - len(numbers)) for numbers in around], np.int32)
    return np.fromiter(cells, object), table
