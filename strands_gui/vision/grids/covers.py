"""Cells whose letter cannot be seen: under something, or beyond the picture's edge. A hole is not one of them."""

import numpy as np

from strands_gui.vision import glyphs
from strands_gui.vision.grids.grid import Grid
from strands_gui.vision.pyramid import Pyramid

_COVERED, _NOTHING = glyphs.indexes([glyphs.COVERED, glyphs.NOTHING])
_MAY_BE_EMPTY = 0.05
_SAME_COLOUR = 22  # levels
_BOX = np.array([(x, y) for x in np.linspace(-0.4, 0.4, 5) for y in np.linspace(-0.5, 0.5, 9)])  # in glyph heights
_SLICED = 0.25  # the odds of being covered that the least slice gives: enough for doubt, too few to lose the letter
_RADII, _RAYS = np.array([0.65, 0.8, 0.95, 1.1]), 96  # in glyph heights
_FAINTEST_STROKE = 30  # levels
_MIDDLE = slice(glyphs.WINDOW // 4, -glyphs.WINDOW // 4)


def with_covers(colour: Pyramid, grid: Grid, places: np.ndarray, odds: np.ndarray, marred: np.ndarray) -> np.ndarray:
    """The odds, with what the classifier's grey window cannot know. A `marred` cell is doubtful at best."""
    odds = odds.copy()
    empty = np.flatnonzero(odds[:, _NOTHING, 0] > _MAY_BE_EMPTY)
    if len(empty):
        covered = empty[~_like_holes(colour, grid, empty)]
        odds[covered, _COVERED] += odds[covered, _NOTHING]
        odds[covered, _NOTHING] = 0
    lost = 1 - colour.shows(grid.lattice.pixels(places[:, None] + _BOX * grid.window * glyphs.GLYPH_SHARE)).mean(axis=1)
    hidden = np.where(lost > 0, np.minimum(_SLICED + lost, 1), 0)
    hidden = np.maximum(hidden, _SLICED * marred)
    odds *= 1 - hidden[:, None, None]
    odds[:, _COVERED, 0] += hidden
    return odds


def are_crossed(colour: Pyramid, grid: Grid, places: np.ndarray) -> np.ndarray:
    """Whether a stroke of one colour runs out from each glyph, as a word's path does that is drawn over it."""
    side = 2 * _RADII.max() * glyphs.GLYPH_SHARE * glyphs.WINDOW / (glyphs.WINDOW - 2)
    windows = colour.windows(grid.lattice, places, grid.window * side).astype(np.float32)
    rays = _RADII[:, None] / _RADII.max() * (glyphs.WINDOW / 2 - 1) * np.exp(2j * np.pi * np.arange(_RAYS) / _RAYS)
    rings = windows[:, (rays.imag + glyphs.WINDOW / 2).astype(int), (rays.real + glyphs.WINDOW / 2).astype(int)]
    steps = rings - np.median(rings, axis=(1, 2), keepdims=True)
    steps -= np.median(steps, axis=0)  # what every cell has, such as a border
    strengths = np.abs(steps).max(axis=3).min(axis=1)
    is_even = np.ptp(steps, axis=1).max(axis=2) < strengths
    return np.asarray(((strengths > _FAINTEST_STROKE) & is_even).any(axis=1))


def _like_holes(colour: Pyramid, grid: Grid, indexes: np.ndarray) -> np.ndarray:
    """Whether each of these cells has the colour of a tile, or of the ground between or round the tiles."""
    rows, columns = grid.shape
    outside = [(column, row) for row in range(-1, rows + 1) for column in range(-1, columns + 1)]
    outside = [(column, row) for column, row in outside if not (0 <= row < rows and 0 <= column < columns)]
    clear = np.delete(grid.places, indexes, axis=0) if len(indexes) < len(grid.places) else grid.places
    grounds = [
        np.median(_colours(colour, grid, places, side), axis=0)
        for places, side in ((clear, 0.75), (clear + 0.5, 0.08), (np.array(outside, float), 0.5))
    ]
    middles = colour.windows(grid.lattice, grid.places[indexes], 1)[:, _MIDDLE, _MIDDLE]
    strangeness = np.abs(middles[..., None, :] - np.array(grounds)).max(axis=-1).min(axis=-1)
    return np.percentile(strangeness, 80, axis=(1, 2)) < _SAME_COLOUR


def _colours(colour: Pyramid, grid: Grid, places: np.ndarray, side: float) -> np.ndarray:
    return np.median(colour.windows(grid.lattice, places, side)[:, ::3, ::3], axis=(1, 2))
