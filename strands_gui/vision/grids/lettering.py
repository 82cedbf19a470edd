"""What the classifier makes of each cell of a grid, and which way up the grid is."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from strands_gui.vision import glyphs, ink
from strands_gui.vision.grids.grid import Grid
from strands_gui.vision.pyramid import Pyramid

_PLAIN_ENOUGH = 0.985  # a cell this sure at first sight is not looked at again
_ZOOMS, _CLOSE_UP = (0.9, 1.1), 0.8  # of the window, in second looks
_NUDGES = 0.2 * np.array([(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)])  # in cells
_MOST_SHIFT = 0.2  # of a cell, towards the glyph's own middle
_UPRIGHT_SHARE = 0.93  # of glyphs that lie one way, above which they are print and not dice


@dataclass(frozen=True, eq=False)
class Lettering:
    grid: Grid
    places: np.ndarray  # of each glyph's own middle, in reading order
    odds: np.ndarray  # cells × glyphs.SYMBOLS × quarter turns

    @property
    def turn_shares(self) -> np.ndarray:
        """The share of the glyphs that lies at each quarter turn. An O or an N counts as the others suggest."""
        by_turn = self.odds[:, glyphs.indexes(glyphs.LETTERS + glyphs.PAIRS)].sum(axis=1) + 1e-9
        weights = by_turn.sum(axis=1)
        shares = np.array([0.28, 0.24, 0.24, 0.24])
        for _ in range(12):
            blame = by_turn * shares
            shares = weights @ (blame / blame.sum(axis=1, keepdims=True)) / weights.sum()
        return shares

    @property
    def is_scattered(self) -> bool:
        """Whether the glyphs lie every which way, as dice do."""
        return bool(self.turn_shares.max() < _UPRIGHT_SHARE)

    def upright(self) -> Lettering:
        """The same, numbered so that most glyphs stand upright."""
        turns = int(self.turn_shares.argmax())
        grid = self.grid.turned_back(turns)
        order = np.rot90(np.arange(len(self.places)).reshape(self.grid.shape), -turns).ravel()
        places = grid.lattice.places(self.grid.lattice.pixels(self.places[order]))
        return Lettering(grid, places, np.roll(self.odds[order], -turns, axis=2))

    def weights(self, priors: Mapping[str, float], any_turn: bool = False) -> np.ndarray:
        """Cells × the symbols of `priors`: how well each explains the cell."""
        turns = np.ones(4) if any_turn else np.array([1, 1e-4, 1e-4, 1e-4])
        return self.odds[:, glyphs.indexes(list(priors))] @ turns * list(priors.values())


def read_lettering(colour: Pyramid, grey: Pyramid, grid: Grid, careful: bool = True) -> Lettering:
    """Look at each cell, and when `careful` again from all sides at those that are not plain."""
    side = grid.glyph_height / glyphs.GLYPH_SHARE
    sight = glyphs.look(grey.windows(grid.lattice, grid.places, side))
    first = Lettering(grid, grid.places + (sight.offsets * side).clip(-_MOST_SHIFT, _MOST_SHIFT), sight.odds)
    unsure = np.flatnonzero(sight.odds.sum(axis=2).max(axis=1) < _PLAIN_ENOUGH)
    if not careful or not len(unsure):
        return first
    if first.is_scattered:
        first = _with_strays_found(grey, first, side)
    places, odds = first.places[unsure], sight.odds.copy()
    odds[unsure] = np.mean([glyphs.look_all_ways(grey.windows(grid.lattice, places, side * z)) for z in _ZOOMS], axis=0)
    if not first.is_scattered:
        plain = glyphs.look_all_ways(ink.without_colour(colour.windows(grid.lattice, places, side * _CLOSE_UP)))
        # It counts as far as it shows one letter, which it does not where the print itself is coloured.
        trust = plain[:, glyphs.indexes(glyphs.LETTERS)].sum(axis=2).max(axis=1)[:, None, None] ** 2
        odds[unsure] = (odds[unsure] + trust * plain) / (1 + trust)
    return Lettering(grid, first.places, odds)


def _with_strays_found(grey: Pyramid, lettering: Lettering, side: float) -> Lettering:
    """Where no letter is in sight, look round about for a die that sits off its place."""
    letters, places = glyphs.indexes(glyphs.LETTERS + glyphs.PAIRS), lettering.places.copy()
    for index in np.flatnonzero(lettering.odds[:, glyphs.SYMBOLS.index(glyphs.NOTHING)].sum(axis=1) > 0.5):
        tried = lettering.grid.places[index] + _NUDGES
        sight = glyphs.look(grey.windows(lettering.grid.lattice, tried, side))
        clearness = sight.odds[:, letters].sum(axis=2).max(axis=1)
        if clearness[best := clearness.argmax()] > 0.9:
            places[index] = tried[best] + sight.offsets[best] * side
    return replace(lettering, places=places)
