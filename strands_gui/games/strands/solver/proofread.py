"""Lets the solver correct the reader: of the letters in doubt, which other reading makes a far better answer?"""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from strands_gui.core.errors import InputError
from strands_gui.core.grid import Cell, spell, with_tile
from strands_gui.core.job import Job, Options
from strands_gui.games.strands.puzzle import StrandsPuzzle, StrandsSolution
from strands_gui.games.strands.solver.stages import Stages

CONVINCING = 0.9
FAR_BETTER = 5.0  # nats, which is some 150 times likelier
MOST_TRIALS = 16
RUNNERS_UP = 3

Change = tuple[Cell, str]


def proofread(
    puzzle: StrandsPuzzle,
    solution: StrandsSolution,
    suspects: Mapping[Cell, tuple[str, ...]],
    options: Options,
    job: Job,
) -> Change | None:
    """The one change of a suspect cell to a runner-up that makes a far better answer, or None."""
    changes = list(_changes(puzzle, solution, suspects))[:MOST_TRIALS]
    if not changes or job.out_of_time():
        return None
    best, bar = None, _appraise(puzzle, options, job) - FAR_BETTER
    for number, change in enumerate(changes):
        if job.out_of_time():
            break
        job.report_progress(number / len(changes), "Checking the doubtful letters")
        if (cost := _appraise(_changed(puzzle, change), options, job)) < bar:
            best, bar = change, cost
    return best


def _changes(
    puzzle: StrandsPuzzle, solution: StrandsSolution, suspects: Mapping[Cell, tuple[str, ...]]
) -> Iterator[Change]:
    """The likeliest first. A cell that lies in a single listed word of a convincing answer is beyond doubt."""
    answer = solution.answers[0]
    convincing = (answer.probability or 0) >= CONVINCING
    listed = (word for word in answer.words if not word.unlisted and " " not in word.text)
    cleared = {cell for word in listed if convincing for cell in word.path}
    cleared |= {cell for word in puzzle.locked for cell in word.path}
    for rank in range(RUNNERS_UP):
        for (row, column), letters in suspects.items():
            letter = letters[rank] if rank < len(letters) else ""
            is_new = len(letter) == 1 and "A" <= letter <= "Z" and letter != puzzle.rows[row][column]
            if is_new and (row, column) not in cleared:
                yield (row, column), letter


def _changed(puzzle: StrandsPuzzle, change: Change) -> StrandsPuzzle:
    rows = with_tile(puzzle.rows, *change)
    return replace(puzzle, rows=rows, found=tuple(replace(word, word=spell(rows, word.path)) for word in puzzle.found))


def _appraise(puzzle: StrandsPuzzle, options: Options, job: Job) -> float:
    try:
        return Stages(puzzle, options, job).appraise()
    except InputError:  # the change takes a letter from a locked word
        return float("inf")
