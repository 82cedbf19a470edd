import numpy as np
import pytest

from strands_gui.core.languages import ENGLISH, LANGUAGES, Language
from strands_gui.games.wordscapes.odds import odds_of
from strands_gui.words.lists import packed
from strands_gui.words.lists.facts import OWN_WORD, UNKNOWN_WORD
from strands_gui.words.lists.play import built_in, is_offensive, written

OTHERS = [language for language in LANGUAGES.values() if language is not ENGLISH]
# Common words as they are written; names and abbreviations; offensive inflections; innocent words that are like those.
SAMPLES = {
    "es": ("CANCIÓN AÑOS TUVIERON BIBLIOTECAS", "BARCELONA DPTO", "COÑO JODIERON", "CONO FUELLE"),
    "de": ("STRAßE HÄUSERN GING KÜHLSCHRANK", "HAMBURG BZW", "ARSCHLÖCHER FICKTE", "MARSCH BARSCH"),
    "fr": ("ÉLÈVES FAISAIENT OEUF BIBLIOTHÈQUE", "TOULOUSE JANV", "SALOPES EMMERDAIT", "SALOPETTE CHIOT"),
    "nl": ("IJSJE LIEPEN IDEEËN ZIEKENHUIS", "UTRECHT VWO", "KLOOTZAKKEN NEUKTE", "NEGEREN SLETEN"),
    "it": ("CITTÀ ANDAVANO DIMMI BIBLIOTECHE", "FIRENZE XVIII", "STRONZI FOTTEVA", "STRONZIO INCULCARE"),
    "pt": ("CORAÇÃO FIZERAM ÔNIBUS AUTOCARRO", "CURITIBA ETC", "CARALHOS FODERAM", "CARVALHO CÁGADO"),
    "sv": ("IDÉ BÖCKERNA SPRANG SJUKHUSET", "GÖTEBORG USB", "FITTOR KNULLADE", "SLUT RÖVARE"),
    "pl": ("ŻÓŁTY KSIĄŻKAMI POSZLIŚMY", "GDAŃSK ITD", "KURWAMI JEBAŁ", "RUCH DUPLIKAT"),
}


def test_a_list_comes_back_as_it_was_packed(tmp_path, monkeypatch):
    monkeypatch.setattr(packed, "list_file", lambda language: tmp_path / "de.npz")
    facts = np.array([OWN_WORD, UNKNOWN_WORD, UNKNOWN_WORD, OWN_WORD])
    packed.pack(tmp_path / "de.npz", ["CAFÉ", "FUß", "FUSSEL", "FÜR"], facts, {"MIST", "DRECK"})
    arrays = packed.unpacked(LANGUAGES["de"])
    assert arrays["text"].tobytes().decode() == "CAFE\nFUSS\nFUSSEL\nFÜR"
    assert arrays["spellings"].tobytes().decode() == "CAFÉ\nFUß\n\n"
    assert arrays["offensive"].tobytes() == b"DRECK\nMIST"
    assert arrays["facts"].tolist() == facts.tolist()


def test_the_lists_together_are_small():
    assert sum(packed.list_file(language).stat().st_size for language in OTHERS) < 20e6


@pytest.mark.parametrize("language", OTHERS, ids=lambda language: language.code)
def test_a_list_is_plain_and_knows_its_words(language):
    listed = built_in(language)
    assert all(map(str.__lt__, listed.words, listed.words[1:]))
    assert language.spells("".join(listed.words))
    assert listed.lengths.min() == 2
    assert not (listed.common & (listed.offensive | listed.informal)).any()

    common, unlisted, offensive, innocent = map(str.split, SAMPLES[language.code])
    assert [written(word, language) for word in map(language.folded, common) if listed.is_common(word)] == common
    assert not [word for word in unlisted if word in listed]
    assert [word for word in offensive if is_offensive(word, language) and listed.is_offensive(word)] == offensive
    assert not [word for word in map(language.folded, innocent) if word not in listed or is_offensive(word, language)]


@pytest.mark.parametrize("language", [LANGUAGES["es"], Language("xx", "New", "New")], ids=["fitted", "new"])
def test_a_level_likelier_has_a_headword_than_its_plural_or_a_rare_word(language):
    headword, plural, rare = odds_of(built_in(LANGUAGES["es"]).facts_of(["MESA", "MESAS", "MESNADERO"]), language)
    assert headword > plural > rare > 0
