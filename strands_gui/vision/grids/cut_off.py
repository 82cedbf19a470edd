"""Whether a board goes on where the picture does not show it: past the picture's edge, or under a banner."""

from dataclasses import dataclass

import numpy as np

from strands_gui.core.picture import Edge
from strands_gui.vision.grids.grid import Grid
from strands_gui.vision.pyramid import Pyramid

_TURNS: dict[Edge, int] = {"top": 2, "bottom": 0, "left": 3, "right": 1}  # that bring each edge to the bottom
_AXES: tuple[tuple[Edge, Edge], ...] = (("top", "bottom"), ("left", "right"))
_PITCH = 20  # samples to a cell
_STEPS = (np.arange(2 * _PITCH) + 0.5) / _PITCH - 0.5  # in cells from the outer line's centres, outwards
_NEXT = (_STEPS > 0.8) & (_STEPS < 1.2)  # where the next line's letters would be
_LIP = (_STEPS > 0.5) & (_STEPS < 0.66)  # where its tiles would begin
_TIGHTER = 0.12  # cells by which one edge must be closer cropped than its opposite, to take the blame alone
_OTHER_COLOUR = 14  # levels
_FAINTEST_PATTERN, _SAME_PATTERN = 6, 0.5  # the spread of levels along a line of tiles, and the share that may differ
_SLIVER, _MOST_INKED = 0.4, 0.6  # of a letter's contrast, and of a line's cells


@dataclass(frozen=True, eq=False)
class _Margin:
    """The board's outer line and what lies beyond it."""

    room: float  # cells from that line's centres to the edge of the picture
    cells: np.ndarray  # cell × step outwards × step along × RGB

    @property
    def ground(self) -> np.ndarray:
        return np.median(self.cells[:, np.roll(_NEXT, -_PITCH)], axis=(0, 2))

    @property
    def profile(self) -> np.ndarray:
        return np.median(self.cells[:, _NEXT], axis=(0, 2))


@dataclass(frozen=True)
class Crop:
    close: set[Edge]  # the picture ends before one more line would
    through: set[Edge]  # of those, where a part of that line shows
    short: set[Edge]  # where the board is one line short of a square
    lopsided: set[Edge]  # and where no border closes the board, though the facing edge has one or has room


def cut_edges(colour: Pyramid, grid: Grid, whole: tuple[int, int] | None, dice: bool = False) -> tuple[Edge, ...]:
    """The hidden edges where a part of another line shows, or else where the grid is short of the shape `whole`."""
    if grid.is_tall and grid.shape == whole:
        return ()
    margins = _margins(colour, grid)
    cropped = _cropped(margins, grid)
    hidden = cropped | {edge for edge in margins if _is_under_a_banner(edge, margins)}
    cut: set[Edge] = set()
    if not dice:  # a die's side mimics a tile
        cut |= {edge for edge in hidden if _tiles_go_on(margins[edge])}
        cut |= {edge for edge in cropped if _letters_go_on(margins[edge], grid.glyph_height)}
    if whole is None and len(hidden) == 1 and abs(grid.shape[0] - grid.shape[1]) == 1:
        whole = (max(grid.shape),) * 2  # with room on three sides, it is rather a square that has lost a line
    for edges, size, full in zip(_AXES, grid.shape, whole or grid.shape, strict=True):
        if size < full and not cut.intersection(edges):
            blamed = hidden.intersection(edges)
            if len(cropped) < len(margins):  # in a close crop all round, the whole side may have the least room
                blamed = _tightest(blamed & cropped, margins) | (blamed - cropped)
            # A board that is far short and cropped evenly is rather a small board.
            cut.update(blamed if len(blamed) == 1 or size == full - 1 else ())
    return tuple(edge for edge in _TURNS if edge in cut)


def crop_of(colour: Pyramid, grid: Grid) -> Crop:
    """What the picture's edges alone tell, for a board that has no usual shape."""
    margins, height = _margins(colour, grid), grid.glyph_height
    close = _cropped(margins, grid)
    through = {edge for edge in close if _tiles_go_on(margins[edge]) or _letters_go_on(margins[edge], height)}
    bare = {edge for edge in close if not _has_a_border(margins[edge], height)}
    lopsided = {edge for edges in _AXES for edge in edges if bare.intersection(edges) == {edge} and len(bare) < 3}
    (rows, columns), (upright, level) = grid.shape, _AXES
    short = bare.intersection(upright if rows == columns - 1 else level if columns == rows - 1 else ())
    return Crop(close, through, short, lopsided)


