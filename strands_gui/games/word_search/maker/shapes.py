"""The outlines that a word search can have."""

import math
from collections.abc import Callable

from strands_gui.core.grid import Cell
from strands_gui.games.making.wishes import Size


def _heart(x: float, y: float) -> bool:
    """Two discs, and below their middles a curve to the point."""
    return math.hypot(abs(x) - 0.5, y + 0.47) <= 0.55 if y < -0.47 else abs(x) <= 1.05 * (1 - ((y + 0.47) / 1.5) ** 1.8)


SHAPES: dict[str, Callable[[float, float], bool]] = {  # whether each has a point, from -1 to 1 across and down
    "rectangle": lambda x, y: True,
    "circle": lambda x, y: x * x + y * y <= 1.02,
    "diamond": lambda x, y: abs(x) + abs(y) <= 1.06,
    "heart": _heart,
    "triangle": lambda x, y: abs(x) <= (y + 1.16) / 2,
}


def cells_of(shape: str, size: Size) -> list[Cell]:
    """In reading order."""
    height, width = size
    cells = ((r, c) for r in range(height) for c in range(width))
    return [(r, c) for r, c in cells if SHAPES[shape]((2 * c + 1 - width) / width, (2 * r + 1 - height) / height)]
