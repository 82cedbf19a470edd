"""The theme and the counter: lines of text above, left of or below a Strands board."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from strands_gui.vision import ink
from strands_gui.vision.grids.grid import Grid
from strands_gui.vision.pyramid import Pyramid

_PITCH = 44  # pixels a cell while looking for lines
_LINE_HEIGHT = 30  # pixels, for Tesseract
_LEFT, _ABOVE, _RIGHT, _BELOW = 14, 7.5, 3, 4  # how many cells from the board to look
# "3 of 7 theme words found", without its spaces and as Tesseract garbles small print.
_COUNTER = re.compile(r"(1[0-5]|[2-9]|(?<=[oO0][fFt])[?S§TB])(?i:th[ea]|words?f)")
_MISREAD_DIGITS = str.maketrans("?S§TB", "75578")
_LABEL = re.compile(r"^\W*(?:today\W?s\s*)?theme\b\W*(?!words)(.*)", re.IGNORECASE)


class _Box(NamedTuple):
    """In places: cells from the middle of the top left cell."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2


@dataclass(frozen=True, eq=False)
class Captions:
    strips: tuple[np.ndarray, ...] = ()  # for Tesseract
    theme_lines: int = 0  # so many of the first strips stand under the blue banner

    def clue(self, lines: Sequence[str]) -> str | None:
        return _tidied(" ".join(lines[: self.theme_lines]) if self.theme_lines else _after_label(lines))

    def word_count(self, lines: Sequence[str]) -> int | None:
        matches = (_COUNTER.search(line.replace(" ", "")) for line in lines[self.theme_lines :])
        return next((int(match[1].translate(_MISREAD_DIGITS)) for match in matches if match), None)


def find_captions(colour: Pyramid, grey: Pyramid, grid: Grid) -> Captions:
    area = _surroundings(grey, grid)
    lines = _text_lines(grey.flattened(grid.lattice, area, _PITCH), area, grid)
    banner = _banner(colour.flattened(grid.lattice, area, _PITCH / 2), area, grid)
    theme = _lines_under(banner, lines) if banner else []
    rows, columns = grid.shape
    anchor = theme[-1] if theme and theme[-1].right < -0.5 else _Box(0, rows - 1, columns - 1, rows - 1)
    top = theme[-1].bottom if theme else -_ABOVE
    like_a_counter = [line for line in lines if line.top > top and 6 < line.width / line.height < 24]
    others = _nearest(like_a_counter, anchor.middle, anchor.bottom)[:3]
    if not theme:
        before = [line for line in lines if line.bottom < -0.5 or line.right < -0.5]
        others = sorted({*others, *_nearest(before, (columns - 1) / 2, 0)[:5]}, key=lambda line: line.top)
    return Captions(tuple(_strip(grey, grid, line) for line in theme + others), len(theme))


def _surroundings(grey: Pyramid, grid: Grid) -> _Box:
    """The part round the board that is in the picture."""
    rows, columns = grid.shape
    reach = (-_LEFT, -_ABOVE, columns + _RIGHT, rows + _BELOW)
    shown = np.vstack([grid.lattice.places_within(grey.width, grey.height, reach), grid.places])
    return _Box(*(shown.min(axis=0) - 0.25), *(shown.max(axis=0) + 0.25))


def _boxes(mask: np.ndarray, area: _Box, pitch: float) -> list[tuple[_Box, float]]:
    """The box of each patch of the mask, and the share of it that is filled."""
    stats = cv2.connectedComponentsWithStats(mask)[2][1:].tolist()
    return [
        (_Box(area.left + x / pitch, area.top + y / pitch, area.left + (x + w) / pitch, area.top + (y + h) / pitch),
         count / (w * h))
        for x, y, w, h, count in stats
    ]  # fmt: skip


