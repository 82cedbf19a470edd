"""What makers of boards allow themselves. An answer is weighed under each, so the board itself tells who made it."""

from typing import NamedTuple

import numpy as np

from strands_gui.games.strands.puzzle import StrandsPuzzle
from strands_gui.games.strands.solver.board.bitboard import Bitboard
from strands_gui.games.strands.solver.board.letters import Costs
from strands_gui.games.strands.solver.ranking.weights import Features

OFFICIAL_SIZE = 8, 6
HABITS = "ambiguous", "too_short", "crossings", "off_centre"


class Habits(NamedTuple):
    """One kind of maker: the cost of each habit, every time that it shows."""

    ambiguous: float  # a word also fits other cells
    too_short: float  # for each letter under four
    crossings: float
    off_centre: float = 0.0  # the spangram runs along an edge


OFFICIAL = Habits(ambiguous=10, too_short=10, crossings=4.5, off_centre=4)
TIDY = Habits(ambiguous=1, too_short=2, crossings=4.5, off_centre=1.5)
TANGLED = Habits(ambiguous=1, too_short=2, crossings=0.3, off_centre=1.5)
# The cost of each maker's having made a board of the official size, and one of any other.
_PRIORS = {OFFICIAL: (0, 2), TIDY: (4.5, 0.5), TANGLED: (6, 1.5)}

LIKELY_OFFICIAL = Habits(ambiguous=4, too_short=5.5, crossings=3)  # a search's stand-in for the mixture


def is_official_size(board: Bitboard) -> bool:
    return board.size == OFFICIAL_SIZE


def may_lack_a_line(puzzle: StrandsPuzzle) -> bool:
    """The picture seems to go on, or the board is one row or column short of the official size."""
    height, width = len(puzzle.rows), len(puzzle.rows[0]) if puzzle.rows else 0
    return OFFICIAL_SIZE in ((height + 1, width), (height, width + 1)) or (
        bool(puzzle.cut_off) and (height, width) != OFFICIAL_SIZE
    )


def habit_costs(habits: Features, board: Bitboard) -> Costs:
    """What each answer's habits cost, whoever made the board."""
    by_maker = [
        priors[not is_official_size(board)] + sum(getattr(maker, habit) * habits[habit] for habit in HABITS)
        for maker, priors in _PRIORS.items()
    ]
    return -np.logaddexp.reduce(-np.array(by_maker, np.float64))
