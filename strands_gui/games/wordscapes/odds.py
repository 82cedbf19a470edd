"""How likely a level's maker is to use a word. benchmarks/wordscapes.py fits the weights."""

import json
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from strands_gui.games.wordscapes.fills import UNKNOWN_ODDS, Floats
from strands_gui.words.lists.facts import Mark

LEAST_ODDS = 10 * UNKNOWN_ODDS  # any listed word is a better guess than none
WEIGHTS_FILE = Path(__file__).with_name("weights.json")


def odds_of(facts: NDArray[np.void]) -> Floats:
    """For each word, the odds that a level has it when its wheel can make it."""
    weights = _weights()
    return np.maximum(np.exp(np.sum([weights[name] * value for name, value in features(facts).items()], 0)), LEAST_ODDS)


def features(facts: NDArray[np.void]) -> dict[str, Floats | NDArray[np.bool_]]:
    """What tells a level's words from its bonus words, by name, with a value for each word."""
    zipf, kin, level = facts["zipf"].astype(float), facts["kin_zipf"].astype(float), facts["level"]
    marks = {str(mark.name).lower(): facts["marks"] & mark.value != 0 for mark in Mark if mark != Mark.OFFENSIVE}
    return {
        "base": np.ones(len(facts)),
        **marks,
        **{f"zipf_{low}": np.clip(zipf - low, 0, 1) for low in (1, 2, 3, 4)},
        **{f"level_over_{size}": level > size for size in (20, 35, 50, 60, 70)},
        "familiarity": facts["familiarity"].astype(float),
        "casual": np.clip(facts["casual_zipf"].astype(float), 0, 4),
        "kin": np.clip(kin, 0, 4),
        "senses": np.log1p(facts["senses"].astype(float)),
    }


@cache
def _weights() -> dict[str, float]:
    return json.loads(WEIGHTS_FILE.read_bytes())
