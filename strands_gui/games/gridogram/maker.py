"""The search for a grid of one size: annealing to find one, beside a SAT solver to show that there is none."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from importlib.util import find_spec
from itertools import islice, takewhile

from strands_gui.core.grid import Rows
from strands_gui.core.job import Job
from strands_gui.games.gridogram.anneal import Annealer
from strands_gui.games.gridogram.proof import Formula
from strands_gui.games.gridogram.sizes import Size

CAN_PROVE = find_spec("pysat") is not None  # it has no wheel for Windows on Arm
HEAD_START = 3  # slices of annealing, which settle most sizes before a formula could be built
CLAUSES_A_SLICE = 10_000
CONFLICTS_A_SLICE = 1500
SLICES_A_ROUND = 3  # of annealing, to about one of the SAT solver's


class Impossible(Exception):
    """No grid of this size holds the words."""


class Prover:
    """A SAT solver that works in slices. It is MiniSat, as the newer ones are slow to stop and no quicker here."""

    def __init__(self, formula: Formula) -> None:
        from pysat.solvers import Minisat22

        self._formula, self._clauses, self._solver = formula, formula.clauses(), Minisat22()
        self._interrupted = False

    def advance(self) -> list[str] | None:
        """The letters in reading order once a grid is found. Raises Impossible once there can be none."""
        if clauses := list(takewhile(lambda _: not self._interrupted, islice(self._clauses, CLAUSES_A_SLICE))):
            self._solver.append_formula(clauses)
            return None
        if self._interrupted:
            return None
        self._solver.conf_budget(CONFLICTS_A_SLICE)
        satisfiable = self._solver.solve_limited(expect_interrupt=True)  # only so does it release the GIL
        if satisfiable is False:
            raise Impossible
        return self._formula.letters_in(self._solver.get_model()) if satisfiable else None

    def interrupt(self) -> None:
        self._interrupted = True
        self._solver.interrupt()

    def close(self) -> None:
        self._solver.delete()


def find_grid(words: Sequence[str], size: Size, fixed: Sequence[str], seed: int, job: Job) -> Rows | None:
    """A grid that holds the words, or None when time runs out. Raises Impossible if there is none."""
    annealer = Annealer(words, size, fixed, seed)
    letters = _anneal(annealer, HEAD_START, job)
    while not (letters or job.out_of_time()):
        letters = _race(annealer, Formula(words, size, fixed), job) if CAN_PROVE else annealer.advance()
    if not letters:
        return None
    return tuple(tuple(letters[r * size.width : (r + 1) * size.width]) for r in range(size.height))


def _anneal(annealer: Annealer, slices: int, job: Job) -> Sequence[str] | None:
    for _ in range(slices):
        if not job.out_of_time() and (letters := annealer.advance()):
            return letters
    return None


def _race(annealer: Annealer, formula: Formula, job: Job) -> Sequence[str] | None:
    """Run both searches at once, but in step, so that a seed gives the same grid on any machine."""
    with closing(Prover(formula)) as prover, ThreadPoolExecutor(1, "gridogram-proof") as thread:
        try:
            while not job.out_of_time():
                proving = thread.submit(prover.advance)
                if letters := _anneal(annealer, SLICES_A_ROUND, job):
                    return letters
                while not wait([proving], timeout=0.02).done:
                    if job.out_of_time():
                        return None
                if letters := proving.result():
                    return letters
        finally:
            prover.interrupt()
    return None
