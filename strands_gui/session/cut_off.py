"""A board that goes on where its picture does not show it: what to say, and adding the lost line."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from strands_gui.core.errors import InputError
from strands_gui.core.grid import Cell
from strands_gui.core.picture import Edge
from strands_gui.core.spot import Spot
from strands_gui.games.lines import moved
from strands_gui.games.parts.editing import GridEditing
from strands_gui.session.state import State

Value = TypeVar("Value")
_INWARDS = {"top": (1, 0), "bottom": (-1, 0), "left": (0, 1), "right": (0, -1)}


def cut_off_warning(state: State, board: str = "The board") -> str:
    if not state.cut_off:
        return ""
    return f"{board} seems to be cut off at the {' or '.join(state.cut_off)}, so the answer may be wrong."


def line_name(edge: Edge) -> str:
    return f"the {edge} {'row' if edge in ('top', 'bottom') else 'column'}"


def can_add_line(state: State) -> bool:
    return isinstance(editing := state.game.editing, GridEditing) and editing.allows_unknown


def with_line_added(state: State, edge: Edge) -> State:
    """One more row or column, of unknown letters. The warning stays while the board has no usual size."""
    game, editing = state.game, state.game.editing
    if not isinstance(editing, GridEditing) or not editing.allows_unknown:
        raise InputError(f"{game.title} takes no line of unknown letters. Use a picture of the whole board.")
    puzzle = editing.with_line(state.puzzle, edge)
    steps = tuple(replace(step, cells=moved(step.cells, edge)) for step in state.progress.steps)
    added = replace(
        state,
        puzzle=puzzle,
        spots=_shifted(state.spots, edge),
        doubtful=frozenset(moved(state.doubtful, edge)),
        runners_up=_shifted(state.runners_up, edge),
        corrected=frozenset(moved(state.corrected, edge)),
        progress=replace(state.progress, steps=steps),
        letter_odds=_shifted(state.letter_odds, edge),
        cut_off=() if (len(puzzle.rows), len(puzzle.rows[0])) in editing.usual_sizes else state.cut_off,
    )
    return _placed(added.within_limits(), set(added.tiles()).difference(moved(state.tiles(), edge)), edge)


def _shifted(by_cell: Mapping[Cell, Value], edge: Edge) -> dict[Cell, Value]:
    return dict(zip(moved(by_cell, edge), by_cell.values(), strict=True))


def _placed(state: State, line: set[Cell], edge: Edge) -> State:
    """Under a banner the line has a place on the picture. Beyond the edge it has none, and we draw the board."""
    down, across = _INWARDS[edge]
    inner = {(row, column): state.spots.get((row + down, column + across)) for row, column in line}
    spots = {cell: Spot(spot.at(-across, -down), spot.right, spot.down) for cell, spot in inner.items() if spot}
    if state.picture is None or len(spots) < len(line):
        return state
    height, width = state.picture.pixels.shape[:2]
    rims = (spot.at(-0.4 * across, -0.4 * down) for spot in spots.values())
    if not all(0 <= x < width and 0 <= y < height for x, y in rims):
        return state
    return replace(state, spots={**state.spots, **spots}, corrected=state.corrected | line)
