"""A conditional logit: weights under which the right option of each choice is likeliest."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

Reals = NDArray[np.float64]


@dataclass(frozen=True)
class Choices:
    """A row an option. The options of a choice are together, and the right one is first."""

    features: Reals
    offsets: Reals  # the part of each cost that is not fitted
    sizes: NDArray[np.int64]  # by choice

    @cached_property
    def starts(self) -> NDArray[np.int64]:
        return np.cumsum(self.sizes) - self.sizes

    def chances(self, weights: Reals) -> Reals:
        costs = self.features @ weights + self.offsets
        odds = np.exp(np.minimum.reduceat(costs, self.starts).repeat(self.sizes) - costs)
        return odds / np.add.reduceat(odds, self.starts).repeat(self.sizes)

    def spreads(self) -> Reals:
        """How much each feature differs between a right option and its rivals."""
        return np.sqrt(np.mean((self.features - self.features[self.starts].repeat(self.sizes, axis=0)) ** 2, axis=0))


def fit_choices(choices: Choices, importance: Reals, prior: Reals, stiffness: Reals) -> Reals:
    """Newton's method, with a spring that draws each weight toward its prior."""

    def loss(weights: Reals) -> float:
        surprise = -np.log(choices.chances(weights)[choices.starts] + 1e-300)
        return importance @ surprise + stiffness @ (weights - prior) ** 2 / 2

    weights, features = prior, choices.features
    for _ in range(50):
        weighted = features * choices.chances(weights)[:, None]
        means = np.add.reduceat(weighted, choices.starts)
        slope = importance @ (features[choices.starts] - means) + stiffness * (weights - prior)
        curvature = (weighted.T * importance.repeat(choices.sizes)) @ features - (means.T * importance) @ means
        step, before = np.linalg.solve(curvature + np.diag(stiffness), slope), loss(weights)
        while (after := loss(weights - step)) > before + 1e-9:
            step /= 2
        weights = weights - step
        if before - after < 1e-3:
            break
    return weights


def fit_chance(features: Reals, happened: NDArray[np.bool_], importance: Reals, stiffness: float) -> Reals:
    """Weights whose sum over a row is the logarithm of the odds that it happens."""
    options = np.stack([features * ~happened[:, None], features * happened[:, None]], axis=1)
    either = Choices(options.reshape(2 * len(features), -1), np.zeros(2 * len(features)), np.full(len(features), 2))
    return fit_choices(either, importance, np.zeros(features.shape[1]), np.full(features.shape[1], stiffness))
