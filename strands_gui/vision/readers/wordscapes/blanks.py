"""Rows of blanks, which Word Cookies and its kin show in place of a crossword: a row for each word."""

from dataclasses import dataclass

import cv2
import numpy as np

from strands_gui.core.grid import Cell
from strands_gui.games.wordscapes.puzzle import GAP, SQUARE
from strands_gui.vision.readers.wordscapes.crossword import Crossword
from strands_gui.vision.readers.wordscapes.filled import read_tile
from strands_gui.vision.readers.wordscapes.squares import RING
from strands_gui.vision.tiles.flat_view import FlatView

_LEVELS = range(24, 250, 12)
_HEIGHTS = (0.14 * RING, 1.2 * RING)
_SQUARE, _SOLID = (0.82, 1.2), 0.84  # a tile's width over its height, and the share of its box that it fills
_SAME_HEIGHT = 0.16
_WITHIN_A_WORD, _USUAL_PITCH = 1.16, 1.1  # the most between centres, in pitches; a pitch, in heights
_FAINTEST = 8  # levels
_OFF_COUNT = 0.3  # of a tile
_FEWEST_WORDS, _LEAST_IN_WORDS = 2, 0.85
_MOST_LINES, _MOST_COLUMNS = 10, 20  # with a line of gaps after each, as much as a layout holds


@dataclass(frozen=True)
class _Row:
    y: float
    xs: list[float]  # of its tiles' centres


def read_blanks(view: FlatView, letters: str) -> Crossword:
    """The rows as a layout in which no two words touch."""
    boxes = _of_the_commonest_height(_solid_boxes(view))
    if not len(boxes):
        return Crossword()
    pitch = _pitch(boxes)
    height = float(np.median(boxes[:, 3]))
    rows = [row for line in _lines(boxes) for row in _rows_in(view, line, pitch, height)]
    words = [row for row in rows if 2 <= len(row.xs) <= len(letters)]
    if len(words) < _FEWEST_WORDS or _tiles(words) < _LEAST_IN_WORDS * _tiles(rows):
        return Crossword()
    places = _packed(sorted(words, key=lambda row: len(row.xs)))
    if not places:
        return Crossword()
    written = {cell: guess for cell, place in places.items() if (guess := read_tile(view, *place, height, letters))}
    marks = dict.fromkeys(places, SQUARE) | {cell: guess.symbol for cell, guess in written.items()}
    lines, columns = (range(max(axis) + 1) for axis in zip(*places, strict=True))
    return Crossword(
        tuple("".join(marks.get((line, column), GAP) for column in columns) for line in lines),
        {cell: view.spot(*place, pitch) for cell, place in places.items()},
        frozenset(cell for cell, guess in written.items() if not guess.is_sure),
        {cell: guess.runners_up for cell, guess in written.items()},
    )


def _tiles(rows: list[_Row]) -> int:
    return sum(len(row.xs) for row in rows)


