"""Where letters stand alone on a picture, and how tall. A small network marks their middles, and passes over words."""

from dataclasses import dataclass

import cv2
import numpy as np

from strands_gui.vision.arrays import alike
from strands_gui.vision.network import shipped_network
from strands_gui.vision.pyramid import Pyramid

STRIDE = 4  # pixels to each of the network's cells
USUAL_HEIGHT = 14  # pixels. It was taught capitals from 6 to 30
_SHRINKS = (1, 3, 9)  # so these copies of a picture leave no size out
_SURROUND = (41, 41)
_LEAST_CONTRAST = 12  # levels: keeps the noise of a plain ground from being blown up
_LEAST_ODDS = 0.3
_SAME_PLACE, _SAME_SIZE = 0.7, 2.5  # in heights, and as a ratio
_MOST = 1700  # the largest word search, and a few more


@dataclass(frozen=True, eq=False)
class Marks:
    points: np.ndarray  # N × (x, y), the likeliest first
    heights: np.ndarray  # of a capital

    def only(self, kept: np.ndarray | slice) -> "Marks":
        return Marks(self.points[kept], self.heights[kept])


def find_marks(grey: Pyramid, side: int) -> Marks:
    """Those that show on a copy of the picture with the area of this square."""
    rows = np.vstack([_peaks(grey, grey.factor_for(side) / shrink) for shrink in _SHRINKS])
    rows = rows[np.argsort(-rows[:, 3])[:_MOST]]
    x, y, heights, _ = rows.T
    is_repeat = (x[:, None] - x) ** 2 + (y[:, None] - y) ** 2 < (_SAME_PLACE * heights) ** 2
    is_repeat &= alike(heights[:, None], heights, _SAME_SIZE)
    return Marks(rows[:, :2], heights).only(~np.tril(is_repeat, -1).any(axis=1))


def evened(grey: np.ndarray) -> np.ndarray:
    """Without the brightness and the contrast of each neighbourhood."""
    levels = grey.astype(np.float32)
    levels -= cv2.blur(levels, _SURROUND)
    return levels / (2 * cv2.blur(np.abs(levels), _SURROUND) + _LEAST_CONTRAST)


def _peaks(grey: Pyramid, factor: float) -> np.ndarray:
    """A row of x, y, height and log odds for each cell that is likelier than those round it."""
    scores, *shape = shipped_network("finder")(np.pad(evened(grey.resized(factor)), STRIDE)[None, None])[0]
    is_peak = (scores == cv2.dilate(scores, np.ones((3, 3)))) & (scores > np.log(_LEAST_ODDS / (1 - _LEAST_ODDS)))
    (rows, columns), (across, down, size) = np.nonzero(is_peak), (part[is_peak] for part in shape)
    points = (np.column_stack([columns + across, rows + down]) - 0.5) * STRIDE / factor - 0.5
    return np.column_stack([points, USUAL_HEIGHT * np.exp(size) / factor, scores[is_peak]]).astype(np.float32)
