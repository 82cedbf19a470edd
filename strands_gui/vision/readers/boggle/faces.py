"""An app's tiles, each seen square on and at one size."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from strands_gui.core.grid import Cell, Rows, tiles_of
from strands_gui.vision.lattice import Lattice
from strands_gui.vision.pyramid import Pyramid

PITCH = 160  # pixels a cell
REACH = 0.65  # cells from the middle of a face's picture to its edge
MOST_FACES = 36  # no app that prints values has more
_MIDDLE = 0.33  # cells from the middle, within which there is only the tile and its letter


@dataclass(frozen=True, eq=False)
class TileFace:
    pixels: np.ndarray  # RGB, with a little of the tiles around it

    @cached_property
    def colour(self) -> np.ndarray:
        return np.median(within(self.pixels, _MIDDLE)[::4, ::4], axis=(0, 1))

    @cached_property
    def difference(self) -> np.ndarray:
        """How much lighter or darker than the tile each pixel is."""
        return np.abs(self.pixels.astype(np.float32) @ _LUMA - self.colour @ _LUMA)

    @cached_property
    def contrast(self) -> float:
        """That of its letter."""
        return float(np.percentile(within(self.difference, _MIDDLE)[::2, ::2], 98.5))


_LUMA = np.array([0.3, 0.59, 0.11], np.float32)


def tile_faces(colour: Pyramid, lattice: Lattice, rows: Rows) -> dict[Cell, TileFace]:
    cells = [cell for cell, tile in tiles_of(rows).items() if tile][:MOST_FACES]
    boxes = {(r, c): (c - REACH, r - REACH, c + REACH, r + REACH) for r, c in cells}
    return {cell: TileFace(colour.flattened(lattice, box, PITCH)) for cell, box in boxes.items()}


def pixel_at(offset: float) -> int:
    """The row or column of a face's picture that is so many cells from its middle."""
    return round((REACH + offset) * PITCH)


def within(pixels: np.ndarray, reach: float) -> np.ndarray:
    return pixels[pixel_at(-reach) : pixel_at(reach), pixel_at(-reach) : pixel_at(reach)]
