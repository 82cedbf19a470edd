"""How likely a level's maker is to use a word. benchmarks/wordscapes.py fits the weights."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from strands_gui.words.facts import Mark

Floats = NDArray[np.float64]
WEIGHTS_FILE = Path(__file__).with_name("weights.json")


def odds_of(words: Sequence[str], facts: NDArray[np.void]) -> Floats:
    weights = _weights()
    return np.exp(
        sum((weights.get(name, 0) * value for name, value in features(words, facts).items()), np.zeros(len(words)))
    )


def features(words: Sequence[str], facts: NDArray[np.void]) -> dict[str, NDArray[np.generic]]:
    """What tells a level's words from its bonus words, by name, with a value for each word."""
    zipf, kin, level = facts["zipf"].astype(float), facts["kin_zipf"].astype(float), facts["level"]
    marks = {str(mark.name).lower(): facts["marks"] & mark.value != 0 for mark in Mark}
    return {
        **marks,
        **{f"zipf_{low}": np.clip(zipf - low, 0, 1) for low in (1, 2, 3, 4)},
        **{f"level_over_{size}": level > size for size in (20, 35, 50, 60, 70)},
        "kin": np.clip(kin, 0, 4),
        "senses": np.log1p(facts["senses"].astype(float)),
    }


@cache
def _weights() -> dict[str, float]:
    return json.loads(WEIGHTS_FILE.read_bytes())
