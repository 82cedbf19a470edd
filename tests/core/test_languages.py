import pickle
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from strands_gui.core.errors import InputError
from strands_gui.core.languages import LANGUAGES, MARKED_LETTERS, MOST_LETTERS, language_like, language_named
from strands_gui.core.text import as_printed, decode
from strands_gui.games.display import not_listed

ANY = st.sampled_from(list(LANGUAGES.values()))
TYPED = st.text(f"abSZ œ'-{MARKED_LETTERS}{MARKED_LETTERS.lower()}ẞ")


@pytest.mark.parametrize(
    ("code", "text", "word"),
    [
        ("en", "año", "ANO"),
        ("es", "cañón", "CAÑON"),
        ("es", "pingüino", "PINGUINO"),
        ("de", "Füße", "FÜSSE"),
        ("de", "FUẞ", "FUSS"),
        ("fr", "l’œuf, ça", "LOEUFCA"),
        ("nl", "ĳs één", "IJSEEN"),
        ("it", "città", "CITTA"),
        ("pt", "ação", "AÇAO"),
        ("sv", "åäö idé", "ÅÄÖIDE"),
        ("pl", "zażółć gęślą jaźń", "ZAŻÓŁĆGĘŚLĄJAŹŃ"),
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_each_language_keeps_its_own_letters_and_no_other_marks(code, text, word, form):
    assert LANGUAGES[code].word(unicodedata.normalize(form, text)) == word


@given(ANY, TYPED)
def test_printing_loses_nothing_that_folding_needs(language, text):
    assert language.word(as_printed(text)) == language.word(text) == language.word(language.word(text))


@given(ANY, TYPED, TYPED)
def test_words_sort_as_their_numbers_do_and_come_back_from_them(language, one, other):
    one, other = language.word(one), language.word(other)
    assert (one < other) == (language.numbers(one) < language.numbers(other))
    assert language.letters(language.numbers(one)) == one


def test_every_alphabet_fits_the_grid_search():
    assert max(len(language.alphabet) for language in LANGUAGES.values()) <= MOST_LETTERS


def test_a_language_is_found_by_code_locale_or_name_and_is_the_same_in_a_helper():
    names = ("es", "ES", "es_MX.UTF-8", "es-419", "Spanish", "español")
    assert {language_like(name) for name in names} == {LANGUAGES["es"]}
    assert pickle.loads(pickle.dumps(LANGUAGES["pl"])) is LANGUAGES["pl"]
    with pytest.raises(InputError, match=r"“tr” is not a language.*en, es"):
        language_named("tr")


@pytest.mark.parametrize("encoding", ["cp1250", "utf-8", "utf-16"])
@pytest.mark.parametrize("text", ["ręka", "KOŃ", "żółć\r\nśląsk\r\n", "ESMU\nIĘTO\nAPNŁ\nAAKM"])
def test_polish_is_read_as_windows_saves_it(text, encoding):
    assert decode(text.encode(encoding), LANGUAGES["pl"].code_page) == text


def test_a_refusal_names_a_language_that_is_not_english():
    assert not_listed("HEAR", LANGUAGES["pl"]) == "HEAR is not in the Polish word list"
    assert not_listed("HEAX", LANGUAGES["en"]) == "HEAX is not in the word list"
