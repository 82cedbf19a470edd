"""The answers found so far, for the puzzle as given or as it may have been meant, with the odds of each."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from strands_gui.games.strands.solver.board.letters import Changes, Letters
from strands_gui.games.strands.solver.board.placement import GAP_COST, Identity, Piece, Proposal, changes_in, identity
from strands_gui.games.strands.solver.ranking.features import answer_features, piece_features
from strands_gui.games.strands.solver.ranking.habits import is_official_size
from strands_gui.games.strands.solver.ranking.odds import Circumstances, Depth, Leader, doubt, doubt_features, shares
from strands_gui.games.strands.solver.ranking.routes import Routes
from strands_gui.games.strands.solver.ranking.theme import Theme
from strands_gui.games.strands.solver.ranking.theme_bonus import support
from strands_gui.games.strands.solver.ranking.weights import Features, cost_of
from strands_gui.words.model.lexicon import Reals

PARTIAL_COST = 20.0
_FORGIVEN_IF_PARTIAL = "one_more", "one_fewer", "miscounted", "count_oddness", "no_spangram"


class Ranked(NamedTuple):
    proposal: Proposal
    cost: float
    probability: float


class _Weighed(NamedTuple):
    proposal: Proposal
    cost: float
    habits: float
    unseen_pairs: float


class Ranking:
    def __init__(self, letters: Letters, theme: Theme, word_count: int | None, may_lack_a_line: bool) -> None:
        self.letters, self.board, self.theme, self.word_count = letters, letters.board, theme, word_count
        self.may_lack_a_line = may_lack_a_line
        self.routes = Routes(letters)
        self.answers: list[Ranked] = []
        self.depth = Depth.QUICK
        self.doubt = 1.0  # the chance that the true answer is none of these
        self.wariness = 1.0  # multiplies the odds of that: less where cells are known
        self.suspicion = 1.0  # multiplies the odds of a wrong count or a slip, but only in those told to the player
        self._seen: set[frozenset[Piece]] = set()
        self._best: dict[tuple[Identity, Changes], _Weighed] = {}
        self._piece_costs: dict[Piece, float] = {}

    def is_miscounted(self, proposal: Proposal) -> bool:
        return self.word_count not in (None, len(proposal))

    def is_as_given(self, proposal: Proposal) -> bool:
        return not self.is_miscounted(proposal) and not any(piece.changes for piece in proposal)

    def as_given(self) -> Iterator[Ranked]:
        return (answer for answer in self.answers if self.is_as_given(answer.proposal))

    def as_told(self) -> list[Ranked]:
        """The answers in their order, with the odds that the player is given."""
        if self.suspicion == 1:
            return self.answers
        odds = [each.probability * self.suspicion ** self._blames_input(each.proposal) for each in self.answers]
        scale = (1 - self.doubt) / (sum(odds) or 1)
        return [answer._replace(probability=own * scale) for answer, own in zip(self.answers, odds, strict=True)]

    def features(self, proposals: Sequence[Proposal]) -> Features:
        return answer_features(proposals, self.routes, self.theme, self.word_count)

    def piece_costs(self, pieces: Sequence[Piece]) -> list[float]:
        """What each costs whatever the theme and its path."""
        if new := [piece for piece in pieces if piece not in self._piece_costs]:
            costs = cost_of(piece_features(self.theme.meaning.lexicon, new)).tolist()
            self._piece_costs.update(zip(new, costs, strict=True))
        return [self._piece_costs[piece] for piece in pieces]

    def partial_cost(self, proposal: Proposal) -> float:
        """The cost of an answer that may leave cells, on the scale of the others."""
        left = len(self.board.cells) - sum(len(piece.word) for piece in proposal)
        if not proposal:
            return GAP_COST * left
        features, forgiven = self.features([proposal]), _FORGIVEN_IF_PARTIAL if left else ()
        return cost_of({name: value for name, value in features.items() if name not in forgiven})[0] + GAP_COST * left

    def prefers_partial(self, proposal: Proposal) -> bool:
        """Whether it says more than any cover of the puzzle as given."""
        best = next(self.as_given(), None)
        return best is None or self.partial_cost(proposal) + PARTIAL_COST < best.cost

    def add(self, proposals: Iterable[Proposal]) -> None:
        new = {frozenset(proposal): proposal for proposal in proposals if proposal}
        fresh = [c for key, c in new.items() if key not in self._seen and len({piece.word for piece in c}) == len(c)]
        self._seen.update(new)
        if not fresh:
            return
        features = self.features(fresh)
        columns = (column.tolist() for column in (cost_of(features), features["habits"], features["pair_unseen"]))
        for weighed in map(_Weighed, fresh, *columns):
            key = identity(weighed.proposal), changes_in(weighed.proposal)
            if key not in self._best or weighed.cost < self._best[key].cost:
                self._best[key] = weighed
        self._rank()

    def reach(self, depth: Depth) -> None:
        self.depth = depth
        self._rank()

    def reweigh(self, extra_costs: Reals) -> None:
        """Share out anew the odds that the first few answers have between them."""
        leaders, others = self.answers[: len(extra_costs)], self.answers[len(extra_costs) :]
        total = sum(answer.probability for answer in leaders)
        chances = total * shares(np.array([answer.cost for answer in leaders]) + extra_costs)
        leaders = [
            answer._replace(probability=chance) for answer, chance in zip(leaders, chances.tolist(), strict=True)
        ]
        self.answers = sorted(leaders + others, key=lambda answer: -answer.probability)

    def doubt_features(self) -> Features:
        best = min(self._best.values(), key=lambda weighed: weighed.cost)
        pieces, share = best.proposal, shares(np.array([weighed.cost for weighed in self._best.values()])).max()
        miscounted = self.is_miscounted(pieces)
        by_piece = self.piece_costs(pieces), support(self.theme, pieces)
        leader = Leader(pieces, best.cost, share, miscounted, best.habits, best.unseen_pairs, *by_piece)
        unknown = int(self.letters.unknown.sum())
        known = Circumstances(self.depth, unknown, self.may_lack_a_line, is_official_size(self.board))
        return doubt_features(leader, known)

    def _blames_input(self, proposal: Proposal) -> bool:
        return self.is_miscounted(proposal) or self.letters.slips(changes_in(proposal)) > 0

    def _rank(self) -> None:
        if ranked := sorted(self._best.values(), key=lambda weighed: weighed.cost):
            self.doubt = doubt(self.doubt_features(), self.wariness)
            chances = shares(np.array([weighed.cost for weighed in ranked])) * (1 - self.doubt)
            self.answers = [
                Ranked(*weighed[:2], chance) for weighed, chance in zip(ranked, chances.tolist(), strict=True)
            ]
