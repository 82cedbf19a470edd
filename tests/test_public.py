import doctest

import pytest

import strands_gui
from tests.support import sample


def test_the_examples_in_the_docstrings_hold():
    assert doctest.testmod(strands_gui) == (0, 3)


def test_the_tutorial_board_with_a_callers_list():
    matrix = [list(row) for row in ("BANA", "NAIT", "FRUL", "EIEP", "MLAP")]
    paths = strands_gui.solve(matrix, ["BANANA", "FRUIT", "APPLE", "LIME", "ORANGE", "GRAPE"])
    assert ["".join(matrix[r][c] for r, c in path) for path in paths] == ["BANANA", "FRUIT", "APPLE", "LIME"]
    assert strands_gui.solve(matrix, ["ORANGE"]) == []


def test_from_picture_to_answer():
    puzzle = strands_gui.read_picture(sample.PICTURE)
    answer = strands_gui.solve_puzzle(puzzle)
    assert {word["word"] for word in answer["answers"][0]["words"]} == sample.WORDS
    assert answer["centres"] == puzzle["centres"]


def test_bad_input_raises_the_public_error():
    with pytest.raises(strands_gui.InputError, match="Row 2"):
        strands_gui.solve(["ABC", "DE", "FGH"])
