"""A photo of a screen, set straight by the lattice that its tiles lie on."""

import math

import cv2
import numpy as np

from strands_gui.vision.arrays import Floats
from strands_gui.vision.lattice import Lattice
from strands_gui.vision.lattice_finder import find_lattices
from strands_gui.vision.pyramid import Pyramid
from strands_gui.vision.tiles.boxes import MOST_BOXES, flat_patches
from strands_gui.vision.tiles.flat_view import FlatView

_SEARCH_AREA = 700_000
_STEPS = (10, 20, 36)
_FEWEST_TILES = 5
_LEAST_GAIN = 0.01  # in the share of its upright box that a tile fills
_REACH = 22  # cells from the tiles' middle that the straight view may take in


def straightened(source: Pyramid) -> FlatView | None:
    """The picture seen square on, or None if it is so already or has too few tiles to tell."""
    view = FlatView.whole(source).overview(_SEARCH_AREA)
    outlines, tiles = _tiles(view)
    lattices = [lattice for found in find_lattices(tiles[:, :2], tiles[:, 2]) for lattice in found]
    useful = [lattice for lattice in lattices if _is_packed(lattice, tiles) and _gain(lattice, outlines) > _LEAST_GAIN]
    if not useful:
        return None
    best = max(useful, key=lambda lattice: len(lattice.members))
    row, column = np.mean(list(best.members), axis=0)
    lattice = view.lattice.holding(best).moved(column, row)
    spot = lattice.spot((0, 0))
    shown = lattice.places_within(source.width, source.height, (-_REACH, -_REACH, _REACH, _REACH))
    (left, top), (width, height) = shown.min(axis=0), np.ptp(shown, axis=0) * spot.size + 1
    return FlatView(source, lattice.holding(Lattice.upright(left, top, 1 / spot.size)), width, height)


def _tiles(view: FlatView) -> tuple[list[Floats], Floats]:
    """The flat patches that are about rectangles, each place once: their outlines, and rows of (x, y, side)."""
    outlines = []
    tiles: list[tuple[float, float, float]] = []
    for hull in flat_patches(view.pixels, _STEPS, (9, max(view.width, view.height) / 5), (0.5, 2)):
        (x, y), (width, height), _ = cv2.minAreaRect(hull)
        side = math.sqrt(cv2.contourArea(hull))
        is_new = all(math.hypot(x - a, y - b) > side / 3 for a, b, _ in tiles)
        if side**2 > 0.82 * width * height and is_new and len(tiles) < MOST_BOXES:
            outlines.append(hull.reshape(-1, 2).astype(np.float32))
            tiles.append((x, y, side))
    return outlines, np.array(tiles).reshape(-1, 3)


def _is_packed(lattice: Lattice, tiles: Floats) -> bool:
    """Whether it has enough cells, and they are about square and little larger than the tiles."""
    spot = lattice.middle(lattice.members)
    steps = math.hypot(*spot.right), math.hypot(*spot.down)
    side = np.median(tiles[list(lattice.members.values()), 2])
    return bool(
        len(lattice.members) >= _FEWEST_TILES and side < spot.size < 1.6 * side and max(steps) < 1.25 * spot.size
    )


def _gain(lattice: Lattice, outlines: list[Floats]) -> float:
    """How much more like upright rectangles its tiles are on the lattice than on the picture."""
    members = [outlines[index] for index in lattice.members.values()]
    return float(np.median([_fill(lattice.places(outline)) - _fill(outline) for outline in members]))


def _fill(outline: Floats) -> float:
    return cv2.contourArea(outline) / float(np.ptp(outline, axis=0).prod())
