"""English words that go with a theme, by their meaning."""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from strands_gui.core.languages import ENGLISH
from strands_gui.games.making.decency import rude_words
from strands_gui.words.model.lexicon import Indices, Reals, Trait
from strands_gui.words.model.meaning import load_meaning, unit

_UNWANTED = Trait.RUDE | Trait.ABBREVIATION | Trait.APOSTROPHE | Trait.VARIANT | Trait.PHRASE | Trait.INFLECTED
_LEAST_ZIPF, _RAREST_LEVEL = 2.3, 50
_CLUE_WEIGHT = 0.4  # a clue is often a pun
_FORM_WEIGHT = 0.1  # for being a plural, or a name, when the other words are
_SAME_STEM = 5  # first letters in common
_SHORTEST = 4


def words_on_theme(theme: str, clue: str, words: Sequence[str]) -> Iterator[str]:
    """Best first, without any that would clash with those given or repeat one in another form."""
    entries, lexicon = _familiar()[0], load_meaning().lexicon
    if (scores := _scores(theme, clue, words)) is None:
        return
    given = map(ENGLISH.word, (theme, *words, *f"{theme} {clue}".split()))
    taken = [word for word in given if len(word) >= _SHORTEST]
    for entry in entries[np.argsort(-scores, kind="stable")]:
        word = lexicon.word(entry)
        if len(word) >= _SHORTEST and word not in rude_words(ENGLISH) and not any(_clash(word, old) for old in taken):
            taken.append(word)
            yield word


def _clash(word: str, other: str) -> bool:
    short, long = sorted((word, other), key=len)
    return short in long or short[::-1] in long or word[:_SAME_STEM] == other[:_SAME_STEM]


def _scores(theme: str, clue: str, given: Sequence[str]) -> Reals | None:
    """How well each familiar word goes with them, or None while the lexicon knows none of them."""
    meaning, (entries, topics, kinds) = load_meaning(), _familiar()
    words = np.array([entry for text in given for entry in meaning.entries_in(text)], np.int64)
    named, hinted = meaning.topic_of(theme), meaning.topic_of(clue)
    topic = named + _CLUE_WEIGHT * hinted + np.sqrt(len(words)) * meaning.mean_topic(words)
    if not topic.any():
        return None
    scores = topics @ unit(topic)
    if len(words):
        scores += kinds @ unit(meaning.kinds(words).sum(axis=0))
    for trait in (Trait.PLURAL, Trait.NAME, Trait.ING):
        share = meaning.lexicon.has(words, trait).sum() / max(len(words), 1)
        scores -= _FORM_WEIGHT * np.abs(meaning.lexicon.has(entries, trait) - share)
    return scores


@cache
def _familiar() -> tuple[Indices, Reals, Reals]:
    """The entries that a friend would know, and their two vectors."""
    meaning = load_meaning()
    lexicon, every = meaning.lexicon, np.arange(len(meaning.lexicon.texts))
    known = (lexicon.zipf[every] >= _LEAST_ZIPF) & (lexicon.level[every] <= _RAREST_LEVEL)
    entries = every[known & ~lexicon.has(every, _UNWANTED)]
    return entries, meaning.topics(entries), meaning.kinds(entries)
