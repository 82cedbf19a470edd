"""Cutting a capture of a whole screen down to the board, so that nothing else on it is kept or exported."""

from dataclasses import replace

from strands_gui.core.picture import Picture
from strands_gui.session.state import State

_MARGIN = 0.9  # cells beyond the outermost centres


def cropped_to_board(state: State) -> State:
    if state.picture is None or not state.spots:
        return state
    reach = (-_MARGIN, _MARGIN)
    points = [spot.at(x, y) for spot in state.spots.values() for x in reach for y in reach]
    xs, ys = zip(*points, *(corner for frame in state.boards for corner in frame.corners), strict=True)
    left, top = max(int(min(xs)), 0), max(int(min(ys)), 0)
    pixels = state.picture.pixels[top : int(max(ys)), left : int(max(xs))].copy()
    spots = {
        cell: replace(spot, centre=(spot.centre[0] - left, spot.centre[1] - top)) for cell, spot in state.spots.items()
    }
    return replace(
        state, picture=Picture(pixels), spots=spots, boards=tuple(it.moved(-left, -top) for it in state.boards)
    )
