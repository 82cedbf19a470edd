"""Print of any colour on any plain ground, as separate marks: letters, or runs of letters that touch."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from strands_gui.vision.arrays import alike
from strands_gui.vision.pyramid import Pyramid

_SURROUND = 60  # pixels a side, whose median is the ground
_SHRINK = 4  # the ground is found on a picture so many times smaller
_FAINTEST = 14  # grey levels
_EDGE_SHARE = 0.45  # of the boldest ink close by, where a stroke ends
_GHOST_SHARE = 0.2  # of the boldest ink of the other shade: anything fainter is its halo
_SMALLEST = 6  # pixels
_LARGEST_SHARE = 1 / 6  # of the picture
_WIDEST_LETTER = 2.2  # in heights
LONE_GAP = 1.7  # from middle to middle, in sizes
_CROWD_REACH = 2.5
_NEAREST, _MOST_LONE = 8, 300
_EXACT_TREE = 4  # FLANN's single k-d tree


@dataclass(frozen=True, eq=False)
class PrintMarks:
    boxes: np.ndarray  # N × (left, top, width, height)
    boldness: np.ndarray  # N: the mean difference from the ground, below 0 for light print

    @property
    def centres(self) -> np.ndarray:
        return self.boxes[:, :2] + (self.boxes[:, 2:] - 1) / 2

    @property
    def sizes(self) -> np.ndarray:
        return self.boxes[:, 2:].max(axis=1)

    def only(self, chosen: np.ndarray | slice) -> PrintMarks:
        return PrintMarks(self.boxes[chosen], self.boldness[chosen])

    @cached_property
    def lone(self) -> PrintMarks:
        """Those that stand alone, the least crowded first. A letter in a text has two like it close by."""
        if len(self.boxes) <= _NEAREST:
            return self
        points, sizes = self.centres.astype(np.float32), self.sizes[:, None]
        found, squares = cv2.flann.Index(points, {"algorithm": _EXACT_TREE}).knnSearch(points, _NEAREST, params={})
        near = np.asarray(found, np.intp)
        is_kin = alike(self.boldness[near] / self.boldness[:, None], 1) & (self.sizes[near] > sizes / 2)
        is_fellow = is_kin & alike(self.sizes[near], sizes) & (squares < (LONE_GAP * sizes) ** 2)
        lone = np.flatnonzero(is_fellow.sum(axis=1) <= 2)  # each is its own fellow
        crowds = (is_kin & (squares < (_CROWD_REACH * sizes) ** 2)).sum(axis=1)
        return self.only(lone[np.argsort(crowds[lone], kind="stable")[:_MOST_LONE]])


def letter_marks(grey: Pyramid, side: int) -> PrintMarks:
    """The marks that could be single letters, boldest first, found on a copy with the area of this square."""
    factor = grey.factor_for(side)
    marks = find_marks(grey.resized(factor))
    is_compact = marks.boxes[:, 2] < _WIDEST_LETTER * marks.boxes[:, 3]
    marks = marks.only(is_compact & (marks.sizes >= _SMALLEST) & (marks.sizes < side * _LARGEST_SHARE))
    marks = marks.only(np.argsort(-np.abs(marks.boldness) * np.sqrt(marks.sizes)))
    return PrintMarks(marks.boxes / factor, marks.boldness)


def find_marks(grey: np.ndarray, surround: int = _SURROUND) -> PrintMarks:
    ground = _ground_of(grey, surround)
    dark, light = cv2.subtract(ground, grey), cv2.subtract(grey, ground)
    near = np.ones((surround // 4 | 1,) * 2, np.uint8)
    darkest, lightest = cv2.dilate(dark, near), cv2.dilate(light, near)
    dark_boxes, darkness = _patches(dark, darkest, lightest)
    light_boxes, lightness = _patches(light, lightest, darkest)
    return PrintMarks(np.concatenate([dark_boxes, light_boxes]), np.concatenate([darkness, -lightness]))


def _ground_of(grey: np.ndarray, surround: int) -> np.ndarray:
    """The picture without its print."""
    small = cv2.medianBlur(np.ascontiguousarray(grey[::_SHRINK, ::_SHRINK]), surround // _SHRINK | 1)
    return cv2.resize(small, grey.shape[::-1], interpolation=cv2.INTER_LINEAR)


def _patches(ink: np.ndarray, boldest: np.ndarray, other_shade: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    least = cv2.max(
        cv2.convertScaleAbs(boldest, alpha=_EDGE_SHARE), cv2.convertScaleAbs(other_shade, alpha=_GHOST_SHARE)
    )
    mask = (ink > least) & (ink > _FAINTEST)
    count, labels, stats, _ = cv2.connectedComponentsWithStats(mask.view(np.uint8))
    totals = np.bincount(labels[mask], ink[mask], count)
    return stats[1:, :4].astype(np.float32), (totals[1:] / stats[1:, cv2.CC_STAT_AREA]).astype(np.float32)
