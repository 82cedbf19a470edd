import numpy as np
import pytest

from strands_gui.words.model.meaning import load_meaning


def entries(text):
    return np.array(load_meaning().entries_in(text))


@pytest.mark.parametrize("table", ["topics", "kinds"])
@pytest.mark.parametrize("text", ["violin cello carrot", "lemon lime tractor", "mallards geese pencils"])
def test_related_words_are_nearer(table, text):
    word, near, far = getattr(load_meaning(), table)(entries(text))
    assert word @ word == pytest.approx(1)
    assert word @ near > word @ far + 0.15


def test_a_set_phrase_means_what_its_words_do():
    phrase, near, far = load_meaning().topics(entries("snowleopards tiger spoon"))
    assert phrase @ near > phrase @ far + 0.15


def test_an_unknown_word_means_nothing():
    assert not load_meaning().topics(np.array([-1])).any()


def test_a_text_is_read_past_its_marks_and_unknown_words():
    meaning = load_meaning()
    found = meaning.entries_in("“They’re” xqzzk... 42 café!")
    assert [meaning.lexicon.word(entry) for entry in found] == ["THEYRE", "CAFE"]


def test_small_words_weigh_little():
    the, walrus = load_meaning().weights(entries("the walrus"))
    assert the < 0.1 < 0.9 < walrus


def test_words_of_one_class_share_a_rare_one():
    table, rarity = load_meaning().class_table(entries("oak elm spoon"))
    oak, elm, spoon = table
    assert (oak * elm * rarity).max() > (oak * spoon * rarity).max() + 1
