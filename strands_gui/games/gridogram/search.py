"""The search for a grid of one size: annealing to find one, beside a SAT solver to show that there is none."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from importlib.util import find_spec
from itertools import chain, islice, takewhile
from typing import TYPE_CHECKING

from strands_gui.core.grid import Rows
from strands_gui.core.job import Job
from strands_gui.games.gridogram.anneal import Annealer
from strands_gui.games.gridogram.proof import Formula
from strands_gui.games.gridogram.sizes import Size

if TYPE_CHECKING:
    from clingo import Model

CAN_PROVE = find_spec("clingo") is not None  # it has no wheel for Windows on Arm
HEAD_START = 3  # slices of annealing, which settle most sizes before a formula could be built
CLAUSES_A_SLICE = 10_000
CONFLICTS_A_SLICE = 1500
SLICES_A_ROUND = 3  # of annealing, to about one of the SAT solver's


class Impossible(Exception):
    """No grid of this size holds the words."""


class Prover:
    """A SAT solver that works in slices. It is clingo's, in which each variable is a free choice of an atom."""

    def __init__(self, formula: Formula) -> None:
        from clingo import Control

        self._formula, self._clauses = formula, formula.clauses()
        self._solver = Control(["--eq=0", f"--solve-limit={CONFLICTS_A_SLICE}"])  # no search for equivalences
        self._solver.enable_enumeration_assumption = False  # so that all it learns holds in the next slice
        self._opposites: dict[int, int] = {}  # the solver's literal for the negation of each of ours
        self._interrupted = False

    def advance(self) -> list[str] | None:
        """The letters in reading order once a grid is found. Raises Impossible once there can be none."""
        if self._add_clauses() or self._interrupted:
            return None
        grids = []

        def keep(model: "Model") -> None:
            grids.append(self._formula.letters_in(lambda variable: model.is_true(self._opposites[-variable])))

        if self._solver.solve(on_model=keep).unsatisfiable:
            raise Impossible
        return grids[0] if grids else None

    def interrupt(self) -> None:
        self._interrupted = True
        self._solver.interrupt()

    def _add_clauses(self) -> bool:
        """Whether there were any left. Each becomes a rule that forbids all its literals to be false."""
        clauses = list(takewhile(lambda _: not self._interrupted, islice(self._clauses, CLAUSES_A_SLICE)))
        if not clauses:
            return False
        with self._solver.backend() as program:
            for variable in sorted(set(map(abs, chain.from_iterable(clauses))) - self._opposites.keys()):
                program.add_rule([atom := program.add_atom()], choice=True)
                self._opposites[variable], self._opposites[-variable] = -atom, atom
            for clause in takewhile(lambda _: not self._interrupted, clauses):
                program.add_rule((), [self._opposites[literal] for literal in clause])
        return True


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
    prover = Prover(formula)
    with ThreadPoolExecutor(1, "gridogram-proof") as thread:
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
