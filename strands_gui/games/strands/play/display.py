"""A board as its player sees it: the words found, the hints taken and, at the end, the result to share."""

from dataclasses import replace

from strands_gui.core.grid import Trail
from strands_gui.core.overlay import GOLD, HINT, PLAIN, PLAYED, Ribbon, Ring
from strands_gui.games.display import Display, Entry, View, counted
from strands_gui.games.strands.hints import Hints
from strands_gui.games.strands.play.cover import Progress, odds_if_unsure
from strands_gui.games.strands.play.earners import hint_earners
from strands_gui.games.strands.puzzle import StrandsPuzzle, StrandsSolution, Word

_EMOJI = {PLAYED: "🔵", GOLD: "🟡", HINT: "💡"}


def in_play(shown: Display, puzzle: StrandsPuzzle, solution: StrandsSolution | None, view: View) -> Display:
    """`shown` has the board, the bans and, in its headline and caption, any trouble with the answer."""
    progress = Progress(puzzle, solution.answers[0] if solution else None, view)
    hints = Hints(progress)
    ringed = (cell for cell in puzzle.hinted if cell not in progress.used)
    shown = replace(
        shown,
        entries=(*(_entry(word, puzzle) for word in progress.found), *hints.entries(), *shown.entries),
        others=tuple(_ordinary(guess.word, guess.cells) for guess in progress.ordinary),
        backdrop=shown.backdrop + tuple(Ring(cell, HINT, dashed=True, faint=True) for cell in ringed),
        spent=progress.used,
        standing=_standing(progress),
        turns=progress.turns(),
    )
    if progress.finished:
        return replace(shown, headline=_praise(view), caption="", result=_result(progress))
    if solution is None:
        return replace(shown, headline=shown.standing if progress.found else "")
    advice = (shown.caption, hints.meanings(), hints.warning(), _earning(progress, solution))
    caption = " ".join(filter(None, advice))
    return replace(
        shown, headline=shown.headline or shown.standing, caption=caption, next_hint=hints.next(view.hint_on)
    )


def _entry(word: Word, puzzle: StrandsPuzzle) -> Entry:
    """A word that the picture shows as played is faint, so as not to hide the game's own mark."""
    pictured = any(set(word.path) == set(other.path) for other in puzzle.found)
    locked = any(word.word == other.word for other in puzzle.locked)
    odds = odds_if_unsure(word)
    remarks = ("spangram" if word.spangram else "", "played" if pictured else "locked" if locked else odds)
    colour = GOLD if word.spangram else PLAYED
    shapes = (Ribbon(word.path, colour, faint=pictured),) if word.path else ()
    detail = " · ".join(filter(None, remarks))
    return Entry(word.text or word.word, word.word, detail, colour, None, word.path, shapes, drawn=True)


def _ordinary(word: str, cells: Trail) -> Entry:
    return Entry(word, word, "ordinary", cells=cells, shapes=(Ribbon(cells, PLAIN),), muted=True)


def _standing(progress: Progress) -> str:
    """It gives the number of words only if the puzzle does: otherwise that is a hint."""
    found, total = len(progress.found), progress.puzzle.word_count
    if progress.finished:
        return "Finished"
    if total and total > found:
        return f"{found} of {total} theme words found"
    return f"{counted(found, 'theme word')} found" if found else "No theme word found yet"


def _praise(view: View) -> str:
    if not view.guesses:
        return "This board is finished"
    return f"Finished, with {counted(len(view.hints), 'hint')}" if view.hints else "Finished, with no hints"


def _result(progress: Progress) -> str:
    theme = progress.puzzle.clue
    return f"Strands{f' “{theme}”' if theme else ''}\n{''.join(map(_EMOJI.__getitem__, progress.turns()))}"


def _earning(progress: Progress, solution: StrandsSolution) -> str:
    if in_hand := progress.hints_in_hand:
        return f"You have earned {counted(in_hand, 'hint')}."
    plays_here = progress.guesses or progress.puzzle.secret  # and so would rather find their own
    earners = [] if plays_here else hint_earners(solution)
    return f"To earn the game’s own hint, play {', '.join(earners)}." if earners else ""
