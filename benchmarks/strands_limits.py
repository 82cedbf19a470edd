"""How long the Strands solver takes on hopeless boards, how soon it would notice Cancel, and its memory.

python -m benchmarks.strands_limits
"""

import resource
import string
import time
from contextlib import suppress
from functools import partial
from itertools import pairwise
from random import Random

import benchmarks.one_thread  # noqa: F401
from strands_gui.core.grid import Rows
from strands_gui.core.job import Job, Options
from strands_gui.games.strands.puzzle import StrandsPuzzle
from strands_gui.games.strands.solver.cover.unranked import covering_paths
from strands_gui.games.strands.solver.solve import solve, warm_up
from strands_gui.words.model.lexicon import load_lexicon

SAMPLE = "CTALOEOEXARTMIYHGENEGNTMCELUESLSABKYLIPTNMPANEOO"
CHECKS: list[float] = []


class WatchedJob(Job):
    def out_of_time(self) -> bool:
        CHECKS.append(time.process_time())
        return super().out_of_time()


def rows_of(letters: str, width: int = 6) -> Rows:
    return tuple(tuple(letters[start : start + width]) for start in range(0, len(letters), width))


def main() -> None:
    warm_up()
    random, lexicon = Random(0), load_lexicon()
    boards = {
        "the sample": rows_of(SAMPLE),
        "one wrong letter": rows_of(SAMPLE.replace("X", "Q")),
        "random letters": rows_of("".join(random.choices(string.ascii_uppercase, k=48))),
        "all E": rows_of("E" * 48),
        "A and N": rows_of("".join(random.choices("AN", k=48))),
        "a row unknown": rows_of("?" * 6 + SAMPLE[6:]),
        "all unknown": rows_of("?" * 48),
        "120 common letters": rows_of("".join(random.choices("AEIRSTLN", k=120)), 10),
        "120, a ninth unknown": rows_of("".join(random.choices("AEIRSTLN?", k=120)), 10),
    }
    runs = {name: partial(solve, StrandsPuzzle(rows), Options(top=10)) for name, rows in boards.items()}
    words = [lexicon.word(entry) for entry in random.sample(range(len(lexicon.texts)), 200_000)]
    runs["cover by 200,000 words"] = partial(covering_paths, rows_of(SAMPLE), words)
    for name, run in runs.items():
        CHECKS[:] = [time.process_time()]
        with suppress(TimeoutError):
            run(WatchedJob())
        CHECKS.append(time.process_time())
        wait = max(after - before for before, after in pairwise(CHECKS))
        memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"{name:24} {CHECKS[-1] - CHECKS[0]:5.2f} s of CPU, deaf for {wait:.3f} s, peak so far {memory:.0f} MB")


if __name__ == "__main__":
    main()
