"""One search for answers: given some settled cells, cover the rest."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from strands_gui.core.job import Job
from strands_gui.games.strands.solver.board.letters import Costs
from strands_gui.games.strands.solver.board.placement import Placement, Proposal
from strands_gui.games.strands.solver.candidates.finder import CandidateFinder
from strands_gui.games.strands.solver.cover.effort import Effort
from strands_gui.games.strands.solver.cover.exact import Cover, CoverSearch, Terms
from strands_gui.games.strands.solver.cover.shortlist import Reservation, Shortlist, shortlist
from strands_gui.games.strands.solver.cover.sweep import sweep
from strands_gui.games.strands.solver.ranking.weights import cost_of
from strands_gui.games.strands.solver.ranking.word_features import as_count


@dataclass(frozen=True)
class Search:
    finder: CandidateFinder
    word_count: int | None
    banned: frozenset[str]
    job: Job

    def run(self, reservations: Sequence[Reservation], effort: Effort) -> list[Proposal]:
        """The cheapest covers of the board that respect the reservations."""
        choices = shortlist(self.finder, reservations, self.banned, effort)
        covers, complete = self._exact_covers(choices, effort)
        if not complete:
            covers = sorted(covers + self._swept_covers(choices, effort, self._count_costs(effort)))
        covers = [cover for cover in covers[: effort.finalists] if cover.cost <= covers[0].cost + effort.margin]
        return self._proposals(covers, choices)

    def pack(self, reservations: Sequence[Reservation], effort: Effort) -> Proposal:
        """The best answer that fills the reservations but may leave other cells."""
        choices = shortlist(self.finder, reservations, self.banned, effort)
        covers = self._swept_covers(choices, effort, np.zeros(len(self.finder.board.cells) + 1))
        reserved = sum(reservation.mask for reservation in reservations)
        placements = [
            placement for proposal in self._proposals(covers[:1], choices) for placement in proposal if placement.word
        ]
        return tuple(
            {(placement.word, placement.mask & reserved): placement for placement in reversed(placements)}.values()
        )

    def reserve(self, placements: Sequence[Placement], costs: Sequence[float]) -> Reservation:
        entered, spangram = (
            self.finder.catalogue.enter_placements(placements, costs),
            np.array([p.spangram for p in placements]),
        )
        return Reservation(placements[0].mask, entered[~spangram], entered[spangram])

    def _exact_covers(self, choices: Shortlist, effort: Effort) -> tuple[list[Cover], bool]:
        """The cheapest covers, and whether the search got to its end."""
        terms = Terms(self._count_costs(effort), effort.maker.crossings, effort.margin)
        search = CoverSearch(self.finder.board.whole, choices.spangrams, choices.words, terms)
        covers: list[Cover] = []
        for slices, found in enumerate(search.slices()):
            covers = sorted(covers + found)[: effort.finalists]
            if len(covers) == effort.finalists:
                search.limit = min(search.limit, covers[-1].cost)
            if slices == effort.slices or self.job.out_of_time():
                return covers, False
        return covers, True

    def _swept_covers(self, choices: Shortlist, effort: Effort, count_costs: Costs) -> list[Cover]:
        first, placements = len(choices.words), choices.words + choices.spangrams
        costs, covers = placements.costs.tolist(), []
        none = (first + np.flatnonzero(choices.spangrams.sizes == 0)).tolist()
        for laid in sweep(
            self.finder.board.whole, placements, np.arange(len(placements)) >= first, effort.beam, self.job
        ):
            *words, last = laid if laid and laid[-1] >= first else [*laid, *(none or [-1])]
            cost = (
                sum(costs[placement] for placement in words) + costs[last] + count_costs[len(laid)]
                if last >= 0
                else np.inf
            )
            if cost < np.inf:
                covers.append(Cover(cost, last - first, words))
        return sorted(covers)

    def _count_costs(self, effort: Effort) -> Costs:
        counts = np.arange(len(self.finder.board.cells) + 1)
        costs = cost_of(as_count(counts, self.word_count))
        return np.where(np.abs(counts - (self.word_count or counts)) > effort.miscount, np.inf, costs)

    def _proposals(self, covers: list[Cover], choices: Shortlist) -> list[Proposal]:
        lookup = self.finder.catalogue.placement

        @cache
        def opening(placement: int) -> Proposal:
            spangram = lookup(choices.spangrams.serials.item(placement))
            return (spangram._replace(spangram=True),) if spangram.mask else ()

        word = cache(lambda placement: lookup(choices.words.serials.item(placement)))
        return [(*opening(cover.opening), *map(word, cover.placements)) for cover in covers]
