"""Going from one of a Gridogram's four modes to another."""

from dataclasses import replace

from strands_gui.core.errors import InputError
from strands_gui.core.grid import blank_rows
from strands_gui.core.job import Job, Options
from strands_gui.games.gridogram.puzzle import (
    BY_HAND,
    CRACK,
    MAKE,
    PLAY,
    USUAL_SIZE,
    GridogramPuzzle,
    MadeGrid,
    Solution,
)
from strands_gui.games.types import Move

TIME_LIMIT = 30.0


def in_mode(puzzle: GridogramPuzzle, solution: Solution | None, mode: str) -> GridogramPuzzle:
    """Making starts afresh. The other modes take the grid on show."""
    made = solution.rows if isinstance(solution, MadeGrid) else ()
    rows = () if mode == MAKE else made or puzzle.rows or blank_rows(*USUAL_SIZE)
    return replace(puzzle, mode=mode, rows=rows, sealed=puzzle.sealed and mode in (PLAY, CRACK))


def cleared(puzzle: GridogramPuzzle, solution: Solution | None) -> GridogramPuzzle:
    rows = in_mode(puzzle, solution, BY_HAND).rows
    return replace(puzzle, rows=blank_rows(len(rows), len(rows[0])))


def finished(puzzle: GridogramPuzzle, options: Options, job: Job) -> Move[GridogramPuzzle]:
    """A grid that the player began, filled in."""
    from strands_gui.games.gridogram.solver import solve, warm_up

    warm_up(options)
    if not puzzle.quote:
        raise InputError("There is no quote. Type the words to hide.")
    made = solve(replace(puzzle, mode=MAKE), options, job.restarted(TIME_LIMIT, quiet=True))
    assert isinstance(made, MadeGrid)
    if not made.rows:
        raise InputError(" ".join(made.notes))
    return Move("Finishing", replace(puzzle, rows=made.rows))
