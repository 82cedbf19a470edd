"""The phrases that a board's words make: spangrams, and theme words of two parts."""

from dataclasses import replace

import numpy as np

from strands_gui.core.job import Job
from strands_gui.games.strands.solver.board.bitboard import END
from strands_gui.games.strands.solver.board.cellsets import CellSet, Flags, Numbers
from strands_gui.games.strands.solver.board.letters import Costs
from strands_gui.games.strands.solver.board.placement import LETTER_WORTH
from strands_gui.games.strands.solver.candidates.chains import LONGEST, Chains, PhraseLinks, find_chains
from strands_gui.games.strands.solver.candidates.placements import SLIP, Catalogue, Placements
from strands_gui.games.strands.solver.candidates.walk import NAME_BASE
from strands_gui.games.strands.solver.candidates.words import FittingWords
from strands_gui.games.strands.solver.ranking import word_features as features
from strands_gui.games.strands.solver.ranking.weights import cost_of, load_weights
from strands_gui.words.model.lexicon import STEP

MOST_PARTS, MOST_LINKS, MOST_SLIPPED_LINKS = 3000, 20_000, 2500
ON_CELLS = 2000  # the beam for phrases that have to fill some cells
FILLING = 2.0  # the price of each of those
_SHIFTS = NAME_BASE ** np.arange(LONGEST + 1)  # what a name is multiplied by when so many letters follow it


class Phrases:
    """Each method takes `bonus`, which is added to the words' costs."""

    def __init__(
        self, words: FittingWords, placed: Placements, costs: Costs, usable: Flags, catalogue: Catalogue, job: Job
    ) -> None:
        """`placed` is by trace, and `costs` and `usable` by word."""
        self._words, self._board, self._catalogue, self._job = words, words.letters.board, catalogue, job
        self._traces = traces = _linking_traces(words, placed.costs + costs[words.traces.words], usable)
        self._placed, self._word_of, paths = (
            placed[traces],
            words.traces.words[traces],
            words.traces.paths.take(traces, axis=0),
        )
        parts, part_of = np.unique(self._word_of, return_inverse=True)
        lexicon, entries, sizes = words.lexicon, words.entries[parts], self._placed.sizes
        self._paths = np.vstack([paths, np.full(paths.shape[1], END, np.int8)])
        self._links = PhraseLinks(
            *(self._placed.with_roles(), sizes, paths[:, 0].astype(np.int64)),
            lasts=paths[np.arange(len(paths)), sizes - 1].astype(np.int64),
            words=part_of,
            costs=costs[self._word_of] + self._placed.costs,
            opening_costs=cost_of(features.as_first_part(lexicon, entries))[part_of],
            closing_costs=cost_of(features.as_last_part(lexicon, entries))[part_of],
            pairs=lexicon.pair_table(entries),
            pair_costs=cost_of(features.as_pair(np.clip(np.arange(256).astype(np.int8) * STEP, -5, 10))),
        )

    def spangrams(self, region: CellSet, budget: int, bonus: Costs, prices: Costs) -> Placements:
        """The best that span the board within the region, given what covering each cell is worth."""
        return self._as_spangrams(self._chains(region, budget, bonus, prices, spanning=True))

    def on(self, cells: CellSet) -> Placements:
        """The best that use just these cells."""
        chains = self._chains(cells, ON_CELLS, np.zeros(len(self._words.entries)), np.full(SLIP + 1, FILLING), False)
        phrases = self._as_spangrams(chains)
        return phrases[phrases.sizes == cells.bit_count()]

    def theme_words(self, region: CellSet, budget: int, bonus: Costs) -> Placements:
        chains = find_chains(self._board, self._with_bonus(bonus), region, 2 * budget, False, self._job, most_words=2)
        phrases = self._place(chains)
        phrases = phrases[np.unique(phrases.labels(), return_index=True)[1]]
        phrases = phrases[phrases.sizes > features.SHORTEST_WORD].cheapest(budget, LETTER_WORTH)
        return phrases.dearer(load_weights()["loose_phrase"])

    def _chains(self, region: CellSet, budget: int, bonus: Costs, prices: Costs, spanning: bool) -> Chains:
        worth = np.append(prices[:SLIP], 0)[self._paths].sum(axis=1) + prices[SLIP] * np.append(self._placed.slips, 0)
        chains = find_chains(self._board, self._with_bonus(bonus, worth[:-1]), region, budget, spanning, self._job)
        return chains._replace(costs=chains.costs + worth[chains.links].sum(axis=1))

    def _with_bonus(self, bonus: Costs, worth: Costs | float = 0) -> PhraseLinks:
        return replace(self._links, costs=self._links.costs + bonus[self._word_of] / 2 - worth)

    def _as_spangrams(self, chains: Chains) -> Placements:
        part_counts = np.count_nonzero(chains.links >= 0, axis=1)
        return self._place(chains).dearer(cost_of(features.as_spangram(chains.sizes, part_counts)))

    def _place(self, chains: Chains) -> Placements:
        columns = (np.append(column, 0) for column in (self._placed.sizes, self._placed.names, self._placed.slips))
        sizes, part_names, slips = (column[chains.links.T] for column in columns)
        names = part_names[0]
        for size, name in zip(sizes[1:], part_names[1:], strict=True):
            names = names * _SHIFTS[size] + name
        paths = self._paths.take(chains.links, axis=0).reshape(len(names), sizes.shape[0] * self._paths.shape[1])
        placements = Placements(
            *self._board.footprints(paths), chains.sizes, chains.costs, names, slips.sum(axis=0), np.arange(len(names))
        )
        words, traces, rows = self._words, self._traces, chains.links  # not `self`, whose cycle would keep the arrays
        return self._catalogue.enter(
            placements, lambda row: words.placement(traces[rows[row][rows[row] >= 0]].tolist())
        )


def _linking_traces(words: FittingWords, costs: Costs, usable: Flags) -> Numbers:
    """The most promising traces, of no more words than the table of pairs can hold."""
    traces = np.flatnonzero(usable[words.traces.words] & (words.traces.sizes < LONGEST))
    traces = traces[np.argsort((costs - LETTER_WORTH * words.traces.sizes)[traces])]
    slipped = words.traces.slips[traces] > 0
    traces = traces[~slipped | (np.cumsum(slipped) <= MOST_SLIPPED_LINKS)]
    first_traces = np.sort(np.unique(words.traces.words[traces], return_index=True)[1])
    chosen = np.zeros(len(usable), np.bool_)
    chosen[words.traces.words[traces[first_traces[:MOST_PARTS]]]] = True
    return traces[chosen[words.traces.words[traces]]][:MOST_LINKS]
