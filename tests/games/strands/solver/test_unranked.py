from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.strands_boards import paths_of
from strands_gui.core.grid import is_trail, spell, tiles_of
from strands_gui.core.job import Job
from strands_gui.games.strands.solver.cover.unranked import covering_paths
from strands_gui.words.model.lexicon import load_lexicon
from tests.support import strands_twin as twin
from tests.support.strands_puzzles import laid


def covering_words(rows, words):
    paths = covering_paths(rows, words, Job(120))
    assert all(map(is_trail, paths))
    assert not paths or sorted(cell for path in paths for cell in path) == sorted(tiles_of(rows))
    return [spell(rows, path) for path in paths]


@given(
    st.lists(st.tuples(*[st.sampled_from("AB")] * 3), min_size=1, max_size=2),
    st.lists(st.text("AB", min_size=1, max_size=4), unique=True, max_size=8),
)
def test_a_cover_is_found_exactly_when_there_is_one(rows, words):
    tiles = [(word, path) for word in words for path in paths_of(rows, word)]
    found = covering_words(tuple(rows), words)
    assert bool(found) == bool(twin.covers(tiles_of(rows), tiles))
    assert found == [word for word in words if word in found]


def test_words_are_taken_as_people_write_them():
    assert covering_words((tuple("CAFE"), tuple("DONT")), ["café", "", "don't", "Don't"]) == ["CAFE", "DONT"]


def test_a_full_board_and_200_000_words():
    (puzzle, paths), lexicon = laid(), load_lexicon()
    long_enough = [entry for entry, text in enumerate(lexicon.texts) if len(text) > 3]
    words = {*map(lexicon.word, Random(0).sample(long_enough, 200_000)), *paths}
    found = covering_words(puzzle.rows, sorted(words))
    assert found
    assert words >= set(found)


def test_with_no_list_it_is_the_solvers_answer():
    puzzle, paths = laid()
    assert set(covering_words(puzzle.rows, None)) == set(paths)


def test_a_board_of_one_letter_is_covered_or_refused_at_once():
    assert len(covering_words((("E",) * 4,) * 3, ["E" * size for size in range(1, 6)])) >= 3
    assert covering_words((("E",) * 6,) * 8, ["EE", "EEE"]) == []


def test_running_out_of_time_raises():
    puzzle, paths = laid()
    with pytest.raises(TimeoutError, match="Allow more time"):
        covering_paths(puzzle.rows, paths, Job(time_limit=0))
