import pytest

from strands_gui.core.errors import InputError
from strands_gui.games.gridogram.quote import essential_words, quote_words


@pytest.mark.parametrize(
    ("quote", "words"),
    [
        ("Don’t say “can't”!", "DONT SAY CANT"),
        ("Naïve cafe\u0301 œuvre", "NAIVE CAFE OEUVRE"),
        ("Wait—no – yes - well--maybe…so", "WAIT NO YES WELL MAYBE SO"),
        ("A well-known co‑op", "A WELLKNOWN COOP"),
    ],
)
def test_marks_and_accents(quote, words):
    assert quote_words(quote) == words.split()


@pytest.mark.parametrize(
    ("quote", "message"),
    [("Room 101", "digits in '101'"), ("Say да", "letters of 'ДА'"), ("a " * 1001, "at most 2,000")],
)
def test_what_a_grid_cannot_hold_is_named(quote, message):
    with pytest.raises(InputError, match=message):
        quote_words(quote)


def test_a_word_within_another_needs_no_path_of_its_own():
    assert essential_words(["ON", "STONE", "NOT", "TEN", "STONE"]) == ["STONE", "TEN"]
