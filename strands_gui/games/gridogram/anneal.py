"""Looking for a grid by simulated annealing. It finds most at once, but can never show that there is none."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.kernels import kernel
from strands_gui.games.gridogram.bound import fewest_copies
from strands_gui.games.gridogram.sizes import Size
from strands_gui.words.trie import bit_count

Numbers = NDArray[np.int64]

MOVES_A_SLICE = 100_000
TEMPERATURES = (0.3, 0.25, 0.2)
SWAP_SHARE = 0.6
BUMP = 0
_MOST_BACKTRACKS = 500


class Annealer:
    """A grid full of letters, changed a cell or two at a time until no word has a break in it."""

    def __init__(self, words: Sequence[str], size: Size, fixed: Sequence[str], seed: int) -> None:
        """`fixed` has a letter or "" for each cell, and must leave room for the letters that the words need."""
        self._random = np.random.default_rng(seed)
        self._slices = 0
        self._text = _codes("".join(words))
        self._ends = np.cumsum([0, *map(len, words)])
        self._fewest = np.bincount(_codes("".join(fewest_copies(words).elements())), minlength=26)
        self._around = around_table(size)
        self._free = np.flatnonzero([not letter for letter in fixed])
        given = _codes("".join(fixed))
        missing = np.repeat(np.arange(26), np.maximum(self._fewest - np.bincount(given, minlength=26), 0))
        spare = self._random.choice(self._text, len(self._free) - len(missing))
        self._grid = _codes("".join(letter or "A" for letter in fixed))
        self._grid[self._free] = self._random.permutation(np.append(missing, spare))
        self._weights = np.ones(len(words))

    def advance(self) -> str | None:
        """Work for about 20 ms. Gives the letters in reading order once they hold every word."""
        temperature = TEMPERATURES[self._slices % len(TEMPERATURES)]
        self._slices += 1
        state = self._grid, self._free, self._fewest, self._text, self._ends, self._around, self._weights
        if anneal(*state, temperature, MOVES_A_SLICE, int(self._random.integers(1, 1 << 62)), SWAP_SHARE, BUMP):
            return "".join(chr(ord("A") + code) for code in self._grid)
        return None


def around_table(size: Size) -> Numbers:
    """The neighbours of a set of cells, to be looked up nine cells at a time."""
    table, subsets = np.zeros((4, 512), np.int64), np.arange(512)
    for cell, others in enumerate(size.adjacency()):
        table[cell // 9, subsets >> cell % 9 & 1 == 1] |= sum(1 << other for other in others)
    return table


def _codes(letters: str) -> Numbers:
    return np.array([ord(letter) - ord("A") for letter in letters], np.int64)


@kernel
def _near(around: Numbers, cells: int) -> int:
    return around[0, cells & 511] | around[1, cells >> 9 & 511] | around[2, cells >> 18 & 511] | around[3, cells >> 27]


@kernel
def breaks(text: Numbers, start: int, end: int, places: Numbers, around: Numbers, stack: Numbers) -> int:
    """The fewest jumps that spelling a word takes; or 1 if it takes none, but only by using a cell twice."""
    reach, jumps, seen, twice = places[text[start]], 0, 0, 0
    for place in range(start + 1, end):
        seen |= reach
        cells = places[text[place]]
        reach = _near(around, reach) & cells
        jumps += reach == 0
        reach = reach if reach else cells
        twice |= seen & reach
    if jumps or not twice:
        return jumps
    depth, used = 0, 0
    stack[0, 0] = places[text[start]]  # the cells left to try at each depth, and the one being tried
    for _ in range(_MOST_BACKTRACKS):
        if stack[depth, 0]:
            if start + depth + 1 == end:
                return 0
            cell = stack[depth, 0] & -stack[depth, 0]
            stack[depth, 0], stack[depth, 1], used = stack[depth, 0] ^ cell, cell, used | cell
            depth += 1
            stack[depth, 0] = _near(around, cell) & places[text[start + depth]] & ~used
        elif depth:
            depth -= 1
            used ^= stack[depth, 1]
        else:
            break
    return 1


@kernel
def anneal(grid, free, fewest, text, ends, around, weights, temperature, moves, state, swap_share, bump) -> bool:
    places = np.zeros(26, np.int64)
    for cell in range(len(grid)):
        places[grid[cell]] |= 1 << cell
    count = len(ends) - 1
    stack = np.zeros((len(text) + 1, 2), np.int64)
    costs, trial, uses = np.zeros(count, np.int64), np.zeros(count, np.int64), np.zeros(count, np.int64)
    for word in range(count):
        costs[word] = breaks(text, ends[word], ends[word + 1], places, around, stack)
        for place in range(ends[word], ends[word + 1]):
            uses[word] |= 1 << text[place]
    total = costs.sum()
    np.random.seed(state & 0xFFFFFFF)
    for move in range(moves if len(free) else 0):
        if total == 0:
            break
        if bump and move % 1000 == 0:
            for word in range(count):
                weights[word] += bump * (costs[word] > 0)
            mean = weights.sum() / count
            for word in range(count):
                weights[word] = weights[word] / mean * (1 - bump * 0.1) + bump * 0.1
        one = other = free[int(np.random.random() * len(free))]
        old = grid[one]
        if bit_count(places[old]) > fewest[old] and np.random.random() > swap_share:
            new = text[int(np.random.random() * len(text))]
            changed = 1 << one
        else:
            other = free[int(np.random.random() * len(free))]
            new = grid[other]
            changed = 1 << one | 1 << other
        if new == old:
            continue
        places[old] ^= changed
        places[new] ^= changed
        touched = 1 << old | 1 << new
        allowance = -temperature * np.log(1 - np.random.random())
        for word in range(count):
            allowance += weights[word] * costs[word] * (uses[word] & touched != 0)
        for word in range(count):
            trial[word] = costs[word]
            if uses[word] & touched:
                trial[word] = breaks(text, ends[word], ends[word + 1], places, around, stack)
                allowance -= weights[word] * trial[word]
                if allowance < 0:
                    break
        if allowance < 0:
            places[old] ^= changed
            places[new] ^= changed
        else:
            grid[other] = old
            grid[one] = new
            costs, trial = trial, costs
            total = costs.sum()
    return total == 0
