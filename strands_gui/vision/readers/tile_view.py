"""A part of a picture at a working scale."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from strands_gui.core.spot import Spot

Pixels = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Floats = NDArray[np.floating]


@dataclass(frozen=True)
class View:
    """Pixels, and where they came from. Coordinates count from a pixel's corner, so they scale without an offset."""

    pixels: Pixels
    scale: float
    left: int = 0
    top: int = 0

    def spot(self, x: float, y: float, step: float) -> Spot:
        """A place in this view, on the whole picture."""
        return Spot.upright(
            float(self.left + x / self.scale), float(self.top + y / self.scale), float(step / self.scale)
        )


def overview(pixels: Pixels, area: int) -> View:
    """The whole picture, shrunk to at most `area` pixels."""
    return view_of(pixels, (0, 0, pixels.shape[1], pixels.shape[0]), min(1.0, math.sqrt(area / pixels[..., 0].size)))


def view_of(pixels: Pixels, box: tuple[float, float, float, float], scale: float) -> View:
    """As much of the box (left, top, right, bottom) as the picture holds."""
    left, top, right, bottom = (max(round(edge), 0) for edge in box)
    return View(_rescaled(pixels[top:bottom, left:right], scale), scale, left, top)


def patch(pixels: Pixels, x: float, y: float, side: float, size: int) -> Pixels:
    """The square about (x, y), drawn `size` pixels wide. The picture's border is repeated where it runs out."""
    margin = side / 2 + 2
    left = min(max(int(x - margin), 0), pixels.shape[1] - 1)
    top = min(max(int(y - margin), 0), pixels.shape[0] - 1)
    part = pixels[top : max(math.ceil(y + margin), top + 1), left : max(math.ceil(x + margin), left + 1)]
    step = side / size
    if step > 1.5:
        part = np.asarray(cv2.GaussianBlur(part, (0, 0), 0.35 * step), np.uint8)
    start = (step - side - 1) / 2
    matrix = np.array([[step, 0, x - left + start], [0, step, y - top + start]])
    flags = (cv2.INTER_CUBIC if step < 1 else cv2.INTER_LINEAR) | cv2.WARP_INVERSE_MAP
    return np.asarray(
        cv2.warpAffine(part, matrix, (size, size), flags=flags, borderMode=cv2.BORDER_REPLICATE), np.uint8
    )


def whiteness(pixels: Pixels) -> Pixels:
    """The weakest channel, in which white stands out from every strong colour."""
    red, green, blue = cv2.split(pixels)
    return np.asarray(cv2.min(cv2.min(red, green), blue), np.uint8)


def tone(pixels: Pixels) -> Pixels:
    """Between grey and whiteness, so that strong colours stand apart from both white and black."""
    return np.asarray(
        cv2.addWeighted(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), 0.5, whiteness(pixels), 0.5, 0), np.uint8
    )


def outlines(mask: Pixels, shortest: float) -> list[np.ndarray]:
    """The outer edge of each blob, those inside another's hole included. Tracing is quicker than labelling."""
    traced, family = cv2.findContours(mask, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_NONE)
    return (
        [traced[i] for i in np.flatnonzero(family[0, :, 3] < 0).tolist() if len(traced[i]) >= shortest]
        if traced
        else []
    )


def _rescaled(pixels: Pixels, scale: float) -> Pixels:
    """Halve while that is possible, which is several times quicker than averaging by a fractional factor."""
    while scale <= 0.5 and min(pixels.shape[:2]) >= 2:
        pixels = np.asarray(cv2.resize(pixels, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), np.uint8)
        scale *= 2
    if min(pixels.shape[:2]) < 2:
        return pixels[:1, :1]
    method = cv2.INTER_LINEAR if scale <= 1 else cv2.INTER_CUBIC
    return np.asarray(cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=method), np.uint8)
