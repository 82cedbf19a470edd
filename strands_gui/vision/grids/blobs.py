"""Marks that could be letters, dice or tiles: compact patches darker or lighter than what is round them."""

from dataclasses import dataclass

import cv2
import numpy as np

from strands_gui.vision.arrays import alike
from strands_gui.vision.pyramid import Pyramid

_SMALLEST = 6  # pixels along the longer side
_MOST = 1200
_SURROUNDS = (25, 91)  # pixels
_THINNEST = 1 / 10  # a blob's breadth over its length
_EMPTIEST = 1 / 7  # the share of its box that it fills
_LARGEST = 1 / 3  # of the picture's shorter side
_IN_A_WORD = 1.0  # sizes between neighbours
_SAME_PLACE, _SAME_SIZE = 0.3, 1.5  # in sizes, and as a ratio


@dataclass(frozen=True, eq=False)
class Blobs:
    centres: np.ndarray  # N × (x, y)
    sizes: np.ndarray  # the longer side of each one's box
    are_dark: np.ndarray

    def only(self, kept: np.ndarray | slice) -> "Blobs":
        return Blobs(self.centres[kept], self.sizes[kept], self.are_dark[kept])

    def standing_alone(self) -> "Blobs":
        """Without those that have another of their size and shade close beside them, as the letters of a word do."""
        across, down = np.abs(self.centres[:, None] - self.centres).T / self.sizes
        kin = alike(self.sizes[:, None], self.sizes, _SAME_SIZE) & (self.are_dark[:, None] == self.are_dark)
        return self.only(~(kin & (down < _SAME_PLACE) & (across > _SAME_PLACE) & (across < _IN_A_WORD)).any(axis=0))


class BlobFinder:
    """A picture's blobs at any size, each size worked out once."""

    def __init__(self, grey: Pyramid) -> None:
        self.grey = grey
        self._found: dict[int, Blobs] = {}

    @property
    def sides_tried(self) -> list[int]:
        return list(self._found)

    def at(self, side: int) -> Blobs:
        """The blobs that show at the scale of `factor_for(side)`, in the picture's own pixels."""
        if side not in self._found:
            factor = self.grey.factor_for(side)
            blobs = find_blobs(self.grey.resized(factor))
            self._found[side] = Blobs((blobs.centres + 0.5) / factor - 0.5, blobs.sizes / factor, blobs.are_dark)
        return self._found[side]


def find_blobs(grey: np.ndarray) -> Blobs:
    """The boldest blobs of either polarity, at two scales of surround."""
    smooth = cv2.GaussianBlur(grey, (3, 3), 0.7)
    found = []
    for surround in _SURROUNDS:
        mean = cv2.blur(smooth, (surround, surround))
        spread = cv2.blur(cv2.absdiff(smooth, mean), (surround, surround))
        margin = cv2.convertScaleAbs(spread, alpha=0.6, beta=4)
        for is_dark, contrast in ((True, cv2.subtract(mean, smooth)), (False, cv2.subtract(smooth, mean))):
            patches = _patches(cv2.compare(contrast, margin, cv2.CMP_GT), contrast)
            found.append(np.insert(patches, 4, is_dark, axis=1))
    blobs = np.concatenate(found)
    blobs = _without_repeats(blobs[np.argsort(-blobs[:, 3])[:_MOST]])
    return Blobs(blobs[:, :2], blobs[:, 2], blobs[:, 4] > 0)


def _patches(mask: np.ndarray, contrast: np.ndarray) -> np.ndarray:
    """A row of x, y, size and boldness for each compact patch."""
    count, labels, stats, _ = cv2.connectedComponentsWithStats(mask)
    left, top, width, height, area = stats.T.astype(np.float32)
    size, breadth = np.maximum(width, height), np.minimum(width, height)
    compact = (size >= _SMALLEST) & (size < _LARGEST * min(mask.shape))
    compact &= (breadth > _THINNEST * size) & (area > _EMPTIEST * width * height)
    compact[0] = False
    ink = np.bincount(labels[::2, ::2].ravel(), contrast[::2, ::2].ravel(), count)
    boldness = 4 * ink / np.maximum(area, 1) * size
    rows = np.column_stack([left + (width - 1) / 2, top + (height - 1) / 2, size, boldness])
    return rows[compact].astype(np.float32)


def _without_repeats(blobs: np.ndarray) -> np.ndarray:
    """Drop each blob that an earlier one all but matches."""
    x, y, size = blobs[:, :3].T
    same_place = (x[:, None] - x) ** 2 + (y[:, None] - y) ** 2 < (_SAME_PLACE * size) ** 2
    same_size = (size[:, None] < _SAME_SIZE * size) & (size < _SAME_SIZE * size[:, None])
    return blobs[~np.tril(same_place & same_size, -1).any(axis=1)]
