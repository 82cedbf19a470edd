"""With no list: the words that were more likely put in the grid than formed by chance."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.grid import Cell, Rows
from strands_gui.core.job import Job
from strands_gui.core.languages import ENGLISH, Language, off_tiles
from strands_gui.games.word_search.puzzle import DIRECTIONS, MAX_SIDE, Placed, step_of
from strands_gui.games.word_search.rays import Rays
from strands_gui.words.lists.commonest import commonest
from strands_gui.words.lists.vocabulary import Vocabulary

_SHORTEST = 3
_CHANCE_LENGTH, _TELLING_LETTERS = 4, 8  # letters beyond such a length tell a language, and so many tell it well
_CELLS_A_WORD = 13  # as a typical sheet has it
_LEAST_PROBABILITY, _SURE = 0.5, 0.9
_FEWEST_FOR_A_THEME = 2
_USUAL_LIKENESS, _THEME_SLOPE, _THEME_GAINS = 0.25, 12, (0.3, 20)
_FREQUENCY_POWER = 0.7  # a list favours familiar words, but less than running text does
_FAMILIAR_ZIPF = 4.2  # words more frequent than this are no likelier on a list
_RARE_WORD_WEIGHT = 0.1
# Of the planted words, about so many run in each of DIRECTIONS; the grid's own words then tell more.
_USUAL_DIRECTIONS = dict(zip(DIRECTIONS, (1.2, 1.0, 0.5, 0.3, 0.3, 0.3, 0.2, 0.2), strict=True))
_CROSSING_ODDS = 0.4  # for each cell that a word shares with a likelier one

Step = tuple[int, int]


def planted_words(rays: Rays, cells: int, vocabulary: Vocabulary, job: Job) -> list[Placed]:
    """Likeliest first. A second pass knows which directions this grid's maker used, and what its theme is."""
    odds = _odds(rays, cells, vocabulary, job)
    first = [placed for placed in _chosen(odds, Counter()) if placed.probability > _SURE]
    gains = _theme_gains([placed.word for placed in odds], [placed.word for placed in first], vocabulary)
    odds = {placed: value * gain for (placed, value), gain in zip(odds.items(), gains, strict=True)}
    return _chosen(odds, Counter(step_of(placed.path) for placed in first))


def count_sure_words(rays: Rays, cells: int, vocabulary: Vocabulary) -> int:
    return sum(placed.probability > _SURE for placed in _chosen(_odds(rays, cells, vocabulary, Job()), Counter()))


def fit_of_grid(rows: Rows, language: Language) -> float:
    """Towards 1 as the grid holds more of the language's commonest words, of lengths that chance seldom gives."""
    words = commonest(language).words
    found = {words[place] for _, place in words_on(Rays(rows, language), words, Job())}
    evidence = sum(max(len(word) - _CHANCE_LENGTH, 0) for word in found if not any(word in o != word for o in found))
    return 1 - math.exp(-evidence / _TELLING_LETTERS)


def _odds(rays: Rays, cells: int, vocabulary: Vocabulary, job: Job) -> dict[Placed, float]:
    """For each word in the grid, the odds that it was planted, from its letters alone."""
    room = np.array([rays.room_for(length) for length in range(MAX_SIDE + 2)])  # a small grid is given short words
    weights, odds = _list_weights(vocabulary) * room[vocabulary.lengths.clip(max=MAX_SIDE + 1)], {}
    shares = weights / (weights.sum() or 1)
    for ray, place, spelt in _spelt_on(rays, vocabulary.words, job):
        placed = Placed(vocabulary.words[place], rays.path(ray, len(spelt)))
        odds[placed] = cells / _CELLS_A_WORD * shares[place] / rays.accidents(spelt)
    return odds


def _theme_gains(words: Sequence[str], sure: Sequence[str], vocabulary: Vocabulary) -> list[float]:
    """How many times likelier each word is for its likeness in meaning to the sure ones. Meanings are English."""
    from strands_gui.words.model.meaning import load_meaning, unit

    if len(sure) < _FEWEST_FOR_A_THEME or vocabulary.language is not ENGLISH:
        return [1.0] * len(words)
    meaning = load_meaning()
    vectors = meaning.topics(np.array([next(iter(meaning.entries_in(word)), -1) for word in words]))
    likeness = vectors @ unit(vectors[np.isin(words, sure)].mean(axis=0))
    gains: list[float] = np.exp(_THEME_SLOPE * (likeness - _USUAL_LIKENESS)).clip(*_THEME_GAINS).tolist()
    return gains


def words_on(rays: Rays, words: Sequence[str], job: Job) -> Iterator[tuple[int, int]]:
    """Each ray that starts with a word, and the word's place in the list."""
    return ((ray, place) for ray, place, _ in _spelt_on(rays, words, job))


def _spelt_on(rays: Rays, words: Sequence[str], job: Job) -> Iterator[tuple[int, int, str]]:
    for ray, text in enumerate(rays.texts()):
        if job.out_of_time():
            return
        for length in range(_SHORTEST, len(text) + 1):
            place = bisect_left(words, start := off_tiles(text[:length]))
            if place == len(words) or not words[place].startswith(start):
                break
            if words[place] == start:
                yield ray, place, text[:length]


def _chosen(odds: dict[Placed, float], seen: Counter[Step]) -> list[Placed]:
    """The likeliest words in turn, each unless it runs along one already taken."""
    total = seen.total() + sum(_USUAL_DIRECTIONS.values())
    favour = {step: len(DIRECTIONS) * (seen[step] + usual) / total for step, usual in _USUAL_DIRECTIONS.items()}
    odds = {placed: value * favour[step_of(placed.path)] for placed, value in odds.items()}
    chosen: dict[str, Placed] = {}
    used: set[Cell] = set()
    for placed in sorted(odds, key=odds.__getitem__, reverse=True):
        value = odds[placed] * _CROSSING_ODDS ** len(used.intersection(placed.path))
        probability = value / (1 + value)
        if probability < _LEAST_PROBABILITY or placed.word in chosen:
            continue
        if not any(_runs_along(placed, other) for other in chosen.values()):
            chosen[placed.word] = Placed(placed.word, placed.path, probability=float(probability))
            used.update(placed.path)
    return sorted(chosen.values(), key=lambda placed: -placed.probability)


def _runs_along(a: Placed, b: Placed) -> bool:
    return 2 * len(set(a.path).intersection(b.path)) >= min(len(a.path), len(b.path))


@lru_cache(maxsize=2)
def _list_weights(vocabulary: Vocabulary) -> NDArray[np.float64]:
    """How likely each word is to be on a puzzle's list, against the others."""
    zipf = np.minimum(vocabulary.facts["zipf"].astype(float), _FAMILIAR_ZIPF)
    weights = 10 ** (_FREQUENCY_POWER * zipf) * np.where(vocabulary.common, 1, _RARE_WORD_WEIGHT)
    weights[vocabulary.offensive | vocabulary.informal] = 0
    return weights
