"""Every path on a board that spells a word, or would if some cells were other letters."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from strands_gui.core.job import Job
from strands_gui.core.kernels import kernel
from strands_gui.games.strands.solver.board.bitboard import END, Bitboard, Paths
from strands_gui.games.strands.solver.board.cellsets import CellSet, Flags, Numbers, meeting
from strands_gui.games.strands.solver.board.letters import FAR_SLIP, NEAR_SLIP, UNLIKELY_READING, Costs, Letters
from strands_gui.words.grid.trie import NONE, ROOT, Ints, Trie, bit_count, build_trie, child
from strands_gui.words.model.lexicon import Reals

STEPS_A_SLICE = 500_000
FITS_A_SLICE = 20_000
MOST_SLICES, MOST_FITS = 60, 120_000  # only a board of repeated or unknown letters has more
ENOUGH_FITS, MOST_RETREATS, RETREAT = 60_000, 4, 2.0  # the last is added to the handicap each time
WORDS_A_TRIE = 50_000  # a long list is taken in parts, so that Cancel need not wait
NAME_BASE = 27
GUESS = 2.0  # the strain of an unknown cell
STRAIN_A_ZIPF, STRAIN_A_LETTER = 2.3, 1.5  # what a word can bear, by how common and how long it is
_ANY_ZIPF = np.array([5.0], np.float32)  # for the words of a list that has no frequencies
_NODE, _CELL, _NEXT, _PENDING, _NAME, _SLIPS = range(6)


class Licence(NamedTuple):
    """How far a walk may depart from the letters shown. A path's strain is the cost of that, plus GUESS an unknown."""

    dearest_letter: float
    most_strain: float
    handicap: float  # taken from the strain that each word can bear
    regions: tuple[CellSet, ...] = ()  # if any, a path keeps within one


AS_SHOWN = Licence(0.0, 60.0, 0.0)
AS_READ = Licence(UNLIKELY_READING, 6 * GUESS, 6.5)
WITH_A_NEAR_SLIP = Licence(NEAR_SLIP, NEAR_SLIP + GUESS, 5.5)
WITH_A_SLIP = Licence(FAR_SLIP, FAR_SLIP + GUESS, 4.0)


class Fits(NamedTuple):
    words: Numbers
    sizes: Numbers
    names: Numbers  # see `name_of`
    slips: Numbers  # see Patches
    strains: Costs
    paths: Paths

    def chosen(self, which: Numbers) -> "Fits":
        return Fits._make(column.take(which, axis=0) for column in self)


def name_of(word: str) -> int:
    """A word's letters as the digits of one number, which wraps round as an int64 does."""
    name = 0
    for letter in word:
        name = name * NAME_BASE + ord(letter) - ord("A") + 1
    return (name + 2**63) % 2**64 - 2**63


def walk(letters: Letters, trie: Trie, licence: Licence = AS_SHOWN, zipf: Reals = _ANY_ZIPF) -> Iterator[Fits]:
    """All the fits, in slices that each take some milliseconds. `zipf` says how common the trie's words are."""
    size, allowed = len(letters.text), (letters.costs <= licence.dearest_letter) | letters.unknown[:, None]
    bits, strains = 1 << np.arange(allowed.shape[1]), letters.costs + GUESS * letters.unknown[:, None]
    starts, neighbours = _steps(letters.board, licence.regions or (letters.board.whole,))
    choices = allowed @ bits, (strains == 0) @ bits, np.where(strains > 0, strains, np.inf).min(axis=1), strains
    tables = starts, neighbours, letters.open, *choices, *trie, zipf, licence.most_strain, licence.handicap
    stack, strained, used = np.zeros((size + 2, 6), np.int64), np.zeros(size + 2), np.zeros(size + 1, np.bool_)
    stack[0, [_NODE, _CELL, _NEXT]], depth = (ROOT, size, starts[size]), 0
    while depth >= 0:
        words, sizes, names, slips = np.empty((4, FITS_A_SLICE), np.int64)
        out = Fits(words, sizes, names, slips, np.empty(FITS_A_SLICE), np.full((FITS_A_SLICE, size + 1), END, np.int8))
        depth, count = _walk(*tables, stack, strained, used, depth, *out)
        yield Fits._make(column[:count] for column in out)


@lru_cache(maxsize=4)
def _steps(board: Bitboard, regions: tuple[CellSet, ...]) -> tuple[Numbers, Numbers]:
    """Each cell's neighbours in its own region, end to end, and where they start. Last come the first cells."""
    region_of = sum(number * meeting(board.bits, region) for number, region in enumerate(regions, 1))
    steps = board.touching & np.equal.outer(region_of, region_of)
    steps[END] = region_of
    return np.append(0, steps.sum(axis=1).cumsum()), np.nonzero(steps)[1].copy()


