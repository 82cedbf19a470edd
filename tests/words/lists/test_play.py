import re

import pytest

from strands_gui.core.job import Options
from strands_gui.words.lists.play import vocabulary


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
