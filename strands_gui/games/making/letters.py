"""How often each letter of a language comes."""

from collections import Counter
from collections.abc import Mapping
from functools import cache

from strands_gui.core.languages import Language


@cache
def letter_odds(language: Language) -> Mapping[str, float]:
    """In the alphabet's order. A letter counts with all its accented forms."""
    from strands_gui.words.lists.commonest import letter_shares

    counts: Counter[str] = Counter()
    for written, share in letter_shares(language).items():
        for letter in language.word(written):
            counts[letter] += round(1e6 * share)
    return {letter: counts[letter] / counts.total() for letter in language.alphabet}
