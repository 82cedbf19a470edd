"""From a lattice of blobs to a grid of glyphs: the classifier says where on the lattice the board is."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from strands_gui.core.grid import Cell
from strands_gui.vision import glyphs
from strands_gui.vision.grids.grid import Grid, is_usual_shape, window_for
from strands_gui.vision.lattice import Lattice
from strands_gui.vision.pyramid import Pyramid

_CORE = 9  # cells looked at before a lattice is given up
_MOST_AT_FIRST = 64
_AROUND = [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1)]
_CLEAR = 0.55  # the evidence above which a cell surely holds a glyph
_STRAY = 0.7  # the same outside the board, where more things pass for one
_FEWEST_IN_CORE, _FEWEST_TO_FIT = 3, 4  # clear glyphs
_HEIGHTS, _HEIGHTS_TRIED = (0.12, 0.8), (0.3, 0.42, 0.55)  # of a glyph, in cells
_SQUARE, _MOST_OBLONG = 1.2, 4.5  # a cell's long side over its short one
_LEVEL = 0.02  # the slope of a screenshot's rows, at most
_BIAS = 0.1  # of evidence: a level picture is rather a table than a slanted photo, and the other way about
_ON_PLACE, _OUTLIER = 0.05, 2.5  # a glyph may stand this many cells off its place, or this many times the usual miss
_OFF_PLACE, _OFF_SIZE = 0.22, 0.4  # in cells and in log size: where a glyph stops being like the others
MOST_LINES = 20
_FEWEST_LINES = 3
_BLANK = 0.15  # a line with no more evidence than this in any cell is no part of a board
_MOST_TRIED = 30
_BONUS = 1.2 * np.array([[is_usual_shape(r, c) for c in range(MOST_LINES + 1)] for r in range(MOST_LINES + 1)])


@dataclass(frozen=True)
class Glyph:
    presence: float
    pixel: np.ndarray
    height: float  # in cells


@dataclass(frozen=True)
class Eye:
    """The classifier's look at places on a lattice: whether a glyph is there, and just where and how large."""

    grey: Pyramid
    lattice: Lattice
    glyph_height: float
    squeeze: float  # as a Grid's

    def look_at(self, cells: list[Cell]) -> dict[Cell, Glyph]:
        places, side = np.array(cells, float)[:, ::-1], window_for(self.glyph_height, self.squeeze)
        sight = glyphs.look(self.grey.windows(self.lattice, places, side))
        pixels = self.lattice.pixels(places + sight.offsets * side)
        presences, heights = glyphs.presence_in(sight.odds) * self.grey.shows(pixels), sight.heights * side[1]
        seen = map(Glyph, presences.tolist(), pixels, heights.tolist())
        return dict(zip(cells, seen, strict=True))


def locate_grid(grey: Pyramid, lattice: Lattice, glyph_height: float, empty_cost: float) -> Grid | None:
    """The best rectangle of glyphs on or near the lattice's members. Each cell must earn `empty_cost` in evidence."""
    eye, seen = _clearest(_eyes(grey, lattice, list(lattice.members), [glyph_height]), _middlemost(lattice, _CORE))
    if len(_clear(seen)) < _FEWEST_IN_CORE:
        return None
    eye = replace(eye, glyph_height=_usual_height(seen))
    for step in ((0.5, 0), (0, 0.5)):  # letters stand between the cells of a lattice that takes every other line
        if len(_clear(replace(eye, lattice=eye.lattice.moved(*step)).look_at(list(seen)))) > len(seen) / 3:
            return None
    seen = eye.look_at(_middlemost(lattice, _MOST_AT_FIRST))
    while len(_clear(seen)) >= _FEWEST_TO_FIT and len(seen) <= (MOST_LINES + 2) ** 2:
        eye = replace(eye, lattice=_refitted(eye.lattice, seen), glyph_height=_usual_height(seen))
        frontier = {(row + r, column + c) for row, column in _clear(seen) for r, c in _AROUND} - seen.keys()
        if not frontier:
            return _best_rectangle(eye, seen, empty_cost)
        seen |= eye.look_at(sorted(frontier))
    return None


def locate_in_frame(grey: Pyramid, lattice: Lattice, rows: int, columns: int) -> Grid:
    """The grid in a frame, pulled onto its glyphs where they can be seen."""
    cells = [(row, column) for row in range(rows) for column in range(columns)]
    eye, seen = _clearest(_eyes(grey, lattice, cells, _HEIGHTS_TRIED), cells)
    eye = replace(eye, glyph_height=_usual_height(seen) if _clear(seen) else _HEIGHTS_TRIED[1])
    if min(rows, columns) > 1 and len(_clear(seen)) >= max(_FEWEST_TO_FIT, len(cells) / 2):
        for _ in range(2):
            eye = replace(eye, lattice=_refitted(eye.lattice, seen))
            seen = eye.look_at(cells)
    evidence = np.array([seen[cell].presence for cell in cells]).reshape(rows, columns)
    return Grid(eye.lattice, evidence, eye.glyph_height, squeeze=eye.squeeze)


