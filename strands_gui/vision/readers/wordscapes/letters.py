"""Read the letters on the wheel and in the crossword's squares."""

import cv2
import numpy as np

from strands_gui.vision.arrays import Mask
from strands_gui.vision.glyphs import LETTERS, Guess, read_masks
from strands_gui.vision.masks import bounds, largest_blob
from strands_gui.vision.readers.wordscapes.squares import PossibleSquare
from strands_gui.vision.readers.wordscapes.wheel import Wheel
from strands_gui.vision.tiles.channels import tone
from strands_gui.vision.tiles.flat_view import FlatView

_SIZE = 80  # of the patch about a letter, in pixels
_FAINTEST = 45  # the least contrast of a letter with its square
_THICKEST = 0.23  # half a stroke's width over the letter's height; coins and other icons are fatter


def read_wheel(screen: FlatView, wheel: Wheel) -> list[Guess]:
    return read_masks([_wheel_ink(screen, *mark) for mark in wheel.marks], LETTERS)


def _wheel_ink(screen: FlatView, x: float, y: float, width: float, height: float, light: float) -> Mask:
    side = 1.2 * max(width, height)
    tones = tone(screen.patch(x, y, side, _SIZE))
    ink = tones if light else 255 - tones
    across, along = (
        np.abs(np.arange(_SIZE) - _SIZE / 2) < (extent / side + 0.08) * _SIZE / 2 for extent in (width, height)
    )
    box = along[:, None] & across
    level, _ = cv2.threshold(ink[box], 0, 255, cv2.THRESH_OTSU)
    return largest_blob(box & (ink > level))


def read_square(square: PossibleSquare, letters: str) -> Guess | None:
    """The wheel's letter that is written in a square, if one is."""
    contrast = np.abs(square.inside - square.colour).mean(axis=2)
    strongest = np.percentile(contrast, 96)
    if strongest < _FAINTEST:
        return None
    ink = largest_blob(contrast > strongest / 2)
    if not _is_letter_shaped(ink):
        return None
    (guess,) = read_masks([ink], sorted(set(letters)))
    return guess if guess.presence > 0.5 and _is_among(ink, letters) else None


def _is_letter_shaped(ink: Mask) -> bool:
    left, top, width, height = bounds(ink)
    side = len(ink)
    centred = max(abs(left + width / 2 - side / 2), abs(top + height / 2 - side / 2)) < 0.12 * side
    stroke = cv2.distanceTransform(ink.view(np.uint8), cv2.DIST_L2, 3).max()
    return bool(centred and 0.45 * side < height < 0.95 * side and stroke < _THICKEST * height)


def _is_among(ink: Mask, letters: str) -> bool:
    (free,) = read_masks([ink], LETTERS)
    return free.symbol in letters or (free.confidence < 0.9 and free.runners_up[0] in letters)
