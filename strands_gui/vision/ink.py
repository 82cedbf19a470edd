"""Print cut out of a picture and made plain: black on white."""

import cv2
import numpy as np

from strands_gui.vision.lattice import Lattice
from strands_gui.vision.pyramid import Pyramid

CAP = 32  # the height of a capital in a cut-out, in pixels
INKED = 140  # the level below which a cut-out's pixel is ink


def dark_on_white(patch: np.ndarray, sample: np.ndarray | None = None) -> np.ndarray:
    """Stretch the levels so that the ground of `sample`, a part of the patch, is white and its ink black."""
    low, ground, high = np.percentile(patch if sample is None else sample, (1, 50, 99))
    ink = low if ground - low > high - ground else high
    share = (patch.astype(np.float32) - ground) / (ink - ground or 1)
    return (255 * (1.1 - 1.15 * share).clip(0, 1)).astype(np.uint8)


def without_colour(windows: np.ndarray) -> np.ndarray:
    """Colour windows as grey ones that keep only black, white and grey print, and lose the lines drawn over it."""
    grounds = np.median(windows, axis=(1, 2), keepdims=True)
    levels = windows - grounds
    lightness = levels.mean(axis=3)
    colourfulness = np.minimum(np.ptp(levels, axis=3), np.ptp(windows, axis=3))
    strength = np.maximum(np.abs(lightness) - 2 * colourfulness, 0)
    return (grounds.mean(axis=3) + np.sign(lightness) * strength).clip(0, 255)


def boldest_greys(windows: np.ndarray) -> np.ndarray:
    """Each window in the mix of colours in which its middle varies most: white on yellow is faint in plain grey."""
    inset = windows.shape[1] // 4
    middles = windows[:, inset:-inset, inset:-inset].reshape(len(windows), -1, 3).astype(np.float32)
    middles -= middles.mean(axis=1, keepdims=True)
    mixes = np.linalg.eigh(middles.swapaxes(1, 2) @ middles)[1][..., -1]
    mixes *= np.where(mixes.sum(axis=1) > 0, 1, -1)[:, None] / np.abs(mixes).sum(axis=1, keepdims=True)
    return (windows @ mixes[:, None, :, None])[..., 0]


def cut_out(grey: Pyramid, lattice: Lattice, place: np.ndarray, glyph_height: float, reach: float) -> np.ndarray:
    """The print that crosses the level line through a place, up to `reach` cells to each side."""
    (column, row), rise = place, glyph_height * 0.8
    patch = grey.flattened(lattice, (column - reach, row - rise, column + reach, row + rise), CAP / glyph_height)
    height, width = patch.shape
    inset = max(0, (width - height) // 2)
    patch = dark_on_white(patch, patch[height // 10 : -height // 10, inset + 3 : width - inset - 3])
    _, labels, stats, _ = cv2.connectedComponentsWithStats((patch < INKED).astype(np.uint8))
    left, top, wide, tall, area = stats.T
    level = (top < height / 2 + CAP / 4) & (top + tall > height / 2 - CAP / 12)
    whole = (left > 0) & (left + wide < width) & (tall < height - 2) & (area > CAP / 6)
    kept = cv2.dilate((level & whole)[labels].astype(np.uint8), np.ones((3, 3), np.uint8)) > 0
    return np.where(kept, patch, 255).astype(np.uint8)


def whiteness(pixels: np.ndarray) -> np.ndarray:
    """The weakest channel, in which white stands out from every strong colour."""
    red, green, blue = cv2.split(pixels)
    return np.asarray(cv2.min(cv2.min(red, green), blue), np.uint8)
