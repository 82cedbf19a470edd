"""Names for the kinds of array that the readers pass about, and ways to measure them."""

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Floats = NDArray[np.floating]


def alike(sizes: np.ndarray, size: np.ndarray | float, ratio: float = 1.5) -> np.ndarray:
    return (sizes < size * ratio) & (sizes > size / ratio)


def bounds(mask: Mask) -> tuple[int, ...]:
    """Left, top, width and height; all 0 for an empty mask."""
    return tuple(cv2.boundingRect(mask.astype(np.uint8)))


def cut_tight(mask: Mask) -> Mask:
    left, top, width, height = bounds(mask)
    return mask[top : top + height, left : left + width]


def largest_blob(mask: Mask) -> Mask:
    count, labels, stats, _ = cv2.connectedComponentsWithStats(mask.view(np.uint8))
    return np.asarray(labels == 1 + np.argmax(stats[1:, cv2.CC_STAT_AREA])) if count > 1 else mask
