"""The one lattice fitter: rows and columns through any set of points, under any perspective.

`grow` spreads from a seed; stray points and gaps do no harm. `find_lattices` seeds it wherever points form a mesh.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations, islice

import numpy as np

from strands_gui.vision.arrays import alike
from strands_gui.vision.lattice import Lattice

_TOLERANCE = 0.22  # how far from its place a point may lie, in cells
_SIZE_RATIO = 1.7  # points that differ more in size belong to different lattices
_NEIGHBOURS = 10
_FARTHEST = 1000  # cells
_LEAST_SINE, _LEAST_AREA = 0.55, 0.3  # of a seed's mesh; the area is a share of the square on its longer step
LEAST_SEED_SCORE, WHOLE_SEED_SCORE = 2.4, 5.5  # the two steps themselves make 2; the second has six neighbours
_SPACING = (0.6, 15)  # between neighbours, in their sizes
_ROUNDS = (1, 4, 25)  # seeds grown in each
_STEP_PAIRS = np.array(list(combinations(range(6), 2)))
_SHEARS = [np.array(shear) for shear in ([[1, 0], [0, 1]], [[1, 1], [0, 1]], [[1, -1], [0, 1]], [[1, 0], [1, 1]],
                                         [[1, 0], [-1, 1]])]  # fmt: skip


@dataclass(frozen=True)
class Growth:
    tolerance: float = _TOLERANCE
    reach: int = 1  # how many cells a new point may lie from those held
    upright: bool = False  # whether the view is square on, so that only the pitch and the origin are fitted
    most_members: int = 100  # enough to fix a lattice; a page of text would give a thousand


def find_lattices(
    points: np.ndarray, sizes: np.ndarray, least_score: float = LEAST_SEED_SCORE
) -> Iterator[list[Lattice]]:
    """Lattices through (x, y) points of about one size, each with its rows as level as can be.

    They come in rounds, the fullest of each round first. On a clean picture the first seed is enough.
    A seed scores up to 1 for each of the eight places round it that holds a point.
    """
    grown = _grown(points.astype(np.float32), sizes.astype(np.float32), least_score)
    for count in _ROUNDS:
        lattices = [_squared_up(places, points) for places in islice(grown, count) if len(places) >= 4]
        yield sorted(lattices, key=lambda lattice: -_fullness(lattice, points))


def _grown(points: np.ndarray, sizes: np.ndarray, least_score: float) -> Iterator[dict[int, np.ndarray]]:
    earlier: list[dict[int, np.ndarray]] = []
    for seed in _seeds(points, sizes, least_score) if len(points) >= 4 else ():
        if not any(_is_mesh_of(seed, places) for places in earlier):
            earlier.append(_grow(seed, points, sizes))
            yield earlier[-1]


def _seeds(points: np.ndarray, sizes: np.ndarray, least_score: float) -> Iterator[tuple[int, int, int]]:
    """A point and two neighbours whose steps also lead to its other neighbours, the most regular first."""
    near, real = _nearest(points, sizes)
    steps = points[near] - points[:, None]
    pairs = _STEP_PAIRS[_STEP_PAIRS.max(axis=1) < near.shape[1]]
    a, b, others = steps[:, pairs[:, 0], None], steps[:, pairs[:, 1], None], steps[:, None]
    area = _cross(a, b)
    length_a, length_b = np.hypot(a[..., 0], a[..., 1]), np.hypot(b[..., 0], b[..., 1])
    usable = np.abs(area) > np.maximum(
        _LEAST_SINE * length_a * length_b, _LEAST_AREA * np.maximum(length_a, length_b) ** 2
    )
    area = np.where(usable, area, 1)
    u, v = _cross(others, b) / area, _cross(a, others) / area
    miss = ((u - np.rint(u)) ** 2 + (v - np.rint(v)) ** 2) / _TOLERANCE**2
    touching = np.rint(np.maximum(np.abs(u), np.abs(v))) == 1
    scores = (np.maximum(1 - miss, 0) * (touching & usable & real[:, None])).sum(axis=2)
    scores *= real[:, pairs].all(axis=2)
    for flat in np.argsort(-scores, axis=None)[: 40 * sum(_ROUNDS)]:
        point, pair = divmod(int(flat), len(pairs))
        if scores[point, pair] < least_score:
            return
        yield point, int(near[point, pairs[pair, 0]]), int(near[point, pairs[pair, 1]])


def _cross(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0]


def _nearest(points: np.ndarray, sizes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each point's nearest fellows, and which of them are real and not there to fill the array."""
    x, y = points.T
    distances = (x[:, None] - x) ** 2 + (y[:, None] - y) ** 2
    own = sizes[:, None]
    apart = (
        (distances > (_SPACING[0] * own) ** 2) & (distances < (_SPACING[1] * own) ** 2) & alike(sizes, own, _SIZE_RATIO)
    )
    distances[~apart] = np.inf
    near = np.argpartition(distances, min(_NEIGHBOURS, len(points) - 1), axis=1)[:, :_NEIGHBOURS]
    near = np.take_along_axis(near, np.take_along_axis(distances, near, axis=1).argsort(axis=1), axis=1)
    return near, np.take_along_axis(apart, near, axis=1)


