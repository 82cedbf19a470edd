"""Flat-coloured boxes, such as a crossword's squares, and the cells that they lie in on a view seen square on.

A box's width gives a first pitch, so one box will do as a seed, or a few in a line, which make no mesh.
"""

from collections.abc import Iterator

import cv2
import numpy as np

from strands_gui.core.grid import Cell
from strands_gui.core.spot import Point
from strands_gui.vision.arrays import Floats, Pixels
from strands_gui.vision.lattice import Lattice
from strands_gui.vision.lattice_finder import Growth, grow
from strands_gui.vision.tiles.flat_view import FlatView

MOST_BOXES = 600  # a board has a tenth of this; the cap bounds the work on a picture of tiles or bricks
_GROWTH = Growth(tolerance=0.14, reach=30, upright=True, most_members=MOST_BOXES)
_SEEDS = 8
_SAME_WIDTH = 0.04
_INSIDE = 0.3  # how far a cell's centre must lie inside the view, in pitches


def fit_tiling(boxes: Floats, pitches: tuple[float, float]) -> Lattice:
    """The tiling that holds the most boxes, with a pitch in the given range of box widths."""
    boxes = _commonest_size(boxes)
    centres, (least, most) = boxes[:, :2], np.multiply(pitches, np.median(boxes[:, 2]))
    seeds = (Lattice.upright(x, y, _pitch_at(centres - (x, y), least, most)) for x, y in centres[:_SEEDS])
    return max((grow(seed, np.zeros((1, 2), int), centres, _GROWTH) for seed in seeds), key=lambda it: len(it.members))


def _pitch_at(offsets: Floats, least: float, most: float) -> float:
    """The pitch that the nearest other box suggests, or for a lone box the middle of the range."""
    middle, distances = (least + most) / 2, np.abs(offsets).max(axis=1)
    distances = np.sort(distances[distances > middle / 2])
    return float(next((pitch for pitch in distances / np.rint(distances / middle) if least <= pitch <= most), middle))


def centres_near(tiling: Lattice, reach: int, view: FlatView) -> dict[Cell, Point]:
    """The cells up to `reach` beyond the boxes whose centres are well inside the view, in reading order."""
    rows, columns = (range(min(axis) - reach, max(axis) + reach + 1) for axis in zip(*tiling.members, strict=True))
    cells, margin = [(row, column) for row in rows for column in columns], _INSIDE * tiling.spot((0, 0)).size
    centres = zip(cells, tiling.pixels(np.array(cells)[:, ::-1]).tolist(), strict=True)
    return {cell: (x, y) for cell, (x, y) in centres if min(x, y, view.width - x, view.height - y) >= margin}


def _commonest_size(boxes: Floats) -> Floats:
    """The largest group of boxes of one width, each place once."""
    alike = np.abs(boxes[:, None, 2] - boxes[:, 2]) <= _SAME_WIDTH * boxes[:, 2] + 1
    group = boxes[alike[np.argmax(alike.sum(axis=1) * np.sqrt(boxes[:, 2]))]]
    group = group[np.argsort(np.abs(group[:, 2:] - np.median(group[:, 2:], axis=0)).sum(axis=1), kind="stable")]
    same_place = np.abs(group[:, None, :2] - group[:, :2]).max(axis=2) < group[:, 2] / 2
    return group[~np.tril(same_place, -1).any(axis=1)]


def flat_boxes(pixels: Pixels, steps: tuple[int, ...], widths: tuple[float, float]) -> Floats:
    """Rows of (x, y, width, height): the upright rectangles that a colour step of one of the given sizes encloses."""
    boxes = []
    for hull in flat_patches(pixels, steps, widths, (0.7, 1.15)):
        x, y, w, h = cv2.boundingRect(hull)
        if cv2.contourArea(hull) > 0.9 * (w - 1) * (h - 1):
            boxes.append((x + (w - 1) / 2, y + (h - 1) / 2, w + 1, h + 1))  # the gradient takes a pixel off each
    return np.array(boxes, float).reshape(-1, 4)[:MOST_BOXES]


def flat_patches(
    pixels: Pixels, steps: tuple[int, ...], widths: tuple[float, float], shapes: tuple[float, float]
) -> Iterator[np.ndarray]:
    """The convex outline of each patch of one colour. `shapes` bounds its height over its width."""
    red, green, blue = cv2.split(cv2.morphologyEx(pixels, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8)))
    edges = np.maximum(np.maximum(red, green), blue)
    for step in steps:
        _, labels, stats, _ = cv2.connectedComponentsWithStats((edges < step).view(np.uint8), connectivity=4)
        width, height, area = stats[1:, 2:].T
        sized = (width >= widths[0]) & (width <= widths[1])
        shaped = (height > shapes[0] * width) & (height < shapes[1] * width)
        for label in 1 + np.flatnonzero(sized & shaped & (area > 0.35 * width * height)):
            x, y, w, h = stats[label, :4].tolist()
            region = (labels[y : y + h, x : x + w] == label).view(np.uint8)
            outlines, _ = cv2.findContours(region, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE, offset=(x, y))
            yield cv2.convexHull(outlines[0])
