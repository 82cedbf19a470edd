"""Picking a board up where the player left it, when it is opened anew from a later picture."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce

from strands_gui.core.grid import UNKNOWN
from strands_gui.session.state import State


def carried_over(earlier: State, later: State) -> State:
    """The later state, with the earlier one's corrections, progress and whatever else its game keeps."""
    game = later.game
    first, second = game.memory.on_equal_terms(earlier.puzzle, later.puzzle)
    earlier, later = replace(earlier, puzzle=first), replace(later, puzzle=second)
    if not _is_rearranged(earlier, later):
        earlier, later = _with_same_letters(earlier, later)
    progress = earlier.progress
    for step in later.progress.steps:
        progress = progress if step in earlier.progress.steps else game.play.recorded(progress, step)
    return replace(later, puzzle=game.memory.carried_over(earlier.puzzle, later.puzzle), progress=progress)


def as_last_time(state: State, choices: Iterable[tuple[str, str]]) -> tuple[State, str]:
    """With what its picture could not tell filled in from the player's earlier choices, and a note that says so."""
    move = state.game.memory.as_last_time(state.puzzle, dict(choices))
    return (replace(state, puzzle=move.puzzle), move.name) if move else (state, "")


def with_gains(past: State, before: State, merged: State) -> State:
    """A state that Undo can go back to, with what was played elsewhere. Undo is for this player's own steps."""
    game = before.game
    if past.game is not game or game.memory.known_as(past.puzzle) != game.memory.known_as(before.puzzle):
        return past
    gained = (step for step in merged.progress.steps if step not in before.progress.steps)
    return replace(past, progress=reduce(game.play.recorded, gained, past.progress))


def _is_rearranged(earlier: State, later: State) -> bool:
    """Whether the same letters were shuffled, or played further, so that no difference is a misreading."""
    game, puzzles = later.game, (earlier.puzzle, later.puzzle)
    return len(set(map(game.memory.known_as, puzzles))) < len(set(map(game.to_text, puzzles)))


def _with_same_letters(earlier: State, later: State) -> tuple[State, State]:
    """A letter that the player typed stands. Where two readings disagree and neither yields, the cell is in doubt."""
    before, now = earlier.tiles(), later.tiles()
    doubtful = set(later.doubtful & earlier.doubtful)
    for cell in (cell for cell in now.keys() & before.keys() if now[cell] != before[cell]):
        typed = not earlier.was_read or cell in earlier.corrected
        better_read = now[cell] == UNKNOWN or cell in later.doubtful - earlier.doubtful
        if before[cell] != UNKNOWN and (typed or better_read):
            later = later.with_tile(cell, before[cell])
        else:
            doubtful |= {cell} - earlier.doubtful
            earlier = earlier.with_tile(cell, now[cell])
    return earlier, replace(later, doubtful=frozenset(doubtful))
