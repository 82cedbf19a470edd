"""Solving a state, and letting the solver proofread the reader."""

from dataclasses import dataclass, replace

from strands_gui.core.grid import Cell
from strands_gui.core.job import Job, Options
from strands_gui.core.picture import LetterOdds
from strands_gui.games.display import place
from strands_gui.session.state import State

_RUNNER_UP_ODDS = 0.2  # of the first, where a reader or an old save gives no odds
_MISTYPED = 0.05  # the chance that the picture was right where the player typed over it
_MOST_OVERRULED = 4  # with more, the player has typed another board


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
    """Only a letter that the reader was unsure of is ever corrected unasked."""
    solution = _solution(state, options, job)
    misread = state.game.doubts.misread(solution) if proofread else {}
    cells = sorted(state.doubtful.intersection(misread))
    corrections = tuple(Correction(cell, state.tiles()[cell], misread[cell]) for cell in cells)
    if not corrections:
        return Solved(state, solution)
    state = state.with_tiles({each.cell: each.better for each in corrections})
    # Whatever the first solve used up, the corrected board gets time enough for an answer.
    again = job.restarted(max(job.seconds_left(), job.time_limit / 10), quiet=True)
    return Solved(state, _solution(state, options, again), corrections)


def _solution(state: State, options: Options, job: Job) -> object:
    puzzle = state.game.doubts.for_solver(
        state.as_played, {**_doubtful_odds(state), **_overruled_odds(state)}, state.cut_off
    )
    return state.game.solve(puzzle, replace(options, language=state.language), job)


def _doubtful_odds(state: State) -> LetterOdds:
    tiles = state.tiles() if state.doubtful else {}

    def guessed(cell: Cell) -> dict[str, float]:
        others = {tile: _RUNNER_UP_ODDS / rank for rank, tile in enumerate(state.runners_up.get(cell, ()), 1)}
        return others | {tiles[cell]: 1 - _RUNNER_UP_ODDS}

    return {cell: state.letter_odds.get(cell) or guessed(cell) for cell in sorted(state.doubtful) if cell in tiles}


def _overruled_odds(state: State) -> LetterOdds:
    """What the picture showed is still evidence, so a slip of the finger is not taken for the truth."""
    tiles = state.tiles() if state.corrected else {}
    pictured = {
        cell: odds for cell in sorted(state.corrected) if cell in tiles and (odds := state.letter_odds.get(cell))
    }
    overruled = {cell: odds for cell, odds in pictured.items() if max(odds, key=odds.__getitem__) != tiles[cell]}
    return {
        cell: {tile: chance * _MISTYPED for tile, chance in odds.items()} | {tiles[cell]: 1 - _MISTYPED}
        for cell, odds in overruled.items()
        if len(overruled) <= _MOST_OVERRULED
    }
