"""The one lattice finder: rows and columns through any set of points, under any perspective.

    lattice = find_lattices(centres, sizes)[0]   # best first; stray points and gaps do no harm
    lattice.members                              # {(row, column): index of the point}, counted from (0, 0)
    lattice.spot((row, column))

It needs four points that form one mesh somewhere, and grows from there to touching places (see `reach`).
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations

import cv2
import numpy as np

from strands_gui.core.grid import Cell
from strands_gui.core.picture import Frame
from strands_gui.core.spot import Spot

_TOLERANCE = 0.22  # how far from its place a point may lie, in cells
_SIZE_RATIO = 1.7  # points that differ more in size belong to different lattices
_NEIGHBOURS = 10
_MOST_SEEDS = 30
_STEP_PAIRS = np.array(list(combinations(range(6), 2)))
_SHEARS = [np.array(shear) for shear in ([[1, 0], [0, 1]], [[1, 1], [0, 1]], [[1, -1], [0, 1]], [[1, 0], [1, 1]],
                                         [[1, 0], [-1, 1]])]  # fmt: skip


@dataclass(frozen=True, eq=False)
class Lattice:
    """A place is (column, row) as floats; the homography takes places to pixels."""

    homography: np.ndarray
    members: Mapping[Cell, int] = field(default_factory=dict)

    @classmethod
    def through(cls, places: np.ndarray, points: np.ndarray) -> Lattice:
        """The best fit, with perspective only where the points are spread enough to show it."""
        places, points = places.astype(np.float64), points.astype(np.float64)
        if len(places) >= 8 and np.ptp(places, axis=0).min() >= 2:
            homography, _ = cv2.findHomography(places, points)
            if homography is not None and _is_mild(homography, places):
                return cls(homography)
        affine = np.linalg.lstsq(np.column_stack([places, np.ones(len(places))]), points, rcond=None)[0].T
        return cls(np.vstack([affine, (0, 0, 1)]))

    @classmethod
    def of_frame(cls, frame: Frame) -> Lattice:
        outline = np.array([(0, 0), (frame.columns, 0), (frame.columns, frame.rows), (0, frame.rows)]) - 0.5
        return cls(cv2.getPerspectiveTransform(outline.astype(np.float32), np.array(frame.corners, np.float32)))

    def pixels(self, places: np.ndarray | Sequence[Sequence[float]]) -> np.ndarray:
        return _projected(np.asarray(places), self.homography)

    def places(self, pixels: np.ndarray) -> np.ndarray:
        return _projected(pixels, np.linalg.pinv(self.homography))

    def spot(self, cell: tuple[float, float]) -> Spot:
        row, column = cell
        around = np.array([(0, 0), (0.5, 0), (-0.5, 0), (0, 0.5), (0, -0.5)]) + np.array([column, row])
        centre, east, west, south, north = self.pixels(around)
        centre, right, down = ((float(x), float(y)) for x, y in (centre, east - west, south - north))
        return Spot(centre, right, down)

    def moved(self, columns: float, rows: float) -> Lattice:
        """The same lattice, counted from another place."""
        return Lattice(self.homography @ [[1, 0, columns], [0, 1, rows], [0, 0, 1]])

    def scaled(self, factor: float) -> Lattice:
        """The same lattice on a picture that is `factor` times as large."""
        shift = (factor - 1) / 2
        return Lattice(np.array([[factor, 0, shift], [0, factor, shift], [0, 0, 1]]) @ self.homography, self.members)


def find_lattices(points: np.ndarray, sizes: np.ndarray | None = None, reach: int = 1) -> list[Lattice]:
    """Lattices through (x, y) points, fullest first, each with its rows as level as can be.

    With `sizes`, only points of about one size are joined. A lattice grows over gaps of `reach` - 1 places.
    """
    points = np.asarray(points, np.float32).reshape(-1, 2)
    if len(points) < 4:
        return []
    sizes = None if sizes is None else np.asarray(sizes, np.float32)
    grown: list[dict[int, np.ndarray]] = []
    for seed in _seeds(points, sizes):
        if len(grown) == _MOST_SEEDS:
            break
        if not any(_is_mesh_of(seed, places) for places in grown):
            grown.append(_grow(seed, points, sizes, reach))
    lattices = [_squared_up(places, points) for places in grown if len(places) >= 4]
    return sorted(lattices, key=lambda lattice: -_fullness(lattice, points))


def _projected(points: np.ndarray, homography: np.ndarray) -> np.ndarray:
    exact = points if points.dtype == np.float32 else points.astype(np.float64)
    return cv2.perspectiveTransform(exact.reshape(1, -1, 2), homography).reshape(points.shape)


def _is_mild(homography: np.ndarray, places: np.ndarray) -> bool:
    """Whether the far side is less than about three times as far away as the near side."""
    depths = places @ homography[2, :2] + homography[2, 2]
    return bool(np.abs(depths).max() < 3 * (depths * np.sign(depths[0])).min())


def _seeds(points: np.ndarray, sizes: np.ndarray | None) -> Iterator[tuple[int, int, int]]:
    """A point and two neighbours whose steps also lead to its other neighbours, the most regular first."""
    near, real = _nearest(points, sizes)
    steps = points[near] - points[:, None]
    pairs = _STEP_PAIRS[_STEP_PAIRS.max(axis=1) < near.shape[1]]
    a, b, others = steps[:, pairs[:, 0], None], steps[:, pairs[:, 1], None], steps[:, None]
    area = _cross(a, b)
    length_a, length_b = np.hypot(a[..., 0], a[..., 1]), np.hypot(b[..., 0], b[..., 1])
    usable = np.abs(area) > np.maximum(0.55 * length_a * length_b, 0.3 * np.maximum(length_a, length_b) ** 2)
    area = np.where(usable, area, 1)
    u, v = _cross(others, b) / area, _cross(a, others) / area
    miss = ((u - np.rint(u)) ** 2 + (v - np.rint(v)) ** 2) / _TOLERANCE**2
    touching = np.rint(np.maximum(np.abs(u), np.abs(v))) == 1
    scores = (np.maximum(1 - miss, 0) * (touching & usable & real[:, None])).sum(axis=2)
    scores *= real[:, pairs].all(axis=2)
    for flat in np.argsort(-scores, axis=None)[: 40 * _MOST_SEEDS]:
        point, pair = divmod(int(flat), len(pairs))
        if scores[point, pair] < 2.4:  # the two steps themselves make 2
            return
        yield point, int(near[point, pairs[pair, 0]]), int(near[point, pairs[pair, 1]])


def _cross(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0]


def _nearest(points: np.ndarray, sizes: np.ndarray | None) -> tuple[np.ndarray, np.ndarray]:
    """Each point's nearest fellows, and which of them are real and not there to fill the array."""
    x, y = points.T
    distances = (x[:, None] - x) ** 2 + (y[:, None] - y) ** 2
    apart = distances > 0
    if sizes is not None:
        own = sizes[:, None]
        apart = (distances > (0.6 * own) ** 2) & (distances < (9 * own) ** 2) & _alike(sizes, own)
    distances[~apart] = np.inf
    near = np.argpartition(distances, min(_NEIGHBOURS, len(points) - 1), axis=1)[:, :_NEIGHBOURS]
    near = np.take_along_axis(near, np.take_along_axis(distances, near, axis=1).argsort(axis=1), axis=1)
    return near, np.take_along_axis(apart, near, axis=1)


