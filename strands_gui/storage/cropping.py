"""Cutting a picture down to its board, so that nothing else on it is kept or passed on."""

from collections.abc import Iterable
from dataclasses import replace

from strands_gui.core.grid import UNKNOWN, Cell
from strands_gui.core.spot import Point
from strands_gui.session.state import State

BOARD_MARGIN = 0.68  # cells, from the outer letters' centres
_CAPTURE_MARGIN = 0.9
_CUT_MARGIN = 0.3  # just clear of the letters, as what cut the board off may be a notification


def cropped_to_boards(state: State) -> State:
    """A capture of a whole screen, from which any of its boards can still be read."""
    reach = (-_CAPTURE_MARGIN, _CAPTURE_MARGIN)
    points = [spot.at(x, y) for spot in state.spots.values() for x in reach for y in reach]
    return _cropped(state, [*points, *(corner for frame in state.boards for corner in frame.corners)])


def covered_cells(state: State) -> frozenset[Cell]:
    """Those where the picture shows something other than the tile."""
    return state.corrected | {cell for cell, tile in state.tiles().items() if tile == UNKNOWN}


def with_board_alone(state: State) -> State:
    """All but the board is painted out, whatever its slant or shape, and so is anything that covers a cell."""
    import cv2
    import numpy as np

    covered = covered_cells(state) & state.spots.keys()
    left, top, right, bottom = (
        _CUT_MARGIN if edge in state.cut_off else BOARD_MARGIN for edge in ("left", "top", "right", "bottom")
    )
    square = ((-left, -top), (right, -top), (right, bottom), (-left, bottom))
    seen = state.spots.keys() - covered

    def corners() -> list[Point]:
        return [state.spots[cell].at(*corner) for cell in seen for corner in square]

    state = _cropped(replace(state, boards=()), [*corners(), *_squares_of(state, covered)]) if seen else state
    if state.picture is None or not seen or not state.picture.pixels.size:
        return state.without_picture()
    pixels, mask = state.picture.pixels.copy(), np.zeros(state.picture.pixels.shape[:2], np.uint8)
    cv2.fillConvexPoly(mask, cv2.convexHull(np.array(corners(), np.int32)), 1)
    for cell in covered:
        cv2.fillConvexPoly(mask, np.array(_squares_of(state, [cell]), np.int32), 0)
    if not (shown := mask > 0).any():
        return state.without_picture()
    pixels[~shown] = np.median(pixels[shown][:: shown.sum() // 1000 + 1], axis=0)
    return replace(state, picture=replace(state.picture, pixels=pixels))


def _squares_of(state: State, cells: Iterable[Cell]) -> list[Point]:
    return [state.spots[cell].at(x / 2, y / 2) for cell in cells for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def _cropped(state: State, points: list[Point]) -> State:
    if state.picture is None or not points:
        return state
    xs, ys = zip(*points, strict=True)
    left, top, right, bottom = (max(int(edge), 0) for edge in (min(xs), min(ys), max(xs), max(ys)))
    picture = replace(state.picture, pixels=state.picture.pixels[top:bottom, left:right].copy(), mirrored=False)
    spots = {
        cell: replace(spot, centre=(spot.centre[0] - left, spot.centre[1] - top)) for cell, spot in state.spots.items()
    }
    return replace(state, picture=picture, spots=spots, boards=tuple(it.moved(-left, -top) for it in state.boards))
