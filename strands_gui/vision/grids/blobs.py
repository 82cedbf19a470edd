"""Marks that could be letters, dice or tiles: compact patches darker or lighter than what is round them."""

from dataclasses import dataclass

import cv2
import numpy as np

_SMALLEST = 6  # pixels along the longer side
_MOST = 1200


@dataclass(frozen=True, eq=False)
class Blobs:
    centres: np.ndarray  # N × (x, y)
    sizes: np.ndarray  # the longer side of each one's box


def find_blobs(grey: np.ndarray) -> Blobs:
    """The boldest blobs of either polarity, at two scales of surround."""
    smooth = cv2.GaussianBlur(grey, (3, 3), 0.7)
    found = []
    for surround in (25, 91):
        mean = cv2.blur(smooth, (surround, surround))
        spread = cv2.blur(cv2.absdiff(smooth, mean), (surround, surround))
        margin = cv2.convertScaleAbs(spread, alpha=0.6, beta=4)
        for contrast in (cv2.subtract(mean, smooth), cv2.subtract(smooth, mean)):
            found.append(_patches(cv2.compare(contrast, margin, cv2.CMP_GT), contrast))
    blobs = np.concatenate(found)
    blobs = _without_repeats(blobs[np.argsort(-blobs[:, 3])[:_MOST]])
    return Blobs(blobs[:, :2], blobs[:, 2])


def _patches(mask: np.ndarray, contrast: np.ndarray) -> np.ndarray:
    """A row of x, y, size and boldness for each compact patch."""
    count, labels, stats, _ = cv2.connectedComponentsWithStats(mask)
    left, top, width, height, area = stats.T.astype(np.float32)
    size, breadth = np.maximum(width, height), np.minimum(width, height)
    compact = (size >= _SMALLEST) & (size < min(mask.shape) / 3) & (breadth > size / 10) & (area > width * height / 7)
    compact[0] = False
    ink = np.bincount(labels[::2, ::2].ravel(), contrast[::2, ::2].ravel(), count)
    boldness = 4 * ink / np.maximum(area, 1) * size
    rows = np.column_stack([left + (width - 1) / 2, top + (height - 1) / 2, size, boldness])
    return rows[compact].astype(np.float32)


def _without_repeats(blobs: np.ndarray) -> np.ndarray:
    """Drop each blob that an earlier one all but matches."""
    x, y, size = blobs[:, :3].T
    same_place = (x[:, None] - x) ** 2 + (y[:, None] - y) ** 2 < (0.3 * size) ** 2
    same_size = (size[:, None] < 1.5 * size) & (size < 1.5 * size[:, None])
    return blobs[~np.tril(same_place & same_size, -1).any(axis=1)]
