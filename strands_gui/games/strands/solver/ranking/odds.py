"""From costs to probabilities, allowing for the true answer being none of those found."""

from collections.abc import Sequence
from enum import Enum, auto

import numpy as np

from strands_gui.games.strands.solver.letters import Costs
from strands_gui.games.strands.solver.pieces import LETTER_WORTH, Proposal
from strands_gui.games.strands.solver.ranking.weights import Features, cost_of

USUAL_CELL_COST = 0.8


class Depth(Enum):
    """How far the search has gone."""

    QUICK = auto()
    SLIPS = auto()  # rarer phrases too, and a likely slip in any cell
    FULL = auto()


def shares(costs: Costs) -> Costs:
    """Each answer's probability if one of them is true."""
    odds = np.exp(costs.min() - costs)
    return odds / odds.sum()


def doubt_features(best: Proposal, cost: float, piece_costs: Sequence[float], clued: bool) -> Features:
    """An answer that costs much, or has one very odd word, is often only the best of the wrong ones."""
    sizes = np.array([len(piece.word) for piece in best])
    oddness = piece_costs - LETTER_WORTH * sizes
    features = {
        "found": 1,
        "found_excess": cost - USUAL_CELL_COST * sizes.sum(),
        "found_oddest": oddness.max(),
        "found_unclued": not clued,
    }
    return {name: np.array(value, float) for name, value in features.items()}


def doubt(features: Features, wariness: float) -> float:
    """The chance that the truth was not found."""
    odds = wariness * np.exp(min(float(cost_of(features)), 50))
    return float(odds / (1 + odds))
