"""Every path on a board that spells a word."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from strands_gui.core.job import Job
from strands_gui.core.kernels import kernel
from strands_gui.games.strands.solver.bitboard import END, Bitboard, CellSets, Paths
from strands_gui.words.grid.trie import NONE, ROOT, Ints, Trie, bit_count, build_trie, child
from strands_gui.words.model.lexicon import Indices

STEPS_A_SLICE = 500_000
PATHS_A_SLICE = 20_000
MOST_SLICES = 4  # a real board needs one; only a board of a few repeated letters has more paths than these hold
WORDS_A_TRIE = 50_000  # a long list is taken in parts, so that Cancel need not wait
_NODE, _UNTRIED, _USED, _CELL = range(4)


class Fits(NamedTuple):
    words: Indices
    paths: Paths


def walk(board: Bitboard, trie: Trie) -> Iterator[Fits]:
    """All the fits, in slices that each take some milliseconds."""
    size = len(board.cells)
    stack = np.zeros((size + 2, 4), np.int64)
    stack[0, _NODE], stack[0, _UNTRIED] = ROOT, board.whole
    depth = 0
    while depth >= 0:
        words, paths = np.empty(PATHS_A_SLICE, np.int32), np.empty((PATHS_A_SLICE, size + 1), np.int8)
        depth, count = _walk(board.letters, board.around, *trie, stack, depth, words, paths)
        yield Fits(words[:count], paths[:count])


def joined(slices: Sequence[Fits]) -> Fits:
    """One table, no wider than its longest path needs."""
    paths = np.concatenate([fits.paths for fits in slices])
    width = int((paths != END).any(axis=0).sum()) + 1
    return Fits(np.concatenate([fits.words for fits in slices]), paths[:, :width])


def first_fits(board: Bitboard, trie: Trie) -> Fits:
    """The fits that a short walk finds, which on any ordinary board are all."""
    return joined([fits for _, fits in zip(range(MOST_SLICES), walk(board, trie), strict=False)])


def words_that_fit(board: Bitboard, words: Sequence[str], job: Job) -> list[str]:
    found: list[str] = []
    for start in range(0, len(words), WORDS_A_TRIE):
        part = words[start : start + WORDS_A_TRIE]
        found += [part[index] for index in np.unique(first_fits(board, build_trie(part)).words)]
        if job.out_of_time():
            break
    return found


@kernel
def _walk(
    cell_letters: CellSets,
    around: CellSets,
    letters: Ints,
    first: Ints,
    word: Ints,
    stack: CellSets,
    depth: int,
    words: Ints,
    paths: Paths,
) -> tuple[int, int]:
    """Go on from the stack. Returns its depth, which is -1 at the end, and the number of fits written."""
    count = 0
    for _ in range(STEPS_A_SLICE):
        if depth < 0 or count == len(words):
            break
        untried = stack[depth, _UNTRIED]
        if not untried:
            depth -= 1
            continue
        bit = untried & -untried
        stack[depth, _UNTRIED] ^= bit
        cell = bit_count(bit - 1)
        node = child(letters, first, stack[depth, _NODE], cell_letters[cell])
        if node == NONE:
            continue
        used = stack[depth, _USED] | bit
        depth += 1
        stack[depth, _NODE], stack[depth, _USED], stack[depth, _CELL] = node, used, cell
        stack[depth, _UNTRIED] = around[cell] & ~used if letters[node] else 0
        if word[node] != NONE:
            words[count] = word[node]
            for place in range(paths.shape[1]):
                paths[count, place] = stack[place + 1, _CELL] if place < depth else END
            count += 1
    return depth, count
