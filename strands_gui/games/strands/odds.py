"""From costs to probabilities, allowing for the true answer being none of those found."""

import numpy as np

from strands_gui.games.strands.exact import Costs
from strands_gui.games.strands.weights import Features, cost_of

USUAL_CELL_COST = 0.8


def shares(costs: Costs) -> Costs:
    """Each answer's probability if one of them is true."""
    odds = np.exp(costs.min() - costs)
    return odds / odds.sum()


def doubt_features(least_cost: float, cell_count: int, clued: bool) -> Features:
    """An answer that costs much for the size of its board is often only the best of the wrong ones."""
    excess = least_cost - USUAL_CELL_COST * cell_count
    return {"found": np.array(1.0), "found_excess": np.array(excess), "found_unclued": np.array(not clued)}


def doubt(features: Features, open_share: float) -> float:
    """The chance that the truth was not found, when this share of the board is not already known."""
    odds = open_share * np.exp(min(float(cost_of(features)), 50))
    return float(odds / (1 + odds))
