import re

import numpy as np
import pytest

from strands_gui.core.job import Job, Options
from strands_gui.core.languages import ENGLISH
from strands_gui.words.grid.trails import words_on_grid
from strands_gui.words.lists.play import is_offensive, offensive_words, vocabulary
from strands_gui.words.model.lexicon import Trait, load_lexicon


def test_the_list_is_sorted_and_plain():
    words = vocabulary(Options()).words
    assert words == sorted(set(words))
    assert re.fullmatch("([A-Z]{2,} )+", " ".join(words) + " ")


@pytest.mark.parametrize("word", ["APP", "BLOG", "TECH", "EMOJI", "SELFIE", "PODCAST"])
def test_modern_words_are_listed(word):
    assert word in vocabulary(Options())


@pytest.mark.parametrize("word", ["LONDON", "SUSAN", "NASA", "MPH", "ETC", "HIGHSCHOOLTEACHER", "OFCOURSE", "DONT"])
def test_names_abbreviations_and_phrases_are_not(word):
    assert word not in vocabulary(Options())


def test_common_words_are_marked_apart():
    listed = vocabulary(Options())
    assert all(map(listed.is_common, ["HOUSE", "QUIET", "RUNNING"]))
    assert all(word in listed and not listed.is_common(word) for word in ["CECA", "QAT", "ETAERIO"])


def test_a_file_replaces_the_list_and_own_words_join_either(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("house\nzzyzx")
    mine = vocabulary(Options(wordlist=path, own_words=("QWERK", "HOUSE")))
    assert list(mine.words) == ["HOUSE", "QWERK", "ZZYZX"]
    assert mine.common.tolist() == [True, True, False]
    assert "QWERK" in vocabulary(Options(own_words=("QWERK",)))
    assert "QWERK" not in vocabulary(Options())


def test_words_that_only_frequency_lists_know_are_listed_as_informal():
    listed = vocabulary(Options())
    assert all(listed.informal[listed.index(word)] for word in ["WIFI", "CHEM", "MECHS", "STANS", "SLOMO"])
    assert "ZEN" in listed and "UMMED" in listed
    assert not any(word in listed for word in ["INTHE", "WASN", "RECIEVE", "HAHAHAH"])


def test_offensive_words_are_marked_with_their_inflections_and_never_common():
    listed = vocabulary(Options())
    assert all(map(is_offensive, ["SHIT", "SHITS", "BULLSHITTING", "WANKERS"]))
    assert not any(map(is_offensive, ["COCK", "SPICES", "SNIGGER", "RETARDANT", "PRICK", "SHIITAKE", "CHINK", "HOE"]))
    assert not (listed.common & listed.offensive).any()


def test_forms_of_a_slur_are_hidden_unless_they_have_an_everyday_sense():
    listed = vocabulary(Options())
    forms = ["FAGGED", "FAGGING", "JAPPED", "CHINKIER", "GYPPERS", "PAPISTRY", "SQUAWMEN", "WHORISHLY", "SKANKINGS"]
    assert all(map(listed.is_offensive, forms))
    innocent = ["JEWISH", "RETARDING", "SHATTERED", "TARDY", "MONGER", "JAPES", "SPIKED", "DARKER", "GYPSY", "HOMER"]
    assert not any(map(is_offensive, innocent))


def test_no_plural_of_a_hidden_word_is_shown():
    listed = vocabulary(Options())
    hidden = offensive_words()
    assert {word for word in listed.words if word in hidden} == set(np.array(listed.words)[listed.offensive])
    assert not [word for word in hidden if f"{word}S" in listed and f"{word}S" not in hidden]


def test_a_slur_that_only_a_players_list_has_is_hidden_too(tmp_path):
    (path := tmp_path / "words.txt").write_text("house\nragheads\nnegroes\nniggerish")
    mine = vocabulary(Options(wordlist=path, own_words=("PAKIS", "QWERK")))
    assert list(mine.only(~mine.offensive).words) == list(mine.only(mine.common).words) == ["HOUSE", "QWERK"]
    assert all(map(is_offensive, ["RAGHEADS", "NEGROES", "NIGGERISH", "PAKIS"]))


def test_the_strands_lexicon_calls_every_hidden_word_rude():
    lexicon = load_lexicon()
    texts = np.array(lexicon.texts.characters.tobytes().decode().split("\n"), object)
    polite = texts[~lexicon.has(np.arange(len(texts)), Trait.RUDE)]
    assert offensive_words().isdisjoint(map(ENGLISH.word, polite))


def test_part_of_a_list_finds_only_its_own_words_on_a_grid():
    listed = vocabulary(Options())
    rows = (tuple("CAT"), tuple("ERS"))
    found = words_on_grid(rows, listed, 3, Job())
    common = words_on_grid(rows, listed.only(listed.common), 3, Job())
    assert set(common) == set(filter(listed.is_common, found)) != set(found)


def test_a_newer_word_has_its_inflections():
    assert all(word in vocabulary(Options()) for word in ("TASED", "TASES", "TASING", "RETCONS", "COSPLAYING"))
