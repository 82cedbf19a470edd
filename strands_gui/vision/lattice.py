"""Rows and columns as they lie on a picture."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np

from strands_gui.core.grid import Cell
from strands_gui.core.picture import Frame
from strands_gui.core.spot import Spot

_POINTS_FOR_PERSPECTIVE, _SPREAD_FOR_PERSPECTIVE = 8, 2  # the spread is in cells, each way
_MOST_DEPTH_RATIO = 3
_IN_LINE = 1e-3  # the determinant of the spread of places that all lie on one line


@dataclass(frozen=True, eq=False)
class Lattice:
    """A place is (column, row) as floats; the homography takes places to pixels."""

    homography: np.ndarray
    members: Mapping[Cell, int] = field(default_factory=dict)  # the index of the point found in each cell

    @classmethod
    def through(cls, places: np.ndarray, points: np.ndarray) -> Lattice:
        """The best fit, with perspective only where the points are spread enough to show it."""
        places, points = places.astype(np.float64), points.astype(np.float64)
        if len(places) >= _POINTS_FOR_PERSPECTIVE and np.ptp(places, axis=0).min() >= _SPREAD_FOR_PERSPECTIVE:
            homography, _ = cv2.findHomography(places, points)
            if homography is not None and _is_mild(homography, places):
                return cls(homography)
        affine = np.linalg.lstsq(np.column_stack([places, np.ones(len(places))]), points, rcond=None)[0].T
        return cls(np.vstack([affine, (0, 0, 1)]))

    @classmethod
    def upright(cls, x: float, y: float, pitch: float, members: Mapping[Cell, int] | None = None) -> Lattice:
        return cls(np.array([[pitch, 0, x], [0, pitch, y], [0, 0, 1]], float), members or {})

    @classmethod
    def of_frame(cls, frame: Frame) -> Lattice:
        outline = np.array([(0, 0), (frame.columns, 0), (frame.columns, frame.rows), (0, frame.rows)]) - 0.5
        return cls(cv2.getPerspectiveTransform(outline.astype(np.float32), np.array(frame.corners, np.float32)))

    def refitted(self, places: np.ndarray, points: np.ndarray, upright: bool = False) -> Lattice:
        """The fit to other points. Where they leave the steps open, as a single line does, this one's are kept."""
        spread = places - places.mean(axis=0)
        if upright:
            pitch = (spread * points).sum() / (spread**2).sum() if spread.any() else self.spot((0, 0)).size
            x, y = np.median(points - places * pitch, axis=0)
            return Lattice.upright(x, y, pitch)
        (xx, xy), (_, yy) = spread.T @ spread
        return Lattice.through(places, points) if xx * yy - xy**2 > _IN_LINE else self

    def pixels(self, places: np.ndarray | Sequence[Sequence[float]]) -> np.ndarray:
        return _projected(np.asarray(places), self.homography)

    def places(self, pixels: np.ndarray) -> np.ndarray:
        return _projected(pixels, cv2.invert(self.homography)[1])

    def places_within(self, width: int, height: int, box: tuple[float, float, float, float]) -> np.ndarray:
        """Places a quarter of a cell apart in the box (left, top, right, bottom) that a picture of this size shows."""
        left, top, right, bottom = box
        places = np.stack(np.meshgrid(np.arange(left, right, 0.25), np.arange(top, bottom, 0.25)), -1).reshape(-1, 2)
        pixels = self.pixels(places)
        return places[((pixels >= 0) & (pixels < (width, height))).all(axis=1)]

    def spot(self, cell: tuple[float, float]) -> Spot:
        row, column = cell
        around = np.array([(0, 0), (0.5, 0), (-0.5, 0), (0, 0.5), (0, -0.5)]) + np.array([column, row])
        centre, east, west, south, north = self.pixels(around)
        centre, right, down = ((float(x), float(y)) for x, y in (centre, east - west, south - north))
        return Spot(centre, right, down)

    def middle(self, cells: Iterable[Cell]) -> Spot:
        """The spot in the middle of some cells."""
        row, column = np.mean(list(cells), axis=0)
        return self.spot((row, column))

    def moved(self, columns: float, rows: float) -> Lattice:
        """The same lattice, counted from another place."""
        return self.holding(Lattice.upright(columns, rows, 1))

    @property
    def roll(self) -> float:
        """How far it is turned clockwise at its origin, in radians."""
        spot = self.spot((0, 0))
        return math.atan2(spot.right[1] - spot.down[0], spot.right[0] + spot.down[1])

    def turned(self, angle: float) -> Lattice:
        """The same lattice, turned clockwise about its origin."""
        cos, sin = math.cos(angle), math.sin(angle)
        return self.holding(Lattice(np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])))

    def holding(self, inner: Lattice) -> Lattice:
        """A lattice whose pixels are places of this one, as it lies on this one's picture."""
        return Lattice(self.homography @ inner.homography, inner.members)

    def scaled(self, factor: float) -> Lattice:
        """The same lattice on a picture that is `factor` times as large."""
        shift = (factor - 1) / 2
        return Lattice.upright(shift, shift, factor).holding(self)


def _projected(points: np.ndarray, homography: np.ndarray) -> np.ndarray:
    exact = points if points.dtype == np.float32 else points.astype(np.float64)
    return cv2.perspectiveTransform(exact.reshape(1, -1, 2), homography).reshape(points.shape) if exact.size else exact


def _is_mild(homography: np.ndarray, places: np.ndarray) -> bool:
    """Whether the far side is less than about three times as far away as the near side."""
    depths = places @ homography[2, :2] + homography[2, 2]
    return bool(np.abs(depths).max() < _MOST_DEPTH_RATIO * (depths * np.sign(depths[0])).min())
