"""Compiled tests of the shape of a set of cells."""

from strands_gui.core.kernels import kernel
from strands_gui.games.strands.solver.bitboard import CellSets
from strands_gui.words.grid.trie import bit_count


@kernel
def island(cells: int, around: CellSets) -> int:
    """Those of the cells that can be reached from the first."""
    reached = fresh = cells & -cells
    while fresh and reached != cells:
        bit = fresh & -fresh
        new = around[bit_count(bit - 1)] & cells & ~reached
        reached, fresh = reached | new, fresh ^ bit | new
    return reached


@kernel
def has_islet(cells: int, around: CellSets, least: int) -> bool:
    """Whether some of the cells are cut off in a group of fewer than `least`."""
    while cells:
        group = island(cells, around)
        if bit_count(group) < least:
            return True
        cells ^= group
    return False


@kernel
def spans(cells: int, sides: CellSets) -> bool:
    """See Bitboard.spans."""
    return (cells & sides[0] != 0) & (cells & sides[1] != 0) | (cells & sides[2] != 0) & (cells & sides[3] != 0)
