"""A Strands answer as a list of words and paths."""

from dataclasses import replace

from strands_gui.core.languages import ENGLISH
from strands_gui.core.overlay import GOLD, HINT, PLAIN, PLAYED, Ribbon, Ring
from strands_gui.games.display import Display, Entry, View, counted, percent, refused_entries
from strands_gui.games.listing import may_show
from strands_gui.games.strands.doubts import with_inferred_letters, with_suggestion
from strands_gui.games.strands.parts import StrandsBoard
from strands_gui.games.strands.play.cover import is_sure
from strands_gui.games.strands.puzzle import Answer, StrandsPuzzle, StrandsSolution, Word

_SHAKY = 0.2
_FAR_FETCHED = 0.01


def display(puzzle: StrandsPuzzle, solution: StrandsSolution | None, view: View) -> Display:
    return with_inferred_letters(with_suggestion(_words_shown(puzzle, solution, view), solution))


def _words_shown(puzzle: StrandsPuzzle, solution: StrandsSolution | None, view: View) -> Display:
    shown = StrandsBoard().bare(puzzle)
    banned = refused_entries(puzzle.banned)
    if solution is None:
        rings = tuple(Ring(cell, HINT, dashed=True, faint=True) for cell in puzzle.hinted)
        known = tuple(_entry(puzzle, view, word, n) for n, word in enumerate(puzzle.found + puzzle.locked))
        return replace(shown, entries=known + banned, backdrop=rings)

    index = min(view.alternative, len(solution.answers) - 1)
    answer, first = solution.answers[index], _in_order(solution.answers[0])
    places = _places(_in_order(answer), first)
    usual = {word.word for word in first}
    entries = tuple(_entry(puzzle, view, word, n, word.word not in usual) for n, word in sorted(places.items()))
    return replace(
        shown,
        headline=_headline(puzzle, answer, index),
        entries=entries + banned,
        caption=_advice(puzzle, solution),
        others=tuple(entry for entry in _others(solution, answer) if may_show(entry.word, view)),
        notes=solution.notes,
        alternatives=len(solution.answers),
    )


def _in_order(answer: Answer) -> list[Word]:
    return sorted(answer.words, key=lambda word: (not word.spangram, min(word.path)))


def _places(words: list[Word], first: list[Word]) -> dict[int, Word]:
    """A word keeps its place, and so its colour and number, from one alternative to the next."""
    usual = {word.word: n for n, word in enumerate(first)}
    places = {usual[word.word]: word for word in words if word.word in usual}
    free = (n for n in range(len(words) + len(first)) if n not in places)
    for word in words:
        if word not in places.values():
            places[next(free)] = word
    return places


def _entry(puzzle: StrandsPuzzle, view: View, word: Word, index: int, differs: bool = False) -> Entry:
    played = any(set(word.path) == set(other.path) for other in puzzle.found)
    colour, number = GOLD if word.spangram else PLAYED if played else index, None if played else index + 1
    if played:
        standing = "played"
    elif word.word in view.progress.words:
        standing = "found"
    elif word.probability is not None and not puzzle.secret:
        standing = "sure" if is_sure(word) else percent(word.probability)
    else:
        standing = ""
    remarks = {"spangram": word.spangram, "in no list": word.unlisted, "differs": differs, standing: bool(standing)}
    shapes = (Ribbon(word.path, colour, number, faint=played),) if word.path else ()
    rings = tuple(Ring(cell, PLAIN, dashed=True) for cell in word.path if differs)
    detail = " · ".join(remark for remark, holds in remarks.items() if holds)
    return Entry(word.text or word.word, word.word, detail, colour, number, word.path, shapes + rings, True, played)


def _others(solution: StrandsSolution, answer: Answer) -> tuple[Entry, ...]:
    """The words of other answers, and ordinary ones. Far-fetched rivals are often nonsense, so they come last."""
    words = {word.word: word for other in reversed(solution.answers) for word in other.words}
    for word in answer.words:
        words.pop(word.word, None)
    rivals = sorted(words.values(), key=lambda word: -(word.probability or 0))
    likely = [word for word in rivals if (word.probability or 0) >= _FAR_FETCHED]
    ordinary = sorted(solution.ordinary, key=lambda word: -len(word.word))
    return tuple(map(_other, (*likely, *ordinary, *rivals[len(likely) :])))


def _other(word: Word) -> Entry:
    odds = "" if word.probability is None else percent(word.probability)
    return Entry(word.text or word.word, word.word, odds, cells=word.path, shapes=(Ribbon(word.path, PLAIN),))


def _finished(puzzle: StrandsPuzzle) -> bool:
    return sum(len(word.path) for word in puzzle.found) == sum(map(len, puzzle.rows))


def _headline(puzzle: StrandsPuzzle, answer: Answer, index: int) -> str:
    if _finished(puzzle):
        return "This board is finished"
    if puzzle.secret:
        return "The maker’s answer"
    if puzzle.language is not ENGLISH:
        return "Strands is solved only in English"
    if not answer.complete:
        left = sum(bool(tile) for row in puzzle.rows for tile in row) - sum(len(word.path) for word in answer.words)
        return f"No full answer: {counted(left, 'cell')} left over"
    name = f"Alternative {index + 1}" if index else "Best answer"
    return name if answer.probability is None else f"{name}, {percent(answer.probability)} likely"


def _doubt(puzzle: StrandsPuzzle, answer: Answer) -> str:
    if _finished(puzzle) or (answer.complete and (answer.probability is None or answer.probability >= _SHAKY)):
        return ""
    if puzzle.language is not ENGLISH:
        return "Select a letter to see the common words through it."
    if puzzle.locked or puzzle.banned:
        return "Check the letters and the words marked as found or refused."
    return "Check the letters."


def _advice(puzzle: StrandsPuzzle, solution: StrandsSolution) -> str:
    """A suggestion says it better, unless the fault may lie in a mark."""
    steered = puzzle.locked or puzzle.banned
    return "" if solution.suggestions and not steered else _doubt(puzzle, solution.answers[0])


def with_trouble(shown: Display, puzzle: StrandsPuzzle, solution: StrandsSolution) -> Display:
    """What a player who cannot see the answer has to know about it."""
    answer = solution.answers[0]
    headline = "The answer is uncertain, so hints may mislead" if answer.complete else _headline(puzzle, answer, 0)
    caption = f"{_advice(puzzle, solution)} {shown.caption}".strip()
    return replace(shown, headline=headline if _doubt(puzzle, answer) else shown.headline, caption=caption)
