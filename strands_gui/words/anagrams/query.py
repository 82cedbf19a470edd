"""The words that some letters make, in any order."""

import math
import re
from dataclasses import dataclass

import numpy as np

from strands_gui.core.errors import InputError
from strands_gui.core.text import capitals
from strands_gui.words.anagrams.letter_counts import Counts, LetterIndex, Ranks, counts_of, letter_index
from strands_gui.words.filters import word_filter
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
    letters = _cleaned(query.letters, BLANK, "letters")
    must = counts_of(_cleaned(query.must, "", "must-use letters"))
    pattern = _cleaned(query.pattern, ANY_LETTER + ANY_LETTERS, "pattern")
    is_open = ANY_LETTERS in pattern
    fits = word_filter(f"{query.filter} {pattern}" if is_open else query.filter)
    if query.extra < 0:
        raise InputError(f"The number of extra letters is {query.extra}. Give 0 or more.")
    rack = np.maximum(counts_of(letters.replace(BLANK, "")), must)
    blanks = letters.count(BLANK)
    wild = blanks + query.extra
    if pattern and not letters:
        wild = LONGEST_WORD if is_open else len(pattern)

    index = letter_index(vocabulary)
    ranks = index.look_up(rack, whole=True) if query.exact and not wild else words_within(index, rack, wild)
    if query.exact:
        ranks = index.containing(ranks[index.lengths[ranks] >= rack.sum() + blanks], rack)
    if pattern and not is_open:
        ranks = _matching(index, ranks, pattern)
    ranks = index.containing(ranks, must)
    offensive = vocabulary.offensive[index.places[ranks]]
    words = index.words[np.concatenate([ranks[~offensive], ranks[offensive]])].tolist()
    return list(filter(fits, words)) if query.filter or is_open else words


def words_within(index: LetterIndex, rack: Counts, blanks: int = 0) -> Ranks:
    """The words that the rack and so many blanks can make, found by whichever method is quicker."""
    subsets = math.prod((rack + 1).tolist())
    if blanks or subsets * WORDS_PER_LOOK_UP > len(index.words):
        return index.scan(rack, blanks)
    return index.look_up(rack)


def _matching(index: LetterIndex, ranks: Ranks, pattern: str) -> Ranks:
    ranks = ranks[index.lengths[ranks] == len(pattern)]
    for place, letter in enumerate(pattern):
        if letter not in ANY_LETTER:
            ranks = index.with_letter_at(ranks, place, letter)
    return ranks


def _cleaned(text: str, signs: str, name: str) -> str:
    """The text in capitals without spaces, if it holds only letters and these signs."""
    text = "".join(capitals(text).split())
    if stray := re.search(f"[^A-Z{signs}]", text):
        also = f", and {signs[0]} for any letter" if signs else ""
        raise InputError(f"'{stray[0]}' cannot be in the {name}. Use A to Z{also}.")
    if len(text) > MAX_LETTERS:
        raise InputError(f"{len(text)} letters are too many for the {name}. Give at most {MAX_LETTERS}.")
    return text
