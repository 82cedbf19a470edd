"""Whether a player could reasonably trace a made board in another way than its maker did."""

from dataclasses import replace

from strands_gui.core.job import Job, Options
from strands_gui.core.languages import ENGLISH
from strands_gui.games.strands.maker.floor import Floor
from strands_gui.games.strands.puzzle import Answer, StrandsPuzzle, StrandsSolution

_ANSWERS_COMPARED = 5
_AS_GOOD = 0.5  # of the odds of the maker's answer
_LEAST_ODDS = 0.1  # when the solver knows none of the maker's words, its best cover may still be nonsense


def second_fit_warning(puzzle: StrandsPuzzle) -> str:
    """Empty when each word fits one set of cells."""
    floor = Floor.empty(len(puzzle.rows), width := len(puzzle.rows[0]))
    for word in puzzle.secret:
        floor = floor.with_word(word.word, [r * width + c for r, c in word.path])
    twice = ", ".join(word.text or word.word for word in puzzle.secret if floor.fits_elsewhere(word.word))
    return twice and f"{twice} can also be traced on other cells, as the words are so alike. Change one to mend that."


def rival_warning(puzzle: StrandsPuzzle, options: Options, job: Job) -> str:
    """Empty when there is no rival. The solver is shown what a player is: the letters, the theme and the count."""
    from strands_gui.games.strands.solver.solve import solve, warm_up

    if puzzle.language is not ENGLISH:
        return "Rival answers are looked for only in English, so this board was not checked for one."
    warm_up()
    unseen = replace(puzzle, secret=())
    solution = solve(unseen, replace(options, top=_ANSWERS_COMPARED), job.restarted(job.time_limit, quiet=True))
    return warning_from(puzzle, solution)


def warning_from(puzzle: StrandsPuzzle, solution: StrandsSolution) -> str:
    own = {word.word: word.text or word.word for word in puzzle.secret}
    covers = [answer for answer in solution.answers if answer.complete]
    own_odds = sum(answer.probability or 0 for answer in covers if _spellings(answer) == own.keys())
    bar = max(_AS_GOOD * own_odds, _LEAST_ODDS)
    for rival in covers:
        if _spellings(rival) != own.keys() and (rival.probability or 0) >= bar:
            theirs = ", ".join(word.text or word.word for word in rival.words if word.word not in own)
            ours = ", ".join(text for word, text in own.items() if word not in _spellings(rival))
            reverses = all(word in own or word[::-1] in own for word in _spellings(rival))
            remedy = "Change a word, as no layout mends that" if reverses else "Try another layout, or change a word"
            return f"A rival answer is as good: {theirs} in place of {ours}. {remedy}."
    return ""


def _spellings(answer: Answer) -> set[str]:
    return {word.word for word in answer.words}
