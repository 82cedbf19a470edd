"""Telling a few corrected letters from another board, typed over the last one."""

from collections.abc import Mapping
from dataclasses import replace

from strands_gui.session.state import State


def after_edit(before: State, after: State) -> State:
    """Once too many letters differ from those that were last played on, the board is a new one, with no progress."""
    if _letters(before) == _letters(after):
        return replace(after, before_typing=None) if before.progress != after.progress else after
    old = before.before_typing or replace(before, typed_over=None)
    if old is after.typed_over:
        return after
    if _is_another_board(old, after):
        return replace(after.without_progress(), before_typing=old, typed_over=old)
    is_filled_in = len(_letters(after)) > len(_letters(old))
    return replace(after, before_typing=None if is_filled_in else old)


def _is_another_board(old: State, new: State) -> bool:
    if old.picture is not None and old == old.without_progress():
        return False  # however badly it was read, there is nothing to lose or to inherit
    if old.game.memory.known_as(old.puzzle) == new.game.memory.known_as(new.puzzle):
        return False
    was, now = _letters(old), _letters(new)
    changed = sum(now.get(place) != letters for place, letters in was.items() if place not in old.doubtful)
    return changed > max(len(was) // 4, min(len(was) // 3, 2))  # mending a hive or a wheel may swap two letters


def _letters(state: State) -> Mapping[object, str]:
    spelt = (
        (place, "".join(filter(str.isalpha, tile)))
        for place, tile in state.game.memory.letters(state.puzzle, state.tiles()).items()
    )
    return {place: letters for place, letters in spelt if letters}
