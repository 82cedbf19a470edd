"""The classifier's look at places on a lattice: whether a glyph is there, and just where and how large."""

from dataclasses import dataclass

import numpy as np

from strands_gui.core.grid import Cell
from strands_gui.vision import glyphs
from strands_gui.vision.grids.grid import window_for
from strands_gui.vision.lattice import Lattice
from strands_gui.vision.presence import presence_in
from strands_gui.vision.pyramid import Pyramid


@dataclass(frozen=True)
class Glyph:
    presence: float
    pixel: np.ndarray
    height: float  # in cells
    sought_at: np.ndarray  # the pixel that the window was centred on


@dataclass(frozen=True)
class Eye:
    grey: Pyramid
    lattice: Lattice
    glyph_height: float
    squeeze: float  # as a Grid's

    def look_at(self, cells: list[Cell]) -> dict[Cell, Glyph]:
        places, side = np.array(cells, float)[:, ::-1], window_for(self.glyph_height, self.squeeze)
        sight = glyphs.look(self.grey.windows(self.lattice, places, side))
        pixels = self.lattice.pixels(places + sight.offsets * side)
        presences, heights = presence_in(sight.odds) * self.grey.shows(pixels), sight.heights * side[1]
        seen = map(Glyph, presences.tolist(), pixels, heights.tolist(), self.lattice.pixels(places))
        return dict(zip(cells, seen, strict=True))
