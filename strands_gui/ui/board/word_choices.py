"""What can be done with a word of a list, in whichever game: tick it off, or strike it for good."""

from collections.abc import Callable
from functools import partial

from strands_gui.core.errors import InputError
from strands_gui.games.display import Entry
from strands_gui.storage.own_words import change_struck_words
from strands_gui.ui.controller import Controller
from strands_gui.ui.widgets.notice import Notice

Choice = tuple[str, Callable[[], object]]


def word_choices(controller: Controller, entry: Entry) -> list[Choice]:
    """The game's own moves come first, as they say more than a tick does."""
    if (state := controller.state) is None or not (word := entry.word):
        return []
    own: list[Choice] = [(m.name, partial(controller.make, m)) for m in state.game.word_moves(state.puzzle, entry)]
    if not controller.display.is_word_list:
        return own
    on = word not in state.ticked
    tick: Choice = (f"Tick off {word}" if on else f"Untick {word}", partial(_tick, controller, word, on))
    name = state.game.list_name(state.puzzle)
    if (title := state.game.word_lists.get(name)) is None:
        return [*own, tick]
    strike: Choice = (f"Strike {word} from {title}", partial(_strike, controller, word, name, title))
    return [*own, strike, tick] if own else [tick, strike]


def _tick(controller: Controller, word: str, on: bool) -> None:
    controller.tick(word, on)
    if on and [entry.word for entry in controller.picked] == [word] and controller.state:
        entries, ticked = controller.display.entries, controller.state.ticked
        later = entries[entries.index(controller.picked[0]) :]
        controller.pick([next((entry for entry in later if entry.word not in ticked), later[0])])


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
