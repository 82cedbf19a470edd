"""The answers found so far, for the puzzle as given or as it may have been meant, with the odds of each."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from strands_gui.games.strands.solver.board.letters import Changes, Letters
from strands_gui.games.strands.solver.board.placement import (
    GAP_COST,
    Identity,
    Placement,
    Proposal,
    changes_in,
    identity,
)
from strands_gui.games.strands.solver.ranking.features import answer_features, placement_features
from strands_gui.games.strands.solver.ranking.habits import is_official_size
from strands_gui.games.strands.solver.ranking.odds import Circumstances, Depth, Leader, doubt, doubt_features, shares
from strands_gui.games.strands.solver.ranking.routes import Routes
from strands_gui.games.strands.solver.ranking.theme import MEANING, Theme
from strands_gui.games.strands.solver.ranking.theme_bonus import support
from strands_gui.games.strands.solver.ranking.weights import Features, cost_of
from strands_gui.words.model.lexicon import Reals

PARTIAL_COST = 20.0
# A wrong word that is called sure does more harm than a right one that is doubted, so the player is told of more doubt
# than the fit gives. These multiply the odds of a wrong count or a slip, and of the truth's not being found.
SUSPICION, CAUTION = 3.0, 2.5
# Unless the theme makes it cost 2 more, an anagram on the same cells keeps only a share of its extra cost.
THEME_DECIDES, ANAGRAM_SHARE, ANAGRAM_GAP, LEAST_ANAGRAM_ZIPF = 2.0, 0.4, 1.3, 3.2
_FORGIVEN_IF_PARTIAL = "one_more", "one_fewer", "miscounted", "no_spangram"


class Ranked(NamedTuple):
    proposal: Proposal
    cost: float
    probability: float


class _Weighed(NamedTuple):
    proposal: Proposal
    cost: float
    habits: float
    unseen_pairs: float
    theme_cost: float


class Ranking:
    def __init__(self, letters: Letters, theme: Theme, word_count: int | None, may_lack_a_line: bool) -> None:
        self.letters, self.board, self.theme, self.word_count = letters, letters.board, theme, word_count
        self.may_lack_a_line = may_lack_a_line
        self.routes = Routes(letters)
        self.answers: list[Ranked] = []
        self.depth = Depth.QUICK
        self.doubt = 1.0  # the chance that the true answer is none of these
        self.unknown_share = 1.0  # multiplies the odds of that: less where cells are known
        self.caution = CAUTION
        self._seen: set[frozenset[Placement]] = set()
        self._best: dict[tuple[Identity, Changes], _Weighed] = {}
        self._placement_costs: dict[Placement, float] = {}

    def is_miscounted(self, proposal: Proposal) -> bool:
        return self.word_count not in (None, len(proposal))

    def is_as_given(self, proposal: Proposal) -> bool:
        return not self.is_miscounted(proposal) and not any(placement.changes for placement in proposal)

    def as_given(self) -> Iterator[Ranked]:
        return (answer for answer in self.answers if self.is_as_given(answer.proposal))

    def as_told(self) -> list[Ranked]:
        """The answers in their order, with the odds that the player is given."""
        odds = [each.probability * SUSPICION ** self._blames_input(each.proposal) for each in self.answers]
        caution = self.caution * (CAUTION if self.letters.unknown.any() else 1)  # a rare word hides among common ones
        found = (1 - self.doubt) / (1 - self.doubt + caution * self.doubt)
        scale = found / (sum(odds) or 1)
        return [answer._replace(probability=own * scale) for answer, own in zip(self.answers, odds, strict=True)]

    def features(self, proposals: Sequence[Proposal]) -> Features:
        return answer_features(proposals, self.routes, self.theme, self.word_count)

    def placement_costs(self, placements: Sequence[Placement]) -> list[float]:
        """What each costs whatever the theme and its path."""
        if new := [placement for placement in placements if placement not in self._placement_costs]:
            costs = cost_of(placement_features(self.theme.meaning.lexicon, new)).tolist()
            self._placement_costs.update(zip(new, costs, strict=True))
        return [self._placement_costs[placement] for placement in placements]

    def partial_cost(self, proposal: Proposal) -> float:
        """The cost of an answer that may leave cells, on the scale of the others."""
        left = len(self.board.cells) - sum(len(placement.word) for placement in proposal)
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
        fresh = [
            c for key, c in new.items() if key not in self._seen and len({placement.word for placement in c}) == len(c)
        ]
        self._seen.update(new)
        if not fresh:
            return
        features = self.features(fresh)
        theme_costs = cost_of({name: features[name] for name in MEANING})
        columns = cost_of(features), features["habits"], features["pair_unseen"], theme_costs
        for weighed in map(_Weighed, fresh, *(column.tolist() for column in columns)):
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
        placements, share = best.proposal, shares(np.array([weighed.cost for weighed in self._best.values()])).max()
        miscounted = self.is_miscounted(placements)
        by_placement = self.placement_costs(placements), support(self.theme, placements)
        leader = Leader(placements, best.cost, share, miscounted, best.habits, best.unseen_pairs, *by_placement)
        unknown = int(self.letters.unknown.sum())
        known = Circumstances(self.depth, unknown, self.may_lack_a_line, is_official_size(self.board))
        return doubt_features(leader, known)

    def _blames_input(self, proposal: Proposal) -> bool:
        return self.is_miscounted(proposal) or self.letters.slips(changes_in(proposal)) > 0

    def _as_rival_of(self, best: _Weighed, other: _Weighed) -> _Weighed:
        """FAST is commoner than FATS and may run more neatly, but only the theme can tell which was meant."""
        if other.theme_cost - best.theme_cost >= THEME_DECIDES or other.cost - best.cost <= ANAGRAM_GAP:
            return other
        if len(new := identity(other.proposal) - identity(best.proposal)) != 1:
            return other
        word = next(each for each in other.proposal if (each.word, each.spangram) in new)
        is_plain = len(word.parts) == 1 and self.theme.meaning.lexicon.zipf[word.entries[0]] >= LEAST_ANAGRAM_ZIPF
        is_anagram = any(each.mask == word.mask and sorted(each.word) == sorted(word.word) for each in best.proposal)
        gap = max(ANAGRAM_SHARE * (other.cost - best.cost), ANAGRAM_GAP)
        return other._replace(cost=best.cost + gap) if is_plain and is_anagram else other

    def _rank(self) -> None:
        if best := min(self._best.values(), key=lambda weighed: weighed.cost, default=None):
            ranked = sorted((self._as_rival_of(best, each) for each in self._best.values()), key=lambda each: each.cost)
            self.doubt = doubt(self.doubt_features(), self.unknown_share)
            chances = shares(np.array([weighed.cost for weighed in ranked])) * (1 - self.doubt)
            self.answers = [
                Ranked(*weighed[:2], chance) for weighed, chance in zip(ranked, chances.tolist(), strict=True)
            ]
