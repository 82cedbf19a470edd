"""Flat-coloured boxes: a crossword's squares and the faces of tiles."""

from collections.abc import Iterator

import cv2
import numpy as np

from strands_gui.vision.arrays import Floats, Pixels

MOST_BOXES = 600  # a board has a tenth of this; the cap bounds the work on a picture of tiles or bricks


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
