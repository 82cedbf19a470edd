"""Which of the lines of print round a hive are the words found. A word left out costs less than one made up."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from strands_gui.core.picture import Phrase
from strands_gui.core.text import printed_word
from strands_gui.games.spelling_bee.puzzle import BeePuzzle

_OWN_TEXT = """enter delete shuffle submit reset clear erase hint hints help stats more menu today yesterday games play
share score rank rankings total points words answers settings subscribe login beginner good solid nice great amazing
genius awesome pangram queen"""
_OWN_WORDS = frozenset(_OWN_TEXT.upper().split())  # the game's buttons, ranks and praise, which a hive may well spell
_HALF_A_HIVE = 4.0  # in its capitals


def with_words_shown(puzzle: BeePuzzle, phrases: Iterable[Phrase]) -> BeePuzzle:
    in_order = sorted((each for each in phrases if not each.at_edge), key=lambda each: (round(each.top), each.left))
    return replace(puzzle, found=tuple(dict.fromkeys(word for each in in_order for word in _words_in(each, puzzle))))


def _words_in(phrase: Phrase, puzzle: BeePuzzle) -> Iterator[str]:
    """A line is one word of a list, or a strip of them, whose last may run out of sight."""
    tokens = [re.sub("^l(?=[^aeiouy])", "I", token) for token in re.split(r"[\s,]+", phrase.text.strip(" ,"))]
    right = phrase.left + phrase.width
    if len(tokens) == 1:
        is_being_typed = abs(phrase.left + right) / 2 < _HALF_A_HIVE and phrase.top < 0
        tokens = [] if is_being_typed or tokens[0].upper() in _OWN_WORDS else tokens
    words = [token if _is_a_word(token, puzzle) else "" for token in tokens]
    if phrase.cut_short or (len(tokens) > 1 and phrase.left < 0 and right > _HALF_A_HIVE):
        words = words[:-1]
    if 3 * sum(map(bool, words)) >= 2 * len(words):
        yield from (printed_word(word) for word in words if word)


def _is_a_word(token: str, puzzle: BeePuzzle) -> bool:
    """Rows of dots and bars are read as OOOO or IIIl."""
    is_spelt = token.isalpha() and (token.isupper() or token[1:].islower()) and not re.search(r"(?i)(.)\1\1", token)
    return is_spelt and not puzzle.broken_rule(printed_word(token))
