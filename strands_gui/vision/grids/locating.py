"""From a lattice of blobs to a grid of glyphs: the classifier says where on the lattice the board is."""

import math
from dataclasses import dataclass

import numpy as np

from strands_gui.core.grid import Cell
from strands_gui.vision import glyphs
from strands_gui.vision.grids.extent import MOST_LINES, best_span
from strands_gui.vision.grids.grid import Grid
from strands_gui.vision.lattice import Lattice
from strands_gui.vision.pyramid import Pyramid

_CORE = 9  # cells looked at before a lattice is given up
_MOST_AT_FIRST = 64
_AROUND = [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1)]
_CLEAR = 0.55  # the evidence above which a cell surely holds a glyph
_STRAY = 0.7  # the same outside the board, where more things pass for one
_FEWEST_IN_CORE, _FEWEST_TO_FIT = 3, 4  # clear glyphs
_HEIGHTS, _HEIGHTS_TRIED = (0.12, 0.8), (0.3, 0.42, 0.55)  # of a glyph, in cells
_TEXT_STRETCH, _TEXT_HEIGHT = 1.5, 0.58  # text's long step over its short one, and its glyphs' height in cells
_ODD_TILE = 0.45  # the evidence in a blocked face or a run of capitals, which other things mimic
_TWIN_DIGITS = 0.85
_LEGIBLE = 0.8
_ON_PLACE, _OUTLIER = 0.05, 2.5  # a glyph may stand this many cells off its place, or this many times the usual miss
_OFF_PLACE, _OFF_SIZE = 0.22, 0.4  # in cells and in log size: where a glyph stops being like the others
# Symbols that are one shape in another case or pose, each group in a column.
_TWINS = ["Pbdpq", "Unu", "Iil", "Cc", "Jj", "Kk", "MWmw", "Oo", "Ss", "Vv", "Xx", "Yy", "NZz"]
_LONERS = sorted(
    {*glyphs.LETTERS, *glyphs.SMALL_LETTERS, *glyphs.PAIRS, glyphs.BLOCKED, glyphs.SEVERAL} - {*"".join(_TWINS)}
)
_GROUPS = [*map(tuple, _TWINS), *((symbol,) for symbol in _LONERS)]
_SHAPES = np.array([[symbol in group for group in _GROUPS] for symbol in glyphs.SYMBOLS], np.float32)


@dataclass(frozen=True)
class _Glyph:
    presence: float
    pixel: np.ndarray
    height: float  # in cells


def locate_grid(grey: Pyramid, lattice: Lattice, glyph_height: float, empty_cost: float) -> Grid | None:
    """The best rectangle of glyphs on or near the lattice's members. Each cell must earn `empty_cost` in evidence."""
    seen = _look_at(grey, lattice, _middlemost(lattice, _CORE), glyph_height)
    if len(_clear(seen)) < _FEWEST_IN_CORE:
        return None
    glyph_height = _usual_height(seen)
    if _has_glyphs_between(grey, lattice, list(seen), glyph_height):
        return None
    seen = _look_at(grey, lattice, _middlemost(lattice, _MOST_AT_FIRST), glyph_height)
    while len(_clear(seen)) >= _FEWEST_TO_FIT and len(seen) <= (MOST_LINES + 2) ** 2:
        lattice, glyph_height = _refitted(lattice, seen), _usual_height(seen)
        if _is_like_text(lattice, _clear(seen), glyph_height):
            return None
        frontier = {(row + r, column + c) for row, column in _clear(seen) for r, c in _AROUND} - seen.keys()
        if not frontier:
            return _best_rectangle(lattice, seen, glyph_height, empty_cost)
        seen |= _look_at(grey, lattice, sorted(frontier), glyph_height)
    return None


def locate_in_frame(grey: Pyramid, lattice: Lattice, rows: int, columns: int) -> Grid:
    """The grid in a frame, pulled onto its glyphs where they can be seen."""
    cells = [(row, column) for row in range(rows) for column in range(columns)]
    tries = [_look_at(grey, lattice, cells, height) for height in _HEIGHTS_TRIED]
    seen = max(tries, key=lambda seen: sum(glyph.presence for glyph in seen.values()))
    glyph_height = _usual_height(seen) if _clear(seen) else _HEIGHTS_TRIED[1]
    for _ in range(2 if min(rows, columns) > 1 and len(_clear(seen)) >= max(_FEWEST_TO_FIT, len(cells) / 2) else 0):
        lattice = _refitted(lattice, seen)
        seen = _look_at(grey, lattice, cells, glyph_height)
    return Grid(lattice, np.array([seen[cell].presence for cell in cells]).reshape(rows, columns), glyph_height)


