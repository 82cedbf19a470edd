"""The course of one solve: a quick search first, and wider ones only while the answer is in doubt."""

from collections.abc import Iterator, Sequence

import numpy as np

from strands_gui.core.job import Job, Options
from strands_gui.games.strands.puzzle import StrandsPuzzle
from strands_gui.games.strands.solver.bitboard import Bitboard
from strands_gui.games.strands.solver.candidates.chains import LETTER_WORTH
from strands_gui.games.strands.solver.candidates.finder import CandidateFinder
from strands_gui.games.strands.solver.constraints import Constraints
from strands_gui.games.strands.solver.pieces import Piece, Proposal
from strands_gui.games.strands.solver.ranking.ranking import PARTIAL_COST, Ranking
from strands_gui.games.strands.solver.ranking.theme import Theme
from strands_gui.games.strands.solver.search import Effort, Reservation, Search
from strands_gui.words.model.meaning import load_meaning

QUICK = Effort(spangrams=15_000, slices=40, leftovers=500, phrases=100, margin=11)
DEEP = Effort(spangrams=120_000, slices=150, leftovers=5_000, phrases=400, margin=11)
LENIENT = Effort(spangrams=15_000, slices=80, phrases=500, unlisted=500, lenient=True)
LOCAL = Effort(spangrams=6_000, slices=20, leftovers=200, phrases=800, unlisted=800)
CLUE_PULL, THEME_PULL = 4.0, 10.0
TOLERABLE_DOUBT = 0.03


class Stages:
    def __init__(self, puzzle: StrandsPuzzle, options: Options, job: Job) -> None:
        board, meaning = Bitboard(puzzle.rows), load_meaning()
        self._job, self._theme = job, Theme(meaning, puzzle.clue)
        self._finder = CandidateFinder(board, meaning.lexicon, options, job)
        self._topics, self._kinds = meaning.topics(self._finder.entries), meaning.kinds(self._finder.entries)
        self._search = Search(self._finder, puzzle.word_count, frozenset(puzzle.banned), job)
        self.ranking = Ranking(board, self._theme, puzzle.word_count)
        self.constraints = Constraints(puzzle, self._search, self.ranking)
        self.ranking.known_cells = sum(reservation.mask for reservation in self.constraints.layouts[0]).bit_count()
        self.partial: Proposal | None = None  # set if it may be better than any cover

    def run(self) -> Iterator[tuple[float, str]]:
        """Works on `ranking`, pausing before each stage to say how far it is and what comes next."""
        yield 0.05, "Covering the board"
        self._lead_toward([])
        self._cover(QUICK)
        yield 0.2, "Trying other words in the weak places"
        self._follow_best()
        if self.ranking.doubt > TOLERABLE_DOUBT:
            yield 0.35, "Trying rarer phrases"
            self._cover(DEEP)
            self._follow_best()
        if self.ranking.doubt > TOLERABLE_DOUBT:
            yield 0.7, "Trying words that are in no list"
            self.partial = self.pack()
            self._mend(self.partial)
            self._cover(LENIENT)
            self._follow_best()

    def appraise(self) -> float:
        """The cost of the best answer, whole or partial, that a short search finds."""
        self._lead_toward([])
        self._cover(QUICK)
        partial = self.ranking.partial_cost(self.pack(beam=150)) + PARTIAL_COST
        return min([partial, *(answer.cost for answer in self.ranking.answers[:1])])

    def pack(self, beam: int = 600) -> Proposal:
        """The best partial answer."""
        for _ in range(2):
            packings = [self._search.pack(layout, beam) for layout in self.constraints.layouts[:2]]
            packing = min(packings, key=self.ranking.partial_cost)
            self._lead_toward(packing)
            if self._job.out_of_time():
                break
        return packing

    def _cover(self, effort: Effort) -> None:
        layouts = self.constraints.layouts
        for layout in layouts:
            self.ranking.add(self._search.run(layout, effort.shared_by(len(layouts))))
            if self._job.out_of_time():
                return

    def _follow_best(self) -> None:
        if self.ranking.answers:
            best = self.ranking.answers[0].proposal
            self._lead_toward(best)
            self._mend(best)

    def _lead_toward(self, pieces: Sequence[Piece]) -> None:
        """Make the words cheaper that go with the clue and with these pieces, other than themselves."""
        self._finder.pull = -CLUE_PULL * (self._topics @ self._theme.clue).astype(np.float64)
        if len(pieces) > 1:
            alike = self._topics @ self._theme.topics(pieces).T
            same = alike > 0.9
            alike = (alike + self._kinds @ self._theme.kinds(pieces).T) / 2
            self._finder.pull -= THEME_PULL * (alike * ~same).sum(axis=1) / np.maximum((~same).sum(axis=1), 1)

    def _mend(self, proposal: Proposal) -> None:
        """Keep the strongest pieces and search the rest of the board far more widely than the whole could be."""
        for kept in self._strong_parts(proposal):
            if not self._job.out_of_time():
                self.ranking.add(self._search.run(kept, LOCAL))

    def _strong_parts(self, proposal: Proposal) -> Iterator[list[Reservation]]:
        if not proposal:
            return
        given = {reservation.mask for layout in self.constraints.layouts for reservation in layout}
        costs, vectors = self.ranking.piece_costs(proposal), self._theme.topics(proposal)
        support = (vectors @ vectors.sum(axis=0) - (vectors**2).sum(axis=1)) / len(proposal)
        weakness = np.array(costs) - LETTER_WORTH * np.array([len(piece.word) for piece in proposal])
        order = np.argsort(THEME_PULL * support + CLUE_PULL * vectors @ self._theme.clue - weakness).tolist()
        loose = [index for index in order if proposal[index].mask not in given]
        words = [index for index in loose if not proposal[index].spangram]
        spangram = [index for index in loose if proposal[index].spangram]
        for freed in {frozenset(spangram + words[:2]), frozenset(words[:3])} - {frozenset()}:
            kept = (index for index in range(len(proposal)) if index not in freed)
            yield [self._search.reserve([proposal[index]], [costs[index]]) for index in kept]
