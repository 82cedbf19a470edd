"""Runs the solver on puzzles whose answers are known, and keeps the answers that it weighed."""

from dataclasses import replace
from typing import NamedTuple

from benchmarks.strands_cases import Case
from strands_gui.core.job import Job, Options
from strands_gui.games.strands.puzzle import Word
from strands_gui.games.strands.solver.board.letters import Letters
from strands_gui.games.strands.solver.board.placement import Proposal, identity
from strands_gui.games.strands.solver.ranking.habits import may_lack_a_line
from strands_gui.games.strands.solver.ranking.odds import Depth
from strands_gui.games.strands.solver.ranking.ranking import Ranking
from strands_gui.games.strands.solver.ranking.theme import Theme
from strands_gui.games.strands.solver.stages import Stages
from strands_gui.words.model.meaning import load_meaning

MOST_RIVALS = 120


class Pause(NamedTuple):
    """How things stood when the solver asked whether to search on."""

    depth: Depth
    leaders: list[Proposal]
    found: bool


class Trial(NamedTuple):
    case: Case
    truth: Proposal | None  # as the solver would lay it, if it can
    rivals: list[Proposal]
    pauses: list[Pause]

    @property
    def found(self) -> bool:
        return bool(self.pauses) and self.pauses[-1].found


def ranking_for(case: Case) -> Ranking:
    puzzle = case.puzzle
    return Ranking(Letters(puzzle.rows), Theme(load_meaning(), puzzle.clue), puzzle.word_count, may_lack_a_line(puzzle))


def run_trial(case: Case) -> Trial:
    stages, pauses = Stages(case.puzzle, Options(), Job(time_limit=600)), {}
    for _ in stages.run():
        _note(stages, case, pauses)
    answers = _note(stages, case, pauses)
    truths = [answer for answer in answers if identity(answer) == case.truth]
    rivals = [answer for answer in answers if identity(answer) != case.truth][:MOST_RIVALS]
    return Trial(case, truths[0] if truths else _laid_truth(case), rivals, list(pauses.values()))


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
    return next((tuple(piece._replace(surcharge=0.0) for piece in truth) for truth in truths), None)
