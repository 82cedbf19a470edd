"""How likely a game of common words is to take a word: a logistic model, whose weights are in familiarity.json."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sources import UNSEEN, Casing
from stems import Stems
from verdicts import Verdicts

from strands_gui.words.lists.facts import Mark

WEIGHTS_FILE = Path(__file__).with_name("familiarity.json")
COMMON_FROM = 0.37
RIDGE = 0.3
DIFFERENCE_RIDGE = 10.0  # holds the helping game's weights near those of the main one
HELP_WEIGHT = 0.3  # of each of its verdicts
Floats = NDArray[np.float64]
_FITTED_MARKS = Mark.RUDE | Mark.NAME | Mark.CLIPPED | Mark.VARIANT | Mark.TAGGED | Mark.INFORMAL | Mark.COMPARED


def features(words: Sequence[str], facts: NDArray[np.void], stems: Stems, casing: Casing) -> dict[str, Floats]:
    """The evidence for each word. Much of it is its stem's, as games take or refuse a word with its inflections."""
    place_of = {word: place for place, word in enumerate(words)}
    heads = np.array([place_of.get(stems.get(word, (word,))[0], place) for place, word in enumerate(words)])
    heads = np.where(facts["level"][heads] > facts["level"], np.arange(len(words)), heads)  # SEED is not from SEE
    level, zipf = facts["level"], facts["zipf"].astype(float)
    casual = facts["casual_zipf"].astype(float)
    capital = np.clip(np.array([casing.get(word, UNSEEN)[1] for word in words]) - casual, 0, 1.5)
    plain_zipf = zipf - capital  # uses as a name say nothing for the word
    spoken, lengths = facts["spoken_zipf"].astype(float), np.array([len(word) for word in words])
    inflected = heads != np.arange(len(words))
    columns = {
        "base": np.ones(len(words)),
        **{str(mark.name).lower(): facts["marks"] & mark.value != 0 for mark in _FITTED_MARKS},
        **{f"level_over_{size}": level > size for size in (20, 35, 40, 50, 55, 60, 70, 80)},
        **{f"stem_level_over_{size}": level[heads] > size for size in (35, 50, 70)},
        **{f"zipf_{low}": np.clip(plain_zipf - low, 0, 1) for low in (1, 2, 3)},
        "seen": zipf > 0,
        "stem_zipf": np.clip(plain_zipf[heads], 0, 4),
        "kin_zipf": np.clip(facts["kin_zipf"].astype(float), 0, 3.5) * ~inflected,
        "spoken": np.clip(spoken, 0, 3.5),
        "stem_spoken": np.clip(spoken[heads], 0, 3.5),
        **{f"casual_{low}": np.clip(casual - low, 0, 1) for low in (0, 1, 2)},
        "stem_casual": np.clip(casual[heads], 0, 3),
        "capital": capital,
        "stem_capital": capital[heads],
        "senses": np.log1p(facts["senses"][heads].astype(float)),
        "inflected": inflected,
        "plural": inflected & (facts["marks"] & Mark.ENDS_S.value != 0),
        "short": lengths <= 4,
        "long": np.clip(lengths - 5, 0, 3),
    }
    return {name: column.astype(float) for name, column in columns.items()}


def familiarity(columns: Mapping[str, Floats], fitted: Mapping[str, float] | None = None) -> Floats:
    weights = fitted or json.loads(WEIGHTS_FILE.read_bytes())
    return _logistic(sum(weights[name] * column for name, column in columns.items()))


def fit(columns: Mapping[str, Floats], main: Verdicts, helping: Verdicts) -> dict[str, float]:
    """The likeliest weights for the main game, by Newton's method. The other has more verdicts, but its own taste."""
    evidence, count = np.column_stack(list(columns.values())), len(columns)
    helps = np.repeat([False, True], [len(main.places), len(helping.places)])
    rows, taken = evidence[main.places + helping.places], np.array(main.taken + helping.taken)
    table, total = np.hstack([rows, rows * helps[:, None]]), np.where(helps, HELP_WEIGHT, 1)
    ridge = np.repeat([RIDGE, 0.01, DIFFERENCE_RIDGE], [count, 1, count - 1])  # the two bases are free to differ
    weights = np.zeros(2 * count)
    for _ in range(12):
        chances = _logistic(table @ weights)
        curvature = table.T * (total * chances * (1 - chances)) @ table + np.diag(ridge)
        weights += np.linalg.solve(curvature, table.T @ (total * (taken - chances)) - ridge * weights)
    return dict(zip(columns, weights[:count].round(2).tolist(), strict=True))


def _logistic(log_odds: Floats) -> Floats:
    return 1 / (1 + np.exp(-log_odds))
