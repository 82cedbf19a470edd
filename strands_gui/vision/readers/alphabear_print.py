"""Part a tile's print into its letter and the digits of its countdown, which a wide letter runs into."""

from dataclasses import dataclass

import cv2
import numpy as np

from strands_gui.vision.readers.alphabear_tiles import FACE, Face
from strands_gui.vision.readers.tile_glyphs import bounds, largest_blob
from strands_gui.vision.readers.tile_view import Floats, Mask, whiteness

# Places on a face, in pitches from its corner.
_ROWS, _COLUMNS = np.s_[int(0.22 * FACE) : int(0.85 * FACE)], np.s_[int(0.13 * FACE) : int(0.915 * FACE)]
_MIDDLE = np.s_[int(0.38 * FACE) : int(0.68 * FACE), int(0.38 * FACE) : int(0.62 * FACE)]
_LETTER_AXIS, _BASELINE = 0.507, 0.705
_DIGIT_TOP, _DIGIT_LEFT = 0.57, 0.68
_LETTER_HEIGHTS, _DIGIT_HEIGHTS = (0.24, 0.5), (0.13, 0.3)


@dataclass(frozen=True)
class Print:
    letter: Mask
    digits: tuple[Mask, ...]  # none when a bear hides them
    paired: bool  # two letters side by side


def find_print(face: Face) -> Print | None:
    """What is printed on a face, or None if it is no tile after all."""
    ink = _ink(face)
    if ink is None:
        return None
    _, labels, stats, _ = cv2.connectedComponentsWithStats(ink.view(np.uint8))
    left, top, width, height, _ = (stats / FACE).T
    middle = left + width / 2
    lettered = (top < _DIGIT_TOP - 0.06) & (height > 0.18) & (np.abs(middle - _LETTER_AXIS) < 0.25)
    counted = (top > _DIGIT_TOP - 0.06) & (top < _BASELINE) & (height > 0.06) & (middle > 0.6) & (width > 0.03)
    lettered[0] = False
    if not lettered.any():
        return None
    letter, joined = _unjoin(lettered[labels])
    _, _, letter_width, letter_height = bounds(letter)
    if not _LETTER_HEIGHTS[0] < letter_height / FACE < _LETTER_HEIGHTS[1] or not _stands_on(face, letter):
        return None
    apart = np.ptp(middle[lettered]) > 0.18
    return Print(letter, _digits(counted[labels] | joined), apart or letter_width > 1.5 * letter_height)


def _ink(face: Face) -> Mask | None:
    """Lightness has the finer detail in a JPEG, and whiteness the greater contrast on yellow, so use both."""
    shares: list[Floats] = []
    for channel in (cv2.cvtColor(face.pixels, cv2.COLOR_RGB2GRAY), whiteness(face.pixels)):
        ground, ink = np.percentile(channel[_ROWS, _COLUMNS], 40), np.percentile(channel[_MIDDLE], 93)
        if ink < max(ground + 15, 130):
            return None
        shares.append((channel - ground) / (ink - ground))
    mask = np.zeros((FACE, FACE), bool)
    mask[_ROWS, _COLUMNS] = np.mean(shares, axis=0)[_ROWS, _COLUMNS] > 0.55
    return mask


def _stands_on(face: Face, letter: Mask) -> bool:
    """Whether the face's colour is all that shows round and within the letter, unlike a bear's muzzle."""
    near, far = (cv2.dilate(letter.view(np.uint8), np.ones((size, size), np.uint8)) for size in (9, 27))
    return bool((np.abs(face.pixels[far > near] - face.colour).max(axis=1) < 50).mean() > 0.6)


def _unjoin(blob: Mask) -> tuple[Mask, Mask]:
    """The letter, and any digits joined to it. Where they overlap, both keep the ink."""
    rows, columns = np.mgrid[:FACE, :FACE] / FACE
    feet = blob & (rows > _BASELINE + 0.03)
    if not (feet & (columns > _DIGIT_LEFT)).any():  # the tail of a Q or a J stops short of here
        return blob, np.zeros_like(blob)
    first = min(columns[feet & (columns > _DIGIT_LEFT - 0.05)].min(), _DIGIT_LEFT)
    digits = blob & (rows > _DIGIT_TOP) & (columns >= first)
    mirrored = (columns <= 2 * _LETTER_AXIS - columns[blob].min()) & (rows <= _BASELINE)
    return blob & (~digits | mirrored), digits


def _digits(ink: Mask) -> tuple[Mask, ...]:
    left, _, width, height = bounds(ink)
    if not _DIGIT_HEIGHTS[0] < height / FACE < _DIGIT_HEIGHTS[1]:
        return ()
    if width < 0.195 * FACE:
        return (ink,)
    start, stop = left + round(0.22 * width), left + round(0.58 * width)
    tens = np.arange(FACE) < start + np.argmin(ink[:, start:stop].sum(axis=0))
    return largest_blob(ink & tens), largest_blob(ink & ~tens)
