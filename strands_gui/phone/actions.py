"""What the page can ask to have done. Each is a call on the session, which holds the rules."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Annotated, Literal

from msgspec import Meta, Struct

from strands_gui.core.errors import InputError
from strands_gui.core.grid import Cell, Trail
from strands_gui.core.languages import language_named
from strands_gui.games.flags import Flag
from strands_gui.games.play.base import Guess, Verdict
from strands_gui.games.progress import Kind, Step
from strands_gui.games.registry import GAMES
from strands_gui.games.types import Move
from strands_gui.games.word_lists import typed_entries
from strands_gui.phone.visit import Visit
from strands_gui.render.locale import system_language
from strands_gui.session import playing
from strands_gui.session.carrying import as_last_time, language_choice
from strands_gui.session.cut_off import with_line_added
from strands_gui.session.retyping import after_edit
from strands_gui.session.state import State
from strands_gui.session.wording import summed_up
from strands_gui.storage.reading import read_other_board, read_state
from strands_gui.storage.settings import update_settings, with_choice

MOST_GUESSES = 200  # at once
_STALE = "That no longer applies. Look at the board again."
Name = Literal[
    "guess", "mark", "unmark", "refuse", "hint", "reveal", "hide", "pick", "undo",
    "correct", "move", "suggestion", "detail", "line", "whole", "game", "board", "afresh", "language",
]  # fmt: skip


class Action(Struct):
    do: Name
    version: int  # of what the player was looking at
    text: Annotated[str, Meta(max_length=20_000)] = ""
    key: str = ""
    cells: Annotated[Trail, Meta(max_length=300)] = ()


def perform(action: Action, visit: Visit) -> bool:
    """Whether it gave another reading of the picture. One that is refused raises, and changes nothing."""
    before, visit.verdict = visit.state, Verdict("")
    if action.do in ("reveal", "hide"):
        visit.revealed, visit.picked = action.do == "reveal", None
    elif action.do == "pick":
        visit.picked = None if visit.picked == (action.text, action.cells) else (action.text, action.cells)
    elif action.do == "undo":
        visit.state = visit.earlier.pop() if visit.earlier else before
    elif not before.tiles().keys() >= set(action.cells):
        raise InputError("The board has no such cell. Load the page again.")
    elif (after := _CHANGES[action.do](action, visit)) != before:
        visit.earlier.append(before)
        visit.state, visit.picked = after, None
    is_read_anew = action.do in ("game", "board", "undo") and visit.state.spots is not before.spots
    visit.revealed &= not is_read_anew
    return is_read_anew


def _guess(action: Action, visit: Visit) -> State:
    """Each word is judged on the board that the one before has left."""
    if len(words := playing.words_in(action.text, visit.state)) > MOST_GUESSES or not words:
        raise InputError(f"Type a word, or up to {MOST_GUESSES} of them.")
    trial, verdicts = replace(visit, earlier=visit.earlier.copy()), []
    for word in words:
        trial.solve()
        verdicts.append(
            verdict := playing.verdict_on(Guess(word), trial.state, trial.solution, trial.view, trial.options)
        )
        trial.state = playing.with_step(trial.state, verdict.step) if verdict.step else trial.state
    visit.verdict = summed_up(verdicts)
    return replace(trial.state, before_typing=None) if trial.state != visit.state else visit.state


def _mark(action: Action, visit: Visit) -> State:
    visit.verdict = playing.verdict_on_mark(
        Guess(_word(action, visit), action.cells), visit.state, visit.solution, visit.view
    )
    return playing.with_step(visit.state, step) if (step := visit.verdict.step) else visit.state


def _word(action: Action, visit: Visit) -> str:
    if not (word := visit.state.language.word(action.text)):
        raise InputError("Give a word.")
    return word


def _hint(action: Action, visit: Visit) -> State:
    about = action.cells[0] if action.cells else action.key
    if not (visit.view.hints_only and (hint := playing.hints_for(visit.state, visit.solution, visit.view).next(about))):
        raise InputError("There is no such hint to give now.")
    return playing.with_step(visit.state, Step(Kind.HINT, hint.name))


def _cell(action: Action) -> Cell:
    if not action.cells:
        raise InputError("Tap a letter first.")
    return action.cells[0]


def _correct(action: Action, visit: Visit) -> State:
    return after_edit(visit.state, visit.state.with_tile(_cell(action), action.text, visit.solution))


def _made(move: Move | None, state: State) -> State:
    if move is None:
        raise InputError(_STALE)
    return replace(state.with_puzzle(move.puzzle), before_typing=None)


def _cell_move(action: Action, visit: Visit) -> State:
    moves = visit.state.game.editing.cell_moves(visit.state.puzzle, _cell(action))
    return _made(next((move for move in moves if move.name == action.text), None), visit.state)


def suggested_move(visit: Visit) -> Move | None:
    return None if visit.solution is None else visit.state.game.doubts.suggestion(visit.state.puzzle, visit.solution)


def fields_of(state: State) -> dict[str, Flag]:
    return {flag.key: flag for flag in state.game.flags if flag.label}


def _detail(action: Action, visit: Visit) -> State:
    state, text = visit.state, action.text.strip()
    if (flag := fields_of(state).get(action.key)) is None:
        raise InputError(f"{state.game.title} has no such field. Load the page again.")
    try:
        value = None if not text else typed_entries(text) if flag.repeated else flag.convert(text)
    except InputError as error:
        raise InputError(f"{flag.label}: {error}.") from None
    return state.with_values({flag.key: value})


def _add_line(action: Action, visit: Visit) -> State:
    if (edge := next((edge for edge in visit.state.cut_off if edge == action.key), None)) is None:
        raise InputError(_STALE)
    return with_line_added(visit.state, edge)


def _change_game(action: Action, visit: Visit) -> State:
    if action.key not in GAMES or visit.state.picture is None:
        raise InputError(_STALE)
    if GAMES[action.key] is visit.state.game:
        return visit.state
    return as_last_time(read_state(visit.state.picture, action.key), dict(visit.settings.choices), system_language())[0]


def _change_language(action: Action, visit: Visit) -> State:
    language = language_named(action.text)
    with suppress(InputError):  # it holds for this puzzle all the same
        update_settings(partial(with_choice, language_choice(visit.state.game.name), language.code))
    return visit.state.in_language(language)


def _change_board(action: Action, visit: Visit) -> State:
    numbers = {str(number): number for number in range(1, visit.state.board_count + 1)}
    if action.key not in numbers:
        raise InputError(_STALE)
    return read_other_board(visit.state, numbers[action.key]).in_language(visit.state.language)


def _start_afresh(_action: Action, visit: Visit) -> State:
    if visit.fresh is None:
        raise InputError(_STALE)
    return visit.fresh


_CHANGES: dict[str, Callable[[Action, Visit], State]] = {
    "guess": _guess,
    "mark": _mark,
    "unmark": lambda action, visit: playing.unmarked(visit.state, action.text),
    "refuse": lambda action, visit: playing.with_step(visit.state, Step(Kind.REFUSED, _word(action, visit))),
    "hint": _hint,
    "correct": _correct,
    "move": _cell_move,
    "suggestion": lambda _, visit: _made(suggested_move(visit), visit.state),
    "detail": _detail,
    "line": _add_line,
    "whole": lambda _, visit: replace(visit.state, cut_off=()),
    "game": _change_game,
    "board": _change_board,
    "language": _change_language,
    "afresh": _start_afresh,
}
