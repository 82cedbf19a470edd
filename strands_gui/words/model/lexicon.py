"""The Strands lexicon: words, names and set phrases, how common each is, and which words follow which."""

import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import IntFlag, auto
from functools import cache
from operator import index
from pathlib import Path
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.errors import InputError
from strands_gui.core.folders import WORDLISTS
from strands_gui.core.kernels import kernel
from strands_gui.core.languages import ENGLISH
from strands_gui.words.grid.trie import Trie, trie_of_sorted_lines
from strands_gui.words.ready_made import Arrays, ready_made

FOLDER = WORDLISTS / "strands"
UNLISTED_LEVEL = 100  # of an entry that SCOWL lacks
STEP = 0.1  # the files hold real numbers as bytes, in steps of this
EDGE = len(ENGLISH.alphabet)  # in the letter model, what stands before and after a word
Indices = NDArray[np.integer[Any]]
Reals = NDArray[np.floating[Any]]


class Trait(IntFlag):
    NAME = auto()
    ABBREVIATION = auto()
    APOSTROPHE = auto()
    PHRASE = auto()
    PLURAL = auto()
    ING = auto()
    INFLECTED = auto()  # a verb's or adjective's form that is no word in its own right
    NOUN = auto()
    VERB = auto()
    ADJECTIVE = auto()
    THING = auto()  # something that can be pointed at
    RUDE = auto()
    VARIANT = auto()  # not the usual American spelling


@dataclass(frozen=True, eq=False)
class Texts:
    """Lines of ASCII, each decoded when it is wanted. Half a million strings would take 35 MB."""

    characters: NDArray[np.uint8]
    ends: Indices

    def __len__(self) -> int:
        return len(self.ends)

    def __getitem__(self, line: SupportsIndex) -> str:
        line = index(line)
        start = self.ends.item(line - 1) + 1 if line else 0
        return str(self.characters.data[start : self.ends.item(line)], "ascii")


@dataclass(frozen=True, eq=False)
class Lexicon:
    """Arrays by entry. They end with an extra, middling entry, so that index -1 stands for any other word.

    A gain is the natural logarithm of how much likelier a word is in some place than anywhere.
    """

    texts: Texts  # in capitals, with spaces, hyphens and apostrophes
    trie: Trie
    zipf: Reals  # log10 of the uses in a billion words
    level: Indices  # SCOWL's: 10 for the commonest words, 95 for the most obscure
    traits: Indices
    opening_gain: Reals  # at the start of a sentence
    closing_gain: Reals  # of a sentence's end, after this word
    pair_starts: Indices  # where each entry's followers begin in the next two
    followers: Indices  # rising within an entry
    pair_gains: NDArray[np.int8]  # in STEPs, never 0
    letter_costs: Reals  # -log P(letter | the three before it), indexed by all four in order

    def word(self, entry: int) -> str:
        return self.texts[entry].replace(" ", "").replace("-", "").replace("'", "")

    def has(self, entries: Indices, trait: Trait) -> NDArray[np.bool_]:
        return self.traits[entries] & int(trait) != 0

    def pair_gain(self, first: int, second: int) -> float:
        """The gain of `second` after `first`, or 0 if the pair was never seen."""
        start, end = self.pair_starts[first], self.pair_starts[first + 1]
        place = start + self.followers[start:end].searchsorted(np.int32(second)) if start < end else end
        return float(self.pair_gains[place]) * STEP if place < end and self.followers[place] == second else 0.0

    def pair_table(self, entries: Indices) -> NDArray[np.int8]:
        """`pair_gain` for every two of these entries, in STEPs. They are fewer than 65,535."""
        table = np.zeros((len(entries), len(entries)), np.int8)
        column_after = np.zeros(len(self.zipf), np.uint16)
        column_after[entries] = np.arange(len(entries)) + 1
        starts, ends = self.pair_starts[entries], self.pair_starts[entries + 1]
        _fill_pairs(starts, ends, self.followers, self.pair_gains, column_after, table)
        return table

    def spelling_cost(self, word: str) -> float:
        """-log of the chance that a new word is spelt so."""
        letters = [EDGE] * 3 + list(ENGLISH.numbers(word)) + [EDGE]
        return float(self.letter_costs[letters[:-3], letters[1:-2], letters[2:-1], letters[3:]].sum())


@kernel
def _fill_pairs(
    starts: Indices, ends: Indices, followers: Indices, gains: Indices, column_after: Indices, table: Indices
) -> None:
    """`column_after` is 0 for an entry that has no column."""
    for row in range(len(starts)):
        for place in range(starts[row], ends[row]):
            after = column_after[followers[place]]
            if after:
                table[row, after - 1] = gains[place]


def read_arrays(name: str) -> dict[str, NDArray[Any]]:
    try:
        with (FOLDER / name).open("rb") as file, np.load(file) as arrays:
            return dict(arrays)
    except (OSError, ValueError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise InputError(f"The app's file {FOLDER / name} is missing or damaged. Install the app again.") from error


def mapped_arrays(name: str, prepare: Callable[[dict[str, NDArray[Any]]], Arrays]) -> Arrays:
    """A file's arrays as `prepare` leaves them. Inflating them is slow, so the cache keeps them ready."""
    stamp = ""
    with suppress(OSError):  # `read_arrays` names the fault
        status = (FOLDER / name).stat()
        stamp = f"{status.st_size} {status.st_mtime_ns}"
    return ready_made(f"strands-{Path(name).stem}", stamp, lambda: prepare(read_arrays(name)))


def _prepared(arrays: dict[str, NDArray[Any]]) -> Arrays:
    text = arrays["texts"]
    trie = trie_of_sorted_lines(text.tobytes().translate(None, b" '-"))
    return {
        **{name: arrays[name] * np.float32(STEP) for name in ("zipf", "opening_gain", "closing_gain", "letter_costs")},
        **{name: arrays[name] for name in ("texts", "traits", "pair_starts", "pair_gains")},
        **trie._asdict(),
        "text_ends": np.append(np.flatnonzero(text == ord("\n")), len(text)).astype(np.int32),
        "level": arrays["level"].astype(np.int16),
        "followers": np.cumsum(arrays["follower_steps"], dtype=np.int32),
    }


@cache
def load_lexicon() -> Lexicon:
    arrays = dict(mapped_arrays("lexicon.npz", _prepared))
    texts = Texts(arrays.pop("texts"), arrays.pop("text_ends"))
    return Lexicon(texts, Trie._make(map(arrays.pop, Trie._fields)), **arrays)
