"""The changes to a puzzle that its likeliest answers call for."""

from collections import defaultdict

from strands_gui.games.strands.puzzle import Change, Recount, Retype, Suggestion
from strands_gui.games.strands.solver.board.placement import Proposal, changes_in
from strands_gui.games.strands.solver.ranking.ranking import Ranked, Ranking
from strands_gui.games.strands.solver.report.answers import best_answers, word_chances

FAR_LIKELIER = 2.5  # the odds on some change, against none, from which one is offered
WORTH_OFFERING = 0.1  # the chance that a change is needed
MOST_SUGGESTIONS = 3


def suggestions(ranking: Ranking) -> tuple[Suggestion, ...]:
    """Best first. Each one's answer has the odds that it would have once the change is made."""
    as_given = sum(answer.probability for answer in ranking.as_given())
    if 1 - ranking.doubt - as_given < FAR_LIKELIER * as_given:
        return ()
    needing: dict[Change, list[Ranked]] = defaultdict(list)
    for answer in ranking.answers:
        for change in _changes(ranking, answer.proposal):
            needing[change].append(answer)
    chances = {change: sum(answer.probability for answer in answers) for change, answers in needing.items()}
    likeliest = sorted(chances, key=chances.__getitem__, reverse=True)[:MOST_SUGGESTIONS]
    return tuple(
        _suggestion(ranking, change, chances[change], needing[change])
        for change in likeliest
        if chances[change] >= WORTH_OFFERING
    )


def _changes(ranking: Ranking, proposal: Proposal) -> list[Change]:
    retyped: list[Change] = [Retype(ranking.board.cells[cell], letter) for cell, letter in changes_in(proposal)]
    return [*retyped, Recount(len(proposal))] if ranking.is_miscounted(proposal) else retyped


def _suggestion(ranking: Ranking, change: Change, chance: float, answers: list[Ranked]) -> Suggestion:
    granted = [answer._replace(probability=answer.probability / chance * (1 - ranking.doubt)) for answer in answers]
    return Suggestion(change, chance, best_answers(ranking, granted, word_chances(granted), top=1)[0])
