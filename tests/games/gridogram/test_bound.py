import random
from collections import Counter
from string import ascii_uppercase

import pytest
from hypothesis import given

from strands_gui.games.gridogram.bound import fewest_copies, lower_bound
from strands_gui.games.gridogram.quote import quote_words
from strands_gui.games.gridogram.sizes import Size
from tests.games.gridogram.exhaustive import fits, small_quotes, words_walked

FIVE_BETWEEN = ["EFO", "ERO", "ENO", "EVO", "EWO"]


def test_the_letters_that_single_words_need():
    bound = lower_bound(quote_words("Little cats sleep all summer"))
    assert (bound.cells, bound.letters, bound.offenders) == (15, "ACEEILLMMPRSTTU", frozenset())


def test_a_letter_with_more_than_eight_neighbours():
    bound = lower_bound(quote_words("Banks send one hungry ant into snow"))
    assert (len(bound.letters), bound.cells, bound.offenders) == (16, 17, {"N"})
    assert "at most 8 neighbours, so N needs 2 cells" in bound.reasons[1]


def test_five_letters_between_two():
    bound = lower_bound(FIVE_BETWEEN)
    assert (len(bound.letters), bound.cells, bound.offenders) == (7, 8, {"E", "O"})
    assert "share at most 4 neighbours" in bound.reasons[1]
    assert lower_bound(FIVE_BETWEEN[:4]).cells == 6


def test_a_repeated_letter_is_not_counted_twice():
    words = ["EE", *FIVE_BETWEEN]
    assert lower_bound(words).cells == 8
    assert fits(words, Size(4, 3), most_letters=8)


def test_exhaustive_search_agrees_that_five_letters_between_two_force_one_more_cell():
    assert not fits(FIVE_BETWEEN, Size(5, 5), most_letters=7)
    assert fits(FIVE_BETWEEN, Size(3, 3), most_letters=8)


@given(small_quotes(most=4))
def test_exhaustive_search_never_beats_the_bound(words):
    assert not fits(words, Size(3, 2), most_letters=lower_bound(words).cells - 1)


@pytest.mark.parametrize(
    "quote",
    [
        "EFO ERO ENO EVO EW WO",
        "EF FO ER RO EN NO EV VO EW WO",
        "EFOR ERO ENO OVE WE WO",
    ],
)
def test_the_bound_holds_where_separate_words_make_the_shared_neighbours(quote):
    bound = lower_bound(quote.split())
    assert bound.cells == 8
    assert not fits(quote.split(), Size(4, 4), most_letters=7)


@pytest.mark.parametrize("size", [Size(3, 3), Size(4, 4), Size(5, 5)])
def test_no_grid_beats_the_bound_of_its_own_words(size):
    """Many words from grids with few repeats drive each rule to its limit, whichever copy a word passes through."""
    chance, raised = random.Random(size.cells), 0
    for _ in range(150):
        letters = list(ascii_uppercase[: size.cells])
        for _ in range(chance.randint(0, 4)):
            letters[chance.randrange(size.cells)] = chance.choice([*letters, ""])
        words = words_walked(letters, size, chance, chance.choice([20, 200]), chance.choice([2, 3, 5]))
        bound = lower_bound(words)
        assert bound.cells <= sum(map(bool, letters))
        assert fewest_copies(words) <= Counter(letters)
        raised += bound.cells > len(bound.letters)
    assert raised
