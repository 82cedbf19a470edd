"""The file that holds the words of a language other than English. wordlists/languages/build.py makes them.

It is a zip of arrays, as `numpy.load` reads. It has each word once, as it is written, less what it shares with the one
before, and a column for each fact: so that millions of words fit in a few megabytes.
"""

import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from os.path import commonprefix
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.folders import WORDLISTS
from strands_gui.core.languages import Language
from strands_gui.words.lists.facts import FACTS
from strands_gui.words.ready_made import Arrays

# These lists have no dictionary sizes, so a word's level tells its kind. AGREEING is an adjective's inflection.
HEADWORD, AGREEING, INFLECTION = 35, 40, 50
_FIELDS = FACTS.names or ()


def list_file(language: Language) -> Path:
    return WORDLISTS / "languages" / f"{language.code}.npz"


def unpacked(language: Language) -> Arrays:
    """The folded words, their facts, their spellings where those differ, and the offensive words, listed or not."""
    with np.load(list_file(language)) as arrays:
        written = list(_restored(_lines(arrays["endings"])))
        facts = np.zeros(len(written), FACTS)
        for field in _FIELDS:
            facts[field] = arrays[field]
        offensive = arrays["offensive"]
    text = _folded("\n".join(written), language)
    spellings = ("" if spelling == word else spelling for spelling, word in zip(written, text.split("\n"), strict=True))
    return {"text": _array([text]), "facts": facts, "spellings": _array(spellings), "offensive": offensive}


def pack(path: Path, written: Sequence[str], facts: NDArray[np.void], offensive: Iterable[str]) -> None:
    """`written` is in capitals with accents, in the order of the folded words. The same words give the same bytes."""
    arrays = {"endings": _array(_endings(written)), "offensive": _array(sorted(offensive))}
    with zipfile.ZipFile(path, "w") as archive:
        for name, array in (arrays | {field: facts[field] for field in _FIELDS}).items():
            member = zipfile.ZipInfo(f"{name}.npy")
            member.compress_type = zipfile.ZIP_LZMA
            with archive.open(member, "w") as file:
                np.save(file, array)


def _endings(words: Sequence[str]) -> Iterator[str]:
    """How many letters to drop from the word before, as a character, then those to add. Paradigms so look alike."""
    for before, word in pairwise(["", *words]):
        shared = len(commonprefix([before, word]))  # noqa: RUF071 - these are no paths
        yield chr(ord("0") + len(before) - shared) + word[shared:]


def _restored(endings: Iterable[str]) -> Iterator[str]:
    word, zero = "", ord("0")
    for ending in endings:
        word = word[: len(word) + zero - ord(ending[0])] + ending[1:]
        yield word


def _folded(text: str, language: Language) -> str:
    """As `language.folded`, which is too slow for millions of letters."""
    for letter in set(text).difference(language.alphabet, "\n"):
        text = text.replace(letter, language.folded(letter))
    return text


def _array(lines: Iterable[str]) -> NDArray[np.uint8]:
    return np.frombuffer("\n".join(lines).encode(), np.uint8).copy()


def _lines(array: NDArray[np.uint8]) -> list[str]:
    return array.tobytes().decode().split("\n")
