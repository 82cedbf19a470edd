"""The cost of each feature, in nats: an answer that costs one more is e times less likely."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

FITTED = Path(__file__).with_name("weights.json")
Features = Mapping[str, NDArray[Any]]

# What published puzzles do too seldom to be fitted, but home-made and misread ones may.
CHOSEN = {
    "rude": 5.0,
    "short_spangram": 3.0,
    "one_more": 1.2,
    "one_fewer": 1.4,
    "miscounted": 9.0,
    "no_spangram": 10.0,
    "unlisted": 7.0,
    "spelling": 0.6,
    "loose_phrase": 6.0,
    "surcharge": 1.0,
    "habits": 1.0,
}


@cache
def load_weights() -> dict[str, float]:
    return json.loads(FITTED.read_text("ascii")) | CHOSEN


def cost_of(features: Features) -> NDArray[np.float64]:
    weights = load_weights()
    return np.asarray(sum(weights[name] * values for name, values in features.items()), np.float64)