def _text_lines(flat: np.ndarray, area: _Box, grid: Grid) -> list[_Box]:
    """Runs of small, sharp marks outside the board, top first."""
    edges = cv2.morphologyEx(flat, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    left, top = round((-0.5 - area.left) * _PITCH), round((-0.5 - area.top) * _PITCH)
    board = np.s_[max(top, 0) : top + grid.shape[0] * _PITCH, max(left, 0) : left + grid.shape[1] * _PITCH]
    marks = (edges > max(12, 0.33 * float(np.percentile(edges[board], 99)))).astype(np.uint8)
    marks[board] = 0
    _, labels, stats, _ = cv2.connectedComponentsWithStats(marks)
    width, height = stats[:, 2], stats[:, 3]
    small = (height < 0.75 * _PITCH) & (width < np.maximum(14 * height, 1.2 * _PITCH))
    marks &= small[np.asarray(labels, np.int32)]
    joined = cv2.morphologyEx(marks, cv2.MORPH_CLOSE, np.ones((1, _PITCH // 3 | 1), np.uint8))
    boxes = [box for box, filled in _boxes(joined, area, _PITCH) if 0.14 < box.height < 0.8 and filled > 0.3]
    return sorted((box for box in boxes if box.width > 0.7 * box.height), key=lambda box: box.top)


def _banner(flat: np.ndarray, area: _Box, grid: Grid) -> _Box | None:
    """The pale blue bar that says TODAY'S THEME."""
    red, _, blue = cv2.split(cv2.convertScaleAbs(flat, alpha=255 / max(float(np.percentile(flat[::2, ::2], 99.5)), 60)))
    upright = np.ones((_PITCH // 2 + 1, 1), np.uint8)
    blueness = cv2.morphologyEx(cv2.addWeighted(blue, 1, red, -1, 128), cv2.MORPH_TOPHAT, upright)
    brightness = cv2.morphologyEx(blue, cv2.MORPH_TOPHAT, upright)  # on a dark ground; a camera washes the blue out
    stands_out = (((blueness > 20) | (brightness > 70)) & (blue > 90)).astype(np.uint8)
    solid = cv2.morphologyEx(stands_out, cv2.MORPH_OPEN, np.ones((1, _PITCH // 4 | 1), np.uint8))
    bars = [
        box
        for box, filled in _boxes(solid, area, _PITCH / 2)
        if filled > 0.5 and box.width > max(2.5, 5 * box.height) and box.height > 0.2
    ]
    outside = [bar for bar in bars if bar.bottom < -0.5 or bar.right < -0.5]
    return next(iter(_nearest(outside, (grid.shape[1] - 1) / 2, 0)), None)


def _lines_under(banner: _Box, lines: list[_Box]) -> list[_Box]:
    """The one or two lines of the theme, each as wide as the banner so that no quote or dot is lost."""
    found: list[_Box] = []
    for line in lines:
        above = found[-1] if found else banner
        inside = banner.left < line.middle < banner.right and line.top + line.height / 3 > above.bottom
        if inside and line.top - above.bottom < (0.8 * above.height if found else 2 * banner.height):
            found.append(
                line._replace(left=min(line.left, banner.left + 0.3), right=max(line.right, banner.right - 0.3))
            )
    return found[:3]


def _nearest(boxes: list[_Box], x: float, y: float) -> list[_Box]:
    return sorted(boxes, key=lambda box: abs(box.middle - x) / 2 + abs(box.top - y))


def _strip(grey: Pyramid, grid: Grid, line: _Box) -> np.ndarray:
    margin = line.height * 0.15
    box = (line.left - margin, line.top - margin, line.right + margin, line.bottom + margin)
    return ink.dark_on_white(grey.flattened(grid.lattice, box, _LINE_HEIGHT / line.height))


def _after_label(lines: Sequence[str]) -> str:
    """Without a banner, the theme is what follows the word "theme"."""
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        if match := _LABEL.match(line):
            return match[1] or following
    return ""


def _tidied(clue: str) -> str | None:
    clue = re.sub(r"(?<=[a-z])\|", "l", clue.strip())
    clue = re.sub(r"(?<!\S)[|l!{](?=[\s'’])", "I", clue)
    return clue if re.search(r"\w", clue) else None
