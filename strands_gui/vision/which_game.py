"""Telling Strands from Boggle by the look of a grid."""

import numpy as np

from strands_gui.vision.board import Board
from strands_gui.vision.grid import STRANDS_SHAPE
from strands_gui.vision.readers.strands_marks import read_marks

_PITCH = 24


def game_of(board: Board) -> str:
    """Strands has bare letters, perhaps in bubbles; Boggle has a square of dice or tiles."""
    grid = board.lettering.grid
    rows, columns = grid.shape
    if _has_strands_shape(board):
        return "strands"
    if board.lettering.is_scattered:
        return "boggle"
    marks = read_marks(board.colour, grid)
    if marks.trails or marks.hinted:
        return "strands"
    return "boggle" if rows == columns or (rows * columns <= 36 and _has_tiles(board)) else "strands"


def is_unmistakable(board: Board) -> bool:
    """Whether the board cannot be a chance patch of a crossword or of Alphabear's tiles."""
    return board.lettering.grid.is_solid and (_has_strands_shape(board) or board.lettering.is_scattered)


def _has_strands_shape(board: Board) -> bool:
    return sorted(board.lettering.grid.shape) == sorted(STRANDS_SHAPE)


def _has_tiles(board: Board) -> bool:
    """Whether an edge runs between most neighbours."""
    rows, columns = board.lettering.grid.shape
    flat = board.grey.flattened(board.lettering.grid.lattice, (0, 0, columns - 1, rows - 1), _PITCH)
    if min(rows, columns) < 2:
        return False
    meshes = flat.reshape(rows - 1, _PITCH, columns - 1, _PITCH).swapaxes(1, 2).reshape(-1, _PITCH, _PITCH)
    third = _PITCH // 3
    return bool(
        np.ptp(np.median(meshes, axis=0)[third:-third, third:-third]) > 8
        or np.ptp(np.median(meshes, axis=0)[third - 1, third:-third]) > 8
    )
