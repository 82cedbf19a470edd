"""From costs to probabilities, allowing for the true answer being none of those found."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from strands_gui.games.strands.solver.board.letters import Costs
from strands_gui.games.strands.solver.board.placement import LETTER_WORTH, Proposal
from strands_gui.games.strands.solver.ranking.weights import Features, cost_of, load_weights

USUAL_CELL_COST = 0.8
LONGEST_SCRAP = 3  # words this short make a phrase of almost any cells


class Depth(Enum):
    """How far the search has gone."""

    QUICK = auto()
    SLIPS = auto()  # a likely slip in any cell
    PHRASES = auto()  # rarer ones
    FULL = auto()


def shares(costs: Costs) -> Costs:
    """Each answer's probability if one of them is true."""
    odds = np.exp(load_weights()["sharpness"] * (costs.min() - costs))
    return odds / odds.sum()


class Circumstances(NamedTuple):
    depth: Depth
    unknown_cells: int
    may_lack_a_line: bool
    official_size: bool


class Leader(NamedTuple):
    """The best answer so far."""

    proposal: Proposal
    cost: float
    share: float
    miscounted: bool
    habits: float
    unseen_pairs: float
    placement_costs: Sequence[float]
    support: Costs  # for each placement, from the theme


def doubt_features(best: Leader, known: Circumstances) -> Features:
    """An answer that costs much, or has one very odd word, is often only the best of the wrong ones."""
    sizes = np.array([len(placement.word) for placement in best.proposal])
    theme_words = [not placement.spangram for placement in best.proposal]
    phrases = [placement for placement in best.proposal if len(placement.parts) > 1]
    features = {
        **{f"doubt_{depth.name.lower()}": depth is known.depth for depth in Depth},
        "doubt_excess": np.clip(best.cost - USUAL_CELL_COST * sizes.sum(), -20, 60),
        "doubt_oddest": (best.placement_costs - LETTER_WORTH * sizes).max(),
        "doubt_share": best.share,
        "doubt_changed": any(placement.changes for placement in best.proposal),
        "doubt_miscounted": best.miscounted,
        "doubt_habits": min(best.habits, 10),
        "doubt_unseen_pairs": best.unseen_pairs,
        "doubt_scraps": sum(len(part) <= LONGEST_SCRAP for placement in phrases for part in placement.parts),
        "doubt_loose_phrases": sum(not placement.spangram for placement in phrases),
        "doubt_least_support": best.support[theme_words].min(initial=best.support.max()),
        "doubt_mean_support": best.support.mean(),
        "doubt_unknown": np.sqrt(known.unknown_cells),
        "doubt_line": known.may_lack_a_line,
        "doubt_odd_size": not known.official_size,
    }
    return {name: np.array(value, float) for name, value in features.items()}


def doubt(features: Features, unknown_share: float) -> float:
    """The chance that the truth was not found."""
    odds = unknown_share * np.exp(min(float(cost_of(features)), 50))
    return float(odds / (1 + odds))
