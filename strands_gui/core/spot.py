"""Where a cell lies on a picture."""

import math
from dataclasses import dataclass

Point = tuple[float, float]


@dataclass(frozen=True)
class Spot:
    """A cell's centre in pixels, and the steps of one cell to its right and down, which carry its perspective."""

    centre: Point
    right: Point
    down: Point

    @classmethod
    def upright(cls, x: float, y: float, size: float) -> "Spot":
        return cls((x, y), (size, 0.0), (0.0, size))

    @property
    def size(self) -> float:
        return math.sqrt(abs(self.right[0] * self.down[1] - self.right[1] * self.down[0]))

    def at(self, across: float, along: float) -> Point:
        """The pixel that lies so many cells to the right of the centre, and so many below it."""
        (x, y), (rx, ry), (dx, dy) = self.centre, self.right, self.down
        return x + across * rx + along * dx, y + across * ry + along * dy
