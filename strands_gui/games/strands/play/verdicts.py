"""What to say of a guess. A verdict speaks only of the word guessed, and owns up to the solver's doubt."""

from collections.abc import Callable
from dataclasses import replace

from strands_gui.core.grid import UNKNOWN, Trail
from strands_gui.core.overlay import GOLD, PLAYED
from strands_gui.games.display import percent
from strands_gui.games.progress import Guess, Verdict
from strands_gui.games.strands.play.cover import SHORTEST_WORD, WORDS_FOR_A_HINT, Progress, is_sure, spells
from strands_gui.games.strands.puzzle import StrandsSolution, Word

_WORTH_A_DOUBT = 0.05  # the odds from which a word of a rival answer may be a theme word


def judge(guess: Guess, progress: Progress, solution: StrandsSolution, is_listed: Callable[[str], bool]) -> Verdict:
    """`guess.cells` is empty for a typed word."""
    if any(word.word == guess.word for word in progress.found):
        return Verdict(f"You have already found {guess.word}.")
    if answer := next((word for word in progress.left if _is(guess, word)), None):
        return _theme_word(answer, guess.cells or answer.path)
    if any(word.word == guess.word for word in progress.left):
        return Verdict(f"{guess.word} is worth another try, on other cells.")
    if len(guess.word) < SHORTEST_WORD:
        return Verdict(f"Too short: a word has at least {SHORTEST_WORD} letters.")
    cells = guess.cells or _placed(guess.word, progress)
    if not cells or not progress.used.isdisjoint(cells):
        return Verdict(f"{guess.word} cannot be traced on the letters that are left.")
    verdict = _other_word(replace(guess, cells=cells), progress, is_listed)
    doubt = _doubt(verdict.tried or guess, progress, solution)
    return replace(verdict, message=f"{verdict.message} {doubt}".strip(), unsure=bool(doubt))


def _is(guess: Guess, word: Word) -> bool:
    return spells(guess.word, word.word) and (not guess.cells or set(guess.cells) == set(word.path))


def _theme_word(word: Word, cells: Trail) -> Verdict:
    name, kind = word.text or word.word, "the spangram" if word.spangram else "a theme word"
    odds = "" if word.probability is None else f" ({percent(word.probability)})"
    message = f"{name} is {kind}!" if is_sure(word) else f"{name} may be {kind}, but the solver is not sure{odds}."
    return Verdict(message, Guess(word.word, cells, GOLD if word.spangram else PLAYED), counts=True)


def _placed(word: str, progress: Progress) -> Trail:
    from strands_gui.words.grid.trails import trace

    rows = enumerate(progress.puzzle.rows)
    free = tuple(tuple("" if (r, c) in progress.used else tile for c, tile in enumerate(row)) for r, row in rows)
    return trace(free, word) or ()


def _other_word(guess: Guess, progress: Progress, is_listed: Callable[[str], bool]) -> Verdict:
    if not is_listed(guess.word):
        return Verdict(f"{guess.word} is not in the word list.", guess)
    if any(guess.word == earlier.word for earlier in progress.ordinary):
        return Verdict(f"You have already played {guess.word}.", guess)
    count = (len(progress.ordinary) + 1) % WORDS_FOR_A_HINT
    worth = f"{count} of {WORDS_FOR_A_HINT} toward a hint" if count else "you have earned a hint"
    return Verdict(f"{guess.word} is an ordinary word: {worth}.", guess, counts=True)


def _doubt(guess: Guess, progress: Progress, solution: StrandsSolution) -> str:
    if guess.word in progress.puzzle.banned or UNKNOWN in guess.word:
        return ""
    rivals = (word for answer in solution.answers[1:] for word in answer.words if word.word == guess.word)
    if (odds := max((word.probability or 0 for word in rivals), default=0)) >= _WORTH_A_DOUBT:
        return f"It could be a theme word, though: the solver gives it {percent(odds)}."
    certain = {cell for word in progress.left if is_sure(word) for cell in word.path}
    if 2 * len(certain.intersection(guess.cells)) < len(guess.cells):
        return "The solver is unsure of this part of the board, so it may yet be a theme word."
    return ""
