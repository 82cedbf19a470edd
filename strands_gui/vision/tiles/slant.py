"""A photo of a screen, set straight by the lattice that its tiles lie on, or by their shapes if they do not touch."""

import math

import cv2
import numpy as np

from strands_gui.vision.arrays import Floats
from strands_gui.vision.lattice import Lattice
from strands_gui.vision.lattice_finder import Growth, find_lattices, grow
from strands_gui.vision.pyramid import Pyramid
from strands_gui.vision.tiles.flat_view import FlatView
from strands_gui.vision.tiles.tiling import MOST_BOXES, flat_patches

_SEARCH_AREA = 700_000
_STEPS = (36, 20, 10)  # the coarsest first, as it gives a tile's fullest outline
_FEWEST_TILES, _FEWEST_SPARSE, _MOST = 5, 4, 0.75
_SAME_SIZE = 0.2  # in log size
_USUAL_PITCH = 1.2  # in widths of a tile
_SEEDS = 3
_LEAST_GAIN = 0.01  # in the share of its upright box that a tile fills
_REACH = 22  # cells from the tiles' middle that the straight view may take in
_ANGLES = np.radians(np.arange(-40, 40.1, 0.5))
_ACROSS, _DOWN = np.array([-np.sin(_ANGLES), np.cos(_ANGLES)]), np.array([np.cos(_ANGLES), -np.sin(_ANGLES)])
_LEVEL = np.radians(0.75)
_ROUNDS = 3
_DAMPING = 0.02  # holds the perspective back where few tiles show it
_OUTLIER = 0.07  # in radians, or in log size


def straightened(source: Pyramid) -> list[FlatView]:
    """The picture seen square on, by its tiles' lattice and by their shapes. Empty if it is so already."""
    view = FlatView.whole(source).overview(_SEARCH_AREA)
    outlines, tiles = _tiles(view)
    if len(kept := _of_the_commonest_size(tiles)) < 2 or _is_square_on([outlines[index] for index in kept]):
        return []
    lattices = [lattice for found in find_lattices(tiles[:, :2], tiles[:, 2]) for lattice in found]
    packed = [it for it in lattices if _is_packed(it, tiles) and _gain(it, outlines) > _LEAST_GAIN]
    chosen = [max(packed, key=lambda lattice: len(lattice.members))] if packed else []
    chosen += _by_shape([outlines[index] for index in kept], tiles[kept, :2])
    return [_view(source, view.lattice.holding(lattice)) for lattice in chosen]


def _of_the_commonest_size(tiles: Floats) -> list[int]:
    alike = np.abs(np.log(tiles[:, 2, None] / tiles[:, 2])) < _SAME_SIZE
    return np.flatnonzero(alike[(alike.sum(axis=1) * tiles[:, 2]).argmax()]).tolist() if len(tiles) else []


def _view(source: Pyramid, lattice: Lattice) -> FlatView:
    row, column = np.mean(list(lattice.members) or [(0, 0)], axis=0)
    lattice = lattice.moved(column, row)
    spot = lattice.spot((0, 0))
    shown = lattice.places_within(source.width, source.height, (-_REACH, -_REACH, _REACH, _REACH))
    (left, top), (width, height) = shown.min(axis=0), np.ptp(shown, axis=0) * spot.size + 1
    return FlatView(source, lattice.holding(Lattice.upright(left, top, 1 / spot.size)), width, height)


def _by_shape(outlines: list[Floats], centres: Floats) -> list[Lattice]:
    """Shapes leave the proportions open. A square lattice through the tiles, if there is one, gives those."""
    square = _squaring(outlines)
    pitch = _USUAL_PITCH * float(np.median([np.ptp(square.places(outline)[:, 0]) for outline in outlines]))
    points = square.places(centres)
    seeds = (Lattice.upright(x, y, pitch) for x, y in points[np.argsort(np.hypot(*points.T))[:_SEEDS]])
    best = max((_spread(seed, points) for seed in seeds), key=lambda lattice: len(lattice.members))
    on_a_lattice = len(best.members) >= max(_FEWEST_SPARSE, _MOST * len(points))
    by_shape_alone = square.holding(Lattice.upright(0, 0, pitch))
    return [square.holding(best), by_shape_alone] if on_a_lattice else [by_shape_alone]


def _spread(lattice: Lattice, points: Floats) -> Lattice:
    """Grow over ever wider gaps, as the steps become known."""
    for reach in (1, 2, 3, 5):
        places = np.array(list(lattice.members) or [(0, 0)])[:, ::-1]
        lattice = grow(lattice, places, points, Growth(reach=reach))
    return lattice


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


def _is_square_on(outlines: list[Floats]) -> bool:
    return bool(np.median(np.abs(_directions(outlines)), axis=1).max() < _LEVEL)


def _squaring(outlines: list[Floats]) -> Lattice:
    """A lattice on whose places these outlines are upright rectangles. At their middle a place is about a pixel."""
    x, y = np.mean([outline.mean(axis=0) for outline in outlines], axis=0)
    lattice = Lattice.upright(x, y, 1)
    for _ in range(_ROUNDS):
        lattice = lattice.holding(_correction([lattice.places(outline) for outline in outlines]))
    return lattice


def _directions(outlines: list[Floats]) -> np.ndarray:
    """The slopes of their tops and the leans of their sides: the ways along which each is narrowest."""
    return _ANGLES[[[np.ptp(it @ normals, axis=0).argmin() for it in outlines] for normals in (_ACROSS, _DOWN)]]


def _correction(outlines: list[Floats]) -> Lattice:
    """Fit a slope, a lean, a size and two terms of perspective, to first order, to each tile's slope, lean and size."""
    sizes = np.log([cv2.contourArea(outline) for outline in outlines]) / 2
    seen = np.concatenate([*np.tan(_directions(outlines)), sizes - np.median(sizes)])
    unit = 6 * np.exp(np.median(sizes))
    xs, ys = np.array([outline.mean(axis=0) for outline in outlines]).T / unit
    one, none = np.ones(len(outlines)), np.zeros(len(outlines))
    terms = np.hstack(
        [[one, none, none, ys, none], [none, one, none, none, xs], [none, none, one, 1.5 * xs, 1.5 * ys]]
    ).T
    weights = np.ones(len(seen))
    for _ in range(_ROUNDS):
        fit = np.linalg.solve(
            terms.T * weights @ terms + np.diag([0, 0, 0, _DAMPING, _DAMPING]), terms.T * weights @ seen
        )
        weights = 1 / (1 + ((terms @ fit - seen) / _OUTLIER) ** 4)
    slope, lean, _, p, q = fit
    steps = np.array([[1, lean], [slope, 1]]) / np.hypot(1, [slope, lean])
    return Lattice(np.block([[steps, np.zeros((2, 1))], [-np.array([[p, q]]) / unit @ steps, 1]]))
