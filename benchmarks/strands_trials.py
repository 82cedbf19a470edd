"""Runs the solver on puzzles whose answers are known, and keeps the answers that it weighed."""

from dataclasses import replace
from typing import NamedTuple

from benchmarks.strands_cases import Case
from strands_gui.core.job import Job, Options
from strands_gui.games.strands.puzzle import StrandsPuzzle, Word
from strands_gui.games.strands.solver.pieces import Proposal, identity
from strands_gui.games.strands.solver.stages import Stages
from strands_gui.words.grid.trie import find
from strands_gui.words.model.lexicon import load_lexicon

MOST_RIVALS = 150


class Trial(NamedTuple):
    case: Case
    truth: Proposal | None  # as the solver would lay it
    rivals: list[Proposal]
    found: bool  # whether the search came upon the truth by itself


def run_trial(case: Case) -> Trial:
    answers = _answers(case.puzzle)
    truths = [answer for answer in answers if identity(answer) == case.truth]
    rivals = [answer for answer in answers if identity(answer) != case.truth][:MOST_RIVALS]
    return Trial(case, truths[0] if truths else _laid_truth(case), rivals, bool(truths))


def run_hopeless_trial(case: Case) -> Trial:
    """The rarest theme word is banned, as if no list had it."""
    lexicon = load_lexicon()
    words = sorted(word for word, spangram in case.truth if not spangram)
    rarest = min(words, key=lambda word: lexicon.zipf[find(lexicon.trie, word)])
    return Trial(case, None, _answers(replace(case.puzzle, banned=(rarest,)))[:MOST_RIVALS], False)


def _answers(puzzle: StrandsPuzzle) -> list[Proposal]:
    stages = Stages(puzzle, Options(), Job(time_limit=600))
    for _ in stages.run():
        pass
    return [answer.proposal for answer in stages.ranking.answers]


def _laid_truth(case: Case) -> Proposal | None:
    locked = replace(case.puzzle, locked=tuple(Word(word, ()) for word, _ in sorted(case.truth)))
    truths = (answer for answer in _answers(locked) if identity(answer) == case.truth)
    return next((tuple(piece._replace(surcharge=0.0) for piece in truth) for truth in truths), None)
