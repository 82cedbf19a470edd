"""Find the wheel: three to seven letters of one height, evenly spaced round a circle, the first at the top."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from strands_gui.vision.arrays import Floats, Pixels
from strands_gui.vision.tiles.channels import tone
from strands_gui.vision.tiles.flat_view import FlatView

_COUNTS = range(3, 8)
_SEARCH_AREA = 700_000
_LEVELS = (40, 72, 105, 140, 175, 210)
_MOST_MARKS = 250
_RING_IN_HEIGHTS = (1.2, 3.4)  # the game uses 1.6 for three letters and 2.6 for seven
_SLACK = 0.25  # how far a letter may stand from its place, in heights
_MOST_SCRAPS = 3
_MOST_RINGS = 8


@dataclass(frozen=True)
class Wheel:
    x: float
    y: float
    ring: float  # from the centre to the middle of a letter
    height: float  # of a capital
    marks: Floats  # a row for each letter, clockwise from the top: x, y, width, height, and 1 if light or 0 if dark
    scraps: int  # other marks like them inside the ring


def find_wheels(screen: FlatView) -> list[Wheel]:
    """The rings of letter-like marks on the picture, the likeliest first."""
    view = screen.overview(_SEARCH_AREA)
    marks = _marks(view.pixels)
    marks[:, :4] *= screen.width / view.width
    wheels = [wheel for count in _COUNTS for ring in _rings(marks, count) if (wheel := _hollow_wheel(marks, ring))]
    return sorted(wheels, key=lambda wheel: -len(wheel.marks) * wheel.height)[:_MOST_RINGS]


def rim_share(screen: FlatView, wheel: Wheel) -> float:
    """How much of a circle, just outside the letters, is an edge."""
    reach = wheel.ring + 1.5 * wheel.height
    disc = screen.patch(wheel.x, wheel.y, 2 * reach, 160)
    rays = cv2.warpPolar(disc, (80, 90), (79.5, 79.5), 80, cv2.WARP_POLAR_LINEAR | cv2.INTER_LINEAR).astype(int)
    outward = np.abs(rays[:, 2:] - rays[:, :-2]).max(axis=2)
    sideways = np.abs(np.roll(rays, 1, axis=0) - rays).max(axis=2)[:, 1:-1]
    edge = ((outward > 10) & (outward > 1.5 * sideways))[:, int(80 * (wheel.ring + 0.55 * wheel.height) / reach) :]
    return float((edge[:, 1:] | edge[:, :-1]).mean(axis=0).max())


def _marks(pixels: Pixels) -> Floats:
    """The tallest letter-shaped blobs of either polarity that keep their outline from one threshold to the next."""
    found, tones = [], tone(pixels)
    for light, is_ink in enumerate((np.less, np.greater)):
        layers = [_blobs(is_ink(tones, level).view(np.uint8)) for level in _LEVELS]
        blobs = np.concatenate(layers)
        same = np.abs(blobs[:, None] - blobs).max(axis=2) <= 1 + 0.1 * blobs[:, 3]
        steady = same.sum(axis=1) > 1
        first = ~np.tril(same & steady, -1).any(axis=1)
        found += [(*blobs[same[i]].mean(axis=0), light) for i in np.flatnonzero(steady & first)]
    return np.array(sorted(found, key=lambda mark: -mark[3])[:_MOST_MARKS], float).reshape(-1, 5)


def _blobs(mask: Pixels) -> Floats:
    boxes = np.array([cv2.boundingRect(outline) for outline in _outlines(mask)], int).reshape(-1, 4)
    left, top, width, height = boxes.T
    area = np.array([np.count_nonzero(mask[y : y + h, x : x + w]) if w < 2 * h else 0 for x, y, w, h in boxes.tolist()])
    shaped = (height >= 8) & (width > 0.08 * height) & (width < 1.7 * height) & (area > 0.18 * width * height)
    shaped &= (area < 0.8 * width * height) | (width < 0.45 * height)  # only an I fills its box
    blobs = np.stack([left + width / 2, top + height / 2, width, height], axis=1)[shaped]
    return blobs[np.argsort(-blobs[:, 3])[:_MOST_MARKS]].astype(np.float32)


def _outlines(mask: Pixels) -> list[np.ndarray]:
    """The outer edge of each blob but specks, those inside another's hole included. It is quicker than labelling."""
    traced, family = cv2.findContours(mask, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_NONE)
    outer = np.flatnonzero(family[0, :, 3] < 0).tolist() if traced else []
    return [traced[index] for index in outer if len(traced[index]) >= 16]


def _turns(count: int) -> np.ndarray:
    """The places of a wheel's letters on the unit circle, as x + iy."""
    return -1j * np.exp(2j * np.pi * np.arange(count) / count)


def _rings(marks: Floats, count: int) -> Iterator[list[int]]:
    """Take each pair of marks as the top letter and the one opposite, and look for the rest."""
    places, heights, turns = marks[:, 0] + 1j * marks[:, 1], marks[:, 3], _turns(count)
    alike = np.abs(np.log(heights[:, None] / heights)) < math.log(1.4)  # Q and J hang below the line
    radius = (places - places[:, None]) / (turns[count // 2] - turns[0])
    in_heights = radius / heights[:, None]
    fits = (in_heights.real > _RING_IN_HEIGHTS[0]) & (in_heights.real < _RING_IN_HEIGHTS[1])
    for top, far in np.argwhere(alike & fits & (np.abs(in_heights.imag) < _SLACK * 0.7)):
        expected = places[top] + radius[top, far].real * (turns - turns[0])
        miss = np.abs(expected[:, None] - places) / heights[top]
        cost = np.where(alike[top] & (miss < 1.5 * _SLACK), miss + np.abs(heights / heights[top] - 1), np.inf)
        if np.isfinite(cost.min(axis=1)).all():
            yield list(cost.argmin(axis=1))


def _hollow_wheel(marks: Floats, ring: list[int]) -> Wheel | None:
    """The ring as a wheel, unless other letters stand on it or fill it, as in a grid or a page of text.

    Scraps of the wheel between the lines of a swipe can look like letters, so a few may lie inside.
    """
    places = marks[:, 0] + 1j * marks[:, 1]
    centre, height = places[ring].mean(), float(np.median(marks[ring, 3]))
    radius = np.abs(places[ring] - centre).mean()
    apart = np.abs(places[:, None] - places[ring]).min(axis=1) > 0.7 * height
    sized = np.abs(np.log(marks[:, 3] / height)) < math.log(1.25)
    inked_alike = (marks[:, 4, None] == marks[ring, 4]).any(axis=1)
    depth = (radius - np.abs(places[apart & sized & inked_alike] - centre)) / height
    scraps = int((depth > 0).sum())
    if (np.abs(depth) < 0.2).any() or scraps > _MOST_SCRAPS:
        return None
    return Wheel(centre.real, centre.imag, radius, height, marks[ring], scraps)