def _margins(colour: Pyramid, grid: Grid) -> dict[Edge, _Margin]:
    return {edge: _margin(colour, grid.turned_back(turns)) for edge, turns in _TURNS.items()}


def _cropped(margins: dict[Edge, _Margin], grid: Grid) -> set[Edge]:
    """The edges with too little of the picture beyond them to show one more line."""
    return {edge for edge, margin in margins.items() if margin.room < 1 + grid.glyph_height / 2}


def _margin(colour: Pyramid, grid: Grid) -> _Margin:
    rows, columns = grid.shape
    places = np.stack(np.meshgrid(np.arange(columns), rows - 1 + _STEPS), axis=-1)
    shown = colour.shows(grid.lattice.pixels(places))
    flat = colour.flattened(grid.lattice, (-0.5, rows - 1.5, columns - 0.5, rows + 0.5), _PITCH)
    cells = flat.reshape(len(_STEPS), columns, _PITCH, 3).swapaxes(0, 1).astype(np.float32)
    return _Margin(float(np.median(shown.sum(axis=0))) / _PITCH - 0.5, cells)


def _tightest(edges: set[Edge], margins: dict[Edge, _Margin]) -> set[Edge]:
    return {edge for edge in edges if all(margins[edge].room <= margins[other].room + _TIGHTER for other in edges)}


def _is_under_a_banner(edge: Edge, margins: dict[Edge, _Margin]) -> bool:
    """Whether what lies beyond this edge is unlike the board, and unlike what lies beyond each of the others."""
    others = [margins[edge].ground, *(margin.profile for other, margin in margins.items() if other != edge)]
    differences = np.abs(np.array(others) - margins[edge].profile).max(axis=2)
    return bool(np.percentile(differences, 25, axis=1).min() > _OTHER_COLOUR)


def _tiles_go_on(margin: _Margin) -> bool:
    """Whether the near side of the outer line's tiles is drawn again, one cell further out."""
    if margin.room < _STEPS[_LIP].max():
        return False
    usual = np.median(margin.cells, axis=0)
    own, beyond = usual[np.roll(_LIP, -_PITCH)], usual[_LIP]
    pattern = own.std(axis=1).mean()
    return bool(pattern > _FAINTEST_PATTERN and (beyond - own).std(axis=1).mean() < _SAME_PATTERN * pattern)


def _has_a_border(margin: _Margin, glyph_height: float) -> bool:
    """Whether a line runs along most of the outer cells, between their letters and the picture's edge."""
    band = (glyph_height * 0.6 < _STEPS) & (margin.room > _STEPS)
    if margin.room < _STEPS[_LIP].max() or not band.any():  # with nothing beyond it, it may be one of a table's rules
        return False
    levels = np.median(margin.cells.mean(axis=3), axis=2)
    ground = np.median(margin.cells[:, :_PITCH].mean(axis=3), axis=(1, 2))
    return bool(np.median(np.abs(levels[:, band] - ground[:, None]).max(axis=1)) > _OTHER_COLOUR)


def _letters_go_on(margin: _Margin, glyph_height: float) -> bool:
    """Whether slivers of ink stand at the picture's edge in most of the next line's cells, and not between them."""
    band = (1 - glyph_height / 2 < _STEPS) & (margin.room > _STEPS)
    if not band.any():
        return False
    levels, middle = margin.cells.mean(axis=3), np.abs(_STEPS[:_PITCH]) < glyph_height * 0.6
    contrast = np.median(np.ptp(levels[:, :_PITCH][:, middle][:, :, middle], axis=(1, 2)))
    ink = np.abs(levels[:, band] - np.median(levels[:, band])).max(axis=1) > _SLIVER * contrast
    return bool((ink[:, middle].any(axis=1) & ~ink[:, ~middle].any(axis=1)).mean() >= _MOST_INKED)
