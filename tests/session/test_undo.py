from dataclasses import replace

import numpy as np

from strands_gui.core.picture import Picture
from strands_gui.games.registry import GAMES
from strands_gui.session.state import State
from strands_gui.session.undo import MAX_PICTURES, History

START = State(GAMES["strands"], GAMES["strands"].parse("AB/CD"))


def test_undo_redo_and_a_new_branch():
    history, edited = History(), START.with_tile((0, 0), "x")
    history.record(START, "Open")
    history.record(edited, "Typing")
    history.undo()
    history.undo()
    assert (history.state, history.undo_name, history.redo_name) == (START, None, "Typing")
    history.redo()
    assert history.state.puzzle.rows[0] == ("X", "B") and history.state.corrected == {(0, 0)}
    history.undo()
    history.record(START.with_tile((1, 1), "y"), "Typing")
    assert history.redo_name is None


def test_typing_in_a_field_is_one_step():
    history = History()
    history.record(START, "Open")
    for clue in ("a", "ab", "abc"):
        history.record(START.with_values({"clue": clue}), "Theme", merge=True)
    history.undo()
    assert history.state == START


def test_only_a_few_pictures_are_held():
    history = History()
    for _ in range(20):
        history.record(replace(START, picture=Picture(np.zeros((2, 2, 3), np.uint8))), "Open")
    steps = 0
    while history.undo_name:
        history.undo()
        steps += 1
    assert steps == MAX_PICTURES - 1
