import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from strands_gui.core.grid import neighbours
from strands_gui.core.job import Job, Options
from strands_gui.words.grid import trails
from strands_gui.words.grid.trails import trace, words_on_grid
from strands_gui.words.lists.play import vocabulary
from tests.words.plain import ABC_WORDS, grids, job_ending, listed, plain_words, spellings

WORD_LISTS = st.just(ABC_WORDS) | st.lists(st.text("ABC", min_size=1, max_size=8), min_size=1, max_size=30)


def force(patch, search):
    """Send every grid to one search. In slices of three steps the large one is always stuck, and traces singly."""
    if search != "small":
        patch.setattr(trails, "_small_search", lambda: lambda *_: (False, None))
    if search == "stuck":
        patch.setattr(trails, "STEPS_A_SLICE", 3)


@pytest.mark.parametrize("search", ["small", "large", "stuck"])
@given(grids(), WORD_LISTS, st.integers(1, 4))
def test_each_search_agrees_with_its_plain_twin(search, rows, words, shortest):
    with pytest.MonkeyPatch.context() as patch:
        force(patch, search)
        found = words_on_grid(rows, listed(words), shortest, Job(600))
    assert set(found) == {word for word in plain_words(rows, words) if len(word) >= shortest}
    assert all(word in spellings(rows, trail) for word, trail in found.items())


@given(grids())
def test_a_word_is_traced_exactly_when_it_is_there(rows):
    paths = {word: path for word in ABC_WORDS if (path := trace(rows, word))}
    assert set(paths) == plain_words(rows, ABC_WORDS)
    assert all(word in spellings(rows, path) for word, path in paths.items())


@pytest.mark.parametrize(("height", "width"), [(4, 4), (7, 9), (8, 8), (1, 70)])
def test_english_boards_on_both_sides_of_63_letters(height, width):
    chance, english = random.Random(height), vocabulary(Options())
    rows = tuple(tuple(chance.choices("EEAIOTNSRLDHUCMPGBYWKVXZJQ", k=width)) for _ in range(height))
    found = words_on_grid(rows, english, 2, Job(600))
    letters = {tile for row in rows for tile in row}
    assert set(found) == plain_words(rows, [word for word in english.words if letters.issuperset(word)])


def test_a_tray_with_too_many_paths_still_gives_every_word():
    words = ["E" * length for length in range(1, 20)]
    assert set(words_on_grid((("E",) * 4,) * 4, listed(words), 1, Job(600))) == set(words[:16])


def test_a_word_that_is_nearly_everywhere_does_not_blow_up():
    rows = (("X", *"E" * 29), *(("E",) * 30,) * 29)
    there, absent = ["E" * 40, "E" * 25 + "X", "X" + "E" * 60], ["E" * 25 + "XX", "E" * 20 + "XEEEX"]
    job, checks = job_ending(5_000)  # the tracer checks at every step
    assert set(words_on_grid(rows, listed(there + absent), 1, job)) == set(there)
    assert len(checks) <= 5_000


def test_holes_alone_hold_no_word():
    assert words_on_grid((("", ""),), listed(["A"]), 1, Job()) == {}
    assert trace((("", ""),), "A") is None


@pytest.mark.parametrize(("side", "count"), [(2, 64), (3, 10_305), (4, 12_029_640)])
def test_the_adjacency_gives_the_known_number_of_paths(side, count):
    cells = [(r, c) for r in range(side) for c in range(side)]
    around = [[cells.index(other) for other in neighbours(cell, side, side)] for cell in cells]
    ending, total = {(cell, 1 << cell): 1 for cell in range(len(cells))}, 0  # paths by last cell and cells used
    while ending:
        total += sum(ending.values())
        shorter, ending = ending, {}
        for (last, used), ways in shorter.items():
            for cell in around[last]:
                if not used >> cell & 1:
                    ending[cell, used | 1 << cell] = ending.get((cell, used | 1 << cell), 0) + ways
    assert total == count
