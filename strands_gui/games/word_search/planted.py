"""With no list: the words that were more likely put in the grid than formed by chance."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.grid import Cell
from strands_gui.core.job import Job
from strands_gui.games.word_search.puzzle import DIRECTIONS, Placed, step_of
from strands_gui.games.word_search.rays import Rays
from strands_gui.words.lists.vocabulary import Vocabulary

_SHORTEST = 3
_CELLS_A_WORD = 13  # as a typical sheet has it
_LEAST_PROBABILITY = 0.5
_FREQUENCY_POWER = 0.7  # a list favours familiar words, but less than running text does
_FAMILIAR_ZIPF = 4.2  # words more frequent than this are no likelier on a list
_RARE_WORD_WEIGHT = 0.1
# Of the planted words, about so many run in each of DIRECTIONS; the grid's own words then tell more.
_USUAL_DIRECTIONS = dict(zip(DIRECTIONS, (1.2, 1.0, 0.5, 0.3, 0.3, 0.3, 0.2, 0.2), strict=True))
_CROSSING_ODDS = 0.4  # for each cell that a word shares with a likelier one

Step = tuple[int, int]


def planted_words(rays: Rays, cells: int, vocabulary: Vocabulary, job: Job) -> list[Placed]:
    """Likeliest first. A second pass knows which directions this grid's maker used."""
    shares = _list_shares(vocabulary)
    odds = {}
    for ray, place in words_on(rays, vocabulary.words, job):
        word = vocabulary.words[place]
        odds[Placed(word, rays.path(ray, len(word)))] = cells / _CELLS_A_WORD * shares[place] / rays.accidents(word)
    first = _chosen(odds, Counter())
    return _chosen(odds, Counter(step_of(placed.path) for placed in first if placed.probability > 0.9))


def words_on(rays: Rays, words: Sequence[str], job: Job) -> Iterator[tuple[int, int]]:
    """Each ray that starts with a word, and the word's place in the list."""
    for ray, text in enumerate(rays.texts()):
        if job.out_of_time():
            return
        for length in range(_SHORTEST, len(text) + 1):
            place = bisect_left(words, start := text[:length])
            if place == len(words) or not words[place].startswith(start):
                break
            if words[place] == start:
                yield ray, place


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
def _list_shares(vocabulary: Vocabulary) -> NDArray[np.float64]:
    """The probability that a word on a puzzle's list is this one."""
    zipf = np.minimum(vocabulary.facts["zipf"].astype(float), _FAMILIAR_ZIPF)
    weights = 10 ** (_FREQUENCY_POWER * zipf) * np.where(vocabulary.common, 1, _RARE_WORD_WEIGHT)
    weights[vocabulary.offensive | vocabulary.informal] = 0
    return weights / weights.sum()
