"""The stopwatch of the word solvers' benchmarks."""

import time
from collections.abc import Callable, Sequence
from typing import TypeVar

Case = TypeVar("Case")


def seconds_each(work: Callable[[Case], object], cases: Sequence[Case], repeats: int = 5) -> float:
    """The mean CPU time of a case, in the quickest of several passes."""
    passes = []
    for _ in range(repeats):
        start = time.process_time()
        for case in cases:
            work(case)
        passes.append(time.process_time() - start)
    return min(passes) / len(cases)
