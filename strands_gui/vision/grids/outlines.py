"""Boards that are no rectangle: a diamond's tips, or a crossword's arms, stand outside the best one."""

from dataclasses import replace

import numpy as np

from strands_gui.core.grid import Cell, touching
from strands_gui.vision.glyphs import WINDOW
from strands_gui.vision.grids.grid import Grid
from strands_gui.vision.grids.locating import MOST_LINES
from strands_gui.vision.pyramid import Pyramid

_SIDE = 1.15  # cells, so that a tile's border shows
_FROM_MIDDLE = np.abs((np.indices((WINDOW, WINDOW)) + 0.5) / WINDOW - 0.5).max(axis=0) * _SIDE
_RIM = _FROM_MIDDLE > 0.36
_CLEAR = 0.55
_FAINTEST_TILE = 3  # the spread of a rim's levels
_ALIKE = 0.5  # the correlation of a rim with the usual one


def with_stray_tiles(grey: Pyramid, grid: Grid) -> Grid | None:
    """The grid widened to the tiles that touch it and look like its own, or None if there are none."""
    clear = [cell for cell in grid.cells if grid.evidence[cell] > _CLEAR]
    if grid.is_tall or not grid.strays or not clear:
        return None
    joined = _joined(clear, _on_like_tiles(grey, grid, clear))
    cells = np.array([*grid.cells, *joined])
    first, shape = cells.min(axis=0), np.ptp(cells, axis=0) + 1
    sides = (first < 0).sum() + (first + shape > grid.shape).sum()
    # Beside a full rectangle, tiles on one side alone are more likely buttons, or the word that is being traced.
    if sides < (2 if len(clear) == len(grid.cells) else 1) or shape.max() > MOST_LINES:
        return None
    evidence = np.zeros(shape)
    evidence[tuple((cells - first).T)] = [*grid.evidence.ravel(), *[1] * len(joined)]
    return replace(grid, lattice=grid.lattice.moved(first[1], first[0]), evidence=evidence, strays=())


def _on_like_tiles(grey: Pyramid, grid: Grid, clear: list[Cell]) -> set[Cell]:
    places = np.array([*clear, *grid.strays], float)[:, ::-1]
    rims = grey.windows(grid.lattice, places, _SIDE)[:, _RIM].astype(np.float32)
    rims -= rims.mean(axis=1, keepdims=True)
    usual, strays = np.median(rims[: len(clear)], axis=0), rims[len(clear) :]
    if usual.std() < _FAINTEST_TILE:
        return set()
    likeness = strays @ usual / (np.linalg.norm(strays, axis=1) * np.linalg.norm(usual) + 1e-9)
    return {cell for cell, alike in zip(grid.strays, likeness > _ALIKE, strict=True) if alike}


def _joined(board: list[Cell], strays: set[Cell]) -> list[Cell]:
    joined: list[Cell] = []
    while board := [cell for cell in strays.difference(joined) if any(touching(cell, other) for other in board)]:
        joined += board
    return joined
