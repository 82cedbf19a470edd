"""The ways to fill a crossword with distinct words, each as likely as the product of its words' odds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.grid import Cell
from strands_gui.core.job import Job
from strands_gui.core.languages import MOST_LETTERS
from strands_gui.games.wordscapes.crossword import Slot

Floats = NDArray[np.float64]

MOST_FILLS, _FEW_FILLS = 4000, 100
MOST_CANDIDATES = 200  # for one slot; no real wheel makes so many words of one length
UNKNOWN_ODDS = 1e-5  # of a word that is in no list. It agrees with any crossing, so every layout has a fill
_ANY = MOST_LETTERS  # the number of an unknown letter


@dataclass(frozen=True)
class Fills:
    """All the fills if they are few, else the likeliest and a weighted sample of the rest."""

    choices: NDArray[np.int32]  # a row for each fill, with a word's index for each slot; past the last for an unknown
    weights: Floats  # they sum to 1

    def presence(self, word_count: int) -> NDArray[np.bool_]:
        """Whether each fill has each word."""
        present = np.zeros((len(self.choices), word_count + 1), bool)
        np.put_along_axis(present, self.choices, True, axis=1)
        return present[:, :-1]


@dataclass(frozen=True)
class _Candidates:
    """The words that fit one slot, with the unknown word last."""

    words: NDArray[np.int32]
    letters: NDArray[np.uint8]
    odds: Floats


def fills_of(slots: Sequence[Slot], words: Sequence[str], odds: Floats, job: Job, roughly: bool = False) -> Fills:
    """Extend partial fills a slot at a time, thinning them by their weight times the promise of what is still open."""
    numbers = {letter: number for number, letter in enumerate(sorted(set().union(*words)))}
    by_pattern: dict[str, _Candidates] = {}
    for slot in slots:
        if slot.pattern not in by_pattern:
            job.out_of_time()  # a cancelled job stops here
            by_pattern[slot.pattern] = _candidates(slot, words, odds, numbers)
    candidates = [by_pattern[slot.pattern] for slot in slots]
    crossings = _crossings(slots)
    outlooks, promises = _look_ahead(candidates, crossings)
    random = np.random.default_rng(0)
    picks, chosen, weights = np.zeros((1, 0), np.int32), np.zeros((1, 0), np.int32), np.ones(1)
    for number, options in enumerate(candidates):
        extended = weights[:, None] * outlooks[number]
        for place, earlier, earlier_place in crossings[number]:
            shown = candidates[earlier].letters[picks[:, earlier], earlier_place]
            extended *= (_agreement(options.letters[:, place]) / promises[number, place][:, None])[shown]
        unused = np.ones((len(chosen), len(words) + 1), bool)
        np.put_along_axis(unused, chosen, False, axis=1)
        extended[:, :-1] *= unused[:, options.words[:-1]]
        kept, weights = _thin(extended.ravel(), _FEW_FILLS if roughly or job.out_of_time() else MOST_FILLS, random)
        parent, pick = np.divmod(kept.astype(np.int32), len(options.words))
        picks, chosen = np.column_stack([picks[parent], pick]), np.column_stack([chosen[parent], options.words[pick]])
    return Fills(chosen, weights)


def _candidates(slot: Slot, words: Sequence[str], odds: Floats, numbers: Mapping[str, int]) -> _Candidates:
    fitting = [index for index, word in enumerate(words) if odds[index] and slot.fits(word)]
    fitting = sorted(fitting, key=lambda index: -odds[index])[:MOST_CANDIDATES]
    spelt = ([numbers[letter] for letter in words[index]] for index in fitting)
    letters = np.array([*spelt, [_ANY] * len(slot.cells)], np.uint8)
    return _Candidates(np.array([*fitting, len(words)], np.int32), letters, np.append(odds[fitting], UNKNOWN_ODDS))


def _crossings(slots: Sequence[Slot]) -> list[list[tuple[int, int, int]]]:
    """For each slot, where earlier ones cross it: the place in it, the earlier slot, and the place in that."""
    owners: dict[Cell, tuple[int, int]] = {}
    crossings = []
    for number, slot in enumerate(slots):
        crossings.append([(place, *owners[cell]) for place, cell in enumerate(slot.cells) if cell in owners])
        owners |= {cell: (number, place) for place, cell in enumerate(slot.cells)}
    return crossings


def _look_ahead(
    candidates: list[_Candidates], crossings: list[list[tuple[int, int, int]]]
) -> tuple[list[Floats], dict[tuple[int, int], Floats]]:
    """Each candidate's odds times the promise of the later slots; and that promise, by slot, place and letter."""
    outlooks = [options.odds.copy() for options in candidates]
    promises = {}
    for number in reversed(range(len(candidates))):
        outlooks[number] = np.maximum(outlooks[number] / outlooks[number].max(), 1e-60)
        for place, earlier, earlier_place in crossings[number]:
            promise = _agreement(candidates[number].letters[:, place]) @ outlooks[number]
            promises[number, place] = promise
            outlooks[earlier] *= promise[candidates[earlier].letters[:, earlier_place]]
    return outlooks, promises


def _agreement(letters: NDArray[np.uint8]) -> Floats:
    """How well each letter that a crossing may show agrees with each of these. An unknown one does by chance."""
    shown = np.arange(_ANY + 1)[:, None]
    return np.where((shown == _ANY) | (letters == _ANY), 0.2, shown == letters)


def _thin(weights: Floats, most: int, random: np.random.Generator) -> tuple[NDArray[np.intp], Floats]:
    """At most so many distinct entries, reweighted without bias: Fearnhead and Clifford's resampling."""
    kept = np.flatnonzero(weights)
    weights = weights[kept] / weights.sum()
    if len(kept) <= most:
        return kept, weights
    ascending = np.sort(weights)
    levels = np.cumsum(ascending)[-most:] / np.arange(1, most + 1)
    level = levels[np.flatnonzero(ascending[-most:] <= levels)[-1]] if ascending[-most] <= levels[0] else levels[0]
    ticks = np.floor(np.cumsum(np.minimum(weights / level, 1)) + random.random())
    drawn = np.diff(ticks, prepend=0) > 0
    weights = np.maximum(weights[drawn], level)
    return kept[drawn], weights / weights.sum()
