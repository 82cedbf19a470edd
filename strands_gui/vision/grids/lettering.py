"""What the classifier makes of each cell of a grid, and which way up the grid is."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from strands_gui.vision import glyphs, ink
from strands_gui.vision.glyph_styles import GlyphStyle, style_of
from strands_gui.vision.grids.covers import are_crossed, with_covers
from strands_gui.vision.grids.grid import Grid
from strands_gui.vision.pyramid import Pyramid

_PLAIN_ENOUGH = 0.985  # a cell this sure at first sight is not looked at again
_ZOOMS, _CLOSE_UP = (0.9, 1.1), 0.8  # of the window, in second looks
_MOST_SHIFT = 0.2  # of a cell, towards the glyph's own middle
_UPRIGHT_SHARE = 0.93  # of glyphs that lie one way, above which they are print and not dice
_MOSTLY_UPRIGHT, _CROSSED_WEIGHT = 0.7, 0.1
_PLAIN_IF_CROSSED = 0.97
_OTHER_TURN = 1e-4  # the weight of a glyph that lies otherwise than the rest of the print
_TWIN_DIGITS = 0.98  # how little a digit's odds count against a letter, as 0 and 1 share theirs with O and I


@dataclass(frozen=True, eq=False)
class Lettering:
    grid: Grid
    places: np.ndarray  # of each glyph's own middle, in reading order
    odds: np.ndarray  # cells × glyphs.SYMBOLS × quarter turns, with letters of either case under the capitals' names
    style: GlyphStyle
    crossed: np.ndarray | None = None  # by a stroke, which can make an A into a V that is upside down

    @cached_property
    def turn_shares(self) -> np.ndarray:
        """The share of the glyphs that lies at each quarter turn. An O or an N counts as the others suggest."""
        by_turn = self.odds[:, glyphs.indexes(glyphs.LETTERS + glyphs.PAIRS)].sum(axis=1) + 1e-9
        weights = by_turn.sum(axis=1) * (1 if self.crossed is None else np.where(self.crossed, _CROSSED_WEIGHT, 1))
        shares = np.array([0.28, 0.24, 0.24, 0.24])
        for _ in range(12):
            blame = by_turn * shares
            shares = weights @ (blame / blame.sum(axis=1, keepdims=True)) / weights.sum()
        return shares

    @property
    def is_scattered(self) -> bool:
        """Whether the glyphs lie every which way, as dice do."""
        return bool(self.turn_shares.max() < _UPRIGHT_SHARE)

    def share(self, *symbols: str) -> np.ndarray:
        """The probability that each cell holds one of these."""
        return self.odds[:, glyphs.indexes(symbols)].sum(axis=(1, 2))

    def upright(self) -> Lettering:
        """The same, numbered so that most glyphs stand upright."""
        turns = int(self.turn_shares.argmax())
        grid = self.grid.turned_back(turns)
        order = np.rot90(np.arange(len(self.places)).reshape(self.grid.shape), -turns).ravel()
        places = grid.lattice.places(self.grid.lattice.pixels(self.places[order]))
        crossed = None if self.crossed is None else self.crossed[order]
        return Lettering(grid, places, glyphs.turned_back(self.odds[order], turns), self.style, crossed)

    def weights(self, priors: Mapping[str, float], any_turn: bool = False) -> np.ndarray:
        """Cells × the symbols of `priors`: how well each explains the cell."""
        turns = np.ones(4) if any_turn else np.array([1, *[_OTHER_TURN] * 3])
        return self.odds[:, glyphs.indexes(list(priors))] @ turns * list(priors.values())


def read_lettering(colour: Pyramid, grey: Pyramid, grid: Grid, careful: bool = True) -> Lettering:
    """Look at each cell, and when `careful` again from all sides at those that are not plain."""
    side = grid.window
    sight = glyphs.look(grey.windows(grid.lattice, grid.places, side))
    style, shifts = style_of(sight.odds), (sight.offsets * side).clip(-_MOST_SHIFT, _MOST_SHIFT)
    odds = style.applied(sight.odds)
    hidden = odds[:, glyphs.indexes(glyphs.SHAPELESS)].sum(axis=(1, 2))
    first = Lettering(grid, grid.places + shifts * (1 - hidden[:, None]), odds, style)
    unsure = np.flatnonzero(_plainness(first) < _PLAIN_ENOUGH)
    crossed = np.zeros(len(odds), bool)
    if len(unsure) and first.turn_shares.max() > _MOSTLY_UPRIGHT:
        crossed = are_crossed(colour, grid, first.places)
        first = replace(first, crossed=crossed)
    if careful and len(unsure) and not style.mirrored:  # a mirrored picture is turned round and read afresh
        odds = odds.copy()
        odds[unsure] = _second_look(colour, grey, first, first.places[unsure], side)
    second = replace(first, odds=odds)
    marred = crossed & (_plainness(second) < _PLAIN_IF_CROSSED) & (not second.is_scattered)
    return replace(second, odds=with_covers(colour, grid, first.places, odds, marred))


def _plainness(lettering: Lettering) -> np.ndarray:
    """The odds of each cell's likeliest symbol. On print, a glyph's twins at other turns are no rivals."""
    by_symbol = lettering.odds.sum(axis=2)
    if not lettering.is_scattered:
        letters = glyphs.indexes(glyphs.LETTERS)
        in_line = lettering.odds[:, letters, lettering.turn_shares.argmax()] + _OTHER_TURN * by_symbol[:, letters]
        total = by_symbol[:, letters].sum(axis=1, keepdims=True)
        by_symbol[:, letters] = in_line * total / (in_line.sum(axis=1, keepdims=True) + 1e-12)
    return by_symbol.max(axis=1) + _TWIN_DIGITS * lettering.share(*glyphs.DIGITS, *glyphs.MARKS)


def _second_look(colour: Pyramid, grey: Pyramid, first: Lettering, places: np.ndarray, side: np.ndarray) -> np.ndarray:
    def odds_in(windows: np.ndarray) -> np.ndarray:
        return first.style.applied(glyphs.look_all_ways(windows))

    odds = np.mean([odds_in(grey.windows(first.grid.lattice, places, side * zoom)) for zoom in _ZOOMS], axis=0)
    if first.is_scattered:
        return odds
    plain = odds_in(ink.without_colour(colour.windows(first.grid.lattice, places, side * _CLOSE_UP)))
    # It counts as far as it shows one letter, which it does not where the print itself is coloured. Nor does it where
    # the colour hid much: what is left of an E is a clear F.
    trust = plain[:, glyphs.indexes(glyphs.LETTERS)].sum(axis=2).max(axis=1) ** 2
    trust *= 1 - odds[:, glyphs.indexes([glyphs.COVERED])].sum(axis=(1, 2))
    return (odds + trust[:, None, None] * plain) / (1 + trust[:, None, None])
