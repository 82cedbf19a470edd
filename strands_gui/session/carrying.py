"""Picking a board up where the player left it, when it is opened anew from a later picture."""

from collections.abc import Mapping
from dataclasses import replace
from functools import reduce

from strands_gui.core.grid import UNKNOWN
from strands_gui.core.languages import ENGLISH, Language, language_like
from strands_gui.games.registry import GAMES
from strands_gui.session.state import State


def carried_over(earlier: State, later: State) -> State:
    """The later state, with the earlier one's corrections, progress and whatever else its game keeps."""
    game = later.game
    earlier, later = _on_equal_terms(earlier, later)
    later = _as_corrected(earlier, later) or later
    if not _is_rearranged(earlier, later):
        earlier, later = _with_same_letters(earlier, later)
    progress = earlier.progress
    for step in later.progress.steps:
        progress = progress if step in earlier.progress.steps else game.play.recorded(progress, step)
    return replace(later, puzzle=game.memory.carried_over(earlier.puzzle, later.puzzle), progress=progress)


def differ_by_corrections(earlier: State, later: State) -> bool:
    return _as_corrected(*_on_equal_terms(earlier, later)) is not None


def language_choice(name: str) -> str:
    """The key, among the remembered choices, of the language of a game or a tool."""
    return f"{name} language"


def last_language(name: str, choices: Mapping[str, str], system: Language) -> Language:
    """A game that is made for English starts in it, or a player abroad would get no answer to the day's board."""
    first = ENGLISH if name in GAMES and GAMES[name].is_english else system
    return language_like(choices.get(language_choice(name), "")) or first


def as_last_time(state: State, choices: Mapping[str, str], system: Language = ENGLISH) -> tuple[State, str]:
    """With what its picture could not tell filled in from the player's earlier choices, and a note that says so."""
    if state.language_unsaid:
        state = state.in_language(last_language(state.game.name, choices, system))
    move = state.game.memory.as_last_time(state.puzzle, choices)
    return (replace(state, puzzle=move.puzzle), move.name) if move else (state, "")


def with_gains(past: State, before: State, merged: State) -> State:
    """A state that Undo can go back to, with what was played elsewhere. Undo is for this player's own steps."""
    game = before.game
    if past.game is not game or game.memory.known_as(past.puzzle) != game.memory.known_as(before.puzzle):
        return past
    gained = (step for step in merged.progress.steps if step not in before.progress.steps)
    return replace(past, progress=reduce(game.play.recorded, gained, past.progress))


def _on_equal_terms(earlier: State, later: State) -> tuple[State, State]:
    later = later.in_language(earlier.language)
    first, second = later.game.memory.on_equal_terms(earlier.puzzle, later.puzzle)
    return replace(earlier, puzzle=first), replace(later, puzzle=second)


def _as_corrected(earlier: State, later: State) -> State | None:
    """The later state with the earlier one's corrections, if only those kept the two from being one board."""
    known_as = later.game.memory.known_as
    if known_as(later.puzzle) == known_as(earlier.puzzle):
        return None
    before, now = earlier.tiles(), later.tiles()
    typed = earlier.corrected & before.keys() & now.keys()
    mended = later.with_tiles({cell: before[cell] for cell in typed if before[cell] not in (now[cell], UNKNOWN)})
    return mended if known_as(mended.puzzle) == known_as(earlier.puzzle) else None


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
