"""Times the Strands solver beside `strands-solver` from PyPI, on the same puzzles in one run.

    python -m benchmarks.strands_speed ../shared/data --rival build/rival/bin/python

The rival needs Python 3.13, and pip's --ignore-requires-python for one of its dependencies. Only its search is run,
since its ranking calls a cloud service.
"""

import argparse
import json
import subprocess
import time
from math import ceil
from pathlib import Path
from statistics import median
from unittest.mock import patch

import benchmarks.one_thread  # noqa: F401
from benchmarks.strands_cases import Case, load_cases
from strands_gui.core.job import Job, Options
from strands_gui.games.strands.solver import stages
from strands_gui.games.strands.solver.solve import solve, warm_up

PASSES = 5  # of ours, spread between the rival's runs: one timing of a tenth of a second can be out by half
RIVAL = """
import json, resource, sys, time
from strands_solver.common import Puzzle
from strands_solver.solver import Solver

grid, word_count, patience = json.load(sys.stdin)
solver = Solver(Puzzle("", "", grid, word_count), ranker=object())
start = time.process_time()
resource.setrlimit(resource.RLIMIT_CPU, (int(start) + 1 + patience,) * 2)
solver.find_all_solutions()
print(time.process_time() - start)
"""


def our_seconds(case: Case) -> float:
    with patch.object(stages, "is_fetched", lambda: False):  # without the language model
        start = time.process_time()
        solve(case.puzzle, Options(top=10), Job())
        return time.process_time() - start


def rival_seconds(case: Case, python: Path, patience: int) -> float:
    """A search that is stopped counts as if it had ended then."""
    task = json.dumps([case.puzzle.rows, case.puzzle.word_count, patience])
    run = subprocess.run([python, "-c", RIVAL], input=task, stdout=subprocess.PIPE, text=True)
    if run.returncode < 0:
        return patience
    run.check_returncode()
    return float(run.stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder of the outside cases")
    parser.add_argument("--rival", type=Path, required=True, help="a Python that has strands-solver")
    parser.add_argument("--sample", type=int, default=9, help="puzzles, spread evenly over the held-out ones")
    parser.add_argument("--patience", type=int, default=40, help="CPU seconds after which the rival is stopped")
    arguments = parser.parse_args()
    cases = load_cases(arguments.data, held_out=True)
    sample = [cases[index * len(cases) // arguments.sample] for index in range(arguments.sample)]
    warm_up()
    passes, rivals = [], []
    for index, case in enumerate(sample):
        if index % ceil(len(sample) / PASSES) == 0:
            passes.append([our_seconds(each) for each in sample])
        rivals.append(rival_seconds(case, arguments.rival, arguments.patience))
    by_case = list(map(median, zip(*passes, strict=True)))
    for case, ours, rival in zip(sample, by_case, rivals, strict=True):
        print(f"{case.name}  ours {ours:.3f} s  rival {rival:.1f} s")
    print("our median in each pass:", *(f"{median(times):.3f} s" for times in passes))
    ours, rival = median(by_case), median(rivals)
    print(f"median CPU time: ours {ours:.3f} s, rival {rival:.1f} s, {rival / ours:.0f} times faster")


if __name__ == "__main__":
    main()