def joined(slices: Sequence[Fits]) -> Fits:
    """One table, no wider than its longest path needs."""
    *columns, _ = zip(*slices, strict=True)
    words, sizes, names, slips, strains = map(np.concatenate, columns)
    paths, start = np.full((len(words), sizes.max(initial=0) + 1), END, np.int8), 0
    for fits in slices:
        part = fits.paths[:, : paths.shape[1]]
        paths[start : start + len(part), : part.shape[1]] = part
        start += len(part)
    return Fits(words, sizes, names, slips, strains, paths)


def first_fits(letters: Letters, trie: Trie, licence: Licence = AS_SHOWN, zipf: Reals = _ANY_ZIPF) -> Fits:
    """The fits that a short walk finds, which on any ordinary board are all."""
    return _short_walk(letters, trie, licence, zipf, MOST_FITS, Job())[0]


def likeliest_fits(letters: Letters, trie: Trie, licence: Licence, zipf: Reals, job: Job) -> Fits:
    """Where unknown letters make too many, those that guess most are given up, and not one end of the board."""
    for _ in range(MOST_RETREATS if letters.open.any() else 0):
        fits, complete = _short_walk(letters, trie, licence, zipf, ENOUGH_FITS, job)
        if complete or job.out_of_time():
            return fits
        most_strain = max(licence.most_strain - GUESS / 2, licence.dearest_letter)
        licence = licence._replace(handicap=licence.handicap + RETREAT, most_strain=most_strain)
    return _short_walk(letters, trie, licence, zipf, MOST_FITS, job)[0]


def _short_walk(letters: Letters, trie: Trie, licence: Licence, zipf: Reals, most: int, job: Job) -> tuple[Fits, bool]:
    """The fits, and whether they are all."""
    slices, count = [], 0
    for fits in walk(letters, trie, licence, zipf):
        slices.append(joined([fits]))
        count += len(fits.words)
        job.out_of_time()  # for Cancel: a walk that stopped short would leave one end of the board bare
        if count >= most or len(slices) == MOST_SLICES:
            return joined(slices), False
    return slices[0] if len(slices) == 1 else joined(slices), True


def words_that_fit(letters: Letters, words: Sequence[str], licence: Licence, job: Job) -> list[str]:
    found: list[str] = []
    for start in range(0, len(words), WORDS_A_TRIE):
        part = words[start : start + WORDS_A_TRIE]
        found += [part[index] for index in np.unique(first_fits(letters, build_trie(part), licence).words)]
        if job.out_of_time():
            break
    return found


@kernel
def _walk(
    starts: Numbers,
    neighbours: Numbers,
    open_cells: Flags,
    allowed: Numbers,
    shown: Numbers,
    least_strains: Costs,
    strains: Costs,
    onward: Ints,
    first: Ints,
    word: Ints,
    zipf: Reals,
    most_strain: float,
    handicap: float,
    stack: Numbers,
    strained: Costs,
    used: Flags,
    depth: int,
    words: Numbers,
    sizes: Numbers,
    names: Numbers,
    slips: Numbers,
    out_strains: Costs,
    paths: Paths,
) -> tuple[int, int]:
    """Go on from the stack. Returns its depth, which is -1 at the end, and the number of fits written.

    A frame holds its place among its cell's neighbours, and the letters that the last one has yet to be tried as.
    """
    count = 0
    for _ in range(STEPS_A_SLICE):
        if depth < 0 or count == len(words):
            break
        node, place, pending = stack[depth, _NODE], stack[depth, _NEXT], stack[depth, _PENDING]
        while not pending and place < starts[stack[depth, _CELL] + 1]:
            cell, place = neighbours[place], place + 1
            affordable = allowed[cell] if strained[depth] + least_strains[cell] <= most_strain else shown[cell]
            pending = 0 if used[cell] else affordable & onward[node]
        if not pending:
            used[stack[depth, _CELL]] = False
            depth -= 1
            continue
        cell, letter = neighbours[place - 1], bit_count((pending & -pending) - 1)
        stack[depth, _NEXT], stack[depth, _PENDING] = place, pending & pending - 1
        strain = strained[depth] + strains[cell, letter]
        if strain > most_strain:
            continue
        node, name = child(onward, first, node, letter), stack[depth, _NAME] * NAME_BASE + letter + 1
        slipped = stack[depth, _SLIPS] + (strains[cell, letter] > 0 and not open_cells[cell])
        depth += 1
        stack[depth, _NODE], stack[depth, _CELL], stack[depth, _NAME], stack[depth, _SLIPS] = node, cell, name, slipped
        stack[depth, _NEXT], stack[depth, _PENDING] = starts[cell + (onward[node] == 0)], 0
        strained[depth], used[cell] = strain, True
        if word[node] == NONE:
            continue
        if (
            not strain
            or strain <= STRAIN_A_ZIPF * zipf[min(word[node], len(zipf) - 1)] + STRAIN_A_LETTER * depth - handicap
        ):
            words[count], sizes[count], names[count], slips[count] = word[node], depth, name, slipped
            out_strains[count] = strain
            for level in range(depth):
                paths[count, level] = stack[level + 1, _CELL]
            count += 1
    return depth, count
