"""Solving a Strands puzzle. docs/developers/strands-solver.md explains the method."""

from functools import cache

from strands_gui.core.job import Job, Options
from strands_gui.games.strands.puzzle import SURE, Answer, StrandsPuzzle, StrandsSolution
from strands_gui.games.strands.solver.board.placement import Proposal
from strands_gui.games.strands.solver.lost_line import despite_a_lost_line
from strands_gui.games.strands.solver.ranking.ranking import Ranking
from strands_gui.games.strands.solver.ranking.second_opinion import leaders
from strands_gui.games.strands.solver.rehearsal import rehearse_search, rehearse_words
from strands_gui.games.strands.solver.report.answers import WordChances, answer_of, best_answers, word_chances
from strands_gui.games.strands.solver.report.remedies import suggestions
from strands_gui.games.strands.solver.stages import Stages

SHAKY = 0.5
HOPELESS = 0.02  # a cover that is less likely says less than the words that need no change of letter
NO_COVER = "No likely set of words covers every cell, so this answer is partial. Check the letters that are left."
LINE_MISSING = (
    "A row or a column may be missing: the game’s own board has 8 rows of 6. Add it, with ? for any letter that you "
    "cannot see."
)
OUT_OF_TIME = "Time ran out, so this is the best answer so far."


@cache
def warm_up() -> None:
    """It searches no table, so it fits in memory beside the reading of a picture."""
    rehearse_words()
    rehearse_search()


def solve(puzzle: StrandsPuzzle, options: Options, job: Job) -> StrandsSolution:
    """The `options.top` likeliest answers; with no likely cover, the best partial one comes first."""
    if solution := despite_a_lost_line(puzzle, options, job):
        return solution
    stages = Stages(puzzle, options, job)
    reported, hurried = None, False
    for share, activity in stages.run():
        if (best := next(stages.ranking.as_given(), None)) and best.proposal != reported:
            reported = best.proposal
            job.report_answer(StrandsSolution(_covers(stages.ranking, top=1)[0], tuple(stages.notes)))
        if hurried := job.out_of_time():
            break
        job.report_progress(share, activity)
    solution = _conclusion(stages, options.top, hurried or job.out_of_time())
    job.report_progress(1.0, "Done")
    return solution


def _conclusion(stages: Stages, top: int, hurried: bool) -> StrandsSolution:
    ranking = stages.ranking
    answers, chances = _covers(ranking, top)
    offered, notes = suggestions(ranking), list(stages.notes)
    if (partial := _partial(stages, bool(offered))) is not None:
        first = answer_of(ranking, partial, None, chances)
        answers = (first, *(answer for answer in answers if _spelling(answer) != _spelling(first)))[: max(top, 1)]
    chance = answers[0].probability or 0
    if hurried:
        notes.append(OUT_OF_TIME)
    elif not offered:
        if not answers[0].complete:
            notes.append(NO_COVER)
        if ranking.may_lack_a_line and chance < SHAKY:
            notes.append(LINE_MISSING)
    close_call = chance < SURE and bool(leaders(ranking)) and not offered
    return StrandsSolution(answers, tuple(notes), suggestions=offered, close_call=close_call)


def _covers(ranking: Ranking, top: int) -> tuple[tuple[Answer, ...], WordChances]:
    told = ranking.as_told()
    as_given, chances = [answer for answer in told if ranking.is_as_given(answer.proposal)], word_chances(told)
    return best_answers(ranking, as_given, chances, top), chances


def _partial(stages: Stages, mendable: bool) -> Proposal | None:
    """What to show first, if no cover of the puzzle as given deserves that."""
    ranking = stages.ranking
    cover = next(ranking.as_given(), None)
    if mendable and (cover is None or cover.probability < HOPELESS):
        leader = ranking.answers[0].proposal
        if cover is None or any(placement.changes for placement in leader):
            return _as_shown(leader)
    partial = stages.pack() if cover is None and stages.partial is None else stages.partial
    return _as_shown(partial) if partial is not None and ranking.prefers_partial(_as_shown(partial)) else None


def _as_shown(proposal: Proposal) -> Proposal:
    """Without the words that need another letter."""
    return tuple(placement for placement in proposal if not placement.changes)


def _spelling(answer: Answer) -> set[str]:
    return {word.word for word in answer.words}
