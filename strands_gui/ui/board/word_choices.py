"""What can be done with a word of a list, in whichever game."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from strands_gui.core.errors import InputError
from strands_gui.games.display import Entry
from strands_gui.games.play.base import Guess
from strands_gui.games.progress import Kind, Progress, Step
from strands_gui.session.state import State
from strands_gui.storage.own_words import change_struck_words
from strands_gui.ui.controller import Controller
from strands_gui.ui.services.judging import Judging
from strands_gui.ui.widgets.notice import Notice

Choice = tuple[str, Callable[[], object]]


class WordChoices(NamedTuple):
    """Two kinds, each with its own button, so that one never takes the other's place."""

    marking: Choice | None = None  # as found, or the reverse
    others: tuple[Choice, ...] = ()

    @property
    def all(self) -> list[Choice]:
        return [self.marking, *self.others] if self.marking else list(self.others)


def word_choices(controller: Controller, judging: Judging, entry: Entry) -> WordChoices:
    if (state := controller.state) is None or not (word := entry.word):
        return WordChoices()
    play, step = state.game.play, _step_of(entry, state.progress)
    moves = [] if controller.hides_answer else state.game.editing.word_moves(state.puzzle, entry)
    others: list[Choice] = [(move.name, partial(controller.make, move)) for move in moves]
    if not play.is_sealed(state.puzzle) and not (step and step.kind in (Kind.REFUSED, Kind.SEEN)):
        if play.heeds_refusals:
            others.append((f"The game refused {word}", partial(judging.refuse, word)))
        if title := play.word_lists.get(name := play.list_name(state.puzzle)):
            others += [(f"Strike {word} from {title}", partial(_strike, controller, word, name, title))]
    if step and (not play.repeats_words or controller.hides_answer):
        return WordChoices(None if play.repeats_words else _unmarking(judging, step), tuple(others))
    return WordChoices(_marking(controller, judging, state, entry), tuple(others))


def _step_of(entry: Entry, progress: Progress) -> Step | None:
    """A word that a picture shows is known by its cells, as it shows no direction."""
    steps = (step for step in progress.steps if step.kind is not Kind.HINT)
    cells = set(entry.cells)
    return next((s for s in steps if s.word == entry.word or (s.kind is Kind.SEEN and set(s.cells) == cells)), None)


def _unmarking(judging: Judging, step: Step) -> Choice:
    text = f"Unmark {step.word}" if step.is_found else f"Allow {step.word} again"
    return text, partial(judging.unmark, step.word)


def _marking(controller: Controller, judging: Judging, state: State, entry: Entry) -> Choice | None:
    if controller.hides_answer:  # our own hint is no evidence for the solver
        return f"Enter {entry.word}", partial(judging.guess, [Guess(entry.word)])
    if judging.verdict_on_mark(guess := Guess(entry.word, entry.cells), state).step is None:
        return None
    text = f"Play {entry.word}" if state.game.play.repeats_words else f"Mark {entry.word} as found"
    return text, partial(_mark, controller, judging, guess)


def _mark(controller: Controller, judging: Judging, guess: Guess) -> None:
    """Down a list of words, the selection goes on to the next that is left."""
    entries, picked = controller.display.entries, controller.picked
    later = entries[entries.index(picked[0]) :] if len(picked) == 1 and picked[0] in entries else ()
    judging.mark([guess], quietly=True)
    if later and later[0].word == guess.word and controller.display.is_word_list and (state := controller.state):
        word = next((each.word for each in later if each.word not in state.progress.words), guess.word)
        controller.pick([entry for entry in controller.display.entries if entry.word == word][:1])


def _strike(controller: Controller, word: str, name: str, title: str) -> None:
    if _change(controller, partial(change_struck_words, name, add=[word])):
        undo = partial(_change, controller, partial(change_struck_words, name, remove=[word]))
        told = f"{word} is left out of {title} from now on. Edit › My words lists what you struck."
        controller.noticed.emit(Notice(told, offer=("Put it back", undo)))


def _change(controller: Controller, store: Callable[[], object]) -> bool:
    try:
        store()
    except InputError as error:
        controller.complain(error)
        return False
    controller.words_changed.emit()
    return True
