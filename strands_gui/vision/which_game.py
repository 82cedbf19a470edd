"""Telling the game by the look of a grid."""

import numpy as np

from strands_gui.vision.grids.grid import STRANDS_SHAPE
from strands_gui.vision.grids.seen_board import SeenBoard

_PITCH = 24


def game_of(board: SeenBoard) -> str:
    """Strands has many bare letters, perhaps in bubbles; Boggle has a small square, or dice, or tiles."""
    rows, columns = board.lettering.grid.shape
    if _has_strands_shape(board):
        return "strands"
    if board.lettering.is_scattered or rows == columns < 6 or min(rows, columns) < 4:
        return "boggle"
    return "boggle" if (rows == columns or rows * columns < 36) and _has_tiles(board) else "strands"


def tile_games_to_try(board: SeenBoard | None) -> tuple[str, ...]:
    """The games that a picture with this board may yet show. A block of Alphabear's tiles can pass for a board."""
    if board is None or not board.lettering.grid.is_solid:
        return "alphabear", "wordscapes"
    return () if _has_strands_shape(board) or board.lettering.is_scattered else ("alphabear",)


def _has_strands_shape(board: SeenBoard) -> bool:
    return sorted(board.lettering.grid.shape) == sorted(STRANDS_SHAPE)


def _has_tiles(board: SeenBoard) -> bool:
    """Whether edges usually meet where four cells do. Bubbles do not reach that far."""
    rows, columns = board.lettering.grid.shape
    flat = board.grey.flattened(board.lettering.grid.lattice, (0, 0, columns - 1, rows - 1), _PITCH)
    meshes = flat.reshape(rows - 1, _PITCH, columns - 1, _PITCH).swapaxes(1, 2).reshape(-1, _PITCH, _PITCH)
    middle = slice(_PITCH // 3, -_PITCH // 3)
    return bool(np.ptp(np.median(meshes[:, middle, middle], axis=0)) > 8)
