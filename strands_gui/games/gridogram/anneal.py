"""Looking for a grid by simulated annealing. It finds most at once, but can never show that there is none."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.kernels import kernel
from strands_gui.games.gridogram.bound import fewest_copies
from strands_gui.games.gridogram.sizes import Size
from strands_gui.words.grid.trie import bit_count

Numbers = NDArray[np.int64]
Floats = NDArray[np.float64]

ROUNDS_A_SLICE = 100
USUAL_LETTERS = 60  # a quote with more gets fewer rounds, so that a slice takes no longer
MOVES_A_ROUND = 1000
TEMPERATURES = (0.12, 0.12, 0.12, 0.18)  # a slice each in turn
SWAP_SHARE = 0.6  # of the moves on a cell whose letter could be spared
WEIGHT_GAIN = 0.1  # for a word that is still broken after a round
WEIGHT_DECAY = 0.01
MOST_BACKTRACKS = 500


class Annealer:
    """A grid full of letters, changed a cell or two at a time until no word has a break in it."""

    def __init__(self, words: Sequence[str], size: Size, fixed: Sequence[str], seed: int) -> None:
        """`fixed` has a letter or "" for each cell, and must leave room for the letters that the words need."""
        self._random = np.random.default_rng(seed)
        self._slices = 0
        self._letters = sorted(set().union(*words, *fixed))
        self._text, count = self._numbers("".join(words)), len(self._letters)
        self._ends = np.cumsum([0, *map(len, words)])
        self._fewest = np.bincount(self._numbers(fewest_copies(words).elements()), minlength=count)
        self._around = around_table(size)
        self._free = np.flatnonzero([not letter for letter in fixed])
        given = self._numbers("".join(fixed))
        missing = np.repeat(np.arange(count), np.maximum(self._fewest - np.bincount(given, minlength=count), 0))
        spare = self._random.choice(self._text, len(self._free) - len(missing))
        self._grid = self._numbers(letter or self._letters[0] for letter in fixed)
        self._grid[self._free] = self._random.permutation(np.append(missing, spare))
        self._weights = np.ones(len(words))
        self._moves = MOVES_A_ROUND * max(ROUNDS_A_SLICE * USUAL_LETTERS // max(len(self._text), USUAL_LETTERS), 1)

    def advance(self) -> str | None:
        """Work for about 20 ms. Gives the letters in reading order once they hold every word."""
        temperature = TEMPERATURES[self._slices % len(TEMPERATURES)]
        self._slices += 1
        state = self._grid, self._free, self._fewest, self._text, self._ends, self._around, self._weights
        if _anneal(*state, self._moves, temperature, int(self._random.integers(1 << 31))):
            return "".join(self._letters[number] for number in self._grid)
        return None

    def _numbers(self, letters: Iterable[str]) -> Numbers:
        return np.array(list(map(self._letters.index, letters)), np.int64)


def around_table(size: Size) -> Numbers:
    """The neighbours of a set of cells, to be looked up nine cells at a time."""
    table, subsets = np.zeros((4, 512), np.int64), np.arange(512)
    for cell, others in enumerate(size.adjacency()):
        table[cell // 9, subsets >> cell % 9 & 1 == 1] |= sum(1 << other for other in others)
    return table


@kernel
def _near(around: Numbers, cells: int) -> int:
    return around[0, cells & 511] | around[1, cells >> 9 & 511] | around[2, cells >> 18 & 511] | around[3, cells >> 27]


@kernel
def breaks(text: Numbers, start: int, end: int, places: Numbers, around: Numbers, stack: Numbers) -> int:
    """The fewest jumps that spelling a word takes; or 1 if it takes none, but only by using a cell twice.

    The word is `text[start:end]`, `places` has the set of cells of each letter, and `stack` is scratch.
    """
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
    for _ in range(MOST_BACKTRACKS):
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
def _anneal(
    grid: Numbers,
    free: Numbers,
    fewest: Numbers,
    text: Numbers,
    ends: Numbers,
    around: Numbers,
    weights: Floats,
    moves: int,
    temperature: float,
    seed: int,
) -> bool:
    """Swap two letters or replace a spare one, again and again, to lower the weighted sum of the words' breaks."""
    np.random.seed(seed)
    words = range(len(weights))
    places, stack = np.zeros_like(fewest), np.zeros((len(text) + 1, 2), np.int64)
    costs, trial, uses = np.zeros_like(ends), np.zeros_like(ends), np.zeros_like(ends)
    for cell in range(len(grid)):
        places[grid[cell]] |= 1 << cell
    for word in words:
        costs[word] = breaks(text, ends[word], ends[word + 1], places, around, stack)
        for place in range(ends[word], ends[word + 1]):
            uses[word] |= 1 << text[place]
    for move in range(1, moves + 1 if len(free) and costs.sum() else 0):
        if move % MOVES_A_ROUND == 0:
            _reweigh(weights, costs)
        one = other = free[int(np.random.random() * len(free))]
        old = grid[one]
        if bit_count(places[old]) > fewest[old] and np.random.random() > SWAP_SHARE:
            new = text[int(np.random.random() * len(text))]
        else:
            other = free[int(np.random.random() * len(free))]
            new = grid[other]
        if new == old:
            continue
        cells, letters = 1 << one | 1 << other, 1 << old | 1 << new
        places[old] ^= cells
        places[new] ^= cells
        # Drawing the allowed rise first lets a bad move be dropped after a word or two.
        allowance = -temperature * np.log(1 - np.random.random())
        for word in words:
            allowance += weights[word] * costs[word] * (uses[word] & letters != 0)
        for word in words:
            trial[word] = costs[word]
            if uses[word] & letters:
                trial[word] = breaks(text, ends[word], ends[word + 1], places, around, stack)
                allowance -= weights[word] * trial[word]
                if allowance < 0:
                    break
        if allowance < 0:
            places[old] ^= cells
            places[new] ^= cells
        else:
            grid[other], grid[one], costs, trial = old, new, trial, costs
            if costs.sum() == 0:
                break
    return costs.sum() == 0


@kernel
def _reweigh(weights: Floats, costs: Numbers) -> None:
    """Make the words that stay broken count for more, which lifts the search out of a local minimum."""
    total = 0.0
    for word in range(len(weights)):
        weights[word] += WEIGHT_GAIN * (costs[word] > 0)
        total += weights[word]
    for word in range(len(weights)):
        weights[word] = weights[word] * len(weights) / total * (1 - WEIGHT_DECAY) + WEIGHT_DECAY
