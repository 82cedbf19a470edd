from dataclasses import replace

import pytest

from strands_gui.core.grid import with_tile
from strands_gui.core.job import Job, Options
from strands_gui.games.strands.puzzle import Word
from strands_gui.games.strands.solver.proofread import proofread
from tests.support.strands_puzzles import laid, solved


def correction(puzzle, suspects):
    return proofread(puzzle, solved(puzzle), suspects, Options(), Job(120))


@pytest.mark.parametrize(("word", "place", "misread"), [("MANGO", 4, "Q"), ("CHERRY", 3, "P"), ("FRUITSALAD", 0, "E")])
def test_a_misread_letter_is_mended_from_its_runners_up(word, place, misread):
    puzzle, paths = laid()
    cell = paths[word][place]
    wrong = replace(puzzle, rows=with_tile(puzzle.rows, cell, misread))
    assert correction(wrong, {paths["PAPAYA"][0]: ("F", "R"), cell: ("X", word[place])}) == (cell, word[place])


def test_a_right_board_is_left_alone():
    puzzle, paths = laid()
    assert correction(puzzle, {paths["GRAPE"][3]: ("T", "D"), paths["PEACH"][0]: ("B", "R")}) is None


def test_a_locked_word_keeps_its_letters():
    puzzle, paths = laid()
    cell = paths["MANGO"][4]
    wrong = replace(puzzle, rows=with_tile(puzzle.rows, cell, "Q"), locked=(Word("MANGQ", paths["MANGO"]),))
    assert correction(wrong, {cell: ("O",)}) is None
