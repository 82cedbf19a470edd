from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from strands_gui.core.errors import InputError
from strands_gui.games.strands.puzzle import Word
from strands_gui.games.strands.solver.cover.constraints import UNREADABLE_HINT
from tests.support.strands_puzzles import FRUIT, laid, solved, words_of

WORDS = FRUIT.split()


def played(paths, words):
    return tuple(Word(word, paths[word], word == WORDS[0]) for word in words)


@settings(max_examples=15)
@given(st.permutations(WORDS), st.integers(0, 4), st.integers(0, 3), st.booleans())
def test_every_answer_keeps_what_is_known(order, found_count, locked_count, hinted):
    puzzle, paths = laid()
    found, locked = order[:found_count], order[found_count : found_count + locked_count]
    hint = tuple(sorted(paths[order[-1]])) * hinted
    known = replace(puzzle, found=played(paths, found), locked=tuple(Word(word, ()) for word in locked), hinted=hint)
    answers = solved(known, top=5).answers
    assert words_of(answers[0]) == set(WORDS)
    for answer in answers:
        cells = [set(word.path) for word in answer.words]
        assert all(set(paths[word]) in cells for word in [*found, *order[-1:] * hinted])
        assert words_of(answer) >= set(locked)


def test_a_found_word_that_was_read_backward_is_turned_round():
    puzzle, paths = laid()
    backward = Word("YRREHC", paths["CHERRY"][::-1])
    assert words_of(solved(replace(puzzle, found=(backward,))).answers[0]) == set(WORDS)


def test_a_found_word_may_be_in_no_list():
    puzzle, paths = laid(FRUIT.replace("MANGO", "XKWYJ"))
    best = solved(replace(puzzle, found=played(paths, ["XKWYJ"]))).answers[0]
    assert {frozenset(word.path) for word in best.words} == set(map(frozenset, paths.values()))


def test_a_finished_board_is_certain():
    puzzle, paths = laid()
    best = solved(replace(puzzle, found=played(paths, WORDS))).answers[0]
    assert words_of(best) == set(WORDS)
    assert best.probability > 0.95


@pytest.mark.parametrize("word", ["MELON", "FRUITSALAD"])
def test_a_banned_word_is_in_no_answer(word):
    answers = solved(replace(laid()[0], banned=(word,)), top=10).answers
    assert not any(word in words_of(answer) for answer in answers)
    assert len(words_of(answers[0]) & set(WORDS)) >= 4


def test_a_wrong_lock_is_obeyed():
    puzzle, paths = laid()
    lock = Word("EACH", paths["PEACH"][1:])
    for answer in solved(replace(puzzle, locked=(lock,)), top=3).answers:
        assert lock.path in [word.path for word in answer.words]


def test_a_hint_that_is_no_path_is_ignored_with_a_note():
    solution = solved(replace(laid()[0], hinted=((0, 0), (0, 5), (7, 0), (7, 5))))
    assert UNREADABLE_HINT in solution.notes
    assert words_of(solution.answers[0]) == set(WORDS)


def test_contradictions_are_named():
    puzzle, paths = laid()
    peach, each = Word("PEACH", paths["PEACH"]), Word("EACH", paths["PEACH"][1:])
    for changes, message in [
        ({"locked": (Word("ZEBRA", ()),)}, "cannot be traced"),
        ({"locked": (peach,), "banned": ("PEACH",)}, "both locked and banned"),
        ({"locked": (peach, each)}, "needs cells"),
        ({"locked": (each,), "found": (peach,)}, "already found"),
        ({"found": (peach, each)}, "share a cell"),
    ]:
        with pytest.raises(InputError, match=message):
            solved(replace(puzzle, **changes))
