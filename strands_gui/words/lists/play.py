"""The words that count in a game: the built-in list or the player's file, with their own words and choices."""

import hashlib
import zipfile
import zlib
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from strands_gui.core.errors import InputError
from strands_gui.core.folders import WORDLISTS
from strands_gui.core.job import Options
from strands_gui.words.lists.facts import OFFENSIVE_WORD, OWN_WORD, UNKNOWN_WORD
from strands_gui.words.lists.vocabulary import Vocabulary, as_words
from strands_gui.words.lists.wordlist import file_version, load_wordlist
from strands_gui.words.ready_made import Arrays, ready_made

LIST_FILE = WORDLISTS / "play" / "words.npz"


def vocabulary(options: Options) -> Vocabulary:
    """The built-in list or the player's file, with the player's own words added."""
    version = file_version(options.wordlist) if options.wordlist else ()
    return _vocabulary(options.wordlist, version, options.own_words)


def playable(options: Options, game: str) -> Vocabulary:
    """The vocabulary, less the words struck from this game, and with only the common ones if the player so chose."""
    return _narrowed(vocabulary(options), options.struck.get(game, ()), options.common_only)


@lru_cache(maxsize=2)
def _narrowed(listed: Vocabulary, struck: tuple[str, ...], common_only: bool) -> Vocabulary:
    kept = listed.common.copy() if common_only else np.ones(len(listed.words), bool)
    kept[[place for word in struck if (place := listed.index(word)) is not None]] = False
    return listed.only(kept)


def vocabulary_of(words: Sequence[str]) -> Vocabulary:
    """Sorted, unique words, with whatever the built-in list knows about them."""
    known = built_in()
    place_of = {word: place for place, word in enumerate(known.words)}
    places = np.fromiter((place_of.get(word, -1) for word in words), np.intp, len(words))
    facts = np.append(known.facts, UNKNOWN_WORD)[places]
    facts[np.fromiter(map(offensive_words().__contains__, words), bool, len(words)) & (places < 0)] = OFFENSIVE_WORD
    return Vocabulary(words, facts)


def is_offensive(word: str) -> bool:
    """Whether it is a slur or an obscenity, whichever list is in use."""
    return word in offensive_words()


@cache
def offensive_words() -> frozenset[str]:
    """Most are not in the built-in list, but a player's own may have them."""
    return frozenset(as_words(_arrays()["offensive"]))


@cache
def built_in() -> Vocabulary:
    arrays = _arrays()
    return Vocabulary(as_words(arrays["text"]), arrays["facts"], ("play", _version()))


def _version() -> str:
    return str(file_version(LIST_FILE))


@cache
def _arrays() -> Arrays:
    return ready_made("play", _version(), _inflated)


def _inflated() -> Arrays:
    try:
        with np.load(LIST_FILE) as arrays:
            return {key: arrays[key] for key in ("text", "facts", "offensive")}
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise InputError(f"The word list {LIST_FILE} is missing or damaged. Install the app again.") from error


@lru_cache(maxsize=2)
def _vocabulary(path: Path | None, _file_version: object, own_words: tuple[str, ...]) -> Vocabulary:
    listed = vocabulary_of(load_wordlist(path)) if path else built_in()
    new = sorted({word for word in own_words if word and word not in listed})
    return _with_words(listed, new) if new else listed


def _with_words(listed: Vocabulary, new: list[str]) -> Vocabulary:
    added = np.where(list(map(is_offensive, new)), OFFENSIVE_WORD, OWN_WORD)
    facts = np.insert(listed.facts, [bisect_left(listed.words, word) for word in new], added)
    digest = hashlib.sha256(" ".join(new).encode()).hexdigest()
    cached_as = listed.cached_as and ("own", f"{listed.cached_as[1]} {digest}")
    return Vocabulary(sorted([*listed.words, *new]), facts, cached_as)
