import gc

import pytest

from strands_gui.core.job import Job, Options
from strands_gui.games.registry import GAMES


@pytest.mark.parametrize("name", GAMES)
def test_a_solve_leaves_no_reference_cycle_to_swell_a_batch(name):
    game = GAMES[name]
    puzzle = game.parse(game.example)
    game.warm_up(Options())
    game.solve(puzzle, Options(), Job(60))  # first imports leave cycles of their own
    gc.collect()
    gc.disable()
    try:
        game.solve(puzzle, Options(), Job(60))
        assert gc.collect() == 0
    finally:
        gc.enable()
