"""A picture that shows several boards."""

import math

from strands_gui.core.spot import Point
from strands_gui.session.state import State


def board_number(state: State) -> int:
    """Which of them was read, counting from 1 in reading order and through the pages."""
    here = _middle([spot.centre for spot in state.spots.values()] or [(0, 0)])
    distances = [math.dist(here, _middle(list(frame.corners))) for frame in state.boards]
    pages = state.picture.pages if state.picture else None
    before = sum(pages.boards[: pages.shown]) if pages else 0
    return before + (distances.index(min(distances)) + 1 if distances else 1)


def _middle(points: list[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)
