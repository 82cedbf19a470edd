"""A grid of letters that is followed line by line, so that it may be large, and its paper curved or folded."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from strands_gui.core.grid import Cell
from strands_gui.core.spot import Spot
from strands_gui.vision.grids.grid import Grid
from strands_gui.vision.lattice import Lattice

_SWAY = 2.0  # cells: how far round it a letter tells where others lie
_FAR_WEIGHT = 1e-5  # lets distant letters settle what near ones leave open


@dataclass(frozen=True, eq=False)
class Mesh:
    """The cells looked at so far. A place is (column, row), and may be negative while the mesh grows."""

    places: np.ndarray  # N × 2
    points: np.ndarray  # N × (x, y): the middle of each glyph
    evidence: np.ndarray  # N: that each holds a letter like the others
    glyph_height: float  # in column widths

    @property
    def shape(self) -> tuple[int, int]:
        columns, rows = np.ptp(self.places, axis=0) + 1
        return int(rows), int(columns)

    @property
    def cells(self) -> list[Cell]:
        return [(row, column) for column, row in (self.places - self.places.min(axis=0)).tolist()]

    @cached_property
    def page(self) -> Lattice:
        """The plane of the print, in column widths both ways: rows may lie further apart than columns."""
        sure = self.evidence >= min(0.5, float(np.median(self.evidence)))
        if np.linalg.matrix_rank(self.places[sure] - self.places[sure][0]) < 2:  # one line gives no plane
            sure[:] = True
        lattice = Lattice.through(self.places[sure], self.points[sure])
        middle = lattice.middle(self.places[:, ::-1].tolist())
        squash = np.hypot(*middle.right) / max(np.hypot(*middle.down), 1e-6)
        return Lattice(lattice.homography @ np.diag([1, squash, 1]))

    def frames(self, places: np.ndarray) -> np.ndarray:
        """For each place, its centre and its steps right and down, as the letters round it have them."""
        steps = (self.places - places[:, None]).astype(np.float32)
        weights = (np.exp(-(steps**2).sum(axis=2) / (2 * _SWAY**2)) + _FAR_WEIGHT) * (self.evidence + _FAR_WEIGHT)
        terms = np.concatenate([np.ones_like(steps[..., :1]), steps], axis=2)
        weighted = (terms * weights[..., None]).swapaxes(1, 2)
        return np.linalg.pinv(weighted @ terms) @ (weighted @ self.points)

    def spots(self) -> dict[Cell, Spot]:
        by_line = np.array_split(self.places, self.shape[0])  # all at once would take cells² of memory
        frames = np.concatenate([self.frames(places) for places in by_line]).tolist()
        return {cell: Spot(*map(tuple, frame)) for cell, frame in zip(self.cells, frames, strict=True)}

    def beyond(self, axis: int, way: int) -> np.ndarray:
        """The places of the next line: a column for axis 0, and after the last for way 1."""
        low, high = self.places.min(axis=0), self.places.max(axis=0)
        line = np.empty((high[1 - axis] - low[1 - axis] + 1, 2), int)
        line[:, 1 - axis] = np.arange(low[1 - axis], high[1 - axis] + 1)
        line[:, axis] = high[axis] + 1 if way > 0 else low[axis] - 1
        return line

    def joined(self, other: Mesh) -> Mesh:
        places, points = np.vstack([self.places, other.places]), np.vstack([self.points, other.points])
        return Mesh(places, points, np.append(self.evidence, other.evidence), self.glyph_height)

    def only(self, chosen: np.ndarray) -> Mesh:
        return replace(self, places=self.places[chosen], points=self.points[chosen], evidence=self.evidence[chosen])

    def in_reading_order(self) -> Mesh:
        return self.only(np.lexsort(self.places.T))

    def as_grid(self) -> Grid:
        """Of a mesh in reading order."""
        return _BentGrid(self.page, self.evidence.reshape(self.shape), self.glyph_height, mesh=self)

    def as_flat_grid(self) -> Grid:
        """The same with each cell on a whole place, as nearly as the paper's curve allows."""
        lattice = Lattice.through(self.places - self.places.min(axis=0), self.points)
        middle = lattice.middle(self.cells)
        squeeze = math.hypot(*middle.down) / math.hypot(*middle.right)
        return Grid(lattice, self.evidence.reshape(self.shape), self.glyph_height / squeeze, squeeze=squeeze)


@dataclass(frozen=True, eq=False, kw_only=True)
class _BentGrid(Grid):
    """A grid whose cells lie where their letters were found, and not on whole places of its lattice."""

    mesh: Mesh

    @property
    def places(self) -> np.ndarray:
        return self.lattice.places(self.mesh.points)
