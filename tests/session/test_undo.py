from dataclasses import replace

import numpy as np

from strands_gui.core.picture import Picture
from strands_gui.games.registry import GAMES
from strands_gui.session.document import Document
from strands_gui.session.state import State
from strands_gui.session.undo import MAX_PICTURES
from strands_gui.storage.pages import shelved

START = State(GAMES["strands"], GAMES["strands"].parse("AB/CD"))


def test_undo_redo_and_a_new_branch():
    document, edited = Document(shelved), START.with_tile((0, 0), "x")
    document.open(START)
    document.edit("Typing", edited)
    document.steps.undo()
    document.steps.undo()
    assert (document.state, document.steps.undo_name, document.steps.redo_name) == (START, None, "Typing")
    document.steps.redo()
    assert document.state.puzzle.rows[0] == ("X", "B") and document.state.corrected == {(0, 0)}
    document.steps.undo()
    document.edit("Typing", START.with_tile((1, 1), "y"))
    assert document.steps.redo_name is None


def test_typing_in_a_field_is_one_step():
    document = Document(shelved)
    document.open(START)
    for clue in ("a", "ab", "abc"):
        document.edit("Theme", START.with_values({"clue": clue}), merge=True)
    document.steps.undo()
    assert document.state == START


def test_only_a_few_pictures_are_held():
    document = Document(shelved)
    for _ in range(20):
        document.open(replace(START, picture=Picture(np.zeros((2, 2, 3), np.uint8))))
    steps = 0
    while document.steps.undo_name:
        document.steps.undo()
        steps += 1
    assert steps == MAX_PICTURES - 1
