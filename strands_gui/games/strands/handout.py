"""A Strands board as it is given to a player."""

from strands_gui.core.grid import tiles_of
from strands_gui.games.handout import Handout
from strands_gui.games.strands.puzzle import StrandsPuzzle

_USUAL_MOST = 9  # words


def handout(puzzle: StrandsPuzzle) -> Handout:
    """The number of words is the game's own where that is known, as the solver's could be wrong."""
    count = puzzle.word_count
    words = "the theme words" if count is None else f"{count} theme words"
    task = f"Find {words}, using every letter once.\nOne is the spangram, which touches two opposite sides."
    return Handout(
        tiles_of(puzzle.rows), puzzle.clue or "", task, lines=("spangram", *[""] * ((count or _USUAL_MOST) - 1))
    )
