"""The words that some letters make, in any order."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from strands_gui.core.errors import InputError
from strands_gui.core.languages import SIGN, Language
from strands_gui.words.anagrams.letter_counts import Counts, LetterIndex, Ranks, counts_of, letter_index
from strands_gui.words.filters import word_filter
from strands_gui.words.lists.play import written
from strands_gui.words.lists.vocabulary import Vocabulary
from strands_gui.words.lists.wordlist import LONGEST_WORD

MAX_LETTERS = 64
BLANK = "?"
ANY_LETTER = ".?_"
ANY_LETTERS = "*"
WORDS_PER_LOOK_UP = 50  # a scan checks this many words in the time of one look-up: see benchmarks/anagrams.py


@dataclass(frozen=True)
class Query:
    letters: str  # BLANK stands for any letter. With a pattern they may be left out
    exact: bool = False  # use every letter and blank
    extra: int = 0  # the word may have up to this many letters more
    must: str = ""  # the word has to use these; any that `letters` lacks are added to it
    pattern: str = ""  # such as "B..D" or "*ING"
    filter: str = ""  # as `word_filter` takes it


def find_words(query: Query, vocabulary: Vocabulary) -> list[str]:
    """The words that answer the query, longest first and then commonest, with the offensive ones last."""
    language = vocabulary.language
    letters = _cleaned(query.letters, BLANK, "letters", language)
    must = counts_of(_cleaned(query.must, "", "must-use letters", language), language)
    pattern = _cleaned(query.pattern, ANY_LETTER + ANY_LETTERS, "pattern", language)
    is_open = ANY_LETTERS in pattern
    fits = word_filter(f"{query.filter} {pattern}" if is_open else query.filter, language)
    if query.extra < 0:
        raise InputError(f"The number of extra letters is {query.extra}. Give 0 or more.")
    rack = np.maximum(counts_of(letters.replace(BLANK, ""), language), must)
    blanks = letters.count(BLANK)
    wild = blanks + query.extra
    if pattern and not letters:
        wild = LONGEST_WORD if is_open else len(pattern)

    index = letter_index(vocabulary)
    ranks = index.look_up(rack, whole=True) if query.exact and not wild else words_within(index, rack, wild)
    if query.exact:
        ranks = index.containing(ranks[index.lengths[ranks] >= rack.sum() + blanks], rack)
    if pattern and not is_open:
        ranks = _matching(index, ranks, language.numbers(pattern))
    ranks = index.containing(ranks, must)
    offensive = vocabulary.offensive[index.places[ranks]]
    words = index.words[np.concatenate([ranks[~offensive], ranks[offensive]])].tolist()
    return list(filter(fits, words)) if query.filter or is_open else words


def by_length(words: Sequence[str], vocabulary: Vocabulary, offensive: bool) -> tuple[dict[int, list[str]], int]:
    """The words to show, with their accents and the longest first; and the number hidden as offensive."""
    shown = sorted((word for word in words if offensive or not vocabulary.is_offensive(word)), key=len, reverse=True)
    groups = {size: [written(word, vocabulary.language) for word in group] for size, group in groupby(shown, len)}
    return groups, len(words) - len(shown)


def words_within(index: LetterIndex, rack: Counts, blanks: int = 0) -> Ranks:
    """The words that the rack and so many blanks can make, found by whichever method is quicker."""
    subsets = math.prod((rack + 1).tolist())
    if blanks or subsets * WORDS_PER_LOOK_UP > len(index.words):
        return index.scan(rack, blanks)
    return index.look_up(rack)


def _matching(index: LetterIndex, ranks: Ranks, pattern: bytes) -> Ranks:
    ranks = ranks[index.lengths[ranks] == len(pattern)]
    for place, letter in enumerate(pattern):
        if letter < SIGN:
            ranks = index.with_letter_at(ranks, place, letter)
    return ranks


def _cleaned(text: str, signs: str, name: str, language: Language) -> str:
    """The text folded and without spaces, if it holds only letters and these signs."""
    text = "".join(language.folded(text).split())
    if stray := re.search(f"[^{language.alphabet}{signs}]", text):
        also = f", and {signs[0]} for any letter" if signs else ""
        raise InputError(f"'{stray[0]}' cannot be in the {name}. Use letters{also}.")
    if len(text) > MAX_LETTERS:
        raise InputError(f"{len(text)} letters are too many for the {name}. Give at most {MAX_LETTERS}.")
    return text
