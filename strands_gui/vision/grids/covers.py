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
_ROUND_A_GLYPH = 0.75  # of the window
_FOREIGN, _GRAIN = 0.15, 10  # of the ink's contrast, and in levels
_LEAST_OVERDRAWN = 0.06  # of a glyph's box
_MIDDLE = slice(glyphs.WINDOW // 4, -glyphs.WINDOW // 4)


def with_covers(colour: Pyramid, grid: Grid, places: np.ndarray, odds: np.ndarray, is_print: bool) -> np.ndarray:
    """The odds, with what the classifier's grey window cannot know."""
    odds = odds.copy()
    empty = np.flatnonzero(odds[:, _NOTHING, 0] > _MAY_BE_EMPTY)
    if len(empty):
        covered = empty[~_like_holes(colour, grid, empty)]
        odds[covered, _COVERED] += odds[covered, _NOTHING]
        odds[covered, _NOTHING] = 0
    lost = 1 - colour.shows(grid.lattice.pixels(places[:, None] + _BOX * grid.window * glyphs.GLYPH_SHARE)).mean(axis=1)
    hidden = np.where(lost > 0, np.minimum(_SLICED + lost, 1), 0)
    if is_print:
        hidden = np.maximum(hidden, _SLICED * _are_drawn_over(colour, grid, places))
    odds *= 1 - hidden[:, None, None]
    odds[:, _COVERED, 0] += hidden
    return odds


def _are_drawn_over(colour: Pyramid, grid: Grid, places: np.ndarray) -> np.ndarray:
    """Whether each glyph's box holds a third colour, which is no blend of its ground and its ink, and others do not."""
    boxes = colour.windows(grid.lattice, places, grid.window * glyphs.GLYPH_SHARE)[:, ::2, ::2]
    pixels = boxes.reshape(len(places), -1, 3).astype(np.float32)
    grounds = np.median(colour.windows(grid.lattice, places, grid.window * _ROUND_A_GLYPH)[:, ::3, ::3], axis=(1, 2))
    steps = pixels - grounds[:, None].astype(np.float32)
    lengths = np.linalg.norm(steps, axis=2)
    inked = lengths >= np.percentile(lengths, 95, axis=1, keepdims=True)
    inks = ((steps * inked[..., None]).sum(axis=1) / inked.sum(axis=1, keepdims=True))[:, None]
    contrasts = np.linalg.norm(inks, axis=2) + 1
    blends = ((steps * inks).sum(axis=2) / contrasts**2).clip(0)[..., None] * inks
    shares = (np.linalg.norm(steps - blends, axis=2) > _FOREIGN * contrasts + _GRAIN).mean(axis=1)
    return np.asarray(shares > _LEAST_OVERDRAWN + 2 * np.median(shares))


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
