import re
from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from strands_gui.core.errors import InputError
from strands_gui.core.job import Options
from strands_gui.core.languages import ENGLISH
from strands_gui.words.anagrams.letter_counts import counts_of, letter_index
from strands_gui.words.anagrams.query import Query, find_words
from strands_gui.words.lists.play import vocabulary
from tests.words.plain import ABC_WORDS, listed, within

QUERIES = st.builds(
    Query,
    st.text("ABC?", min_size=1, max_size=6),
    st.booleans(),
    st.integers(0, 2),
    st.text("ABC", max_size=2),
    st.just("") | st.text("AB..", max_size=5),
)


def english(*arguments, **keywords):
    return find_words(Query(*arguments, **keywords), vocabulary(Options()))


def answers(word, query):
    rack, blanks = Counter(query.letters.replace("?", "")) | Counter(query.must), query.letters.count("?")
    uses_all = within(rack, word) and len(word) >= rack.total() + blanks
    return (
        (Counter(word) - rack).total() <= blanks + query.extra
        and within(query.must, word)
        and (uses_all or not query.exact)
        and re.fullmatch(query.pattern or ".*", word)
    )


@settings(max_examples=150)
@given(QUERIES)
def test_any_query_agrees_with_brute_force(query):
    assert sorted(find_words(query, listed(ABC_WORDS))) == [word for word in ABC_WORDS if answers(word, query)]


@given(st.text("AEIOSTRNLQZ", max_size=6))
def test_a_rack_gives_the_permutations_that_are_words(rack):
    orders = {"".join(order) for size in range(len(rack)) for order in permutations(rack, size + 1)}
    assert sorted(english(rack)) == sorted(filter(vocabulary(Options()).__contains__, orders))


@given(st.text("ABCDEILMNORSTU", max_size=14))
def test_looking_up_and_scanning_agree(rack):
    index = letter_index(vocabulary(Options()))
    assert index.look_up(counts_of(rack, ENGLISH)).tolist() == index.scan(counts_of(rack, ENGLISH)).tolist()


def test_exact_anagrams():
    assert {"RATE", "TEAR", "TARE"} <= set(english("TRAE", exact=True))
    assert {len(word) for word in english("TRAE", exact=True)} == {4}
    assert set(english("tghor ilam", exact=True)) == {"ALGORITHM", "LOGARITHM"}


def test_a_pattern_needs_no_letters():
    words = english("", pattern="b..d")
    assert {"BIRD", "BOLD"} <= set(words)
    assert all(re.fullmatch("B..D", word) for word in words)
    assert english("DRIBS", pattern="B..D") == ["BIRD"]


def test_words_come_longest_first_and_then_commonest():
    words = english("TRAE")
    assert words[0] == "RATE"
    assert words == sorted(words, key=len, reverse=True)


def test_64_letters_are_allowed():
    rack = ("ETAOINSHRDLU" * 6)[:64]
    assert set(english(rack)) == {w for w in vocabulary(Options()).words if set(w) <= set(rack) and within(w, rack)}
    assert len(english("?" * 64)) == len(vocabulary(Options()).words)


@pytest.mark.parametrize(
    ("query", "message"),
    [
        (Query("A" * 65), "at most 64"),
        (Query("AB3"), "'3' cannot be in the letters"),
        (Query("AB", must="?"), "must-use"),
        (Query("AB", pattern="A+"), "pattern"),
        (Query("AB", extra=-1), "0 or more"),
    ],
)
def test_a_bad_query_is_explained(query, message):
    with pytest.raises(InputError, match=message):
        find_words(query, listed(["AB"]))
