"""How plausible some letters are as a wheel. A level nearly always has a word that uses them all."""

from functools import cache

from strands_gui.core.languages import ENGLISH, LANGUAGES
from strands_gui.words.lists.commonest import commonest
from strands_gui.words.lists.play import built_in
from strands_gui.words.lists.vocabulary import Vocabulary

COMMON_WORD, OTHER_WORD, NO_WORD = 1.0, 0.5, 0.03


def plausibility(letters: str) -> float:
    """Most if they spell a common English word, and less for a rare one or one in another of our languages."""
    if _spell(letters, commonest(ENGLISH)):
        return COMMON_WORD
    is_a_word = _spell(letters, built_in()) or any(_spell(letters, commonest(it)) for it in LANGUAGES.values())
    return OTHER_WORD if is_a_word else NO_WORD


def _spell(letters: str, words: Vocabulary) -> bool:
    return "".join(sorted(words.language.folded(letters))) in _anagrams(words, len(letters))


@cache
def _anagrams(words: Vocabulary, length: int) -> frozenset[str]:
    return frozenset("".join(sorted(word)) for word in words.words if len(word) == length)
