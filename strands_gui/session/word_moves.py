"""What a player can say of a word in a list: that it was found or refused, or that it was not after all."""

from typing import Literal, NamedTuple

from strands_gui.games.display import Entry, View
from strands_gui.games.play.base import Guess
from strands_gui.games.progress import Kind, Progress, Step
from strands_gui.session.playing import verdict_on_mark
from strands_gui.session.state import State


class WordMove(NamedTuple):
    text: str
    kind: Literal["guess", "mark", "unmark", "refuse"]
    guess: Guess


def marking_of(entry: Entry, state: State, solution: object, view: View) -> WordMove | None:
    """With the answer hidden, a word that a hint gave is only guessed: our own hint is no evidence for the solver."""
    play, word, step = state.game.play, entry.word, _step_of(entry, state.progress)
    if step and not play.repeats_words:
        return WordMove(f"Unmark {step.word}" if step.is_found else f"Allow {word} again", "unmark", Guess(step.word))
    if view.hints_only:
        return None if step and not entry.cells else WordMove(f"Enter {word}", "guess", Guess(word))
    if verdict_on_mark(guess := Guess(word, entry.cells), state, solution, view).step is None:
        return None
    return WordMove(f"Play {word}" if play.repeats_words else f"Mark {word} as found", "mark", guess)


def refusal_of(entry: Entry, state: State) -> WordMove | None:
    if state.game.play.heeds_refusals and may_be_wrong(entry, state):
        return WordMove(f"The game refused {entry.word}", "refuse", Guess(entry.word))
    return None


def may_be_wrong(entry: Entry, state: State) -> bool:
    step = _step_of(entry, state.progress)
    return not state.game.play.is_sealed(state.puzzle) and not (step and step.kind in (Kind.REFUSED, Kind.SEEN))


def _step_of(entry: Entry, progress: Progress) -> Step | None:
    """A word that a picture shows is known by its cells, as it shows no direction."""
    steps, cells = (step for step in progress.steps if step.kind is not Kind.HINT), set(entry.cells)
    return next((s for s in steps if s.word == entry.word or (s.kind is Kind.SEEN and set(s.cells) == cells)), None)