def _alike(sizes: np.ndarray, size: np.ndarray) -> np.ndarray:
    return (sizes < size * _SIZE_RATIO) & (sizes > size / _SIZE_RATIO)


def _is_mesh_of(seed: tuple[int, int, int], places: Mapping[int, np.ndarray]) -> bool:
    """Whether this seed would only grow the same lattice again."""
    if not all(point in places for point in seed):
        return False
    origin, a, b = (places[point] for point in seed)
    return bool(abs(_cross(a - origin, b - origin)) == 1)


def _grow(
    seed: tuple[int, int, int], points: np.ndarray, sizes: np.ndarray | None, reach: int
) -> dict[int, np.ndarray]:
    """The place of each point that can be reached from the seed, refitting after each ring."""
    members, places = np.array(seed), np.array([(0, 0), (1, 0), (0, 1)])
    fellows = np.arange(len(points)) if sizes is None else np.flatnonzero(_alike(sizes, sizes[members].mean()))
    while len(fellows):
        exact = Lattice.through(places, points[members]).places(points[fellows]).clip(-1000, 1000)
        whole = np.rint(exact).astype(int)
        miss = np.hypot(*(exact - whole).T)
        close = np.flatnonzero(miss < _TOLERANCE)
        close = close[(np.abs(whole[close, None] - places).max(axis=2) <= reach).any(axis=1)]
        close = close[np.argsort(miss[close])]
        close = close[np.unique(whole[close] @ (1, 4096), return_index=True)[1]]
        if len(close) <= len(members):
            break
        members, places = fellows[close], whole[close]
    return dict(zip(members.tolist(), places, strict=True))


def _squared_up(grown: Mapping[int, np.ndarray], points: np.ndarray) -> Lattice:
    """Of all the pairs of steps that give this lattice, take the one that packs it into the fewest rows and columns."""
    members, places = list(grown), np.array(list(grown.values()))
    centred = np.column_stack([places, np.ones(len(places))])
    steps = np.linalg.lstsq(centred, points[members], rcond=None)[0][:2]
    for _ in range(2):
        shear = min(_SHEARS, key=lambda shear: _sprawl(places @ shear, np.linalg.inv(shear) @ steps))
        places, steps = places @ shear, np.linalg.inv(shear) @ steps
    if abs(steps[0, 0]) / np.hypot(*steps[0]) < abs(steps[1, 0]) / np.hypot(*steps[1]):
        places, steps = places[:, ::-1], steps[::-1]
    rightward = 1 if steps[0, 0] > 0 else -1
    places = places * (rightward, rightward if _cross(steps[0], steps[1]) > 0 else -rightward)
    places -= places.min(axis=0)
    cells = {(int(row), int(column)): member for (column, row), member in zip(places, members, strict=True)}
    return Lattice(Lattice.through(places, points[members]).homography, cells)


def _sprawl(places: np.ndarray, steps: np.ndarray) -> float:
    """Low when few lines hold the points and the steps are near a right angle."""
    lines = [len(axis) ** 2 / (np.bincount(axis - axis.min()) ** 2).sum() for axis in places.T]
    slant = abs(steps[0] @ steps[1]) / (np.hypot(*steps[0]) * np.hypot(*steps[1]) + 1e-9)
    return float(lines[0] * lines[1] * (1 + 0.3 * slant**2))


def _fullness(lattice: Lattice, points: np.ndarray) -> float:
    """High for many points, close to their places, with neighbours on all sides."""
    cells = lattice.members
    links = sum(((r + 1, c) in cells) + ((r, c + 1) in cells) for r, c in cells)
    misses = lattice.places(points[list(cells.values())]) - np.array(list(cells))[:, ::-1]
    return float(links**2 / len(cells) / (0.04 + np.hypot(*misses.T).mean()))
