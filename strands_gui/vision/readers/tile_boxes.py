"""Flat-coloured boxes, and the upright tiling that they lie on.

The glyph lattice cannot serve here: a crossword has no letters yet, and a rack may be four tiles in a line.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from strands_gui.core.grid import Cell
from strands_gui.core.spot import Point
from strands_gui.vision.readers.tile_view import Floats, Pixels

_MOST_BOXES = 600  # a board has a tenth of this; the cap bounds the work on a picture of tiles or bricks
_OFF_CENTRE = 0.12  # how far a box may lie from its cell's centre, in pitches


@dataclass(frozen=True)
class Tiling:
    x: float  # the centre of cell (0, 0)
    y: float
    pitch: float
    cells: frozenset[Cell]  # those in which a box was seen

    def centre(self, cell: Cell) -> Point:
        return self.x + cell[1] * self.pitch, self.y + cell[0] * self.pitch

    def cells_near(self, reach: int, height: int, width: int) -> list[Cell]:
        """The cells up to `reach` beyond the boxes whose centres are well inside the picture, in reading order."""
        rows, columns = zip(*self.cells, strict=True)
        margin = 0.3 * self.pitch
        return [
            (row, column)
            for row in range(min(rows) - reach, max(rows) + reach + 1)
            if margin <= self.y + row * self.pitch <= height - margin
            for column in range(min(columns) - reach, max(columns) + reach + 1)
            if margin <= self.x + column * self.pitch <= width - margin
        ]


def flat_boxes(pixels: Pixels, steps: tuple[int, ...], widths: tuple[float, float]) -> Floats:
    """Rows of (x, y, width, height): the rectangles that a colour step of one of the given sizes encloses."""
    red, green, blue = cv2.split(cv2.morphologyEx(pixels, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8)))
    edges = np.maximum(np.maximum(red, green), blue)
    boxes = [box for step in steps for box in _rectangles((edges < step).view(np.uint8), widths)]
    return np.array(boxes, float).reshape(-1, 4)[:_MOST_BOXES]


def _rectangles(flat: Pixels, widths: tuple[float, float]) -> Iterator[tuple[float, float, float, float]]:
    _, labels, stats, _ = cv2.connectedComponentsWithStats(flat, connectivity=4)
    width, height, area = stats[:, 2:].T
    sized = (width >= widths[0]) & (width <= widths[1]) & (height > 0.7 * width) & (height < 1.15 * width)
    for label in np.flatnonzero(sized & (area > 0.35 * width * height)):
        x, y, w, h = stats[label, :4]
        region = (labels[y : y + h, x : x + w] == label).view(np.uint8)
        outlines, _ = cv2.findContours(region, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
        if label and cv2.contourArea(cv2.convexHull(outlines[0])) > 0.9 * (w - 1) * (h - 1):
            yield x + (w - 1) / 2, y + (h - 1) / 2, w + 1, h + 1  # the gradient takes a pixel from the top and left


def commonest_size(boxes: Floats) -> Floats:
    """The largest group of boxes of one width, each place once."""
    alike = np.abs(boxes[:, None, 2] - boxes[:, 2]) <= 0.04 * boxes[:, 2] + 1
    group = boxes[alike[np.argmax(alike.sum(axis=1) * np.sqrt(boxes[:, 2]))]]
    group = group[np.argsort(np.abs(group[:, 2:] - np.median(group[:, 2:], axis=0)).sum(axis=1), kind="stable")]
    same_place = np.abs(group[:, None, :2] - group[:, :2]).max(axis=2) < group[:, 2] / 2
    return group[~np.tril(same_place, -1).any(axis=1)]


def fit_tiling(boxes: Floats, pitches: tuple[float, float]) -> Tiling:
    """The tiling that holds the most boxes, with a pitch in the given range of box widths."""
    centres = boxes[:, :2]
    trials = np.linspace(*pitches, 60) * np.median(boxes[:, 2])
    trials = trials[np.argsort(np.abs(trials - trials.mean()))]  # a lone box leaves a tie, which the middle wins
    agreement = np.exp(2j * np.pi * centres / trials[:, None, None]).sum(axis=1)
    best = np.argmax(np.abs(agreement).sum(axis=1).round(6))
    pitch = trials[best]
    origin = np.angle(agreement[best]) / (2 * np.pi) * pitch
    exact = (centres - origin) / pitch
    error = np.abs(exact - exact.round()).max(axis=1)
    held = error <= max(_OFF_CENTRE, error.min())
    centres, steps = centres[held], exact[held].round()
    spread = steps - steps.mean(axis=0)
    if spread.any():
        pitch = (spread * centres).sum() / (spread**2).sum()
    x, y = np.median(centres - steps * pitch, axis=0)
    return Tiling(float(x), float(y), float(pitch), frozenset((int(row), int(column)) for column, row in steps))
