"""Phrases on the board: words laid end to end, found by a beam search that adds a word at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.job import Job
from strands_gui.core.kernels import kernel
from strands_gui.games.strands.solver.board.bitboard import ALL_SIDES, SPANNING, Bitboard, Sides
from strands_gui.games.strands.solver.board.cellsets import (
    CellSet,
    CellSets,
    Halves,
    Numbers,
    at,
    common,
    halves,
    has_islet,
    minus,
    size_of,
    some,
    union,
    within,
)
from strands_gui.games.strands.solver.board.letters import Costs
from strands_gui.games.strands.solver.board.placement import LETTER_WORTH
from strands_gui.games.strands.solver.candidates.placements import SLIP
from strands_gui.words.model.lexicon import Indices

MOST_WORDS = 5
LONGEST = 20
_BUCKETS, _BUCKETS_A_NAT, _LOWEST = 1024, 10, -30


@dataclass(frozen=True)
class PhraseLinks:
    """The placed words that phrases are made of."""

    masks: CellSets  # with their roles
    sizes: Numbers
    firsts: Numbers  # cells
    lasts: Numbers
    words: Numbers  # indices into `pairs`
    costs: Costs
    opening_costs: Costs  # more, if it is the first word
    closing_costs: Costs
    pairs: NDArray[np.int8]  # by word and next word: an index into `pair_costs`, where -1 is the last
    pair_costs: Costs


class Chains(NamedTuple):
    links: Indices  # a row each, padded with -1
    masks: CellSets
    sizes: Numbers
    costs: Costs

    def best(self, count: int) -> "Chains":
        order = np.argsort(self.costs - LETTER_WORTH * self.sizes)[:count]
        return Chains._make(column.take(order, axis=0) for column in self)

    @staticmethod
    def joined(batches: Sequence["Chains"]) -> "Chains":
        return Chains._make(map(np.concatenate, zip(*batches, strict=True)))


def find_chains(
    board: Bitboard,
    links: PhraseLinks,
    region: CellSet,
    budget: int,
    spanning: bool,
    job: Job,
    most_words: int = MOST_WORDS,
) -> Chains:
    """The `budget` best chains of two words or more in a region; if `spanning`, of those that span the board.

    None has two slips, or cuts off cells that are too few for a word.
    """
    inside = np.flatnonzero(within(links.masks, region | 1 << SLIP))
    onward = _Onward(board, links, region, inside)
    rows = np.full((len(inside), MOST_WORDS), -1, np.int32)
    rows[:, 0] = inside
    beam = Chains(rows, links.masks[inside], links.sizes[inside], (links.costs + links.opening_costs)[inside])
    beam, finished = beam.best(len(inside)), []
    for length in range(1, most_words):
        finished.append(onward.extend(beam, length, budget // length**2, spanning, closing=True))
        if length == most_words - 1 or job.out_of_time():
            break
        beam = onward.extend(beam, length, budget // length**2 // 4, spanning=False, closing=False)
    return Chains.joined(finished).best(budget)


class _Onward:
    """For each cell, the links that can follow one that ends there, the most promising first."""

    def __init__(self, board: Bitboard, links: PhraseLinks, region: CellSet, inside: Indices) -> None:
        self._links, self._region, self._around = links, halves(region), board.around
        promise = links.costs - LETTER_WORTH * links.sizes
        ranked = inside[np.argsort(promise[inside])]
        follows = board.touching.take(links.firsts[ranked], axis=1)
        self._next = np.broadcast_to(ranked, follows.shape)[follows]
        self._starts = np.append(0, np.count_nonzero(follows, axis=1).cumsum())
        self._columns = links.masks.take(self._next, axis=0), links.words[self._next], promise[self._next]
        self._sides, self._scratch = board.sides_touched(links.masks), np.empty(len(ranked) + 1, np.uint32)
        self._next_sides = self._sides[self._next]
        self._closing_costs = links.closing_costs[self._next]
        self._slack = max(0.0, -float(links.pair_costs.min()))  # the most that a pair can save

    def extend(self, beam: Chains, length: int, budget: int, spanning: bool, closing: bool) -> Chains:
        """The best chains that have one word more."""
        links, last = self._links, beam.links[:, length - 1]
        parents, places, merits = np.empty(4 * budget, np.int64), np.empty(4 * budget, np.int64), np.empty(4 * budget)
        sides = np.bitwise_or.reduce(self._sides[beam.links.T[:length]]) | np.uint8(0 if spanning else ALL_SIDES)
        arguments = (
            *(beam.masks, beam.costs - LETTER_WORTH * beam.sizes, links.lasts[last], links.words[last]),
            *(self._starts, *self._columns, self._closing_costs, links.pairs, links.pair_costs, self._slack),
            *(sides, self._next_sides, self._scratch, self._region, self._around, closing, budget),
            *(np.zeros(_BUCKETS, np.int64), parents, places, merits),
        )
        best = np.argsort(merits[: _extend(*arguments)])[:budget]
        parents, added = parents[best], self._next[places[best]]
        rows, sizes = beam.links.take(parents, axis=0), beam.sizes[parents] + links.sizes[added]
        rows[:, length] = added
        masks = beam.masks.take(parents, axis=0) | links.masks.take(added, axis=0)
        return Chains(rows, masks, sizes, merits[best] + LETTER_WORTH * sizes)


@kernel
def _extend(
    masks: CellSets,
    merits: Costs,
    lasts: Numbers,
    words: Numbers,
    starts: Numbers,
    next_masks: CellSets,
    next_words: Numbers,
    next_merits: Costs,
    closing_costs: Costs,
    pairs: NDArray[np.int8],
    pair_costs: Costs,
    slack: float,
    sides: Sides,
    next_sides: Sides,
    fitting: NDArray[np.uint32],
    region: Halves,
    around: CellSets,
    closing: bool,
    budget: int,
    histogram: Numbers,
    out_parents: Numbers,
    out_places: Numbers,
    out_merits: Costs,
) -> int:
    """Write extensions and count them. A histogram of their merits keeps the bar at about the `budget` best."""
    top, under_top, count = _BUCKETS - 1, 0, 0
    bar = _LOWEST + top / _BUCKETS_A_NAT
    for parent in range(len(masks)):
        so_far, merit_so_far, gains = at(masks, parent), merits[parent], pairs[words[parent]]
        touched, fits = sides[parent], 0
        for place in range(np.uint64(starts[lasts[parent]]), np.uint64(starts[lasts[parent] + 1])):
            if merit_so_far + next_merits[place] - slack > bar:
                break
            fitting[np.uint64(fits)] = place  # listed with no branch, as the processor could not guess which fit
            fits += SPANNING >> (touched | next_sides[place]) & (not some(common(so_far, at(next_masks, place))))
        for fit in range(fits):
            place = fitting[fit]
            merit, mask = merit_so_far + next_merits[place], union(so_far, at(next_masks, place))
            if merit - slack > bar:
                break
            merit += pair_costs[gains[next_words[place]]] + closing * closing_costs[place]
            if merit >= bar or size_of(mask) > LONGEST or (closing and has_islet(minus(region, mask), around)):
                continue
            if count == len(out_merits):
                return count
            out_parents[count], out_places[count], out_merits[count] = parent, place, merit
            histogram[min(max(int((merit - _LOWEST) * _BUCKETS_A_NAT), 0), top - 1)] += 1
            count, under_top = count + 1, under_top + 1
            while top > 1 and under_top - histogram[top - 1] >= budget:
                top -= 1
                under_top -= histogram[top]
                bar = _LOWEST + top / _BUCKETS_A_NAT
    return count
