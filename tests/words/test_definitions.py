import random

import pytest

from strands_gui.words.definitions import gentle_definition, senses_of
from strands_gui.words.lists.play import built_in


def test_a_word_has_its_senses_with_the_commonest_first():
    first = senses_of("Dog")[0]
    assert first.part == "noun" and "genus Canis" in first.text


@pytest.mark.parametrize(("word", "stem"), [("MICE", "MOUSE"), ("HOPPED", "HOP"), ("BERRIES", "BERRY")])
def test_an_inflected_word_gives_its_stems_senses(word, stem):
    senses = senses_of(word)
    assert senses[0].stem == stem
    assert senses[0].text in [sense.text for sense in senses_of(stem)]


@pytest.mark.parametrize("word", ["", "ZZZZQ", "12", "../qx"])
def test_what_is_no_word_has_no_definition(word):
    assert gentle_definition(word) is None


def test_a_gentle_definition_never_holds_its_word():
    listed = built_in()
    words = [word for word, common in zip(listed.words, listed.common, strict=True) if common and word[0] in "BS"]
    texts = {word: gentle_definition(word) for word in sorted(random.Random(1).sample(words, 1500))}
    assert sum(map(bool, texts.values())) > 1300
    assert not [word for word, text in texts.items() if text and word in text.upper()]


@pytest.mark.parametrize("word", ["WORKLOAD", "WORKLOADS"])
def test_a_sense_with_two_spellings_is_given_once(word):
    assert len(senses_of(word)) == 1
