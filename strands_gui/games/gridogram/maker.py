"""The search for a grid of one size, and the way down to the smallest."""

from collections.abc import Sequence

from strands_gui.core.grid import Rows
from strands_gui.core.job import Job
from strands_gui.games.gridogram.anneal import Annealer
from strands_gui.games.gridogram.proof import Prover
from strands_gui.games.gridogram.sizes import Size

HEAD_START = 3  # slices of annealing, which settle most sizes before a formula could be built


class Impossible(Exception):
    """No grid of this size holds the words."""


def find_grid(words: Sequence[str], size: Size, fixed: Sequence[str], seed: int, job: Job) -> Rows | None:
    """A grid that holds the words, or None when time runs out. Raises Impossible if there is none."""
    annealer, prover, slices = Annealer(words, size, fixed, seed), None, 0
    while not job.out_of_time():
        letters = annealer.advance()
        slices += 1
        if not letters and slices >= HEAD_START:
            prover = prover or Prover(words, size, fixed)
            verdict = prover.advance()
            if verdict is False:
                raise Impossible
            letters = verdict and prover.letters()
        if letters:
            return tuple(tuple(letters[r * size.width : (r + 1) * size.width]) for r in range(size.height))
    return None
