"""How likely a level's maker is to use a word. benchmarks/wordscapes.py and world_levels.py fit the weights."""

import json
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.languages import ENGLISH, Language
from strands_gui.games.wordscapes.fills import UNKNOWN_ODDS, Floats
from strands_gui.words.lists.facts import Mark
from strands_gui.words.lists.packed import AGREEING, HEADWORD

LEAST_ODDS = 10 * UNKNOWN_ODDS  # any listed word is a better guess than none
WEIGHTS_FILE = Path(__file__).with_name("weights.json")
WORLD_WEIGHTS_FILE = Path(__file__).with_name("world_weights.json")


def odds_of(facts: NDArray[np.void], language: Language = ENGLISH) -> Floats:
    """For each word, the odds that a level has it when its wheel can make it."""
    if language == ENGLISH:
        weights, values = _weights(WEIGHTS_FILE), features(facts)
    else:
        weights, values = _weights(WORLD_WEIGHTS_FILE), world_features(facts, language)
    terms = [weights.get(name, 0) * value for name, value in values.items()]  # a new language has none of its own
    return np.maximum(np.exp(np.sum(terms, 0)), LEAST_ODDS)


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


def world_features(facts: NDArray[np.void], language: Language) -> dict[str, Floats | NDArray[np.bool_]]:
    """The same for the other languages. They share the weights, and each has two more of its own."""
    zipf, senses = facts["zipf"].astype(float), facts["senses"].astype(float)
    inflected, translated = facts["level"] > HEADWORD, senses > 0
    marks = (Mark.NAME, Mark.INFORMAL, Mark.ENDS_S)
    return {
        "base": np.ones(len(facts)),
        **{str(mark.name).lower(): facts["marks"] & mark.value != 0 for mark in marks},
        **{f"zipf_{low}": np.clip(zipf - low, 0, 1) for low in range(5)},
        "kin": np.clip(facts["kin_zipf"].astype(float), 0, 3),
        "senses": np.log1p(senses),
        "agreeing": facts["level"] == AGREEING,
        "inflected": inflected,
        "translated": translated,
        f"inflected_{language.code}": inflected,
        f"translated_{language.code}": translated,
    }


@cache
def _weights(file: Path) -> dict[str, float]:
    return json.loads(file.read_bytes())