def _is_mesh_of(seed: tuple[int, int, int], places: Mapping[int, np.ndarray]) -> bool:
    """Whether this seed would only grow the same lattice again."""
    if not all(point in places for point in seed):
        return False
    origin, a, b = (places[point] for point in seed)
    return bool(abs(_cross(a - origin, b - origin)) == 1)


def _grow(seed: tuple[int, int, int], points: np.ndarray, sizes: np.ndarray) -> dict[int, np.ndarray]:
    """The place of each point of the seed's size that can be reached from it."""
    fellows = np.flatnonzero(alike(sizes, sizes[list(seed)].mean(), _SIZE_RATIO))
    places = np.array([(0, 0), (1, 0), (0, 1)])
    grown = grow(Lattice.through(places, points[list(seed)]), places, points[fellows], Growth())
    if len(grown.members) <= len(seed):
        return dict(zip(seed, places, strict=True))
    return {int(fellows[member]): np.array(cell[::-1]) for cell, member in grown.members.items()}


def grow(lattice: Lattice, places: np.ndarray, points: np.ndarray, growth: Growth) -> Lattice:
    """Take in the points near the places held so far, refit, and go on while that gains any."""
    members = np.zeros(0, int)
    while len(points) and len(members) < growth.most_members:
        exact = lattice.places(points).clip(-_FARTHEST, _FARTHEST)
        whole = np.rint(exact).astype(int)
        miss = np.hypot(*(exact - whole).T)
        close = np.flatnonzero(miss < growth.tolerance)
        across, down = (np.abs(whole[close, axis, None] - places[:, axis]) for axis in (0, 1))
        close = close[(np.maximum(across, down) <= growth.reach).any(axis=1)]
        close = close[np.argsort(miss[close])]
        close = close[np.unique(whole[close] @ (1, 4 * _FARTHEST), return_index=True)[1]]
        if len(close) <= len(members):
            break
        members, places = close, whole[close]
        lattice = lattice.refitted(places, points[members], growth.upright)
    cells = {(row, column): member for (column, row), member in zip(places.tolist(), members.tolist(), strict=False)}
    return Lattice(lattice.homography, cells)


def _squared_up(grown: Mapping[int, np.ndarray], points: np.ndarray) -> Lattice:
    """Of all the pairs of steps that give this lattice, take the one that packs it into the fewest rows and columns."""
    members, places = list(grown), np.array(list(grown.values()))
    centred = np.column_stack([places, np.ones(len(places))])
    steps = np.linalg.lstsq(centred, points[members], rcond=None)[0][:2]
    for _ in range(2):
        shear = min(_SHEARS, key=lambda shear: _sprawl(places @ shear, (2 * _SHEARS[0] - shear) @ steps))
        if shear is _SHEARS[0]:
            break
        places, steps = places @ shear, (2 * _SHEARS[0] - shear) @ steps  # the opposite shear
    if abs(steps[0, 0]) * np.hypot(*steps[1]) < abs(steps[1, 0]) * np.hypot(*steps[0]):
        places, steps = places[:, ::-1], steps[::-1]
    rightward = 1 if steps[0, 0] > 0 else -1
    places = places * (rightward, rightward if _cross(steps[0], steps[1]) > 0 else -rightward)
    places -= places.min(axis=0)
    cells = {(int(row), int(column)): member for (column, row), member in zip(places, members, strict=True)}
    return Lattice(Lattice.through(places, points[members]).homography, cells)


def _sprawl(places: np.ndarray, steps: np.ndarray) -> float:
    """Low when few lines hold the points and the steps are near a right angle."""
    lines = [len(axis) ** 2 / (np.bincount(axis - axis.min()) ** 2).sum() for axis in places.T]
    (a, b), (c, d) = steps.tolist()
    slant = abs(a * c + b * d) / (math.hypot(a, b) * math.hypot(c, d) + 1e-9)
    return float(lines[0] * lines[1] * (1 + 0.3 * slant**2))


def _fullness(lattice: Lattice, points: np.ndarray) -> float:
    """High for many points, close to their places, with neighbours on all sides."""
    cells = lattice.members
    links = sum(((r + 1, c) in cells) + ((r, c + 1) in cells) for r, c in cells)
    misses = lattice.places(points[list(cells.values())]) - np.array(list(cells))[:, ::-1]
    return float(links**2 / len(cells) / (0.04 + np.hypot(*misses.T).mean()))
