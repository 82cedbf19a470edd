"""Cells, tiles and adjacency."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise

Cell = tuple[int, int]
Trail = tuple[Cell, ...]
"""The cells of a word, in order."""
Rows = tuple[tuple[str, ...], ...]
"""A rectangle of tiles: "A", "QU", "U/M" (either), "DE-" (starts a word), "-ER" (ends one) or "" (a hole)."""
UNKNOWN = "?"  # a tile whose letter is not known


def tiles_of(rows: Sequence[Sequence[str]]) -> dict[Cell, str]:
    """Every tile by its cell, in reading order."""
    return {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row)}


def with_tile(rows: Rows, cell: Cell, tile: str) -> Rows:
    return tuple(tuple(tile if (r, c) == cell else old for c, old in enumerate(row)) for r, row in enumerate(rows))


def mapped(rows: Rows, change: Callable[[str], str]) -> Rows:
    return tuple(tuple(map(change, row)) for row in rows)


def blank_rows(height: int, width: int) -> Rows:
    return (("",) * width,) * height


def spans(cells: Iterable[Cell]) -> list[range]:
    """The rows, then the columns, of the smallest rectangle round the cells."""
    return [range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True)]


def neighbours(cell: Cell, height: int, width: int) -> Iterator[Cell]:
    """The cells that touch this one at a side or a corner."""
    row, column = cell
    for r in range(max(row - 1, 0), min(row + 2, height)):
        for c in range(max(column - 1, 0), min(column + 2, width)):
            if (r, c) != cell:
                yield r, c


def touching(a: Cell, b: Cell) -> bool:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1


def is_trail(cells: Sequence[Cell]) -> bool:
    """Whether the cells step between neighbours and repeat none."""
    return len(set(cells)) == len(cells) and all(touching(a, b) for a, b in pairwise(cells))


def spell(rows: Rows, trail: Sequence[Cell]) -> str:
    return "".join(rows[r][c] for r, c in trail)
