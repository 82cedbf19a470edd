"""Words on the draft's theme that would bring it nearer to filling the board."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice

import numpy as np

from strands_gui.core.text import letters_only
from strands_gui.games.strands.maker.draft import FEWEST_LETTERS, Draft, lies_within
from strands_gui.words.model.lexicon import Indices, Reals, Trait
from strands_gui.words.model.meaning import load_meaning, unit

MOST_SUGGESTIONS = 6
_UNWANTED = Trait.RUDE | Trait.ABBREVIATION | Trait.APOSTROPHE | Trait.VARIANT | Trait.PHRASE | Trait.INFLECTED
_LEAST_ZIPF, _RAREST_LEVEL = 2.3, 50
_CLUE_WEIGHT = 0.4  # a clue is often a pun
_FORM_WEIGHT = 0.1  # for being a plural, or a name, when the other words are
_CONSIDERED = 150  # words further down are seldom on the theme
_SAME_STEM = 5  # first letters in common


@dataclass(frozen=True)
class WordOffer:
    word: str
    replaces: str = ""  # one of the draft's words, as it was typed
    fills: bool = False  # the board is then full


def suggestions(draft: Draft) -> list[WordOffer]:
    """Those that fill the board come first. Where no added word could, one is offered in place of another."""
    if draft.missing == 0:
        return []
    offers = [offer for word in islice(_on_theme(draft), _CONSIDERED) if (offer := _offer(draft, word))]
    return sorted(offers[:MOST_SUGGESTIONS], key=lambda offer: (not offer.fills, bool(offer.replaces)))


def _offer(draft: Draft, word: str) -> WordOffer | None:
    left = draft.missing - len(word)
    if left == 0 or left >= FEWEST_LETTERS:
        return WordOffer(word, fills=left == 0)
    swaps = (old for old in reversed(draft.words) if left + len(letters_only(old)) == 0)
    old = next(swaps, "") if draft.missing < FEWEST_LETTERS else ""
    return WordOffer(word, old, fills=True) if old else None


def _on_theme(draft: Draft) -> Iterator[str]:
    """Best first, without any that would clash with the draft's words or repeat one in another form."""
    entries, lexicon = _familiar()[0], load_meaning().lexicon
    if (scores := _scores(draft)) is None:
        return
    taken = [*filter(None, draft.spellings), *map(letters_only, f"{draft.spangram} {draft.clue}".split())]
    taken = [word for word in taken if len(word) >= FEWEST_LETTERS]
    for entry in entries[np.argsort(-scores)]:
        word = lexicon.word(entry)
        if len(word) >= FEWEST_LETTERS and not any(_clash(word, other) for other in taken):
            taken.append(word)
            yield word


def _clash(word: str, other: str) -> bool:
    return lies_within(word, other) or lies_within(other, word) or word[:_SAME_STEM] == other[:_SAME_STEM]


def _scores(draft: Draft) -> Reals | None:
    """How well each familiar word goes with the draft, or None while the lexicon knows none of it."""
    meaning, (entries, topics, kinds) = load_meaning(), _familiar()
    words = np.array([entry for text in draft.words for entry in meaning.entries_in(text)], np.int64)
    spangram, clue = (np.array(meaning.entries_in(text), np.int64) for text in (draft.spangram, draft.clue))
    topic = _mean_topic(spangram) + _CLUE_WEIGHT * _mean_topic(clue) + np.sqrt(len(words)) * _mean_topic(words)
    if not topic.any():
        return None
    scores = topics @ unit(topic)
    if len(words):
        scores += kinds @ unit(meaning.kinds(words).sum(axis=0))
    for trait in (Trait.PLURAL, Trait.NAME, Trait.ING):
        share = meaning.lexicon.has(words, trait).sum() / max(len(words), 1)
        scores -= _FORM_WEIGHT * np.abs(meaning.lexicon.has(entries, trait) - share)
    return scores


def _mean_topic(entries: Indices) -> Reals:
    meaning = load_meaning()
    return unit(meaning.weights(entries) @ meaning.topics(entries))


@cache
def _familiar() -> tuple[Indices, Reals, Reals]:
    """The entries that a friend would know, and their two vectors."""
    meaning = load_meaning()
    lexicon, every = meaning.lexicon, np.arange(len(meaning.lexicon.texts))
    known = (lexicon.zipf[every] >= _LEAST_ZIPF) & (lexicon.level[every] <= _RAREST_LEVEL)
    entries = every[known & ~lexicon.has(every, _UNWANTED)]
    return entries, meaning.topics(entries), meaning.kinds(entries)
