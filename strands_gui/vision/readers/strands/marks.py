"""What has been played on a Strands board: blue and gold bubbles, their connectors, and a hint's dashed rings."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import cv2
import numpy as np

from strands_gui.core.grid import Cell, Trail, neighbours
from strands_gui.vision.grids.grid import Grid
from strands_gui.vision.pyramid import Pyramid

_PITCH = 40  # pixels a cell in the flattened board
_MARGIN = 0.75  # cells round the outer centres
_SHORTEST_WORD = 3
_ANGLES = np.linspace(0, 2 * np.pi, 64, endpoint=False)
_CIRCLE = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])
# Between a cell's connectors, outside its ring and short of the next bubble, the ground always shows.
_GROUND = np.array([(a * x, b * y) for x, y in ((0.5, 0.25), (0.25, 0.5)) for a in (-1, 1) for b in (-1, 1)])
_BLUE, _GOLD = 0.09, -0.4  # tints: the game's blue has 0.27, its gold -0.98 and its beige -0.1


@dataclass(frozen=True)
class Marks:
    trails: tuple[tuple[Trail, bool], ...]  # each with whether it is gold
    hinted: tuple[Cell, ...]


class _FlatBoard:
    """The board seen square on, whose colours are sampled by place."""

    def __init__(self, colour: Pyramid, grid: Grid) -> None:
        rows, columns = grid.shape
        box = (-_MARGIN, -_MARGIN, columns - 1 + _MARGIN, rows - 1 + _MARGIN)
        self._pixels = cv2.GaussianBlur(colour.flattened(grid.lattice, box, _PITCH), (3, 3), 0.7).astype(np.float32)
        self._pixels *= self._white_balance(grid)

    def at(self, cell: Cell, offsets: np.ndarray) -> np.ndarray:
        x, y = np.moveaxis(((offsets + cell[::-1] + _MARGIN) * _PITCH).astype(int), -1, 0)
        return self._pixels[y, x]

    def usual(self, cell: Cell, offsets: np.ndarray) -> np.ndarray:
        return np.median(self.at(cell, offsets), axis=0)

    def _white_balance(self, grid: Grid) -> np.ndarray:
        """The gains that make the ground grey, as it is in the game, unless it is too dark to tell."""
        ground = np.median([self.at(cell, _GROUND) for cell in grid.cells], axis=(0, 1)) + 20
        return ground.mean() / ground


def read_marks(colour: Pyramid, grid: Grid) -> Marks:
    board = _FlatBoard(colour, grid)
    radius = np.clip(grid.glyph_height * 0.85, 0.26, 0.33)
    grounds = {cell: board.usual(cell, _GROUND) for cell in grid.cells}
    fills = {cell: board.usual(cell, _CIRCLE * radius) for cell in grid.cells}
    tints = {cell: _tint(fills[cell]) for cell in grid.cells if np.abs(fills[cell] - grounds[cell]).max() > 25}
    golden = {cell: bool(tint < 0) for cell, tint in tints.items() if not _GOLD < tint < _BLUE}
    links = {
        cell: [
            other
            for other in neighbours(cell, *grid.shape)
            if golden.get(other) == gold
            and _leads_to(board, cell, other, fills[cell], grounds[cell])
            and _leads_to(board, other, cell, fills[other], grounds[other])
        ]
        for cell, gold in golden.items()
    }
    trails = tuple((trail, golden[trail[0]]) for trail in _trails(links))
    played = {cell for trail, _ in trails for cell in trail}
    hinted = [cell for cell in grid.cells if cell not in played and _is_ringed(board, cell, grounds[cell])]
    return Marks(trails, tuple(hinted) if len(hinted) >= _SHORTEST_WORD else ())


def _tint(colour: np.ndarray) -> float:
    """From 1 for pure blue to -1 for pure yellow or red."""
    return float((colour[2] - colour[0]) / max(colour.max(), 60))


def _leads_to(board: _FlatBoard, cell: Cell, other: Cell, fill: np.ndarray, ground: np.ndarray) -> bool:
    """Whether the bubble's colour goes on towards the other cell. A crossing diagonal is not sampled."""
    step = np.subtract(other, cell)[::-1]
    shares = np.array([0.34, 0.37, 0.4] if step.all() else [0.46, 0.48, 0.5])
    between = board.usual(cell, shares[:, None] * step)
    return bool((between - ground) @ (fill - ground) > 0.55 * ((fill - ground) ** 2).sum())


def _is_ringed(board: _FlatBoard, cell: Cell, ground: np.ndarray) -> bool:
    """Whether there is blue on nearly every side of the cell, at about a bubble's radius."""
    colours = board.at(cell, np.linspace(0.3, 0.45, 7)[:, None, None] * _CIRCLE) - ground
    blueness = (colours[..., 2] - colours[..., 0]).max(axis=0)
    return bool((blueness.reshape(8, -1).max(axis=1) > 22).sum() >= 7)


def _trails(links: Mapping[Cell, list[Cell]]) -> Iterator[Trail]:
    """Each chain of linked cells from one end to the other. A tangle is no word, and is left out."""
    for start in links:
        trail = [start]
        while len(onward := [cell for cell in links[trail[-1]] if cell not in trail[-2:]]) == 1:
            if onward[0] in trail:
                break
            trail += onward
        if not onward and len(trail) >= _SHORTEST_WORD and trail[0] < trail[-1]:
            yield tuple(trail)
