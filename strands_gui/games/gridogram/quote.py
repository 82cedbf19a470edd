"""The words of a quote, as a grid has to spell them."""

import re
from collections.abc import Iterable

from strands_gui.core.errors import InputError
from strands_gui.core.languages import ENGLISH, Language
from strands_gui.core.text import as_printed

MAX_CHARACTERS = 2000
_HYPHENS = "-\u2010\u2011"
_WITHIN_A_WORD = re.compile(r"['’‘ʼʻ`´′]|(?<=\w)[-\u2010\u2011](?=\w)")  # an apostrophe or a hyphen, but no dash


def quote_words(text: str, language: Language = ENGLISH) -> list[str]:
    """The words in order, with repeats: "Don’t—café, don't co-opt" gives DONT, CAFE, DONT, COOPT."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"The quote has {len(text):,} characters. Give at most {MAX_CHARACTERS:,}.")
    words = re.findall(r"[^\W_]+", language.folded(_WITHIN_A_WORD.sub("", text).replace("™", " ")))
    for word in words:
        if any(sign.isdigit() for sign in word):
            raise InputError(f"A grid cannot hold the digits in '{word}'. Spell the number out in words.")
        if not language.spells(word):
            raise InputError(f"A grid cannot hold the letters of '{word}'. Write it in Latin letters.")
    return words


def as_written(text: str) -> list[str]:
    """The same words with their accents, apostrophes and hyphens: DON’T, CAFÉ, DON’T, CO-OPT."""
    marked = _WITHIN_A_WORD.sub(lambda mark: "\0" if mark[0] in _HYPHENS else "\1", re.sub("[\0\1™]", " ", text))
    pieces = (piece.strip("\0\1") for piece in re.findall(r"(?:[^\W_]|[\0\1])+", as_printed(marked)))
    return [piece.replace("\0", "-").replace("\1", "’") for piece in pieces if piece]


def written_forms(quote: str, language: Language) -> dict[str, str]:
    """Each word once, with the way that it is first written: DON’T for DONT."""
    written: dict[str, str] = {}
    for text in as_written(quote):
        written.setdefault(language.word(text), text)
    return written


def essential_words(words: Iterable[str]) -> list[str]:
    """Longest first, and without those that lie within another, forwards or backwards, as its path serves them too."""
    kept: list[str] = []
    for word in sorted(set(words), key=lambda word: (-len(word), word)):
        if not any(word in longer or word[::-1] in longer for longer in kept):
            kept.append(word)
    return kept
