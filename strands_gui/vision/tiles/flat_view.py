"""A part of a picture, seen square on and at a working scale."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

from strands_gui.core.spot import Spot
from strands_gui.vision.arrays import Pixels
from strands_gui.vision.lattice import Lattice
from strands_gui.vision.pyramid import Pyramid


@dataclass(frozen=True, eq=False)
class FlatView:
    """Coordinates count from a pixel's corner, so they scale without an offset."""

    source: Pyramid
    lattice: Lattice  # its places are this view's coordinates
    width: float
    height: float

    @classmethod
    def whole(cls, source: Pyramid) -> FlatView:
        return cls(source, Lattice.upright(-0.5, -0.5, 1), source.width, source.height)

    @cached_property
    def pixels(self) -> Pixels:
        return self.source.flattened(self.lattice, (0, 0, self.width, self.height), 1)

    def part(self, box: tuple[float, float, float, float], scale: float) -> FlatView:
        """As much of the box (left, top, right, bottom) as this view holds."""
        left, top = max(round(box[0]), 0), max(round(box[1]), 0)
        width, height = max(min(box[2], self.width) - left, 0), max(min(box[3], self.height) - top, 0)
        lattice = self.lattice.holding(Lattice.upright(left, top, 1 / scale))
        return FlatView(self.source, lattice, width * scale, height * scale)

    def overview(self, area: int) -> FlatView:
        """The whole view, shrunk to at most `area` pixels."""
        return self.part((0, 0, self.width, self.height), min(1.0, math.sqrt(area / (self.width * self.height))))

    def patch(self, x: float, y: float, side: float, size: int) -> Pixels:
        """The square about (x, y), drawn `size` pixels wide from the picture's own pixels."""
        return self.source.flattened(
            self.lattice, (x - side / 2, y - side / 2, x + side / 2, y + side / 2), size / side
        )

    def spot(self, x: float, y: float, step: float) -> Spot:
        """A place in this view, on the picture."""
        return self.lattice.holding(Lattice.upright(x, y, step)).spot((0, 0))
