"""What can be done with a word of a list, in whichever game."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from strands_gui.core.errors import InputError
from strands_gui.core.languages import Language
from strands_gui.games.display import Entry
from strands_gui.games.play.base import Guess
from strands_gui.session.word_moves import WordMove, marking_of, may_be_wrong, refusal_of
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
    def choice(move: WordMove) -> Choice:
        acts = {
            "guess": partial(judging.guess, [move.guess]),
            "mark": partial(_mark, controller, judging, move.guess),
            "unmark": partial(judging.unmark, move.guess.word),
            "refuse": partial(judging.refuse, move.guess.word),
        }
        return move.text, acts[move.kind]

    if (state := controller.state) is None or not (word := entry.word):
        return WordChoices()
    moves = [] if controller.hides_answer else state.game.editing.word_moves(state.puzzle, entry)
    others: list[Choice] = [(move.name, partial(controller.make, move)) for move in moves]
    if refusal := refusal_of(entry, state):
        others.append(choice(refusal))
    name = state.game.play.list_name(state.puzzle)
    if (title := state.game.play.word_lists.get(name)) and may_be_wrong(entry, state):
        others.append((f"Strike {word} from {title}", partial(_strike, controller, word, name, title, state.language)))
    marking = marking_of(entry, state, controller.solution, controller.full_view)
    return WordChoices(choice(marking) if marking else None, tuple(others))


def _mark(controller: Controller, judging: Judging, guess: Guess) -> None:
    """Down a list of words, the selection goes on to the next that is left."""
    entries, picked = controller.display.entries, controller.picked
    later = entries[entries.index(picked[0]) :] if len(picked) == 1 and picked[0] in entries else ()
    judging.mark([guess], quietly=True)
    if later and later[0].word == guess.word and controller.display.is_word_list and (state := controller.state):
        word = next((each.word for each in later if each.word not in state.progress.words), guess.word)
        controller.pick([entry for entry in controller.display.entries if entry.word == word][:1])


def _strike(controller: Controller, word: str, name: str, title: str, language: Language) -> None:
    if _change(controller, partial(change_struck_words, name, add=[word], language=language)):
        undo = partial(_change, controller, partial(change_struck_words, name, remove=[word], language=language))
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
