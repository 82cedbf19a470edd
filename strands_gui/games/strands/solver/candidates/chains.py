"""Phrases on the board: words laid end to end, found by a beam search that adds a word at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.job import Job
from strands_gui.core.kernels import kernel
from strands_gui.games.strands.solver.bitboard import Bitboard, CellSet, CellSets
from strands_gui.games.strands.solver.cover.exact import Costs
from strands_gui.games.strands.solver.islands import has_islet, spans
from strands_gui.words.grid.trie import bit_count
from strands_gui.words.model.lexicon import Indices

MOST_WORDS = 5
LONGEST = 20
LEAST_ISLAND = 3  # the shortest word that even a home-made board has
LETTER_WORTH = 1.5  # what it would cost to cover a cell in some other way
_BUCKETS, _BUCKETS_A_NAT, _LOWEST = 1024, 10, -30


@dataclass(frozen=True)
class Links:
    """The placed words that phrases are made of."""

    masks: CellSets
    sizes: CellSets
    firsts: CellSets  # cells
    lasts: CellSets
    words: CellSets  # indices into the rest
    costs: Costs
    opening_costs: Costs  # more, if it is the first word
    closing_costs: Costs
    pairs: NDArray[np.int8]  # by word and next word: an index into `pair_costs`, where -1 is the last
    pair_costs: Costs


class Chains(NamedTuple):
    links: Indices  # a row each, padded with -1
    masks: CellSets
    sizes: CellSets
    costs: Costs

    def best(self, count: int) -> "Chains":
        order = np.argsort(self.costs - LETTER_WORTH * self.sizes)[:count]
        return Chains(self.links[order], self.masks[order], self.sizes[order], self.costs[order])

    @staticmethod
    def joined(batches: Sequence["Chains"]) -> "Chains":
        return Chains._make(map(np.concatenate, zip(*batches, strict=True)))


def find_chains(board: Bitboard, links: Links, region: CellSet, budget: int, spanning: bool, job: Job) -> Chains:
    """The `budget` best chains of two words or more in a region; if `spanning`, of those that span the board.

    None cuts off cells that are too few for a word.
    """
    inside = np.flatnonzero(links.masks & ~region == 0)
    onward = _Onward(board, links, region, inside)
    rows = np.full((len(inside), MOST_WORDS), -1, np.int32)
    rows[:, 0] = inside
    words = links.words[inside]
    beam = Chains(rows, links.masks[inside], links.sizes[inside], (links.costs + links.opening_costs)[words])
    beam = beam.best(len(inside))
    anywhere = np.full(4, board.whole)
    sides = board.sides if spanning else anywhere
    finished = []
    for length in range(1, MOST_WORDS):
        finished.append(onward.extend(beam, length, budget // length**2, sides, links.closing_costs, LEAST_ISLAND))
        if length == MOST_WORDS - 1 or job.out_of_time():
            break
        beam = onward.extend(beam, length, budget // length**2 // 4, anywhere, 0 * links.costs, 0)
    return Chains.joined(finished).best(budget)


class _Onward:
    """For each cell, the links that can follow one that ends there, the most promising first."""

    def __init__(self, board: Bitboard, links: Links, region: CellSet, inside: Indices) -> None:
        self._links, self._region, self._around = links, region, board.around
        promise = links.costs[links.words[inside]] - LETTER_WORTH * links.sizes[inside]
        ranked = inside[np.argsort(promise)]
        cells, places = np.nonzero(board.around[:, None] >> links.firsts[ranked] & 1)
        self._next = ranked[places]
        self._starts = np.searchsorted(cells, np.arange(len(board.around)))
        self._masks, self._words = links.masks[self._next], links.words[self._next]
        self._promise = np.sort(promise)[places]

    def extend(
        self, beam: Chains, length: int, budget: int, sides: CellSets, end_costs: Costs, least_island: int
    ) -> Chains:
        """The best chains that have one word more and touch two opposite `sides`."""
        links, last = self._links, beam.links[:, length - 1]
        parents, places, merits = np.empty(4 * budget, np.int64), np.empty(4 * budget, np.int64), np.empty(4 * budget)
        arguments = (
            *(beam.masks, beam.costs - LETTER_WORTH * beam.sizes, links.lasts[last], links.words[last]),
            *(self._starts, self._masks, self._words, self._promise),
            *(links.pairs, links.pair_costs, end_costs, sides, self._region, self._around, least_island),
            *(budget, parents, places, merits),
        )
        best = np.argsort(merits[: _extend(*arguments)])[:budget]
        parents, added = parents[best], self._next[places[best]]
        rows, sizes = beam.links[parents], beam.sizes[parents] + links.sizes[added]
        rows[:, length] = added
        return Chains(rows, beam.masks[parents] | links.masks[added], sizes, merits[best] + LETTER_WORTH * sizes)


@kernel
def _extend(
    masks: CellSets,
    merits: Costs,
    lasts: CellSets,
    words: CellSets,
    starts: CellSets,
    next_masks: CellSets,
    next_words: CellSets,
    next_merits: Costs,
    pairs: NDArray[np.int8],
    pair_costs: Costs,
    end_costs: Costs,
    sides: CellSets,
    region: int,
    around: CellSets,
    least_island: int,
    budget: int,
    out_parents: CellSets,
    out_places: CellSets,
    out_merits: Costs,
) -> int:
    """Write extensions and count them. A histogram of their merits keeps the bar at about the `budget` best."""
    histogram = np.zeros(_BUCKETS, np.int64)
    top, under_top, count = _BUCKETS - 1, 0, 0
    slack = 0.0
    for cost in pair_costs:
        slack = max(slack, -cost)
    for parent in range(len(masks)):
        for place in range(starts[lasts[parent]], starts[lasts[parent] + 1]):
            merit, bar = merits[parent] + next_merits[place], _LOWEST + top / _BUCKETS_A_NAT
            if merit - slack > bar:
                break
            mask = masks[parent] | next_masks[place]
            if not (spans(mask, sides) & (masks[parent] & next_masks[place] == 0)) or bit_count(mask) > LONGEST:
                continue
            merit += pair_costs[pairs[words[parent], next_words[place]]] + end_costs[next_words[place]]
            if merit >= bar or (least_island and has_islet(region & ~mask, around, least_island)):
                continue
            if count == len(out_merits):
                return count
            out_parents[count], out_places[count], out_merits[count] = parent, place, merit
            histogram[max(int((merit - _LOWEST) * _BUCKETS_A_NAT), 0)] += 1
            count, under_top = count + 1, under_top + 1
            while top > 0 and under_top - histogram[top - 1] >= budget:
                top -= 1
                under_top -= histogram[top]
    return count
