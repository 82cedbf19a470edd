"""The words that a puzzle may be built on: those that nearly everyone knows, and that make nobody blush."""

from collections.abc import Mapping
from functools import lru_cache

from strands_gui.core.errors import InputError
from strands_gui.core.languages import ENGLISH, Language
from strands_gui.core.text import capitals, shortened
from strands_gui.games.making.decency import rude_words

LEAST_ZIPF = (4.0, 3.5, 3.0)  # by level. At 3, a word comes once in a million
_SHORTEST, _SHORT_ZIPF = 3, 4.0
_LEAST_FAMILIARITY = 0.7  # leaves out most scraps and loans, which are frequent but which no game takes


@lru_cache(maxsize=2)
def familiar_words(language: Language) -> Mapping[str, float]:
    """In alphabetical order, each with its Zipf frequency."""
    from strands_gui.words.lists.facts import Mark
    from strands_gui.words.lists.play import built_in

    rude, listed = rude_words(language), built_in(language)
    facts, doubtful = listed.facts, Mark.NAME | Mark.CLIPPED | Mark.VARIANT | Mark.INFORMAL | Mark.RUDE
    is_known = listed.common & (facts["zipf"] >= min(LEAST_ZIPF)) & (facts["familiarity"] >= _LEAST_FAMILIARITY)
    places = (is_known & (facts["marks"] & doubtful.value == 0)).nonzero()[0]
    words = dict(zip((listed.words[place] for place in places), facts["zipf"][places].tolist(), strict=True))
    if language is not ENGLISH:  # its texts quote English, and its shortest words are often abbreviations
        english = zip(words.items(), built_in().facts_of(list(words))["zipf"].tolist(), strict=True)
        words = {
            word: zipf for (word, zipf), there in english if zipf > max(there, _SHORT_ZIPF * (len(word) <= _SHORTEST))
        }
    return {word: zipf for word, zipf in words.items() if len(word) >= _SHORTEST and capitals(word) not in rude}


def familiar_at(rank: int, language: Language) -> list[str]:
    return [word for word, zipf in familiar_words(language).items() if zipf >= LEAST_ZIPF[rank]]


def common_word(text: str, language: Language) -> str:
    """A word that the maker typed, if a player could be expected to find it."""
    from strands_gui.words.lists.play import built_in, is_offensive

    word, listed, named = language.word(text), built_in(language), f"“{shortened(text.strip())}”"
    if is_offensive(word, language):
        raise InputError(f"{named} is hidden from players as offensive. Choose another word.")
    if word not in listed or any(map(str.isdigit, text)):
        raise InputError(f"{named} is not in the {language.name} word list. Check its spelling, or the language.")
    if not listed.is_common(word):
        raise InputError(f"{named} is too rare for a player to find. Choose a commoner word.")
    return word