def _middlemost(lattice: Lattice, count: int) -> list[Cell]:
    middle = np.median(list(lattice.members), axis=0).tolist()
    return sorted(lattice.members, key=lambda cell: math.dist(cell, middle))[:count]


def _has_glyphs_between(grey: Pyramid, lattice: Lattice, cells: list[Cell], glyph_height: float) -> bool:
    """Whether letters also stand between the cells, as on a keyboard, or when the lattice takes every other line."""
    halfway = (lattice.moved(0.5, 0), lattice.moved(0, 0.5))
    return any(len(_clear(_look_at(grey, moved, cells, glyph_height))) > len(cells) / 3 for moved in halfway)


def _is_like_text(lattice: Lattice, cells: list[Cell], glyph_height: float) -> bool:
    """Whether the letters stand much closer one way than the other, and are too many or too crowded for a board."""
    spot = lattice.middle(cells)
    short, long = sorted((math.hypot(*spot.right), math.hypot(*spot.down)))
    return long > _TEXT_STRETCH * short and (len(cells) > _MOST_AT_FIRST or glyph_height > _TEXT_HEIGHT)


def _look_at(grey: Pyramid, lattice: Lattice, cells: list[Cell], glyph_height: float) -> dict[Cell, _Glyph]:
    places, side = np.array(cells, float)[:, ::-1], glyph_height / glyphs.GLYPH_SHARE
    sight = glyphs.look(grey.windows(lattice, places, side))
    pixels = lattice.pixels(places + sight.offsets * side)
    inside = grey.shows(pixels)
    found = zip(cells, _presence(sight.odds) * inside, pixels, sight.heights * side, strict=True)
    return {cell: _Glyph(float(presence), pixel, float(height)) for cell, presence, pixel, height in found}


def _presence(odds: np.ndarray) -> np.ndarray:
    """The evidence for a tile. Digits count little against it, as 0 and 1 share their odds with O and I.

    Small print and texture look like some letter but like none in particular, which halves their evidence.
    """
    by_symbol = odds.sum(axis=2)

    def total(*symbols: str) -> np.ndarray:
        return by_symbol[:, glyphs.indexes(symbols)].sum(axis=1)

    tile = total(*glyphs.LETTERS, *glyphs.SMALL_LETTERS, *glyphs.PAIRS)
    tile += _ODD_TILE * total(glyphs.BLOCKED, glyphs.SEVERAL)
    each = by_symbol @ _SHAPES
    legibility = np.minimum(each.max(axis=1) / (each.sum(axis=1) + 1e-12) / _LEGIBLE, 1)
    return tile / (1 - _TWIN_DIGITS * total(*glyphs.DIGITS, *glyphs.MARKS)) * (1 + legibility) / 2


def _clear(seen: dict[Cell, _Glyph]) -> list[Cell]:
    return [cell for cell, glyph in seen.items() if glyph.presence > _CLEAR]


def _usual_height(seen: dict[Cell, _Glyph]) -> float:
    return float(np.clip(np.median([seen[cell].height for cell in _clear(seen)]), *_HEIGHTS))


def _refitted(lattice: Lattice, seen: dict[Cell, _Glyph]) -> Lattice:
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


def _best_rectangle(lattice: Lattice, seen: dict[Cell, _Glyph], glyph_height: float, empty_cost: float) -> Grid | None:
    cells = np.array(list(seen))
    misses = np.hypot(*(lattice.places(np.array([glyph.pixel for glyph in seen.values()])) - cells[:, ::-1]).T)
    odd_size = np.log([max(glyph.height, 1e-3) / glyph_height for glyph in seen.values()])
    likeness = np.exp(-((misses / _OFF_PLACE) ** 4) - (odd_size / _OFF_SIZE) ** 4)
    origin = cells.min(axis=0)
    evidence = np.zeros(np.ptp(cells, axis=0) + 1)
    evidence[tuple((cells - origin).T)] = likeness * [glyph.presence for glyph in seen.values()]
    if (span := best_span(evidence, empty_cost)) is None:
        return None
    rows, columns = span
    outside = evidence > _STRAY
    outside[span] = False
    strays = tuple((row - rows.start, column - columns.start) for row, column in np.argwhere(outside).tolist())
    return Grid(lattice.moved(origin[1] + columns.start, origin[0] + rows.start), evidence[span], glyph_height, strays)
