"""Solving a Strands puzzle. docs/strands-solver.md explains the method."""

from functools import cache

from strands_gui.core.job import Job, Options
from strands_gui.games.strands.puzzle import Answer, StrandsPuzzle, StrandsSolution, Word
from strands_gui.games.strands.solver.pieces import Piece, Proposal
from strands_gui.games.strands.solver.ranking.ranking import Ranking, WordChances
from strands_gui.games.strands.solver.stages import Stages
from strands_gui.words.grid.trie import NONE, find
from strands_gui.words.model.lexicon import Lexicon

HURRIED_BEAM = 50
DICTIONARY_LEVEL = 60
NO_COVER = "No likely set of words covers every cell, so this answer is partial. Check the letters that are left."
OUT_OF_TIME = "Time ran out, so this is the best answer so far."


@cache
def warm_up() -> None:
    """Load the data and the compiled loops, which the first run has to compile."""
    rows = tuple(map(tuple, ("TREE", "LEAF", "BARK")))
    solve(StrandsPuzzle(rows, "Wood"), Options(), Job(time_limit=600))


def solve(puzzle: StrandsPuzzle, options: Options, job: Job) -> StrandsSolution:
    """The `options.top` likeliest answers; with no likely cover, the best partial one comes first."""
    stages = Stages(puzzle, options, job)
    reported, hurried = None, False
    for share, activity in stages.run():
        if stages.ranking.answers and stages.ranking.answers[0].proposal != reported:
            reported = stages.ranking.answers[0].proposal
            job.report_answer(StrandsSolution(_covers(stages.ranking, options.top), tuple(stages.constraints.notes)))
        if hurried := job.out_of_time():
            break
        job.report_progress(share, activity)
    solution = _conclusion(stages, options.top, hurried or job.out_of_time())
    job.report_progress(1.0, "Done")
    return solution


def _conclusion(stages: Stages, top: int, hurried: bool) -> StrandsSolution:
    ranking, partial = stages.ranking, stages.partial
    answers, notes = _covers(ranking, top), stages.constraints.notes + [OUT_OF_TIME] * hurried
    if partial is None and not answers:
        partial = stages.pack(HURRIED_BEAM)
    if partial is not None and ranking.prefers_partial(partial):
        first = _answer(ranking, partial, None, {})
        answers = (first, *(answer for answer in answers if _spelling(answer) != _spelling(first)))[: max(top, 1)]
        notes += [NO_COVER] * (not first.complete and not hurried)
    return StrandsSolution(answers, tuple(notes))


def _covers(ranking: Ranking, top: int) -> tuple[Answer, ...]:
    """The best answers that differ in their words."""
    chances, answers = ranking.word_chances(), {}
    for proposal, _, probability in ranking.answers:
        words = frozenset(piece.word for piece in proposal)
        if words not in answers:
            answers[words] = _answer(ranking, proposal, probability, chances)
        if len(answers) >= top:
            break
    return tuple(answers.values())


def _answer(ranking: Ranking, proposal: Proposal, probability: float | None, chances: WordChances) -> Answer:
    board, words = ranking.board, []
    for piece, path in zip(proposal, ranking.routes.untangled(proposal), strict=True):
        text = _text(piece, ranking.theme.meaning.lexicon)
        shown = "" if text == piece.word else text
        chance = chances.get((piece.word, piece.spangram))
        words.append(Word(piece.word, board.trail(path), piece.spangram, shown, chance, not piece.parts))
    words.sort(key=lambda word: (not word.spangram, min(word.path)))
    return Answer(tuple(words), bool(words) and sum(piece.mask for piece in proposal) == board.whole, probability)


def _text(piece: Piece, lexicon: Lexicon) -> str:
    """A dictionary's word is shown whole, even where the search made it of two."""
    whole = find(lexicon.trie, piece.word)
    if piece.parts and whole != NONE and lexicon.level[whole] <= DICTIONARY_LEVEL:
        return lexicon.texts[whole]
    parts = zip(piece.parts, piece.entries, strict=True)
    return " ".join(part if entry == NONE else lexicon.texts[entry] for part, entry in parts)


def _spelling(answer: Answer) -> set[str]:
    return {word.word for word in answer.words}
