"""The course of one solve: a quick search first, and wider ones only while the answer is in doubt."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from strands_gui.core.job import Job, Options
from strands_gui.games.strands.puzzle import SURE, StrandsPuzzle
from strands_gui.games.strands.solver.board.letters import Letters
from strands_gui.games.strands.solver.board.placement import Proposal
from strands_gui.games.strands.solver.candidates.finder import CandidateFinder
from strands_gui.games.strands.solver.candidates.placements import Catalogue
from strands_gui.games.strands.solver.candidates.walk import AS_READ, WITH_A_NEAR_SLIP, WITH_A_SLIP, MisreadLimits
from strands_gui.games.strands.solver.candidates.words import fitting_words
from strands_gui.games.strands.solver.cover.constraints import Constraints, Layout
from strands_gui.games.strands.solver.cover.effort import Effort
from strands_gui.games.strands.solver.cover.search import Search
from strands_gui.games.strands.solver.mending.exchanges import regroupings, resplits
from strands_gui.games.strands.solver.mending.near_misses import near_misses
from strands_gui.games.strands.solver.mending.weak_spots import WeakSpots
from strands_gui.games.strands.solver.ranking.habits import LIKELY_OFFICIAL, TANGLED, is_official_size, may_lack_a_line
from strands_gui.games.strands.solver.ranking.odds import Depth
from strands_gui.games.strands.solver.ranking.ranking import Ranking
from strands_gui.games.strands.solver.ranking.second_opinion import ask_about_leaders, leaders
from strands_gui.games.strands.solver.ranking.theme import Theme
from strands_gui.words.model.fetching import is_fetched
from strands_gui.words.model.meaning import load_meaning

QUICK = Effort(spangrams=2_500, phrases=100)
NEARBY = Effort(spangrams=1_500, rounds=1, phrases=200, finalists=60)
DEEP = Effort(spangrams=10_000, rounds=3, phrases=1_000, finalists=200, slices=10)
SLIP = Effort(spangrams=3_000, rounds=3, miscount=0)
RECOUNT = replace(QUICK, miscount=0, finalists=30)
DEEP_SLIP = replace(DEEP, phrases=0, miscount=0)
LENIENT = Effort(spangrams=5_000, phrases=1_000, unlisted=1_000, miscount=9, needs_spangram=False)
LOCAL = Effort(spangrams=5_000, phrases=800, unlisted=800)
STRICT = Effort(spangrams=3_000, phrases=500, miscount=0, margin=25, finalists=20)
PARTIAL = Effort(spangrams=2_000, needs_spangram=False, gaps=True, beam=200)
TOLERABLE_DOUBT = {Depth.QUICK: 0.01, Depth.SLIPS: 0.05, Depth.PHRASES: 0.1}
TOLERABLE_DOUBT_IF_HARD = {Depth.QUICK: 0.003, Depth.SLIPS: 0.003, Depth.PHRASES: 0.03}
MOST_EXCHANGES = 3
RUNNERS_UP = 3  # the answers from which the later stages climb
WEAK_REGION = 24  # cells


class Stages:
    def __init__(self, puzzle: StrandsPuzzle, options: Options, job: Job) -> None:
        self._puzzle, self._options, self._job = puzzle, options, job
        self._letters = Letters(puzzle.rows, puzzle.letter_odds)
        self._theme, self._catalogue = Theme(load_meaning(), puzzle.clue), Catalogue(self._letters)
        self._maker = LIKELY_OFFICIAL if is_official_size(self._letters.board) else TANGLED
        self._search = self._search_under(AS_READ)
        self.ranking = Ranking(self._letters, self._theme, puzzle.word_count, may_lack_a_line(puzzle))
        self.constraints = Constraints(puzzle, self._search, self.ranking)
        self.notes = list(self.constraints.notes)
        self._given = {reservation.mask for layout in self.constraints.layouts for reservation in layout}
        known = sum(reservation.mask for reservation in self.constraints.layouts[0]).bit_count()
        self.ranking.unknown_share = 1 - known / max(len(self._letters.text), 1)
        self.partial: Proposal | None = None  # set if it may be better than any cover

    def run(self) -> Iterator[tuple[float, str]]:
        """Works on `ranking`, pausing before each stage to say how far it is and what comes next."""
        yield 0.05, "Finding words"
        self.search_quickly()
        yield 0.2, "Checking the weakest words"
        self.mend_the_best()
        plain = is_official_size(self._letters.board) and not self._letters.unknown.any()
        tolerable = TOLERABLE_DOUBT if plain else TOLERABLE_DOUBT_IF_HARD
        for depth, share, activity, stage in (
            (Depth.SLIPS, 0.3, "Checking the letters", self._search_with_a_slip),
            (Depth.PHRASES, 0.5, "Trying rarer phrases", self._search_deeply),
            (Depth.FULL, 0.7, "Trying words that are in no list", self._search_leniently),
        ):
            contested = depth is Depth.SLIPS and all(each.probability < SURE for each in self.ranking.answers)
            if self.ranking.doubt <= tolerable[self.ranking.depth] and not contested:
                break
            yield share, activity
            stage()
            self.ranking.reach(depth)
        if not any(self.ranking.as_given()) and not any(placement.changes for placement in self._best()):
            yield 0.95, "Solving the puzzle just as it is given"
            self._cover(self._search, STRICT)
        if has_model := is_fetched():
            self.ranking.caution = 1.0  # the odds are then as the fit gives them
        if has_model and leaders(self.ranking):
            yield 0.95, "Asking the language model"
            self.notes += ask_about_leaders(self.ranking, self._puzzle.clue, self._job)

    def search_quickly(self) -> None:
        self._cover(self._search, replace(QUICK, maker=self._maker))

    def mend_the_best(self) -> None:
        if self._is_in_doubt:
            self._mend(self._search, self._best(), NEARBY)
        self._exchange(self._search)

    def search_other_counts(self) -> None:
        """In one search for all counts, the covers of the cheapest crowd out the others."""
        count = len(self._best())
        if count > 1 and self._puzzle.word_count in (None, count):
            for other in count - 1, count + 1:
                self._cover(replace(self._search, word_count=other), replace(RECOUNT, maker=self._maker))

    def pack(self) -> Proposal:
        """The best partial answer."""
        self._search.finder.favour(self._best())
        packings = (self._search.pack(layout, PARTIAL) for layout in self.constraints.layouts[:2])
        return min(packings, key=self.ranking.partial_cost)

    @property
    def _is_in_doubt(self) -> bool:
        return self.ranking.doubt > TOLERABLE_DOUBT[Depth.QUICK]

    def _search_under(self, limits: MisreadLimits) -> Search:
        words = fitting_words(self._letters, self._theme.meaning.lexicon, limits, self._options, self._job)
        finder = CandidateFinder(words, self._catalogue, self._theme, self._options, self._job)
        return Search(finder, self._puzzle.word_count, frozenset(self._puzzle.banned), self._job)

    @cached_property
    def _slipping(self) -> Search:
        return self._search_under(WITH_A_NEAR_SLIP)

    def _search_with_a_slip(self) -> None:
        self.search_other_counts()
        self._cover(self._slipping, replace(SLIP, maker=self._maker))
        self._exchange(self._slipping, RUNNERS_UP)

    def _search_deeply(self) -> None:
        before = self._best()
        self._cover(self._search, DEEP)
        # Unknown letters make so many words that slips would crowd out the true ones.
        search = self._search if self._letters.unknown.any() else self._slipping
        self._exchange(search, RUNNERS_UP)
        if self._best() != before:
            self._cover(self._search, replace(QUICK, maker=self._maker))  # led by a better idea of the theme

    def _search_leniently(self) -> None:
        self._cover(self._slipping, replace(DEEP_SLIP, maker=self._maker))
        self.partial = self.pack()
        self._mend(self._search, self.partial, LOCAL)
        self._cover(self._search, LENIENT)
        self._mend(self._search, self._best(), LOCAL)
        self._try_any_letter(min(self._best(), self.partial, key=self.ranking.partial_cost))
        self._exchange(self._slipping, RUNNERS_UP)

    def _exchange(self, search: Search, starts: int = 1) -> None:
        """Climb from the best few answers by small steps."""
        tried: set[Proposal] = set()
        for _ in range(MOST_EXCHANGES):
            for answer in self.ranking.answers[:starts]:
                if answer.proposal not in tried and not self._job.out_of_time():
                    tried.add(answer.proposal)
                    self.ranking.add(self._nearby(search, answer.proposal))

    def _nearby(self, search: Search, proposal: Proposal) -> list[Proposal]:
        search.finder.favour(proposal)
        nearby = [*resplits(proposal, search.finder, self._given), *regroupings(proposal, self._letters, self._given)]
        if search.finder.built_in:
            limits = WITH_A_SLIP if self._is_in_doubt else WITH_A_NEAR_SLIP
            nearby += near_misses(proposal, self._letters, self._theme.meaning.lexicon, self._given, limits)
        return [each for each in nearby if search.banned.isdisjoint(placement.word for placement in each)]

    def _best(self) -> Proposal:
        return self.ranking.answers[0].proposal if self.ranking.answers else ()

    def _cover(self, search: Search, effort: Effort) -> None:
        search.finder.favour(self._best())
        for layout in self.constraints.layouts:
            self.ranking.add(search.run(layout, effort.shared_by(len(self.constraints.layouts))))
            if self._job.out_of_time():
                return

    def _mend(self, search: Search, proposal: Proposal, effort: Effort) -> None:
        """Keep the strongest placements and search the rest of the board more widely than the whole could be."""
        if not proposal:
            return
        search.finder.favour(proposal)
        spots, found = WeakSpots(proposal, self.ranking, self._given), []
        for kept in dict.fromkeys([spots.without_weakest(2, spangram=True), spots.without_weakest(3, spangram=False)]):
            if not self._job.out_of_time():
                found += search.run(self._reserved(kept), effort)
        self.ranking.add(found)

    def _try_any_letter(self, proposal: Proposal) -> None:
        """Every letter in every cell would make too many words, so this keeps to the weakest part."""
        kept = WeakSpots(proposal, self.ranking, self._given).round_weakest(0, WEAK_REGION) if proposal else ()
        free = self._letters.board.whole - sum(placement.mask for placement in kept)
        if 0 < free.bit_count() <= 1.5 * WEAK_REGION:
            search = self._search_under(WITH_A_SLIP._replace(regions=(free,)))
            search.finder.favour(kept)
            self.ranking.add(search.run(self._reserved(kept), SLIP))

    def _reserved(self, placements: Proposal) -> Layout:
        costs = self.ranking.placement_costs(placements)
        return tuple(
            self._search.reserve([placement], [cost]) for placement, cost in zip(placements, costs, strict=True)
        )
