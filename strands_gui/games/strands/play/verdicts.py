"""What to say of a guess. A verdict speaks only of the word guessed, and owns up to the solver's doubt."""

from collections.abc import Callable, Collection

from strands_gui.core.grid import UNKNOWN, Cell, Trail, tiles_of
from strands_gui.games.display import percent
from strands_gui.games.play.base import Guess, Verdict
from strands_gui.games.progress import Kind, Step
from strands_gui.games.strands.play.cover import SHORTEST_WORD, WORDS_FOR_A_HINT, Cover, is_sure, spells
from strands_gui.games.strands.puzzle import StrandsSolution, Word

_WORTH_A_DOUBT = 0.05  # the odds from which a word of a rival answer may be a theme word
_SAME_CELLS = "But those cells do make an answer: the solver has them in another order, and may be wrong."
_OTHER_ORDER = "Try those cells in another order."


def judge(guess: Guess, cover: Cover, solution: StrandsSolution, is_listed: Callable[[str], bool]) -> Verdict:
    """`guess.cells` is empty for a typed word."""
    if answer := next((word for word in cover.left if _is(guess, word)), None):
        return _theme_word(answer, guess.cells or answer.path)
    if any(word.word == guess.word for word in cover.left):
        return Verdict(f"{guess.word} is worth another try, on other cells.")
    if len(guess.word) < SHORTEST_WORD:
        return Verdict(f"Too short: a word has at least {SHORTEST_WORD} letters.")
    cells = guess.cells or _placed(guess.word, cover)
    if not cells or not cover.used.isdisjoint(cells):
        return Verdict(f"{guess.word} cannot be traced on the letters that are left.")
    verdict = _other_word(guess := Guess(guess.word, cells), cover, is_listed)
    is_anagram = any(set(cells) == set(word.path) for word in cover.left)
    if cover.puzzle.secret:  # the board has its own answer
        return Verdict(f"{verdict.message} {_OTHER_ORDER}", verdict.step) if is_anagram else verdict
    doubt = _SAME_CELLS if is_anagram and guess.word not in cover.puzzle.banned else _doubt(guess, cover, solution)
    return Verdict(f"{verdict.message} {doubt}".strip(), verdict.step, Step(Kind.ACCEPTED, *guess), bool(doubt))


def _is(guess: Guess, word: Word) -> bool:
    return spells(guess.word, word.word) and (not guess.cells or set(guess.cells) == set(word.path))


def _theme_word(word: Word, cells: Trail) -> Verdict:
    name, kind = word.text or word.word, "the spangram" if word.spangram else "a theme word"
    odds = "" if word.probability is None else f" ({percent(word.probability)})"
    message = f"{name} is {kind}!" if is_sure(word) else f"{name} may be {kind}, but the solver is not sure{odds}."
    return Verdict(message, Step(Kind.GUESSED, word.word, cells, "spangram" if word.spangram else ""))


def _placed(word: str, cover: Cover) -> Trail:
    """On an answer's cells if it fills them, or else on any that are free."""
    from strands_gui.words.grid.trails import trace

    def within(cells: Collection[Cell]) -> Trail | None:
        rows = enumerate(cover.puzzle.rows)
        return trace(tuple(tuple(tile * ((r, c) in cells) for c, tile in enumerate(row)) for r, row in rows), word)

    regions = (
        *(each.path for each in cover.left if len(each.path) == len(word)),
        tiles_of(cover.puzzle.rows).keys() - cover.used,
    )
    return next(filter(None, map(within, regions)), ())


def _other_word(guess: Guess, cover: Cover, is_listed: Callable[[str], bool]) -> Verdict:
    if not is_listed(guess.word):
        return Verdict(f"{guess.word} is not in the word list.")
    if any(guess.word == earlier.word for earlier in cover.ordinary):
        return Verdict(f"You have already played {guess.word}.")
    count = (len(cover.ordinary) + 1) % WORDS_FOR_A_HINT
    worth = f"{count} of {WORDS_FOR_A_HINT} toward a hint" if count else "you have earned a hint"
    return Verdict(f"{guess.word} is an ordinary word: {worth}.", Step(Kind.GUESSED, *guess, "bonus"))


def _doubt(guess: Guess, cover: Cover, solution: StrandsSolution) -> str:
    if guess.word in cover.puzzle.banned or UNKNOWN in guess.word:
        return ""
    rivals = (word for answer in solution.answers[1:] for word in answer.words if word.word == guess.word)
    if (odds := max((word.probability or 0 for word in rivals), default=0)) >= _WORTH_A_DOUBT:
        return f"It could be a theme word, though: the solver gives it {percent(odds)}."
    certain = {cell for word in cover.left if is_sure(word) for cell in word.path}
    if 2 * len(certain.intersection(guess.cells)) < len(guess.cells):
        return "The solver is unsure of this part of the board, so it may yet be a theme word."
    return ""
