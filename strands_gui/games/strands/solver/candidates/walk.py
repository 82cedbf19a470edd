"""A trace is one path that spells a listed word, or would if some cells were other letters. This finds them all.

Many traces may be one placement, as they can take the same cells in different orders.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from strands_gui.core.job import Job
from strands_gui.core.kernels import kernel
from strands_gui.core.languages import ENGLISH
from strands_gui.games.strands.solver.board.bitboard import END, Bitboard, Paths
from strands_gui.games.strands.solver.board.cellsets import CellSet, Flags, Numbers, meeting
from strands_gui.games.strands.solver.board.letters import FAR_SLIP, NEAR_SLIP, UNLIKELY_READING, Costs, Letters
from strands_gui.words.grid.trie import NONE, ROOT, Ints, Trie, bit_count, build_trie, child
from strands_gui.words.model.lexicon import Reals

STEPS_A_SLICE = 500_000
TRACES_A_SLICE = 20_000
MOST_SLICES, MOST_TRACES = 60, 120_000  # only a board of repeated or unknown letters has more
ENOUGH_TRACES, MOST_RETREATS, RETREAT = 60_000, 4, 2.0  # the last is added to the strictness each time
WORDS_A_TRIE = 50_000  # a long list is taken in parts, so that Cancel need not wait
NAME_BASE = 27
GUESS_COST = 2.0  # the change cost of an unknown cell
ALLOWANCE_A_ZIPF, ALLOWANCE_A_LETTER = 2.3, 1.5  # a word's allowance for changes grows with its frequency and length
_ANY_ZIPF = np.array([5.0], np.float32)  # for the words of a list that has no frequencies
_NODE, _CELL, _NEXT, _PENDING, _NAME, _SLIPS = range(6)


class MisreadLimits(NamedTuple):
    """How far a trace may depart from the letters shown. Its change cost is that of its changed and unknown letters."""

    cost_a_cell: float
    cost_a_trace: float
    strictness: float  # taken from each word's allowance
    regions: tuple[CellSet, ...] = ()  # if any, a path keeps within one


AS_SHOWN = MisreadLimits(0.0, 60.0, 0.0)
AS_READ = MisreadLimits(UNLIKELY_READING, 6 * GUESS_COST, 6.5)
WITH_A_NEAR_SLIP = MisreadLimits(NEAR_SLIP, NEAR_SLIP + GUESS_COST, 5.5)
WITH_A_SLIP = MisreadLimits(FAR_SLIP, FAR_SLIP + GUESS_COST, 4.0)


class Traces(NamedTuple):
    words: Numbers
    sizes: Numbers
    names: Numbers  # see `name_of`
    slips: Numbers  # see Placements
    change_costs: Costs
    paths: Paths

    def chosen(self, which: Numbers) -> "Traces":
        return Traces._make(column.take(which, axis=0) for column in self)


def name_of(word: str) -> int:
    """A word's letters as the digits of one number, which wraps round as an int64 does."""
    name = 0
    for number in ENGLISH.numbers(word):
        name = name * NAME_BASE + number + 1
    return (name + 2**63) % 2**64 - 2**63


def walk(letters: Letters, trie: Trie, limits: MisreadLimits = AS_SHOWN, zipf: Reals = _ANY_ZIPF) -> Iterator[Traces]:
    """All the traces, in slices that each take some milliseconds. `zipf` says how common the trie's words are."""
    size, allowed = len(letters.text), (letters.costs <= limits.cost_a_cell) | letters.unknown[:, None]
    bits, change_costs = 1 << np.arange(allowed.shape[1]), letters.costs + GUESS_COST * letters.unknown[:, None]
    starts, neighbours = _steps(letters.board, limits.regions or (letters.board.whole,))
    choices = (
        allowed @ bits,
        (change_costs == 0) @ bits,
        np.where(change_costs > 0, change_costs, np.inf).min(axis=1),
        change_costs,
    )
    tables = starts, neighbours, letters.open, *choices, *trie, zipf, limits.cost_a_trace, limits.strictness
    stack, costs_so_far, used = np.zeros((size + 2, 6), np.int64), np.zeros(size + 2), np.zeros(size + 1, np.bool_)
    stack[0, [_NODE, _CELL, _NEXT]], depth = (ROOT, size, starts[size]), 0
    while depth >= 0:
        words, sizes, names, slips = np.empty((4, TRACES_A_SLICE), np.int64)
        out = Traces(
            words, sizes, names, slips, np.empty(TRACES_A_SLICE), np.full((TRACES_A_SLICE, size + 1), END, np.int8)
        )
        depth, count = _walk(*tables, stack, costs_so_far, used, depth, *out)
        yield Traces._make(column[:count] for column in out)


@lru_cache(maxsize=4)
def _steps(board: Bitboard, regions: tuple[CellSet, ...]) -> tuple[Numbers, Numbers]:
    """Each cell's neighbours in its own region, end to end, and where they start. Last come the first cells."""
    region_of = sum(number * meeting(board.bits, region) for number, region in enumerate(regions, 1))
    steps = board.touching & np.equal.outer(region_of, region_of)
    steps[END] = region_of
    return np.append(0, steps.sum(axis=1).cumsum()), np.nonzero(steps)[1].copy()


