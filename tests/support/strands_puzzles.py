"""Strands puzzles that the tests lay out themselves, and the rules that every answer has to keep."""

import re
from functools import cache
from random import Random

from benchmarks.strands_boards import lay_out
from strands_gui.core.grid import is_trail, spell, tiles_of
from strands_gui.core.job import Job, Options
from strands_gui.games.strands.puzzle import StrandsPuzzle
from strands_gui.games.strands.solver.solve import solve, warm_up

FRUIT = "FRUITSALAD BANANA CHERRY MANGO PAPAYA MELON GRAPE PEACH"


@cache
def laid(words=FRUIT, clue="Fresh from the orchard", size=(8, 6), seed=0):
    """A puzzle and its paths by word. The first word is the spangram."""
    rows, paths = lay_out(words.split(), *size, Random(seed))
    return StrandsPuzzle(rows, clue, len(paths)), paths


def solved(puzzle, time_limit=120, **options):
    warm_up()
    solution = solve(puzzle, Options(**options), Job(time_limit))
    for answer in solution.answers:
        assert_legal(puzzle.rows, answer)
    return solution


def words_of(answer):
    return {word.word for word in answer.words}


def assert_legal(rows, answer):
    cells = [cell for word in answer.words for cell in word.path]
    assert len(cells) == len(set(cells))
    assert all(is_trail(word.path) for word in answer.words)
    assert all(re.fullmatch(spell(rows, word.path).replace("?", "[A-Z]"), word.word) for word in answer.words)
    assert answer.complete == (bool(cells) and set(cells) == {cell for cell, tile in tiles_of(rows).items() if tile})
    assert sum(word.spangram for word in answer.words) <= 1
