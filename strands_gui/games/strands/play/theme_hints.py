"""Hints that rest on what the answers share: a nudge toward the theme, and the sense that a word has in it."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice

import numpy as np

from strands_gui.core.languages import ENGLISH
from strands_gui.games.strands.puzzle import Answer, Word
from strands_gui.words.definitions import TELLING_LETTERS, senses_of, senses_without
from strands_gui.words.model.lexicon import Indices, Reals, Trait
from strands_gui.words.model.meaning import load_meaning, unit

# Each is a likeness of topic vectors, from -1 to 1.
LEAST_AGREEMENT = 0.22  # of the spangram and the other answers. Below it they are names, or halves of phrases
LEAST_NEARNESS = 0.66  # of a nudge, to the spangram and the middling answer together
LEAST_SUPPORT = 0.2  # the same, to that answer alone: a spangram may be an idiom, as BOXING DAY is
NEAR_ENOUGH = 0.55  # to the spangram; any nearer is a synonym, which says no more
LEAST_FIT, LEAST_FIT_IF_ALONE = 0.4, 0.35  # of a sense to the theme
LEAST_LEAD = 0.08  # of that sense over the next
MOST_KINSHIP = (
    0.6  # of kind vectors: nearer than this to a word of the spangram, as BASKETBALL is to HOCKEY, is its rival
)
NUDGE_WORDS, MOST_TRIED = 2, 30
_UNFIT = Trait.NAME | Trait.RUDE | Trait.ABBREVIATION | Trait.PHRASE | Trait.INFLECTED


def likely_words(answer: Answer) -> tuple[Word, ...]:
    """Only these say what the theme is."""
    return tuple(word for word in answer.words if word.probability is None or word.probability >= 0.5)


@lru_cache(maxsize=8)
def nudge(answer: tuple[Word, ...], clue: str) -> str:
    """It holds no answer. Empty where the spangram and the other answers disagree, as it would then mislead."""
    words = list(islice(_near_the_theme(answer, clue), NUDGE_WORDS))
    said = " and ".join(f"“{word.lower()}”" for word in words)
    texts = (f"Think of {said}", said) if words else ()
    return next((text for text in texts if not any(each.word in ENGLISH.word(text) for each in answer)), "")


@lru_cache(maxsize=64)
def sense_in(word: str, answer: tuple[Word, ...]) -> str:
    """A definition that fits the other answers and gives none away. Empty if none fits, and for the spangram."""
    others = [each for each in answer if each.word != word]
    parts = Counter(sense.part for each in answer if not each.spangram for sense in senses_of(each.word)[:1])
    senses = [
        each for each in senses_without(word, [each.word for each in others]) if 3 * parts[each.part] >= parts.total()
    ]
    if not senses or not others or any(each.spangram for each in answer if each.word == word):
        return ""
    meaning = load_meaning()
    theme = unit(np.sum([(1 + each.spangram) * meaning.topic_of(each.text or each.word) for each in others], axis=0))
    fits = [_fit(sense.text, theme) for sense in senses]
    *_, second, best = sorted([0.0, *fits])
    least = max(LEAST_FIT, second + LEAST_LEAD) if senses_of(word)[1:] else LEAST_FIT_IF_ALONE
    if best < least:
        return ""
    # A rare sense is often wordier, and so seems nearer: DOCTOR is also a children's game of nurse and patient.
    nearest = fits.index(best)
    commonest = [sense.part for sense in senses].index(senses[nearest].part)
    return senses[commonest if fits[commonest] >= LEAST_FIT_IF_ALONE else nearest].text


def _fit(definition: str, theme: Reals) -> float:
    """By its two nearest words: the mean of all would be near to any theme."""
    meaning = load_meaning()
    entries = np.unique(np.array([-1, *meaning.entries_in(definition)]))
    return float(np.sort(meaning.topics(entries) @ theme * meaning.weights(entries) ** 0.5)[-2:].sum() / 2)


def _near_the_theme(answer: tuple[Word, ...], clue: str) -> Iterator[str]:
    """Plain nouns, the nearest first. One of the answers' own kind would pass for an answer, so it counts for less."""
    texts = [each.text or each.word for each in answer if not each.spangram]
    phrase = " ".join(each.text or each.word for each in answer if each.spangram)
    meaning = load_meaning()
    spangram, topics = meaning.topic_of(phrase), np.array([meaning.topic_of(text) for text in texts])
    if len(texts) < 3 or spangram @ unit(topics.sum(axis=0)) < LEAST_AGREEMENT:
        return
    nouns, noun_topics, noun_kinds = _plain_nouns()
    kind = unit(meaning.kinds(np.array(meaning.entries_in(" ".join(texts)), np.int64)).sum(axis=0))
    to_words, to_spangram = np.sort(noun_topics @ topics.T), noun_topics @ spangram
    scores = 1.6 * to_words[:, :-1].mean(axis=1) + 0.6 * np.minimum(to_spangram, NEAR_ENOUGH)
    scores += 0.03 * meaning.lexicon.zipf[nouns] - 0.15 * noun_kinds @ kind
    rivals = noun_kinds @ meaning.kinds(np.array(meaning.entries_in(phrase), np.int64)).T > MOST_KINSHIP
    scores[rivals.any(axis=1)] = -np.inf
    used = re.findall(r"\w{3,}", " ".join([clue.upper(), *(f"{each.word} {each.text}" for each in answer)]))
    for noun in np.argsort(-scores)[:MOST_TRIED]:
        word = meaning.lexicon.word(nouns[noun])
        if not any(word[:TELLING_LETTERS] in other or other[:TELLING_LETTERS] in word for other in used):
            if np.median(to_words[noun]) < max(LEAST_NEARNESS - to_spangram[noun], LEAST_SUPPORT):
                return
            used.append(word)
            yield word


@cache
def _plain_nouns() -> tuple[Indices, Reals, Reals]:
    """Their entries, topic vectors and kind vectors."""
    meaning = load_meaning()
    lexicon = meaning.lexicon
    known = np.flatnonzero((lexicon.zipf[:-1] >= 3.2) & (lexicon.zipf[:-1] < 5.7) & (lexicon.level[:-1] <= 35))
    nouns = known[lexicon.has(known, Trait.NOUN) & ~lexicon.has(known, _UNFIT)]
    return nouns, meaning.topics(nouns), meaning.kinds(nouns)
