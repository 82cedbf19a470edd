"""What a grid of letters looks like, by which its game is told."""

import numpy as np

from strands_gui.vision.grids.seen_board import SeenBoard

_PITCH = 24
_FAINTEST_CORNER = 8  # levels
_SMALL_SIDE, _NARROW_SIDE, _FEW_CELLS = 5, 3, 35


def is_like_a_tray(board: SeenBoard) -> bool:
    """Whether it is dice, a small square or a few tiles, and not many bare letters, perhaps in bubbles."""
    rows, columns = board.lettering.grid.shape
    if board.lettering.grid.is_tall:
        return False
    if board.lettering.is_scattered or rows == columns <= _SMALL_SIDE or min(rows, columns) <= _NARROW_SIDE:
        return True
    return (rows == columns or rows * columns <= _FEW_CELLS) and has_tiles(board)


def has_tiles(board: SeenBoard) -> bool:
    """Whether edges usually meet where four cells do. Bubbles do not reach that far."""
    rows, columns = board.lettering.grid.shape
    flat = board.grey.flattened(board.lettering.grid.lattice, (0, 0, columns - 1, rows - 1), _PITCH)
    meshes = flat.reshape(rows - 1, _PITCH, columns - 1, _PITCH).swapaxes(1, 2).reshape(-1, _PITCH, _PITCH)
    middle = slice(_PITCH // 3, -_PITCH // 3)
    return bool(np.ptp(np.median(meshes[:, middle, middle], axis=0)) > _FAINTEST_CORNER)
