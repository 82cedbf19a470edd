"""How likely a game's editor is to take a word: a logistic model, for which each game has weights of its own."""

import json
import re
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

from strands_gui.core.languages import ENGLISH
from strands_gui.words.lists.facts import Mark
from strands_gui.words.lists.vocabulary import Vocabulary

Floats = NDArray[np.float64]
_MARKS = Mark.OFFENSIVE | Mark.NAME | Mark.CLIPPED | Mark.VARIANT | Mark.INFORMAL | Mark.IRREGULAR | Mark.ENDS_S
_AMERICAN = (("OUR", "OR"), ("ENCE", "ENSE"), ("ELLED", "ELED"), ("ELLING", "ELING"), ("AE", "E"), ("ISE", "IZE"))
_VERB_ENDING = re.compile(r"(?:ING|ED)$")
_SUFFIX = re.compile(r"(?:I?LY|Y|ABLE|AL|IC|ION|OR|MENT|FUL|ITY)$")
_SHORTEST_STEM = 3


def chances_of(words: Sequence[str], vocabulary: Vocabulary, weights_file: Path) -> Floats:
    """The weights are those of an English game. In another language a word's familiarity is all that we know."""
    if vocabulary.language is not ENGLISH:
        return 1 / (1 + np.exp(-_log_odds(vocabulary.facts_of(words))))
    weights = _weights(weights_file)
    log_odds = np.sum([weights[name] * value for name, value in features(words, vocabulary).items()], axis=0)
    return 1 / (1 + np.exp(-log_odds))


def features(words: Sequence[str], vocabulary: Vocabulary) -> dict[str, Floats]:
    """By name, a value for each word."""
    columns = _of_use(vocabulary.facts_of(words), np.array([len(word) for word in words])) | _of_form(words, vocabulary)
    return {name: np.asarray(column, float) for name, column in columns.items()}


def _of_use(facts: NDArray[np.void], lengths: NDArray[np.intp]) -> dict[str, ArrayLike]:
    """Which dictionaries have the word, and how much it is written and said."""
    zipf, casual, level = (facts[key].astype(float) for key in ("zipf", "casual_zipf", "level"))
    familiarity, extra_letters = _log_odds(facts), np.clip(lengths - 4, 0, 4)
    is_verb_form = facts["marks"] & (Mark.ENDS_ED | Mark.ENDS_ING).value != 0
    return {
        "base": np.ones(len(facts)),
        **{str(mark.name).lower(): facts["marks"] & mark.value != 0 for mark in _MARKS},
        **{f"level_over_{size}": level > size for size in (35, 40, 50, 55, 60, 70, 80)},
        "familiarity": familiarity,
        "unfamiliarity": np.minimum(familiarity + 1, 0),
        "zipf": np.minimum(zipf, 1.5),
        "kin_zipf": np.minimum(facts["kin_zipf"].astype(float), 3),
        "casual": np.minimum(casual, 3),
        "casual_at_all": casual > 0,
        "casual_though_unlisted": np.minimum(casual, 3) * (level > 70),
        "formal": np.clip(zipf - casual, 0, 2),
        "defined": facts["senses"] > 0,
        "senses": np.log1p(facts["senses"].astype(float)),
        "length": extra_letters,
        "long_and_used": extra_letters * np.minimum(zipf, 2.5),
        "long_and_rare": extra_letters * (level > 60),
        "verb_form": is_verb_form,
        "verb_form_zipf": is_verb_form * np.minimum(zipf, 3),
    }


def _of_form(words: Sequence[str], vocabulary: Vocabulary) -> dict[str, ArrayLike]:
    """How the word is built, and how familiar its relations are."""

    def familiarity(relations: Callable[[str], Sequence[str]]) -> Floats:
        places = ([vocabulary.index(other) for other in relations(word)] for word in words)
        return np.array([max((known[place] for place in some if place is not None), default=0) for some in places])

    known, plurals = vocabulary.facts["familiarity"], vocabulary.facts_of([word + "S" for word in words])
    return {
        "ends_in_ing": [word.endswith("ING") for word in words],
        "ends_in_y": [word.endswith("Y") for word in words],
        "ends_in_i_or_u": [word.endswith(("I", "U")) for word in words],  # as borrowed words do: ROTI, RAGU
        "prefixed": [word.startswith(("UN", "RE", "NON", "OUT", "ANTI")) for word in words],
        "plural_casual": np.minimum(plurals["casual_zipf"].astype(float), 2.5),
        "verb_stem": familiarity(partial(_stems, _VERB_ENDING)),
        "root_of_rare": familiarity(partial(_stems, _SUFFIX)) * (vocabulary.facts_of(words)["familiarity"] < 0.5),
        "american_twin": familiarity(_american_spellings) > 0.4,
    }


def _stems(ending: re.Pattern[str], word: str) -> list[str]:
    """What the word may be without its ending: HOPPING gives HOPP, HOPPE, HOPPY and HOP."""
    stem = ending.sub("", word)
    if not _SHORTEST_STEM - 1 <= len(stem) < len(word):
        return []
    stems = stem, stem + "E", stem.removesuffix("I") + "Y", stem[:-1] if stem[-1] == stem[-2] else stem
    return [each for each in stems if each != word]


def _american_spellings(word: str) -> list[str]:
    """ODOUR gives ODOR, and LEVELLED gives LEVELED."""
    return [word.replace(british, american) for british, american in _AMERICAN if british in word[2:]]


def _log_odds(facts: NDArray[np.void]) -> Floats:
    chances = facts["familiarity"].astype(float).clip(0.002, 0.998)
    return np.log(chances / (1 - chances))


@cache
def _weights(file: Path) -> dict[str, float]:
    return json.loads(file.read_bytes())
