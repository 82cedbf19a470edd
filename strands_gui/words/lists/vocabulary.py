"""A list of words, with what is known of each and the indexes that the solvers search."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.languages import ENGLISH, Language
from strands_gui.words.lists.facts import UNKNOWN_WORD, Mark
from strands_gui.words.ready_made import Arrays, ready_made

if TYPE_CHECKING:
    from strands_gui.words.grid.trie import Trie

WordFlags = NDArray[np.bool_]
"""A yes or no for each word of a vocabulary."""


@dataclass(frozen=True, eq=False)
class Vocabulary:
    words: Sequence[str]  # sorted, unique and folded
    facts: NDArray[np.void]  # a record of FACTS for each word
    language: Language = ENGLISH
    cached_as: tuple[str, str] | None = None  # a name and a version, if its indexes are worth keeping between runs
    part_of: "tuple[Vocabulary, WordFlags] | None" = None  # a larger one, whose indexes it borrows, and the words kept

    def __contains__(self, word: str) -> bool:
        return self.index(word) is not None

    def index(self, word: str) -> int | None:
        place = bisect_left(self.words, word)
        return place if place < len(self.words) and self.words[place] == word else None

    def is_common(self, word: str) -> bool:
        place = self.index(word)
        return place is not None and bool(self.common[place])

    def is_offensive(self, word: str) -> bool:
        place = self.index(word)
        return place is not None and bool(self.offensive[place])

    def standing(self, word: str) -> tuple[bool, bool, bool]:
        """Whether a word is common, offensive and informal."""
        marks = 0 if (place := self.index(word)) is None else int(self.facts["marks"][place])
        return bool(marks & Mark.COMMON), bool(marks & Mark.OFFENSIVE), bool(marks & Mark.INFORMAL)

    def facts_of(self, words: Sequence[str]) -> NDArray[np.void]:
        """A record for each word, listed or not."""
        places = np.array([-1 if (place := self.index(word)) is None else place for word in words], np.intp)
        facts = np.full(len(words), UNKNOWN_WORD)
        facts[places >= 0] = self.facts[places[places >= 0]]
        return facts

    def only(self, kept: WordFlags) -> "Vocabulary":
        """Some of the words, in a small part of the time that indexing them anew would take."""
        if kept.all():
            return self
        return Vocabulary(
            list(compress(self.words, kept.tolist())), self.facts[kept], self.language, part_of=(self, kept)
        )

    def arrays(self, name: str, make: Callable[[], Arrays]) -> Arrays:
        """An index of these words, from the cache if it is kept there."""
        return ready_made(f"{self.cached_as[0]}-{name}", self.cached_as[1], make) if self.cached_as else make()

    @cached_property
    def lengths(self) -> NDArray[np.uint8]:
        if self.part_of:
            return self.part_of[0].lengths[self.part_of[1]]
        return self.arrays("lengths", lambda: {"lengths": np.fromiter(map(len, self.words), np.uint8)})["lengths"]

    @cached_property
    def common(self) -> WordFlags:
        return self.facts["marks"] & Mark.COMMON.value != 0

    @cached_property
    def offensive(self) -> WordFlags:
        return self.facts["marks"] & Mark.OFFENSIVE.value != 0

    @cached_property
    def informal(self) -> WordFlags:
        return self.facts["marks"] & Mark.INFORMAL.value != 0

    @cached_property
    def trie(self) -> "Trie":
        from strands_gui.words.grid.trie import NONE, Trie, build_trie  # loads numba, which anagrams do without

        if self.part_of is None:
            return Trie(**self.arrays("trie", lambda: build_trie(self.words, self.language)._asdict()))
        whole, kept = self.part_of
        new_places = np.append(np.where(kept, np.cumsum(kept) - 1, NONE), NONE).astype(np.int32)
        return whole.trie._replace(word=new_places[whole.trie.word])

    @cached_property
    def packed_nodes(self) -> NDArray[np.int64]:
        from strands_gui.words.grid.small_grids import packed_nodes

        return self.arrays("nodes", lambda: {"nodes": packed_nodes(self.trie)})["nodes"]


def as_array(words: Sequence[str]) -> NDArray[np.uint8]:
    return np.frombuffer("\n".join(words).encode(), np.uint8)


def as_words(text: NDArray[np.uint8]) -> list[str]:
    return str(text.data, "utf-8").split()
