import pytest
from hypothesis import given
from hypothesis import strategies as st

from strands_gui.core.languages import ENGLISH
from strands_gui.core.text import content_lines, decode, printable

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("text", ["BANA\r\nNAIT\r\n", "AB/CD", "café\nnaïve\nrésumé\n", "It’s a “quote”"])
def test_every_encoding_gives_the_same_text(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_valid_utf_8_is_never_taken_for_another_encoding():
    text = "word,count\n憾肚佛高,10\ntear,7\ncafé,3\nzebra,2\n"
    assert decode(text.encode()) == text


@pytest.mark.parametrize(
    ("text", "letters"), [("They’re great", "THEYREGREAT"), ("café", "CAFE"), ("cafe\u0301", "CAFE"), ("Æon", "AEON")]
)
def test_words_are_spelt_as_the_games_spell_them(text, letters):
    assert ENGLISH.word(text) == letters


def test_blank_lines_comments_and_invisible_marks_say_nothing():
    assert content_lines("\ufeff# note\r\n\r\n A\u00a0B \r,,,\nC\u200b\n\x1a") == ["A B", "C"]


@given(st.text())
def test_printable_text_holds_nothing_that_a_terminal_obeys(text):
    assert printable(text).isprintable()
