"""The words that count in a game: the built-in list or the player's file, with their own words and choices."""

import hashlib
import lzma
import zipfile
import zlib
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache, partial
from pathlib import Path

import numpy as np

from strands_gui.core.errors import InputError
from strands_gui.core.folders import WORDLISTS
from strands_gui.core.job import Options
from strands_gui.core.languages import ENGLISH, Language
from strands_gui.words.lists import packed
from strands_gui.words.lists.facts import OFFENSIVE_WORD, OWN_WORD, UNKNOWN_WORD
from strands_gui.words.lists.vocabulary import Vocabulary, as_words
from strands_gui.words.lists.wordlist import file_version, load_wordlist
from strands_gui.words.ready_made import Arrays, ready_made

LIST_FILE = WORDLISTS / "play" / "words.npz"


def vocabulary(options: Options) -> Vocabulary:
    """The built-in list or the player's file, with the player's own words added."""
    version = file_version(options.wordlist) if options.wordlist else ()
    return _vocabulary(options.wordlist, version, options.own_words, options.language)


def playable(options: Options, game: str) -> Vocabulary:
    """The vocabulary, less the words struck from this game, and with only the common ones if the player so chose."""
    return _narrowed(vocabulary(options), options.struck.get(game, ()), options.common_only)


@lru_cache(maxsize=2)
def _narrowed(listed: Vocabulary, struck: tuple[str, ...], common_only: bool) -> Vocabulary:
    kept = listed.common.copy() if common_only else np.ones(len(listed.words), bool)
    kept[[place for word in struck if (place := listed.index(word)) is not None]] = False
    return listed.only(kept)


def vocabulary_of(words: Sequence[str], language: Language = ENGLISH) -> Vocabulary:
    """Sorted, unique words, with whatever the built-in list knows about them."""
    known, offensive = built_in(language), offensive_words(language)
    place_of = {word: place for place, word in enumerate(known.words)}
    places = np.fromiter((place_of.get(word, -1) for word in words), np.intp, len(words))
    facts = np.append(known.facts, UNKNOWN_WORD)[places]
    facts[np.fromiter(map(offensive.__contains__, words), bool, len(words)) & (places < 0)] = OFFENSIVE_WORD
    return Vocabulary(words, facts, language)


def is_offensive(word: str, language: Language = ENGLISH) -> bool:
    """Whether it is a slur or an obscenity, whichever list is in use."""
    return word in offensive_words(language)


def offensive_words(language: Language = ENGLISH) -> frozenset[str]:
    """Most are not in the built-in list, but a player's own may have them."""
    return _offensive_words(language)


def built_in(language: Language = ENGLISH) -> Vocabulary:
    return _built_in(language)


def written(word: str, language: Language) -> str:
    """With its accents, as the built-in list has them: TACON gives TACÓN."""
    if language is ENGLISH or (place := built_in(language).index(word)) is None:
        return word
    arrays = _arrays(language)
    start, end = arrays["spelling_starts"][place : place + 2]
    return str(arrays["spellings"].data[start : end - 1], "utf-8") or word


@cache
def _offensive_words(language: Language) -> frozenset[str]:
    return frozenset(as_words(_arrays(language)["offensive"]))


@lru_cache(maxsize=2)
def _built_in(language: Language) -> Vocabulary:
    arrays = _arrays(language)
    return Vocabulary(as_words(arrays["text"]), arrays["facts"], language, _cached_as(language))


def _file(language: Language) -> Path:
    return LIST_FILE if language is ENGLISH else packed.list_file(language)


def _cached_as(language: Language) -> tuple[str, str]:
    return f"play-{language.code}", str(file_version(_file(language)))


@cache
def _arrays(language: Language) -> Arrays:
    return ready_made(*_cached_as(language), partial(_inflated, language))


@contextmanager
def shipped(path: Path) -> Iterator[None]:
    """For reading one of the app's own lists."""
    try:
        yield
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile, zlib.error, lzma.LZMAError) as error:
        raise InputError(f"The word list {path} is missing or damaged. Install the app again.") from error


def _inflated(language: Language) -> Arrays:
    with shipped(_file(language)):
        if language is ENGLISH:
            with np.load(LIST_FILE) as english:
                return {key: english[key] for key in ("text", "facts", "offensive")}
        arrays = packed.unpacked(language)
    breaks = np.flatnonzero(arrays["spellings"] == ord("\n"))
    return {**arrays, "spelling_starts": np.r_[-1, breaks, len(arrays["spellings"])].astype(np.int32) + 1}


@lru_cache(maxsize=2)
def _vocabulary(path: Path | None, _version: object, own_words: tuple[str, ...], language: Language) -> Vocabulary:
    listed = vocabulary_of(load_wordlist(path, language), language) if path else built_in(language)
    new = sorted({word for word in own_words if word and word not in listed})
    return _with_words(listed, new) if new else listed


def _with_words(listed: Vocabulary, new: list[str]) -> Vocabulary:
    added = np.where([is_offensive(word, listed.language) for word in new], OFFENSIVE_WORD, OWN_WORD)
    facts = np.insert(listed.facts, [bisect_left(listed.words, word) for word in new], added)
    digest = hashlib.sha256(" ".join(new).encode()).hexdigest()
    cached_as = listed.cached_as and (f"own-{listed.language.code}", f"{listed.cached_as[1]} {digest}")
    return Vocabulary(sorted([*listed.words, *new]), facts, listed.language, cached_as)
