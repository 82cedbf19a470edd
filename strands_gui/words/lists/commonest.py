"""Each language's commonest words and its letters' frequencies: enough to tell languages apart, and quick to load."""

import json
from collections.abc import Mapping
from functools import cache

import numpy as np

from strands_gui.core.folders import WORDLISTS
from strands_gui.core.languages import Language
from strands_gui.words.lists.facts import UNKNOWN_WORD
from strands_gui.words.lists.play import shipped
from strands_gui.words.lists.vocabulary import Vocabulary, as_words

COMMONEST_FILE = WORDLISTS / "languages" / "commonest.npz"


@cache
def commonest(language: Language) -> Vocabulary:
    with shipped(COMMONEST_FILE), np.load(COMMONEST_FILE) as arrays:
        words = as_words(arrays[language.code])
    return Vocabulary(words, np.broadcast_to(UNKNOWN_WORD, len(words)), language)


@cache
def letter_shares(language: Language) -> Mapping[str, float]:
    """Of the letters as they are written in those words, with their accents."""
    with shipped(COMMONEST_FILE), np.load(COMMONEST_FILE) as arrays:
        return json.loads(arrays[f"{language.code} letters"].tobytes())
