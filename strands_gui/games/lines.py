"""One more row or column on a board."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from strands_gui.core.grid import Cell
from strands_gui.core.picture import Edge

Mark = TypeVar("Mark")


def padded(rows: Sequence[Sequence[Mark]], edge: Edge, mark: Mark) -> tuple[tuple[Mark, ...], ...]:
    """The rows with a line of this mark at that edge. No rows stay none."""
    if edge in ("left", "right") or not rows:
        return tuple((mark, *row) if edge == "left" else (*row, mark) for row in rows)
    line = (mark,) * len(rows[0])
    return (line, *map(tuple, rows)) if edge == "top" else (*map(tuple, rows), line)


def moved(cells: Iterable[Cell], edge: Edge) -> tuple[Cell, ...]:
    """The cells as they are numbered once that line is there."""
    return tuple((row + (edge == "top"), column + (edge == "left")) for row, column in cells)
