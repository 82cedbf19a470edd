from collections import Counter
from itertools import permutations, product
from math import prod

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from strands_gui.core.job import Job
from strands_gui.games.wordscapes import fills
from strands_gui.games.wordscapes.crossword import slots_of
from strands_gui.games.wordscapes.fills import fills_of
from strands_gui.games.wordscapes.order import swipe_order

WORDS = ["".join(letters) for letters in product("AB", repeat=3)]
LAYOUTS = [("###", "#..", "#.."), ("###", "#.#", "###"), ("A##", ".#.", "###"), ("###", "...", "#B#")]


def plain_fills(slots, odds):
    """The probability of every way to put distinct words in the slots."""
    weights = {}
    for choice in permutations(range(len(WORDS)), len(slots)):
        placed = [(slot, WORDS[index]) for slot, index in zip(slots, choice, strict=True)]
        letters = {pair for slot, word in placed for pair in zip(slot.cells, word, strict=True)}
        if len(letters) == len(dict(letters)) and all(slot.fits(word) for slot, word in placed):
            weights[choice] = prod(odds[index] for index in choice)
    return {choice: weight / sum(weights.values()) for choice, weight in weights.items()}


def test_slots_are_the_runs_across_and_down():
    slots = slots_of(("C##.", "#.#", "#..#"))
    assert Counter(slot.pattern for slot in slots) == {"C##": 2, "##": 1}
    assert {slot.cells for slot in slots} == {((0, 0), (0, 1), (0, 2)), ((0, 0), (1, 0), (2, 0)), ((0, 2), (1, 2))}


@given(st.sampled_from(LAYOUTS), st.lists(st.floats(1, 20), min_size=8, max_size=8))
def test_fills_are_as_likely_as_brute_force_finds(layout, odds):
    slots = slots_of(layout)
    found = fills_of(slots, WORDS, np.array(odds), Job(600))
    chances = dict(zip(map(tuple, found.choices.tolist()), found.weights, strict=True))
    expected = plain_fills(slots, odds)
    assert {choice: chances[choice] for choice in expected} == pytest.approx(expected, abs=1e-3)


def test_a_sample_of_the_fills_keeps_each_words_chance(monkeypatch):
    slots, odds = slots_of(("###", "...", "###", "...", "###")), np.arange(1.0, 9)
    every = fills_of(slots, WORDS, odds, Job(600))
    monkeypatch.setattr(fills, "MOST_FILLS", 120)
    sample = fills_of(slots, WORDS, odds, Job(600))
    assert len(sample.weights) <= 120 < len(every.weights)
    assert sample.weights @ sample.presence(8) == pytest.approx(every.weights @ every.presence(8), abs=0.08)


def test_words_that_stand_or_fall_together_stay_together():
    present = np.array([[1, 0, 1, 0], [0, 1, 0, 1]], bool)
    order = swipe_order(present, np.array([0.5, 0.5]), np.arange(4.0))
    assert set(order[:2]) in ({0, 2}, {1, 3})
