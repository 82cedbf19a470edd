"""Part a tile's print into its letter and the digits of its countdown, which a wide letter runs into."""

from dataclasses import dataclass

import cv2
import numpy as np

from strands_gui.vision.arrays import Floats, Mask, Pixels, bounds, largest_blob
from strands_gui.vision.ink import whiteness
from strands_gui.vision.readers.alphabear.faces import FACE, Face

# Places on a face, in pitches from its corner.
_ROWS, _COLUMNS = np.s_[int(0.22 * FACE) : int(0.85 * FACE)], np.s_[int(0.13 * FACE) : int(0.915 * FACE)]
_MIDDLE = np.s_[int(0.38 * FACE) : int(0.68 * FACE), int(0.38 * FACE) : int(0.62 * FACE)]
_CORNER = np.s_[int(0.6 * FACE) : int(0.8 * FACE), int(0.68 * FACE) : int(0.86 * FACE)]
_LETTER_AXIS, _BASELINE = 0.507, 0.705
_DIGIT_TOP, _DIGIT_LEFT, _TENS_LEFT = 0.57, 0.68, 0.62
_UNITS_FROM = 0.79  # a digit whose middle is beyond this is the second of two
_LETTER_HEIGHTS, _DIGIT_HEIGHTS = (0.27, 0.5), (0.13, 0.3)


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
    letter, joined = _unjoin(lettered[labels], tens_expected=bool((middle[counted] > _UNITS_FROM).any()))
    _, _, letter_width, letter_height = bounds(letter)
    if not _LETTER_HEIGHTS[0] < letter_height / FACE < _LETTER_HEIGHTS[1] or not _stands_on(face, letter):
        return None
    paired = bool(np.ptp(middle[lettered]) > 0.18 or letter_width > 1.5 * letter_height)
    digits = _digits(counted[labels] | joined)
    if not digits and _bare_share(face, face.pixels[_CORNER]) > 0.75:  # no countdown, and nothing to hide one
        return None
    return Print(letter, digits, paired)


def _ink(face: Face) -> Mask | None:
    """Lightness has the finer detail in a JPEG, and whiteness the greater contrast on yellow, so use both."""
    shares: list[Floats] = []
    for channel in (cv2.cvtColor(face.pixels, cv2.COLOR_RGB2GRAY), whiteness(face.pixels)):
        ground, ink = np.percentile(channel[_ROWS, _COLUMNS], 40), np.percentile(channel[_MIDDLE], 93)
        if ink < max(ground + 15, 80):
            return None
        shares.append((channel - ground) / (ink - ground))
    mask = np.zeros((FACE, FACE), bool)
    mask[_ROWS, _COLUMNS] = np.mean(shares, axis=0)[_ROWS, _COLUMNS] > 0.55
    return mask


def _stands_on(face: Face, letter: Mask) -> bool:
    """Whether the face's colour is all that shows round and within the letter, unlike a bear's muzzle."""
    near, far = (cv2.dilate(letter.view(np.uint8), np.ones((size, size), np.uint8)) for size in (9, 27))
    return _bare_share(face, face.pixels[far > near]) > 0.6


def _bare_share(face: Face, pixels: Pixels) -> float:
    return float((np.abs(pixels - face.colour).max(axis=-1) < 50).mean())


def _unjoin(blob: Mask, tens_expected: bool) -> tuple[Mask, Mask]:
    """The letter, and any digits joined to it: parted at a neck if they only touch, else sharing the overlap."""
    rows, columns = np.mgrid[:FACE, :FACE] / FACE
    feet = blob & (rows > _BASELINE + 0.03) & (columns > _TENS_LEFT)
    if not (feet & (tens_expected | (columns > _DIGIT_LEFT))).any():  # the tail of a Q stops short of here
        return blob, np.zeros_like(blob)
    reach = 2 * _LETTER_AXIS - columns[blob].min()  # a letter is centred, so its left edge gives its right
    depth = cv2.distanceTransform(blob.view(np.uint8), cv2.DIST_L2, 3)
    for neck in (1.5, 2.5, 3.5):
        labels = cv2.connectedComponents((depth > neck).view(np.uint8))[1]
        core = (labels > 0) & np.isin(labels, labels[feet])
        if core.any() and abs(rows[core].min() - _DIGIT_TOP - 0.02) < 0.05:
            digits = blob & (_distance_to(core) < _distance_to((labels > 0) & ~core))
            if not (blob & ~digits & (columns > reach + 0.04)).any():
                return blob & ~digits, digits
    digits = blob & (rows > _DIGIT_TOP) & (columns >= min(columns[feet].min(), _DIGIT_LEFT))
    return blob & (~digits | ((columns <= reach) & (rows <= _BASELINE))), digits


def _distance_to(mask: Mask) -> Floats:
    return np.asarray(cv2.distanceTransform((~mask).view(np.uint8), cv2.DIST_L2, 3), np.float32)


def _digits(ink: Mask) -> tuple[Mask, ...]:
    left, _, width, height = bounds(ink)
    if not _DIGIT_HEIGHTS[0] < height / FACE < _DIGIT_HEIGHTS[1]:
        return ()
    columns = ink[:, left : left + width].sum(axis=0)
    if width < 0.195 * FACE and columns.all():
        return (ink,)
    start, stop = round(0.22 * width), round(0.58 * width)
    tens = np.arange(FACE) < left + start + np.argmin(columns[start:stop])
    parts = largest_blob(ink & tens), largest_blob(ink & ~tens)
    return tuple(part for part in parts if bounds(part)[3] > 0.6 * height)
