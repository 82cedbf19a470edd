"""Choosing words by their start, ending, length or pattern."""

import re
from collections.abc import Callable
from fnmatch import fnmatchcase

from strands_gui.core.errors import InputError
from strands_gui.core.languages import ENGLISH, Language
from strands_gui.core.text import is_letters, shortened

WordTest = Callable[[str], bool]
FILTER_HELP = "Letters that the word holds, pre*, *ing, b..d, or a length such as 5, 5+ or 4-6"
MOST_CHARACTERS = 200
_LENGTHS = re.compile(r"([0-9]{1,3})(\+|[-–][0-9]{0,3})?")


def word_filter(text: str, language: Language = ENGLISH) -> WordTest:
    """A test that a word passes if it fits every term.

    >>> list(filter(word_filter("*ing 5+"), ["SING", "SWING", "SWINGS"]))
    ['SWING']
    """
    if len(text) > MOST_CHARACTERS:
        raise InputError(f"The filter is too long. Give at most {MOST_CHARACTERS} characters.")
    tests = [_term(term) for term in re.split(r"[\s,;]+", language.folded(text.replace("…", "..."))) if term]
    return lambda word: all(test(word) for test in tests)


def _term(term: str) -> WordTest:
    if lengths := _LENGTHS.fullmatch(term):
        least = int(lengths[1])
        most = float((lengths[2] or f"-{least}")[1:] or "inf")
        return lambda word: least <= len(word) <= most
    pattern = re.sub("^-|-$", "*", re.sub("[._]", "?", term))  # -ING is how dictionaries write an ending
    if not is_letters(re.sub("[*?]", "A", pattern)):
        raise InputError(f"“{shortened(term)}” is not a filter. Give {FILTER_HELP[0].lower()}{FILTER_HELP[1:]}.")
    return lambda word: pattern in word if pattern.isalpha() else fnmatchcase(word, pattern)
