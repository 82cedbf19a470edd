"""Solving a state, and letting the solver proofread the reader."""

from dataclasses import dataclass

from strands_gui.core.grid import Cell
from strands_gui.core.job import Job, Options
from strands_gui.games.display import place
from strands_gui.session.state import State

_MOST_CORRECTIONS = 2


@dataclass(frozen=True)
class Correction:
    cell: Cell
    read: str
    better: str

    def __str__(self) -> str:
        return f"Changed {self.read} to {self.better} at {place(self.cell)}: it makes a far better answer."


@dataclass(frozen=True)
class Solved:
    state: State  # with the corrections made
    solution: object  # of the state's game
    corrections: tuple[Correction, ...] = ()


def solve_state(state: State, options: Options, job: Job, proofread: bool = True) -> Solved:
    solved = Solved(state, state.game.solve(state.puzzle, options, job))
    while proofread and len(solved.corrections) < _MOST_CORRECTIONS and not job.out_of_time():
        correction = _correction(solved, options, job)
        if correction is None:
            break
        state = state.with_tile(correction.cell, correction.better)
        # Whatever proofreading used up, the corrected board gets time enough for an answer.
        again = job.restarted(max(job.seconds_left(), job.time_limit / 10), quiet=True)
        solved = Solved(state, state.game.solve(state.puzzle, options, again), (*solved.corrections, correction))
    return solved


def _correction(solved: Solved, options: Options, job: Job) -> Correction | None:
    state = solved.state
    suspects = {cell: state.runners_up[cell] for cell in sorted(state.doubtful) if state.runners_up.get(cell)}
    change = state.game.proofread(state.puzzle, solved.solution, suspects, options, job) if suspects else None
    return Correction(change[0], state.tiles()[change[0]], change[1]) if change else None