def joined(slices: Sequence[Traces]) -> Traces:
    """One table, no wider than its longest path needs."""
    *columns, _ = zip(*slices, strict=True)
    words, sizes, names, slips, change_costs = map(np.concatenate, columns)
    paths, start = np.full((len(words), sizes.max(initial=0) + 1), END, np.int8), 0
    for traces in slices:
        part = traces.paths[:, : paths.shape[1]]
        paths[start : start + len(part), : part.shape[1]] = part
        start += len(part)
    return Traces(words, sizes, names, slips, change_costs, paths)


def first_traces(letters: Letters, trie: Trie, limits: MisreadLimits = AS_SHOWN, zipf: Reals = _ANY_ZIPF) -> Traces:
    """The traces that a short walk finds, which on any ordinary board are all."""
    return _short_walk(letters, trie, limits, zipf, MOST_TRACES, Job())[0]


def likeliest_traces(letters: Letters, trie: Trie, limits: MisreadLimits, zipf: Reals, job: Job) -> Traces:
    """Where unknown letters make too many, those that guess most are given up, and not one end of the board."""
    for _ in range(MOST_RETREATS if letters.open.any() else 0):
        traces, complete = _short_walk(letters, trie, limits, zipf, ENOUGH_TRACES, job)
        if complete or job.out_of_time():
            return traces
        cost_a_trace = max(limits.cost_a_trace - GUESS_COST / 2, limits.cost_a_cell)
        limits = limits._replace(strictness=limits.strictness + RETREAT, cost_a_trace=cost_a_trace)
    return _short_walk(letters, trie, limits, zipf, MOST_TRACES, job)[0]


def _short_walk(
    letters: Letters, trie: Trie, limits: MisreadLimits, zipf: Reals, most: int, job: Job
) -> tuple[Traces, bool]:
    """The traces, and whether they are all."""
    slices, count = [], 0
    for traces in walk(letters, trie, limits, zipf):
        slices.append(joined([traces]))
        count += len(traces.words)
        job.out_of_time()  # for Cancel: a walk that stopped short would leave one end of the board bare
        if count >= most or len(slices) == MOST_SLICES:
            return joined(slices), False
    return slices[0] if len(slices) == 1 else joined(slices), True


def words_that_fit(letters: Letters, words: Sequence[str], limits: MisreadLimits, job: Job) -> list[str]:
    found: list[str] = []
    for start in range(0, len(words), WORDS_A_TRIE):
        part = words[start : start + WORDS_A_TRIE]
        found += [part[index] for index in np.unique(first_traces(letters, build_trie(part), limits).words)]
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
    least_costs: Costs,
    change_costs: Costs,
    onward: Ints,
    first: Ints,
    word: Ints,
    zipf: Reals,
    cost_a_trace: float,
    strictness: float,
    stack: Numbers,
    costs_so_far: Costs,
    used: Flags,
    depth: int,
    words: Numbers,
    sizes: Numbers,
    names: Numbers,
    slips: Numbers,
    out_costs: Costs,
    paths: Paths,
) -> tuple[int, int]:
    """Go on from the stack. Returns its depth, which is -1 at the end, and the number of traces written.

    A frame holds its place among its cell's neighbours, and the letters that the last one has yet to be tried as.
    """
    count = 0
    for _ in range(STEPS_A_SLICE):
        if depth < 0 or count == len(words):
            break
        node, place, pending = stack[depth, _NODE], stack[depth, _NEXT], stack[depth, _PENDING]
        while not pending and place < starts[stack[depth, _CELL] + 1]:
            cell, place = neighbours[place], place + 1
            affordable = allowed[cell] if costs_so_far[depth] + least_costs[cell] <= cost_a_trace else shown[cell]
            pending = 0 if used[cell] else affordable & onward[node]
        if not pending:
            used[stack[depth, _CELL]] = False
            depth -= 1
            continue
        cell, letter = neighbours[place - 1], bit_count((pending & -pending) - 1)
        stack[depth, _NEXT], stack[depth, _PENDING] = place, pending & pending - 1
        change_cost = costs_so_far[depth] + change_costs[cell, letter]
        if change_cost > cost_a_trace:
            continue
        node, name = child(onward, first, node, letter), stack[depth, _NAME] * NAME_BASE + letter + 1
        slipped = stack[depth, _SLIPS] + (change_costs[cell, letter] > 0 and not open_cells[cell])
        depth += 1
        stack[depth, _NODE], stack[depth, _CELL], stack[depth, _NAME], stack[depth, _SLIPS] = node, cell, name, slipped
        stack[depth, _NEXT], stack[depth, _PENDING] = starts[cell + (onward[node] == 0)], 0
        costs_so_far[depth], used[cell] = change_cost, True
        if word[node] == NONE:
            continue
        if (
            not change_cost
            or change_cost
            <= ALLOWANCE_A_ZIPF * zipf[min(word[node], len(zipf) - 1)] + ALLOWANCE_A_LETTER * depth - strictness
        ):
            words[count], sizes[count], names[count], slips[count] = word[node], depth, name, slipped
            out_costs[count] = change_cost
            for level in range(depth):
                paths[count, level] = stack[level + 1, _CELL]
            count += 1
    return depth, count
