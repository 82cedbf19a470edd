"""What the language model mends, for each weight that it might be given. It needs `strands-gui fetch-model`.

    python -m benchmarks.strands_opinion ../shared/data [--trials FILE]

It uses the trials of `strands_fit`, and so none of the held-out puzzles.
"""

import time
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

import numpy as np

from benchmarks.strands_fit import load_trials, trials_parser
from benchmarks.strands_logit import Reals
from benchmarks.strands_trials import Trial, ranking_for
from strands_gui.core.job import Job
from strands_gui.games.strands.solver.board.placement import identity
from strands_gui.games.strands.solver.ranking.odds import shares
from strands_gui.games.strands.solver.ranking.second_opinion import leaders, surprises

TRUSTS = 0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.7, 1


class CloseCall(NamedTuple):
    kind: str
    truth: int  # its place among the leaders
    costs: Reals
    surprises: Reals
    seconds: float


def close_calls(trials: Sequence[Trial]) -> Iterator[CloseCall]:
    for case, truth, rivals, pauses, _ in trials:
        ranking = ranking_for(case)
        ranking.depth = pauses[-1].depth
        ranking.add([truth or (), *rivals[:30]])
        close, start = leaders(ranking), time.process_time()
        if case.truth in (names := [identity(proposal) for proposal in close]):
            told = surprises(close, case.puzzle.clue, ranking.theme.meaning.lexicon, Job())
            costs = np.array([answer.cost for answer in ranking.answers[: len(close)]])
            yield CloseCall(case.kind, names.index(case.truth), costs, told, time.process_time() - start)


def report(calls: Sequence[CloseCall]) -> None:
    print(f"{len(calls)} close calls, in a median {median(call.seconds for call in calls):.2f} s of CPU each")
    for trust in TRUSTS:
        odds = [shares(call.costs + trust * call.surprises) for call in calls]
        right = np.array([chances.argmax() == call.truth for call, chances in zip(calls, odds, strict=True)])
        loss = -np.mean([np.log(chances[call.truth]) for call, chances in zip(calls, odds, strict=True)])
        sure = np.array([chances.max() >= 0.9 for chances in odds])
        print(f"trust {trust}: {sum(~right)} wrong, {sum(sure)} sure, {sum(sure & ~right)} both, log loss {loss:.3f}")


def main() -> None:
    arguments = trials_parser(__doc__).parse_args()
    trials = load_trials(arguments.data, arguments.trials)
    report(list(close_calls([trial for trial in trials if trial.found and trial.case.kind in ("clued", "home-made")])))


if __name__ == "__main__":
    main()
