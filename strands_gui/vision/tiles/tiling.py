"""The cells that boxes lie in, on a view that is square on.

Only a pitch and an origin are left to find, so one box will do, or a few in a line, which make no mesh.
"""

import numpy as np

from strands_gui.core.grid import Cell
from strands_gui.core.spot import Point
from strands_gui.vision.arrays import Floats
from strands_gui.vision.lattice import Lattice
from strands_gui.vision.tiles.flat_view import FlatView

_OFF_CENTRE = 0.12  # how far a box may lie from its cell's centre, in pitches


def fit_tiling(boxes: Floats, pitches: tuple[float, float]) -> Lattice:
    """The tiling that holds the most boxes, with a pitch in the given range of box widths."""
    boxes = _commonest_size(boxes)
    centres = boxes[:, :2]
    trials = np.linspace(*pitches, 60) * np.median(boxes[:, 2])
    trials = trials[np.argsort(np.abs(trials - trials.mean()))]  # a lone box leaves a tie, which the middle wins
    agreement = np.exp(2j * np.pi * centres / trials[:, None, None]).sum(axis=1)
    best = np.argmax(np.abs(agreement).sum(axis=1).round(6))
    pitch = trials[best]
    origin = np.angle(agreement[best]) / (2 * np.pi) * pitch
    exact = (centres - origin) / pitch
    error = np.abs(exact - exact.round()).max(axis=1)
    held = error <= max(_OFF_CENTRE, error.min())
    centres, steps = centres[held], exact[held].round()
    spread = steps - steps.mean(axis=0)
    if spread.any():
        pitch = (spread * centres).sum() / (spread**2).sum()
    x, y = np.median(centres - steps * pitch, axis=0)
    cells = {(int(row), int(column)): index for index, (column, row) in enumerate(steps)}
    return Lattice.upright(x, y, pitch, cells)


def centres_near(tiling: Lattice, reach: int, view: FlatView) -> dict[Cell, Point]:
    """The cells up to `reach` beyond the boxes whose centres are well inside the view, in reading order."""
    rows, columns = (range(min(axis) - reach, max(axis) + reach + 1) for axis in zip(*tiling.members, strict=True))
    cells, margin = [(row, column) for row in rows for column in columns], 0.3 * tiling.spot((0, 0)).size
    centres = zip(cells, tiling.pixels(np.array(cells)[:, ::-1]).tolist(), strict=True)
    return {cell: (x, y) for cell, (x, y) in centres if min(x, y, view.width - x, view.height - y) >= margin}


def _commonest_size(boxes: Floats) -> Floats:
    """The largest group of boxes of one width, each place once."""
    alike = np.abs(boxes[:, None, 2] - boxes[:, 2]) <= 0.04 * boxes[:, 2] + 1
    group = boxes[alike[np.argmax(alike.sum(axis=1) * np.sqrt(boxes[:, 2]))]]
    group = group[np.argsort(np.abs(group[:, 2:] - np.median(group[:, 2:], axis=0)).sum(axis=1), kind="stable")]
    same_place = np.abs(group[:, None, :2] - group[:, :2]).max(axis=2) < group[:, 2] / 2
    return group[~np.tril(same_place, -1).any(axis=1)]