def _solid_boxes(view: FlatView) -> np.ndarray:
    """Rows of (x, y, width, height): each tile, or run of tiles that touch, at every level that outlines it."""
    grey = cv2.GaussianBlur(cv2.cvtColor(view.pixels, cv2.COLOR_RGB2GRAY), (3, 3), 0.7)
    boxes = []
    for level in _LEVELS:
        outlines, _ = cv2.findContours((grey < level).view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
        for outline in (outline for outline in outlines if len(outline) >= 4):
            left, top, width, height = cv2.boundingRect(outline)
            is_sized = _HEIGHTS[0] < height < _HEIGHTS[1] and width > _SQUARE[0] * height
            if is_sized and cv2.contourArea(outline) > _SOLID * (width - 1) * (height - 1):
                boxes.append((left + width / 2, top + height / 2, width, height))
    return np.array(boxes).reshape(-1, 4)


def _of_the_commonest_height(boxes: np.ndarray) -> np.ndarray:
    heights = boxes[boxes[:, 2] < _SQUARE[1] * boxes[:, 3], 3]
    if not len(heights):
        return boxes[:0]
    kinds, counts = np.unique(heights, return_counts=True)
    height = kinds[((np.abs(kinds[:, None] - kinds) <= 1 + 0.03 * kinds) @ counts * kinds).argmax()]
    return boxes[np.abs(boxes[:, 3] / height - 1) < _SAME_HEIGHT]


def _pitch(boxes: np.ndarray) -> float:
    """The usual step from a tile to the next in its row."""
    height = float(np.median(boxes[:, 3]))
    tiles = boxes[boxes[:, 2] < _SQUARE[1] * boxes[:, 3]]
    tiles = tiles[:: len(tiles) // 1000 + 1]
    steps = (tiles[:, None, 0] - tiles[:, 0])[np.abs(tiles[:, None, 1] - tiles[:, 1]) < height / 4]
    steps = steps[(steps > 0.9 * height) & (steps < 1.4 * height)]
    return float(np.median(steps)) if len(steps) else _USUAL_PITCH * height


def _lines(boxes: np.ndarray) -> list[np.ndarray]:
    boxes = boxes[boxes[:, 1].argsort()]
    return np.split(boxes, 1 + np.flatnonzero(np.diff(boxes[:, 1]) > np.median(boxes[:, 3]) / 4))


def _rows_in(view: FlatView, line: np.ndarray, pitch: float, side: float) -> list[_Row]:
    """A long box counts as so many tiles, and a step that is longer than the pitch starts a new word."""
    centres = []
    for x, _, width, height in line.tolist():
        count = 1 + (width - height) / pitch
        if abs(count - round(count)) < _OFF_COUNT:
            centres += [(x + (n - (round(count) - 1) / 2) * pitch) for n in range(round(count))]
    if not centres:
        return []
    ordered = np.sort(centres)
    xs = np.array([np.median(same) for same in np.split(ordered, 1 + np.flatnonzero(np.diff(ordered) > pitch / 2))])
    y = float(np.median(line[:, 1]))
    xs = _with_faint_tiles(view, xs.tolist(), y, pitch, side)
    return [_Row(y, word.tolist()) for word in np.split(xs, 1 + np.flatnonzero(np.diff(xs) > _WITHIN_A_WORD * pitch))]


def _with_faint_tiles(view: FlatView, xs: list[float], y: float, pitch: float, side: float) -> np.ndarray:
    """A picture on a tile can break its outline. It still has its neighbour's colour, and not the paper's."""

    def colours(x: float) -> tuple[np.ndarray, np.ndarray]:
        patch = view.patch(x, y, 1.2 * side, 24).astype(float)
        tile, paper = patch[[4, 5, -6, -5], 5:-5], patch[[0, -1], 5:-5]
        return np.median(tile, axis=(0, 1)), np.median(paper, axis=(0, 1))

    for x in xs:  # it grows on the way
        for beside in (x - pitch, x + pitch):
            if 0 < beside < view.width and min(abs(beside - other) for other in xs) > 0.8 * pitch:
                (known, _), (tile, paper) = colours(x), colours(beside)
                if np.abs(tile - paper).max() > _FAINTEST + 2 * np.abs(tile - known).max():
                    xs.append(beside)
    return np.sort(xs)


def _packed(words: list[_Row]) -> dict[Cell, tuple[float, float]]:
    """Each tile's cell, in the narrowest layout that holds all the words."""
    for width in range(len(words[-1].xs), _MOST_COLUMNS + 1):
        places: dict[Cell, tuple[float, float]] = {}
        line = start = 0
        for word in words:
            if start + len(word.xs) > width:
                line, start = line + 1, 0
            places |= {(2 * line, start + n): (x, word.y) for n, x in enumerate(word.xs)}
            start += len(word.xs) + 1
        if line < _MOST_LINES:
            return places
    return {}
