import random
from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from strands_gui.games.gridogram.anneal import around_table, breaks
from strands_gui.games.gridogram.proof import Formula
from strands_gui.games.gridogram.search import Impossible, Prover
from strands_gui.games.gridogram.sizes import Size
from tests.games.gridogram.exhaustive import fits, small_quotes, words_walked


def proved(words, size, fixed):
    """The SAT solver's grid, or None if it rules one out."""
    prover = Prover(Formula(words, size, fixed))
    try:
        while (letters := prover.advance()) is None:
            pass
    except Impossible:
        return None
    return letters


def plain_breaks(word, letters, size):
    around = size.adjacency()
    routes = list(product(*([cell for cell, shown in enumerate(letters) if shown == letter] for letter in word)))
    jumps = [sum(b not in around[a] for a, b in pairwise(route)) for route in routes]
    traceable = any(not count and len(set(route)) == len(route) for route, count in zip(routes, jumps, strict=True))
    return 0 if traceable else max(min(jumps), 1)


@settings(max_examples=200)
@given(st.permutations("AABBCCDDEEFG"), st.text("ABCDEFG", min_size=1, max_size=6))
def test_the_annealers_cost_agrees_with_its_plain_twin(letters, word):
    size, text = Size(4, 3), np.array([ord(letter) - ord("A") for letter in word])
    places = np.array([sum(1 << cell for cell, shown in enumerate(letters) if shown == letter) for letter in "ABCDEFG"])
    cost = breaks(text, 0, len(word), places, around_table(size), np.zeros((len(word) + 1, 2), np.int64))
    assert cost == plain_breaks(word, letters, size)


def test_the_neighbour_table_covers_the_largest_grid():
    table = around_table(Size(6, 6))
    for cell, others in enumerate(Size(6, 6).adjacency()):
        assert table[cell // 9, 1 << cell % 9] == sum(1 << other for other in others)


@settings(max_examples=200)
@given(small_quotes(), st.sampled_from([Size(2, 2), Size(3, 2), Size(4, 2)]), st.data())
def test_the_formula_agrees_with_exhaustive_search(words, size, data):
    given_letters = data.draw(st.dictionaries(st.integers(0, size.cells - 1), st.sampled_from("ABZ"), max_size=2))
    fixed = [given_letters.get(cell, "") for cell in range(size.cells)]
    letters = proved(words, size, fixed)
    assert (letters is not None) == fits(words, size, fixed)
    if letters:
        assert fits(words, size, [letter or "." for letter in letters])
        assert all(letters[cell] == letter for cell, letter in given_letters.items())


@pytest.mark.parametrize("size", [Size(3, 3), Size(4, 3), Size(4, 4)])
def test_the_formula_never_rules_out_a_grid_that_exists(size):
    chance = random.Random(size.cells)
    for _ in range(15):
        letters = list("ABCDEFGHIJKLMNOP"[: size.cells])
        for _ in range(chance.randint(0, 2)):
            letters[chance.randrange(size.cells)] = chance.choice(letters)
        assert proved(sorted(set(words_walked(letters, size, chance, 30, 4))), size, [""] * size.cells)
