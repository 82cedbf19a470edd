"""The answers found so far, ranked, with the odds of each."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from strands_gui.games.strands.solver.bitboard import Bitboard
from strands_gui.games.strands.solver.cover.partial import GAP_COST
from strands_gui.games.strands.solver.pieces import Piece, Proposal, identity
from strands_gui.games.strands.solver.ranking.features import answer_features, piece_features
from strands_gui.games.strands.solver.ranking.odds import doubt, doubt_features, shares
from strands_gui.games.strands.solver.ranking.routes import Routes
from strands_gui.games.strands.solver.ranking.theme import Theme
from strands_gui.games.strands.solver.ranking.weights import Features, cost_of

PARTIAL_COST = 20.0

WordChances = dict[tuple[str, bool], float]  # that a word is an answer (False), and that it is the spangram (True)


class Ranked(NamedTuple):
    proposal: Proposal
    cost: float
    probability: float


class Ranking:
    def __init__(self, board: Bitboard, theme: Theme, word_count: int | None) -> None:
        self.board, self.theme, self.word_count = board, theme, word_count
        self.routes = Routes(board)
        self.answers: list[Ranked] = []
        self.doubt = 1.0  # the chance that the true answer is none of these
        self.known_cells = 0
        self._seen: set[frozenset[Piece]] = set()
        self._best: dict[frozenset[tuple[str, bool]], tuple[float, Proposal]] = {}

    def features(self, proposals: Sequence[Proposal]) -> Features:
        return answer_features(proposals, self.board, self.routes, self.theme, self.word_count)

    def piece_costs(self, pieces: Sequence[Piece]) -> list[float]:
        """What each costs whatever the theme."""
        features = {**piece_features(self.theme.meaning.lexicon, pieces), "ambiguous": self.routes.ambiguous(pieces)}
        return cost_of(features).tolist()

    def partial_cost(self, proposal: Proposal) -> float:
        """The cost of an answer that may leave cells, on the scale of the others."""
        left = len(self.board.cells) - sum(len(piece.word) for piece in proposal)
        if not proposal:
            return GAP_COST * left
        features = self.features([proposal])
        forgiven = ("miscounted", "count_oddness", "no_spangram") if left else ()
        return cost_of({name: value for name, value in features.items() if name not in forgiven})[0] + GAP_COST * left

    def prefers_partial(self, proposal: Proposal) -> bool:
        return not self.answers or self.partial_cost(proposal) + PARTIAL_COST < self.answers[0].cost

    def add(self, proposals: Iterable[Proposal]) -> None:
        new = {frozenset(proposal): proposal for proposal in proposals if proposal}
        fresh = [c for key, c in new.items() if key not in self._seen and len({piece.word for piece in c}) == len(c)]
        self._seen.update(new)
        if not fresh:
            return
        for cost, proposal in zip(cost_of(self.features(fresh)).tolist(), fresh, strict=True):
            key = identity(proposal)
            if key not in self._best or cost < self._best[key][0]:
                self._best[key] = cost, proposal
        ranked = sorted(self._best.values(), key=lambda item: item[0])
        self.doubt = doubt(self.doubt_features(*ranked[0]), 1 - self.known_cells / len(self.board.cells))
        chances = (shares(np.array([cost for cost, _ in ranked])) * (1 - self.doubt)).tolist()
        self.answers = [Ranked(c, cost, chance) for (cost, c), chance in zip(ranked, chances, strict=True)]

    def doubt_features(self, cost: float, best: Proposal) -> Features:
        return doubt_features(best, cost, self.piece_costs(best), bool(self.theme.clue.any()))

    def word_chances(self) -> WordChances:
        chances: WordChances = defaultdict(float)
        for answer in self.answers:
            for piece in answer.proposal:
                for as_spangram in {False, piece.spangram}:
                    chances[piece.word, as_spangram] += answer.probability
        return chances
