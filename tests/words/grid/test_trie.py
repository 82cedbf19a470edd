import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from strands_gui.words.grid.trie import NONE, ROOT, build_trie, child, find, trie_of_sorted_lines

WORD = st.text("ABYZ", max_size=6)


@given(st.lists(WORD, max_size=40), WORD)
def test_a_word_is_found_at_its_first_index(words, other):
    trie = build_trie(words)
    for word in [*words, other]:
        assert find(trie, word) == (words.index(word) if word in words else NONE)


@given(st.lists(WORD, max_size=40))
def test_there_is_one_node_a_prefix(words):
    prefixes = {""} | {word[:end] for word in words for end in range(len(word) + 1)}
    assert len(build_trie(words).word) == len(prefixes)


@given(st.lists(st.text("ABZ", min_size=1, max_size=5), min_size=1).map(sorted))
def test_sorted_lines_make_the_same_trie_as_words(words):
    assert all(map(np.array_equal, trie_of_sorted_lines("\n".join(words).encode()), build_trie(words)))


def test_the_compiled_step_follows_letters():
    trie = build_trie(["AZ", "AB", "Z"])
    after_a = child(trie.letters, trie.first, ROOT, 0)
    assert trie.word[after_a] == NONE
    assert trie.word[child(trie.letters, trie.first, after_a, 25)] == 0
    assert child(trie.letters, trie.first, after_a, 2) == NONE


@pytest.mark.parametrize("word", ["cat", "A B", "É"])
def test_other_characters_are_refused(word):
    with pytest.raises(ValueError, match="folded"):
        build_trie([word])
