"""Hand masks of ink to the glyph classifier."""

from collections.abc import Sequence

import cv2
import numpy as np

from strands_gui.vision.glyphs import Guess, classify
from strands_gui.vision.readers.tile_view import Mask

_SURE = 0.9


def read_masks(masks: Sequence[Mask], allowed: Sequence[str]) -> list[Guess]:
    return classify([_cropped(mask) for mask in masks], allowed)


def is_sure(guess: Guess) -> bool:
    return guess.confidence * guess.presence >= _SURE


def bounds(mask: Mask) -> tuple[int, ...]:
    """Left, top, width and height; all 0 for an empty mask."""
    return tuple(cv2.boundingRect(mask.view(np.uint8)))


def largest_blob(mask: Mask) -> Mask:
    count, labels, stats, _ = cv2.connectedComponentsWithStats(mask.view(np.uint8))
    return np.asarray(labels == 1 + np.argmax(stats[1:, cv2.CC_STAT_AREA])) if count > 1 else mask


def _cropped(mask: Mask) -> np.ndarray:
    left, top, width, height = bounds(mask)
    return np.pad(mask[top : top + height, left : left + width], 1 + height // 20).astype(np.uint8) * 255
