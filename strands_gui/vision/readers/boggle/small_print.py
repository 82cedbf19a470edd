"""The numbers in the corners of an app's tiles."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from math import prod
from typing import Literal

import cv2
import numpy as np

from strands_gui.core.grid import Cell
from strands_gui.vision.arrays import Mask
from strands_gui.vision.glyphs import DIGITS, read_masks
from strands_gui.vision.readers.boggle.faces import PITCH, TileFace

Corner = tuple[Literal["top", "bottom"], Literal["left", "right"]]

# In cells.
_DIGIT_HEIGHTS = (0.06, 0.2)
_OFF_CENTRE = (0.12, 0.19)  # the least distance of a digit's middle from the cell's, across and down
_REACH = (0.455, 0.47)  # beyond these lie scraps of the gaps between tiles
_INK_SHARE = 0.4  # of the letter's contrast with its tile
_LEAST_PRESENCE = 0.2


@dataclass(frozen=True)
class Number:
    value: int
    confidence: float


def corner_numbers(faces: Mapping[Cell, TileFace]) -> dict[Corner, dict[Cell, Number]]:
    pieces = [(cell, corner, mask) for cell, face in faces.items() for corner, mask in _small_pieces(face)]
    digits: dict[tuple[Corner, Cell], list[tuple[str, float]]] = defaultdict(list)
    for (cell, corner, _), guess in zip(pieces, read_masks([mask for *_, mask in pieces], DIGITS), strict=True):
        if guess.presence >= _LEAST_PRESENCE:
            digits[corner, cell].append((guess.symbol, guess.merit))
    numbers: dict[Corner, dict[Cell, Number]] = defaultdict(dict)
    for (corner, cell), read in digits.items():
        if len(read) <= 2:
            numbers[corner][cell] = Number(int("".join(digit for digit, _ in read)), prod(merit for _, merit in read))
    return numbers


def _small_pieces(face: TileFace) -> list[tuple[Corner, Mask]]:
    """Each piece of ink that has a digit's size and stands in a corner, from left to right."""
    ink = (face.difference > _INK_SHARE * face.contrast).astype(np.uint8)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(ink)
    pieces: list[tuple[Corner, Mask]] = []
    for label in stats[:, cv2.CC_STAT_LEFT].argsort():
        left, top, width, height, _ = stats[label]
        x, y = ((np.array([left, top]) + np.array([width, height]) / 2 - len(ink) / 2) / PITCH).tolist()
        in_corner = _OFF_CENTRE[0] < abs(x) < _REACH[0] and _OFF_CENTRE[1] < abs(y) < _REACH[1]
        if label and in_corner and _DIGIT_HEIGHTS[0] < height / PITCH < _DIGIT_HEIGHTS[1] and width < 1.9 * height:
            corner: Corner = ("top" if y < 0 else "bottom", "left" if x < 0 else "right")
            mask = labels[top : top + height, left : left + width] == label
            pieces += [(corner, part) for part in (halves(mask) if width > height else [mask])]
    return pieces


def halves(mask: Mask) -> list[Mask]:
    """Two glyphs side by side, cut where there is least ink between them."""
    low, high = round(mask.shape[1] * 0.3), round(mask.shape[1] * 0.62)
    cut = low + int(mask[:, low:high].sum(axis=0).argmin())
    return [mask[:, :cut], mask[:, cut:]]
