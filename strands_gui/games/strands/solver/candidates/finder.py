"""The candidates on one board, each priced: theme words, spangrams and strings that are in no list."""

from collections.abc import Sequence

import numpy as np

from strands_gui.core.job import Job, Options
from strands_gui.games.strands.solver.board.cellsets import CellSet, within
from strands_gui.games.strands.solver.board.letters import Costs
from strands_gui.games.strands.solver.board.placement import GAP_COST, Placement
from strands_gui.games.strands.solver.candidates.phrases import Phrases
from strands_gui.games.strands.solver.candidates.placements import Catalogue, Placements, merged, placements_along
from strands_gui.games.strands.solver.candidates.unlisted import place_strings, wordlike_strings
from strands_gui.games.strands.solver.candidates.words import FittingWords
from strands_gui.games.strands.solver.ranking import word_features as features
from strands_gui.games.strands.solver.ranking.habits import Habits
from strands_gui.games.strands.solver.ranking.theme import Theme
from strands_gui.games.strands.solver.ranking.theme_bonus import ThemeBonus
from strands_gui.games.strands.solver.ranking.weights import cost_of
from strands_gui.words.model.lexicon import Indices

WORST_SPELLING = 3.2  # a letter. Real words cost about 2.2, and random letters over 4
LONGEST_UNLISTED = 15
SHORTEST_HOME_MADE = 3
RESERVED_GAP = 30.0  # a cost that no partial answer will pay if it can help it


class CandidateFinder:
    def __init__(self, words: FittingWords, catalogue: Catalogue, theme: Theme, options: Options, job: Job) -> None:
        self.words, self.board, self.catalogue = words, words.letters.board, catalogue
        self.built_in, self._theme_bonus = options.wordlist is None, ThemeBonus(theme, words.entries)
        self._bonus = np.zeros(len(words.entries))
        self._favoured: Sequence[Placement] | None = None
        traces, described = words.traces, (words.lexicon, words.entries, words.sizes)
        placements = placements_along(self.board, traces.paths, words.letter_costs(), traces.names, traces.slips)
        placed = catalogue.enter(placements, lambda trace: words.placement([trace]))
        self._singles, self._ambiguous = merged(placed, traces.change_costs == 0)
        self._word_of = traces.words[self._singles.serials - placed.serials[:1]]
        self._theme_costs = cost_of(features.as_theme_word(*described)) + words.surcharges
        self._part_costs = cost_of(features.as_part(*described)) + words.surcharges
        self._usable = words.usable()
        self._phrases = Phrases(words, placed, self._part_costs, self._usable, catalogue, job)

    def favour(self, placements: Sequence[Placement]) -> None:
        """From now on, the words that go with the clue and with these placements are cheaper."""
        if placements != self._favoured:
            self._bonus, self._favoured = self._theme_bonus.toward(placements), placements

    def theme_words(self, region: CellSet, maker: Habits) -> Placements:
        """The listed words that such a maker could have used."""
        singles, words = self._singles, self._word_of
        fitting = ~self._ambiguous & (singles.sizes >= features.SHORTEST_WORD)
        fitting |= self._usable[words] & (singles.sizes >= (SHORTEST_HOME_MADE if self.built_in else 1))
        habits = maker.ambiguous * self._ambiguous + maker.too_short * features.shortfall(singles.sizes)
        costs = (self._theme_costs + self._bonus)[words] + habits
        return singles.dearer(costs)[fitting & within(singles.masks, region)]

    def lone_spangrams(self, region: CellSet) -> Placements:
        """Listed words that span the board."""
        masks = self._singles.masks
        return self._lone_spangrams(np.flatnonzero(within(masks, region) & self.board.spans(masks)))

    def phrase_spangrams(self, region: CellSet, budget: int, prices: Costs) -> Placements:
        return self._phrases.spangrams(region, budget, self._bonus, prices)

    def readings(self, mask: CellSet) -> Placements:
        """Whatever uses just these cells: words, phrases, and failing those any path at all."""
        size, letters = mask.bit_count(), self.words.letters
        strings = wordlike_strings(letters, self.words.lexicon.letter_costs, mask, size, 200)
        full = np.flatnonzero(strings.sizes == size)
        unlisted = place_strings(letters, strings.chosen(full[np.argsort(strings.costs[full])[:5]]), self.catalogue)
        lone = self._lone_spangrams(np.flatnonzero(within(self._singles.masks, mask) & (self._singles.sizes == size)))
        return lone + self._phrases.on(mask) + unlisted

    def loose_phrases(self, region: CellSet, budget: int) -> Placements:
        """Theme words made of two listed words."""
        return self._phrases.theme_words(region, budget, self._bonus)

    def unlisted(self, region: CellSet, beam: int) -> Placements:
        """Strings that could be words."""
        letters, longest = self.words.letters, min(region.bit_count(), LONGEST_UNLISTED)
        strings = wordlike_strings(letters, self.words.lexicon.letter_costs, region, longest, beam)
        plausible = (strings.sizes >= features.SHORTEST_WORD) & (strings.costs < WORST_SPELLING * (strings.sizes + 1))
        return place_strings(letters, strings.chosen(np.flatnonzero(plausible)), self.catalogue)

    def gaps(self, reserved: CellSet) -> Placements:
        """Each cell, left uncovered."""
        gaps = [Placement("", (cell,), 1 << cell, (), ()) for cell in range(len(self.board.cells))]
        return self.catalogue.enter_placements(
            gaps, [RESERVED_GAP if gap.mask & reserved else GAP_COST for gap in gaps]
        )

    def _lone_spangrams(self, which: Indices) -> Placements:
        singles, as_words = self._singles[which], (self._part_costs + self._bonus)[self._word_of[which]]
        return singles.dearer(as_words + cost_of(features.as_spangram(singles.sizes, np.ones(len(which), np.int64))))
