import numpy as np
import pytest

from strands_gui.core.errors import InputError
from strands_gui.words.grid.trie import NONE, find
from strands_gui.words.model import lexicon as module
from strands_gui.words.model.lexicon import STEP, Trait, load_lexicon


def entry(word):
    found = find(load_lexicon().trie, word)
    assert found != NONE
    return found


def test_the_entries_are_sorted_as_the_trie_needs():
    words = load_lexicon().texts.characters.tobytes().translate(None, b" '-").split()
    assert words == sorted(words)


def test_the_trie_and_the_texts_agree():
    lexicon = load_lexicon()
    assert all(entry(lexicon.word(index)) == index for index in range(0, len(lexicon.texts), 101))
    assert len(lexicon.zipf) == len(lexicon.level) == len(lexicon.traits) == len(lexicon.texts) + 1


@pytest.mark.parametrize(("word", "text"), [("ICECREAM", "ICE CREAM"), ("THEYRE", "THEY'RE"), ("BASEBALL", "BASEBALL")])
def test_an_entry_is_shown_as_it_is_written(word, text):
    assert load_lexicon().texts[entry(word)] == text


@pytest.mark.parametrize(
    ("trait", "having", "lacking"),
    [
        (Trait.NAME, "LONDON", "CITY"),
        (Trait.PLURAL, "MICE", "GLASS"),
        (Trait.INFLECTED, "WALKED", "WALK"),
        (Trait.THING, "HAMMER", "SORROW"),
        (Trait.VARIANT, "COLOUR", "COLOR"),
        (Trait.RUDE, "SHIT", "WEED"),
    ],
)
def test_traits(trait, having, lacking):
    assert load_lexicon().has(np.array([entry(having), entry(lacking)]), trait).tolist() == [True, False]


def test_word_pairs_have_an_order():
    gain = load_lexicon().pair_gain
    assert gain(entry("PEANUT"), entry("BUTTER")) > gain(entry("BUTTER"), entry("PEANUT")) + 3


def test_the_pair_table_matches_single_pairs():
    lexicon = load_lexicon()
    entries = np.array([-1, *map(entry, ["OF", "THE", "NIGHT", "LAST", "AARDVARK"])])
    expected = [[lexicon.pair_gain(first, second) for second in entries] for first in entries]
    assert lexicon.pair_table(entries) * STEP == pytest.approx(np.array(expected))


def test_the_letter_model_prefers_what_can_be_said():
    assert load_lexicon().spelling_cost("BLANTER") + 10 < load_lexicon().spelling_cost("LBNTREA")


@pytest.mark.parametrize("content", [None, b"", b"PK\x03\x04 cut short"])
def test_a_missing_or_damaged_file_is_named(tmp_path, monkeypatch, content):
    monkeypatch.setattr(module, "FOLDER", tmp_path)
    if content is not None:
        (tmp_path / "lexicon.npz").write_bytes(content)
    with pytest.raises(InputError, match="Install the app again"):
        module.read_arrays("lexicon.npz")
