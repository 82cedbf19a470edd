"""A board that has lost a row or a column: with a line of unknown letters, the words that lie whole come out."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from strands_gui.core.grid import UNKNOWN
from strands_gui.core.job import Job, Options
from strands_gui.core.picture import Edge
from strands_gui.games.lines import moved, padded
from strands_gui.games.strands.puzzle import Answer, StrandsPuzzle, StrandsSolution, Word
from strands_gui.games.strands.solver.board.cellsets import set_of
from strands_gui.games.strands.solver.board.placement import LETTER_WORTH
from strands_gui.games.strands.solver.ranking.habits import OFFICIAL_SIZE
from strands_gui.games.strands.solver.ranking.ranking import CAUTION, Ranking
from strands_gui.games.strands.solver.ranking.theme_bonus import support
from strands_gui.games.strands.solver.ranking.weights import Features, cost_of
from strands_gui.games.strands.solver.report.answers import answer_of, word_chances
from strands_gui.games.strands.solver.stages import Stages

SOLVES_WELL = 0.5
LEAST_GAIN = 5.0  # in cost. A lost line is worth 10 to 50, and one added to a whole board 1 at most
_EDGES: dict[tuple[int, int], tuple[Edge, Edge]] = {(1, 0): ("bottom", "top"), (0, 1): ("right", "left")}


class Restored(NamedTuple):
    edge: Edge
    ranking: Ranking  # of the board with a line added there
    lead: float  # what the best answer costs more with the line at the other edge

    @property
    def cost(self) -> float:
        return self.ranking.answers[0].cost


def despite_a_lost_line(puzzle: StrandsPuzzle, options: Options, job: Job) -> StrandsSolution | None:
    """None if the board is as likely to be whole, as other makers' boards of its size are."""
    if not _edges(puzzle):
        return None
    as_given = _quickly_ranked(puzzle, options, job).answers[:1]
    if any(answer.probability >= SOLVES_WELL for answer in as_given) or not (board := restored(puzzle, options, job)):
        return None
    if not puzzle.cut_off and any(answer.cost < board.cost + LEAST_GAIN for answer in as_given):
        return None
    line = f"{board.edge} {'row' if board.edge in ('top', 'bottom') else 'column'}"
    note = f"The {line} seems to be missing, so only the words that lie outside it are solved. Add it to get the rest."
    return StrandsSolution((whole_words(board),), (note,))


def restored(puzzle: StrandsPuzzle, options: Options, job: Job) -> Restored | None:
    """At the edge where a line makes the best answer, if one line gives the official size."""
    tried = ((edge, _quickly_ranked(_with_line(puzzle, edge), options, job)) for edge in _edges(puzzle))
    rankings = {edge: ranking for edge, ranking in tried if ranking.answers}
    order = sorted(rankings, key=lambda edge: rankings[edge].answers[0].cost)
    costs = [rankings[edge].answers[0].cost for edge in order] + [np.inf]
    return Restored(order[0], rankings[order[0]], costs[1] - costs[0]) if order else None


def whole_words(board: Restored) -> Answer:
    """Those of its best answer that keep out of the lost line, on the board as it was given."""
    ranking, proposal = board.ranking, board.ranking.answers[0].proposal
    odds = 1 / (1 + CAUTION * np.exp(cost_of(word_features(board))))
    chances = {(each.word, each.spangram): chance for each, chance in zip(proposal, odds.tolist(), strict=True)}
    back = {moved([cell], board.edge)[0]: cell for cell in np.ndindex(_size_without(board.edge))}
    words = (word for word in answer_of(ranking, proposal, None, chances).words if back.keys() >= set(word.path))
    return Answer(tuple(replace(word, path=tuple(back[cell] for cell in word.path)) for word in words), False)


def word_features(board: Restored) -> Features:
    """By word of the best answer, what speaks against it. It may be a longer one's stump, or a part of the spangram."""
    ranking, proposal = board.ranking, board.ranking.answers[0].proposal
    lost, chances = set_of(np.flatnonzero(ranking.letters.unknown).tolist()), word_chances(ranking.answers)
    found = sum(answer.probability for answer in ranking.answers) or 1
    sizes = np.array([len(each.word) for each in proposal])
    features = {
        "lost_word": 1,
        "lost_rivals": [np.log(max(1 - chances[each.word, each.spangram] / found, 1e-3)) for each in proposal],
        "lost_doubt": ranking.doubt,
        "lost_edge": np.exp(-board.lead / 4),
        "lost_beside": [bool(ranking.board.rim(each.mask) & lost) for each in proposal],
        "lost_spangram": [each.spangram for each in proposal],
        "lost_spangram_cut": any(each.spangram and each.mask & lost for each in proposal),
        "lost_length": np.log(sizes),
        "lost_oddness": ranking.placement_costs(proposal) - LETTER_WORTH * sizes,
        "lost_support": support(ranking.theme, proposal),
    }
    return {name: np.broadcast_to(values, len(proposal)).astype(float) for name, values in features.items()}


def _quickly_ranked(puzzle: StrandsPuzzle, options: Options, job: Job) -> Ranking:
    stages = Stages(puzzle, options, job)
    stages.search_quickly()
    stages.mend_the_best()
    return stages.ranking


def _edges(puzzle: StrandsPuzzle) -> list[Edge]:
    edges = _EDGES.get(
        (OFFICIAL_SIZE[0] - len(puzzle.rows), OFFICIAL_SIZE[1] - max(map(len, puzzle.rows), default=0)), ()
    )
    return [edge for edge in edges if edge in puzzle.cut_off] or list(edges)


def _size_without(edge: Edge) -> tuple[int, int]:
    down, across = next(step for step, edges in _EDGES.items() if edge in edges)
    return OFFICIAL_SIZE[0] - down, OFFICIAL_SIZE[1] - across


def _with_line(puzzle: StrandsPuzzle, edge: Edge) -> StrandsPuzzle:
    def shifted(words: tuple[Word, ...]) -> tuple[Word, ...]:
        return tuple(replace(word, path=moved(word.path, edge)) for word in words)

    return replace(
        puzzle,
        rows=padded(puzzle.rows, edge, UNKNOWN),
        found=shifted(puzzle.found),
        locked=shifted(puzzle.locked),
        hinted=moved(puzzle.hinted, edge),
        letter_odds=dict(zip(moved(puzzle.letter_odds, edge), puzzle.letter_odds.values(), strict=True)),
        cut_off=(),
    )
