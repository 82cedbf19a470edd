"""What a word means, from WordNet."""

import json
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from strands_gui.core.errors import InputError
from strands_gui.core.folders import WORDLISTS
from strands_gui.core.languages import ENGLISH

DEFINITIONS_FILE = WORDLISTS / "play" / "definitions.zip"
PAGE_LETTERS = 2  # the file has a member for each pair of first letters
TELLING_LETTERS = 4  # a word that starts with this many of the answer's letters gives it away
BLANKED = "…"
_FILLER_TEXT = """that which with from into having used usually especially often something someone person small
large make made cause other another very some more than when where their form part long being
become give move through over"""
_FILLERS = frozenset(_FILLER_TEXT.split())  # words that tell nothing of a definition's topic


class Sense(NamedTuple):
    part: str  # noun, verb, adjective or adverb
    text: str
    stem: str  # the word that has this sense: MOUSE for MICE
    offensive: bool


def senses_of(word: str) -> list[Sense]:
    """The senses of a word or phrase and of its stems, the most used first. Empty if there are none."""
    word = ENGLISH.word(word)
    senses: dict[tuple[str, str], Sense] = {}  # WordNet lists a sense once for each spelling: WORKLOAD, WORK LOAD
    for part, text, stem, offensive in _senses(word):
        senses.setdefault((part, text), Sense(part, text, stem or word, bool(offensive)))
    return list(senses.values())


def fit_to_show(senses: list[Sense]) -> list[Sense]:
    """Without the offensive senses, unless the word that was asked about has no other."""
    return [sense for sense in senses if not sense.offensive] or senses


def described(senses: Iterable[Sense], word: str) -> Iterator[str]:
    """A phrase for each sense, which names its part of speech, and its stem, where those change."""
    for (part, stem), run in groupby(senses, lambda sense: (sense.part, sense.stem)):
        first, *rest = (sense.text for sense in run)
        yield f"({part}{'' if stem == word else f', from {stem}'}) {first}"
        yield from rest


def full_entry(word: str, offensive: bool) -> list[str]:
    """Lines for a person: each part of speech, with its senses numbered."""
    senses = senses_of(word)
    lines, shown = [], senses if offensive else fit_to_show(senses)
    for (part, stem), run in groupby(shown, lambda sense: (sense.part, sense.stem)):
        lines.append(part if stem == word else f"{part}, from {stem}")
        lines += [f"  {number}. {sense.text}" for number, sense in enumerate(run, 1)]
    if len(shown) < len(senses):
        lines.append(f"Offensive senses hidden: {len(senses) - len(shown)}.")
    return lines or ["Our dictionary has no definition of it."]


@lru_cache(maxsize=1024)
def gentle_definition(word: str) -> str | None:
    """A definition that holds neither the word nor its kin, as a hint; if it can be, one with nothing blanked out."""
    return min((sense.text for sense in senses_without(word, ())), key=lambda text: BLANKED in text, default=None)


def senses_without(word: str, others: Sequence[str]) -> list[Sense]:
    """Those fit for a hint, the commonest first, with the word and these others blanked out."""
    senses = (sense for sense in senses_of(word) if not sense.offensive)
    blanked = (sense._replace(text=_blanked(sense.text, ENGLISH.word(word), sense.stem, *others)) for sense in senses)
    return [sense for sense in blanked if _says_something(sense.text)]


def _says_something(text: str) -> bool:
    """“Of or involving …” does not."""
    return bool(_topics(text) - {"involving", "pertaining", "characterized", "resembling"})


def _topics(text: str) -> set[str]:
    return {token.removesuffix("s") for token in re.findall("[a-z]{4,}", text.lower()) if token not in _FILLERS}


def _blanked(text: str, *secrets: str) -> str:
    def tells(token: str) -> bool:
        start = token[:TELLING_LETTERS]
        return any(secret in token or (len(start) == TELLING_LETTERS and start in secret) for secret in secrets)

    rest = re.sub("[A-Za-z]+", lambda token: BLANKED if tells(token[0].upper()) else token[0], text)
    return "" if any(secret in ENGLISH.word(rest) and len(secret) > TELLING_LETTERS for secret in secrets) else rest


def _senses(word: str) -> list[tuple[str, str, str, int]]:
    """An entry is a list of senses, [part, text, offensive], and of references to a stem's senses, [part, stem]."""
    senses = []
    for part, text, *offensive in _entry(word):
        if offensive:
            senses.append((part, text, "", offensive[0]))
        else:
            senses += [(part, own[1], text, own[2]) for own in _entry(text) if own[0] == part and own[2:]]
    return senses


def _entry(word: str) -> list[list]:
    return _page(word[:PAGE_LETTERS]).get(word, [])


@lru_cache(maxsize=8)
def _page(start: str) -> dict[str, list[list]]:
    try:
        with zipfile.ZipFile(DEFINITIONS_FILE) as pages:
            return json.loads(pages.read(name)) if (name := f"{start}.json") in pages.namelist() else {}
    except (OSError, ValueError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise InputError(f"The dictionary {DEFINITIONS_FILE} is missing or damaged. Install the app again.") from error
