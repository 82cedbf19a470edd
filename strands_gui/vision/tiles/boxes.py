"""Flat-coloured boxes: a crossword's squares and the faces of tiles."""

from collections.abc import Iterator

import cv2
import numpy as np

from strands_gui.vision.arrays import Floats, Pixels

_MOST_BOXES = 600  # a board has a tenth of this; the cap bounds the work on a picture of tiles or bricks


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
