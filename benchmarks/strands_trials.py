"""Runs the solver on puzzles whose answers are known, and keeps the answers that it weighed."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from typing import Any, NamedTuple
from unittest.mock import patch

from benchmarks.strands_cases import Case
from strands_gui.core.job import Job, Options
from strands_gui.games.strands.puzzle import Word
from strands_gui.games.strands.solver import stages as course
from strands_gui.games.strands.solver.board.letters import Letters
from strands_gui.games.strands.solver.board.placement import Identity, Proposal, identity
from strands_gui.games.strands.solver.cover.effort import Effort
from strands_gui.games.strands.solver.cover.search import Search
from strands_gui.games.strands.solver.ranking.habits import TANGLED, may_lack_a_line
from strands_gui.games.strands.solver.ranking.odds import Depth
from strands_gui.games.strands.solver.ranking.ranking import Ranking
from strands_gui.games.strands.solver.ranking.theme import Theme
from strands_gui.games.strands.solver.stages import Stages
from strands_gui.words.model.meaning import load_meaning

MOST_RIVALS = 120
CLOSE = 0.05  # the odds of a rival that keeps the first answer from being too sure
EFFORTS = {value: name for name, value in vars(course).items() if isinstance(value, Effort)}


class Pause(NamedTuple):
    """How things stood when the solver asked whether to search on."""

    depth: Depth
    leaders: list[Proposal]
    found: bool


class Steps(NamedTuple):
    seconds: dict[str, float]
    found_truth: list[str]  # in order
    found_rival: list[str]


class Trial(NamedTuple):
    case: Case
    truth: Proposal | None  # as the solver would lay it, if it can
    rivals: list[Proposal]
    pauses: list[Pause]
    steps: Steps

    @property
    def found(self) -> bool:
        return bool(self.pauses) and self.pauses[-1].found


def ranking_for(case: Case) -> Ranking:
    puzzle = case.puzzle
    return Ranking(Letters(puzzle.rows), Theme(load_meaning(), puzzle.clue), puzzle.word_count, may_lack_a_line(puzzle))


def run_trial(case: Case) -> Trial:
    stages, pauses = Stages(case.puzzle, Options(), Job(time_limit=600)), {}
    seconds: dict[str, float] = defaultdict(float)
    with _watching(seconds) as finders:
        for _ in stages.run():
            _note(stages, case, pauses)
    close = (identity(each.proposal) for each in stages.ranking.answers if each.probability >= CLOSE)
    rival = next((each for each in close if each != case.truth), frozenset())
    steps = Steps(dict(seconds), list(finders[case.truth]), list(finders[rival]))
    answers = _note(stages, case, pauses)
    truths = [answer for answer in answers if identity(answer) == case.truth]
    rivals = [answer for answer in answers if identity(answer) != case.truth][:MOST_RIVALS]
    return Trial(case, truths[0] if truths else _laid_truth(case), rivals, list(pauses.values()), steps)


@contextmanager
def _watching(seconds: dict[str, float]) -> Iterator[dict[Identity, dict[str, None]]]:
    """Gives the steps that find each answer, and adds up their time."""
    finders: dict[Identity, dict[str, None]] = defaultdict(dict)

    def watched(step: Callable[..., Iterable[Proposal]]) -> Callable[..., list[Proposal]]:
        def run(*arguments: Any) -> list[Proposal]:
            last, start = arguments[-1], time.process_time()
            name = EFFORTS[replace(last, maker=TANGLED)] if isinstance(last, Effort) else step.__name__
            proposals = list(step(*arguments))
            seconds[name] += time.process_time() - start
            for proposal in proposals:
                finders[identity(proposal)][name] = None
            return proposals

        return run

    with ExitStack() as stack:
        for owner, name in (Search, "run"), (course, "resplits"), (course, "regroupings"), (course, "near_misses"):
            stack.enter_context(patch.object(owner, name, watched(getattr(owner, name))))
        yield finders


def _note(stages: Stages, case: Case, pauses: dict[Depth, Pause]) -> list[Proposal]:
    answers, depth = [answer.proposal for answer in stages.ranking.answers], stages.ranking.depth
    if answers:
        pauses[depth] = Pause(depth, answers[:20], case.truth in map(identity, answers))
    return answers


def _laid_truth(case: Case) -> Proposal | None:
    if case.flaw not in ("", "home-made"):
        return None
    locked = tuple(Word(word, ()) for word, _ in sorted(case.truth))
    stages = Stages(replace(case.puzzle, locked=locked), Options(), Job(time_limit=600))
    list(stages.run())
    truths = (answer.proposal for answer in stages.ranking.answers if identity(answer.proposal) == case.truth)
    return next((tuple(placement._replace(surcharge=0.0) for placement in truth) for truth in truths), None)