def _eyes(grey: Pyramid, lattice: Lattice, cells: list[Cell], heights: Sequence[float]) -> list[Eye]:
    """Oblong cells are a slanted photo's, whose glyphs are stretched with them, or a table's, whose glyphs are not."""
    spot = lattice.middle(cells)
    squeeze = math.hypot(*spot.down) / max(math.hypot(*spot.right), 1e-9)
    squeezes = (1.0, squeeze) if _SQUARE < max(squeeze, 1 / max(squeeze, 1e-9)) < _MOST_OBLONG else (1.0,)
    return [Eye(grey, lattice, height / math.sqrt(each), each) for each in squeezes for height in heights]


def _clearest(eyes: list[Eye], cells: list[Cell]) -> tuple[Eye, dict[Cell, Glyph]]:
    """The eye that sees these cells best, and what it sees."""
    tries = [(eye, eye.look_at(cells)) for eye in eyes]
    return max(tries, key=lambda it: np.mean([glyph.presence for glyph in it[1].values()]) + _bias(it[0]))


def _bias(eye: Eye) -> float:
    (xx, xy), (yx, yy) = np.abs(eye.lattice.homography[:2, :2])
    is_level = yx <= _LEVEL * xx and xy <= _LEVEL * max(xx, yy)
    return 0 if eye.squeeze == 1 else _BIAS if is_level else -_BIAS


def _middlemost(lattice: Lattice, count: int) -> list[Cell]:
    middle = np.median(list(lattice.members), axis=0).tolist()
    return sorted(lattice.members, key=lambda cell: math.dist(cell, middle))[:count]


def _clear(seen: dict[Cell, Glyph]) -> list[Cell]:
    return [cell for cell, glyph in seen.items() if glyph.presence > _CLEAR]


def _usual_height(seen: dict[Cell, Glyph]) -> float:
    return float(np.clip(np.median([seen[cell].height for cell in _clear(seen)]), *_HEIGHTS))


def _refitted(lattice: Lattice, seen: dict[Cell, Glyph]) -> Lattice:
    """The lattice through the glyphs' own middles, leaving out those that stand off it."""
    cells = _clear(seen)
    places = np.array(cells, float).reshape(-1, 2)[:, ::-1]
    pixels = np.array([seen[cell].pixel for cell in cells])
    kept = np.ones(len(cells), bool)
    for _ in range(2):
        if kept.sum() < _FEWEST_TO_FIT or np.linalg.matrix_rank(places[kept] - places[kept][0]) < 2:
            break
        lattice = Lattice.through(places[kept], pixels[kept])
        misses = np.hypot(*(lattice.places(pixels) - places).T)
        kept = misses < max(_ON_PLACE, _OUTLIER * np.median(misses))
    return lattice


def _best_rectangle(eye: Eye, seen: dict[Cell, Glyph], empty_cost: float) -> Grid | None:
    cells, lattice, glyph_height = np.array(list(seen)), eye.lattice, eye.glyph_height
    misses = np.hypot(*(lattice.places(np.array([glyph.pixel for glyph in seen.values()])) - cells[:, ::-1]).T)
    odd_size = np.log([max(glyph.height, 1e-3) / glyph_height for glyph in seen.values()])
    likeness = np.exp(-((misses / _OFF_PLACE) ** 4) - (odd_size / _OFF_SIZE) ** 4)
    origin = cells.min(axis=0)
    evidence = np.zeros(np.ptp(cells, axis=0) + 1)
    evidence[tuple((cells - origin).T)] = likeness * [glyph.presence for glyph in seen.values()]
    if (span := _best_span(evidence, empty_cost)) is None:
        return None
    rows, columns = span
    outside = evidence > _STRAY
    outside[span] = False
    strays = tuple((row - rows.start, column - columns.start) for row, column in np.argwhere(outside).tolist())
    lattice = lattice.moved(origin[1] + columns.start, origin[0] + rows.start)
    return Grid(lattice, evidence[span], glyph_height, strays, eye.squeeze)


def _best_span(evidence: np.ndarray, empty_cost: float) -> tuple[slice, slice] | None:
    """The rectangle with the most evidence, less `empty_cost` a cell, and with no blank line."""
    (top, bottom), (left, right) = _runs(evidence.max(axis=1)), _runs(evidence.max(axis=0))
    sums = np.pad((evidence - empty_cost).cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
    bands = sums[bottom] - sums[top]
    worths = bands[:, right] - bands[:, left] + _BONUS[np.ix_(bottom - top, right - left)]
    for flat in np.argsort(-worths, axis=None)[:_MOST_TRIED]:
        rows, columns = divmod(int(flat), len(left))
        span = slice(top[rows], bottom[rows]), slice(left[columns], right[columns])
        if all(evidence[span].max(axis=axis).min() > _BLANK for axis in (0, 1)):
            return span
    return None


def _runs(best_in_line: np.ndarray) -> np.ndarray:
    """The starts and the stops of the runs of lines that could be a board's."""
    filled = (best_in_line > _BLANK).tolist()
    runs = combinations(range(len(filled) + 1), 2)
    usable = [(a, b) for a, b in runs if _FEWEST_LINES <= b - a <= MOST_LINES and all(filled[a:b])]
    return np.array(usable, int).reshape(-1, 2).T
