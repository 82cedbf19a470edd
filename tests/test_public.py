import doctest
import json
import pickle

import pytest
from PIL import ImageOps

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


ROWS = ["CAT", "DOG"]
BAD_CALLS = {
    strands_gui.solve: (
        {"matrix": ROWS, "word_list": ["cat", "dog"]},
        {
            "matrix": [None, 5, b"CAT", [1, 2], [["C", None]], []],
            "word_list": ["words.txt", 5, [1]],
            "time_limit": ["x", None, float("nan")],
        },
    ),
    strands_gui.read_picture: ({"path": sample.PICTURE}, {"path": [5, None, "a\0b", ""], "game": [5, "chess"]}),
    strands_gui.solve_puzzle: (
        {"puzzle": {"game": "boggle", "rows": ROWS}},
        {
            "puzzle": [None, "CAT", [], {}, {"rows": object()}, {"game": []}],
            "top": ["x", None],
            "wordlist": [5, ["cat"], "a\0b"],
            "time_limit": ["x"],
        },
    ),
    strands_gui.anagrams: ({"letters": "cat"}, {"letters": [None, 5], "extra": ["x", -1], "must": [5], "pattern": [5]}),
}


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        (function, good | {name: value})
        for function, (good, bad) in BAD_CALLS.items()
        for name in bad
        for value in bad[name]
    ],
)
def test_every_bad_argument_raises_the_public_error(function, arguments):
    with pytest.raises(strands_gui.InputError):
        function(**arguments)


def test_an_error_survives_the_trip_from_another_process():
    with pytest.raises(strands_gui.InputError) as raised:
        strands_gui.solve_puzzle({"game": "boggle", "rows": ["AB"], "rules": "house"})
    sent = pickle.loads(pickle.dumps(raised.value))
    assert isinstance(sent, strands_gui.InputError) and str(sent) == str(raised.value)


def test_the_functions_give_the_notes_that_the_command_prints(run, tmp_path):
    ImageOps.mirror(sample.image().crop((0, 0, 900, 1240))).save(shot := tmp_path / "shot.png")
    puzzle = strands_gui.read_picture(shot)
    assert len(puzzle["notes"]) == 2 and puzzle["notes"] == run("read", shot, "--json")[0]["notes"]
    assert strands_gui.solve_puzzle(puzzle)["notes"] == run("solve", shot, "--json")[0]["notes"]
    hive = {"game": "spelling-bee", "letters": "QXZJVKW"}
    assert strands_gui.solve_puzzle(hive)["notes"] == run("solve", json.dumps(hive), "--json")[0]["notes"] != []


def test_a_board_that_is_cut_off_is_no_surer_for_having_been_printed(run):
    (whole,), (cut,) = (
        run("solve", json.dumps({"rows": "BANA/NAIT/FRUL/EIEP/MLAP", "cut_off": edges}), "--json")
        for edges in ([], ["top"])
    )
    assert "cut off at the top" in cut["notes"][0]
    assert cut["answers"][0]["probability"] < whole["answers"][0]["probability"]
