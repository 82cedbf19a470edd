"""A picture at every scale, so that any part of it can be resampled quickly and without aliasing."""

import math

import cv2
import numpy as np

from strands_gui.vision.glyphs import WINDOW
from strands_gui.vision.lattice import Lattice

_SHARPNESS = 1.2  # a level is halved a little before a step comes to two of its pixels
_LONGEST_SIDE = 3  # times the side asked for, so that a panorama stays small
_REMAP_LIMIT = 32_000  # OpenCV resamples no longer side than about this


class Pyramid:
    def __init__(self, pixels: np.ndarray) -> None:
        self.height, self.width = pixels.shape[:2]
        self._levels = [pixels]

    def factor_for(self, side: int) -> float:
        """The scale at which the picture has the area of a square with this side."""
        return min(side / math.sqrt(self.height * self.width), _LONGEST_SIDE * side / max(self.height, self.width))

    def resized(self, factor: float) -> np.ndarray:
        level, _ = self._level_for(1 / factor / 1.4)
        size = max(1, round(self.width * factor)), max(1, round(self.height * factor))
        return cv2.resize(level, size, interpolation=cv2.INTER_CUBIC if factor > 1 else cv2.INTER_LINEAR)

    def shows(self, pixels: np.ndarray) -> np.ndarray:
        """Whether each (x, y) is in the picture."""
        return np.asarray(((pixels >= -0.5) & (pixels < (self.width, self.height))).all(axis=-1))

    def windows(self, lattice: Lattice, places: np.ndarray, side: float | np.ndarray) -> np.ndarray:
        """A window for the glyph classifier on each place, `side` cells wide, or so many each way."""
        ticks = (np.arange(WINDOW) + 0.5) / WINDOW - 0.5
        mesh = (np.stack(np.meshgrid(ticks, ticks), axis=-1) * side).astype(np.float32)
        column, row = places.mean(axis=0)
        level, factor = self._level_for(
            lattice.spot((row, column)).size * math.sqrt(np.prod(np.ones(2) * side)) / WINDOW
        )
        maps = lattice.scaled(factor).pixels(places.astype(np.float32)[:, None, None] + mesh)
        strip = maps.reshape(len(places), WINDOW * WINDOW, 2)
        windows = cv2.remap(level, strip[..., 0], strip[..., 1], cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        shown = self.shows(lattice.pixels(places[:, None] + mesh[:: WINDOW - 1, :: WINDOW - 1].reshape(-1, 2)))
        for index in np.flatnonzero(~shown.all(axis=1)):  # or a letter at the picture's edge would run on
            windows[index, ~self.shows((strip[index] + 0.5) / factor - 0.5)] = np.median(windows[index], axis=0)
        return windows.reshape(len(places), WINDOW, WINDOW, *level.shape[2:])

    def squares(self, centres: np.ndarray, sides: np.ndarray) -> np.ndarray:
        """An upright window about each (x, y), each so many pixels wide."""
        lattices = (Lattice.upright(x, y, side) for (x, y), side in zip(centres.tolist(), sides.tolist(), strict=True))
        return np.array([self.flattened(lattice, (-0.5, -0.5, 0.5, 0.5), WINDOW) for lattice in lattices])

    def flattened(
        self, lattice: Lattice, box: tuple[float, float, float, float], pitch: float, beyond: int | None = None
    ) -> np.ndarray:
        """The part between the places (left, top) and (right, bottom), seen square on, at `pitch` pixels a cell.

        Past the picture's edge it has the level `beyond`, or else goes on as the edge is.
        """
        left, top, right, bottom = box
        stride = lattice.spot(((top + bottom) / 2, (left + right) / 2)).size / pitch
        level, factor = self._level_for(stride)
        to_places = [[1 / pitch, 0, left + 0.5 / pitch], [0, 1 / pitch, top + 0.5 / pitch], [0, 0, 1]]
        size = max(1, round((right - left) * pitch)), max(1, round((bottom - top) * pitch))
        flags = (cv2.INTER_CUBIC if stride < 0.8 else cv2.INTER_LINEAR) | cv2.WARP_INVERSE_MAP
        homography = lattice.scaled(factor).homography @ to_places
        border = cv2.BORDER_REPLICATE if beyond is None else cv2.BORDER_CONSTANT
        return cv2.warpPerspective(level, homography, size, None, flags, border, beyond or 0)

    def _level_for(self, stride: float) -> tuple[np.ndarray, float]:
        """The level on which a step of `stride` pixels is about one pixel, and its scale."""
        longest = max(self.height, self.width)
        depth = max(
            0, int(math.log2(min(max(stride * _SHARPNESS, 1), longest))), math.ceil(math.log2(longest / _REMAP_LIMIT))
        )
        while len(self._levels) <= depth and min(self._levels[-1].shape[:2]) >= 2:
            last = self._levels[-1]
            even = last[: last.shape[0] // 2 * 2, : last.shape[1] // 2 * 2]
            self._levels.append(cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
        depth = min(depth, len(self._levels) - 1)
        return self._levels[depth], 0.5**depth
