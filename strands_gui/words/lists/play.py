"""The words that count in Boggle, Wordscapes, Alphabear and Gridogram."""

import zipfile
import zlib
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.errors import InputError
from strands_gui.core.folders import WORDLISTS
from strands_gui.core.job import Options
from strands_gui.words.lists.facts import FACTS, UNLISTED, Mark
from strands_gui.words.lists.wordlist import file_version, load_wordlist

if TYPE_CHECKING:
    from strands_gui.words.grid.trie import Trie

_UNKNOWN_WORD = np.array((0, 0, UNLISTED, 0, 0), FACTS)
_OWN_WORD = np.array((3, 3, 35, 1, Mark.COMMON), FACTS)  # as familiar as a typical dictionary word


@dataclass(frozen=True, eq=False)
class Vocabulary:
    words: Sequence[str]  # sorted, unique, A-Z
    facts: NDArray[np.void]  # a record of FACTS for each word

    def __contains__(self, word: str) -> bool:
        return self.index(word) is not None

    def index(self, word: str) -> int | None:
        place = bisect_left(self.words, word)
        return place if place < len(self.words) and self.words[place] == word else None

    def is_common(self, word: str) -> bool:
        place = self.index(word)
        return place is not None and bool(self.common[place])

    def facts_of(self, words: Sequence[str]) -> NDArray[np.void]:
        """A record for each word, listed or not."""
        places = np.array([-1 if (place := self.index(word)) is None else place for word in words], np.intp)
        facts = np.full(len(words), _UNKNOWN_WORD)
        facts[places >= 0] = self.facts[places[places >= 0]]
        return facts

    @cached_property
    def common(self) -> NDArray[np.bool_]:
        return self.facts["marks"] & Mark.COMMON.value != 0

    @cached_property
    def trie(self) -> "Trie":
        from strands_gui.words.grid.trie import build_trie  # loads numba, which anagrams do without

        return build_trie(self.words)

    @cached_property
    def packed_nodes(self) -> NDArray[np.int64]:
        from strands_gui.words.grid.small_grids import packed_nodes

        return packed_nodes(self.trie)


def vocabulary(options: Options) -> Vocabulary:
    """The built-in list or the player's file, with the player's own words added."""
    version = file_version(options.wordlist) if options.wordlist else ()
    return _vocabulary(options.wordlist, version, options.own_words)


def vocabulary_of(words: Sequence[str]) -> Vocabulary:
    """Sorted, unique words, with whatever the built-in list knows about them."""
    known = _built_in()
    place_of = {word: place for place, word in enumerate(known.words)}
    places = np.fromiter((place_of.get(word, -1) for word in words), np.intp, len(words))
    return Vocabulary(words, np.append(known.facts, _UNKNOWN_WORD)[places])


@lru_cache(maxsize=2)
def _vocabulary(path: Path | None, _version: object, own_words: tuple[str, ...]) -> Vocabulary:
    listed = vocabulary_of(load_wordlist(path)) if path else _built_in()
    return _with_own_words(listed, own_words) if own_words else listed


def _with_own_words(listed: Vocabulary, own_words: Sequence[str]) -> Vocabulary:
    new = sorted({word for word in own_words if word and word not in listed})
    facts = np.insert(listed.facts, [bisect_left(listed.words, word) for word in new], _OWN_WORD)
    return Vocabulary(sorted([*listed.words, *new]), facts)


@cache
def _built_in() -> Vocabulary:
    path = WORDLISTS / "play" / "words.npz"
    try:
        with np.load(path) as arrays:
            return Vocabulary(str(arrays["text"], "ascii").split(), arrays["facts"])
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise InputError(f"The word list {path} is missing or damaged. Install the app again.") from error
