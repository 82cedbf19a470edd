"""A grid as the compiled searches see it.

A tile letter is one letter of one face of a tile, so QU is a Q whose only successor is a U, and U/M is two that
claim the same cell. The searches write what they find as records: a word, its number of cells, then the cells.
"""

import numpy as np

from strands_gui.core.kernels import kernel
from strands_gui.core.languages import SIGN
from strands_gui.words.grid.trie import NONE, Ints

# The columns of a table of tile letters. OPENS: it is the first of its face. STARTS, ENDS: a word may do so here.
# Its successors are those from FROM up to TO in a second array.
LETTER, CELL, OPENS, STARTS, ENDS, FROM, TO = range(7)
_COMMA, _DASH = SIGN + ord(","), SIGN + ord("-")


@kernel
def lay_out(tiles: bytes, neighbours: Ints) -> tuple[Ints, Ints]:
    """The tile letters and their successors. `tiles` are numbered, each ending in a comma; NONE pads `neighbours`."""
    table = np.empty((len(tiles), 7), np.int32)
    first_of = np.empty(len(tiles) + 1, np.int32)  # of each cell
    goes_on, leads_out, enterable = np.empty(len(tiles), np.int32), np.empty(len(tiles), np.int32), first_of.copy()
    count = cell = opening = widest = first_of[0] = 0
    suffix = False
    for place in range(len(tiles)):
        if tiles[place] == _COMMA:
            widest = max(widest, count - first_of[cell])
            cell += 1
            first_of[cell] = count
        elif tiles[place] < SIGN:
            before, after = tiles[place - 1], tiles[place + 1]
            opens, goes_on[count] = before >= SIGN, after < SIGN
            if opens:
                opening, suffix = count, before == _DASH
            table[count, LETTER], table[count, CELL], table[count, OPENS] = tiles[place], cell, opens
            table[count, STARTS], table[count, ENDS] = opens and not suffix, not goes_on[count] and after != _DASH
            leads_out[count], enterable[count] = not goes_on[count] and not suffix, False
            enterable[opening] = after != _DASH
            count += 1
    if cell != len(neighbours):
        raise ValueError("The rows are not a rectangle of tiles.")
    successors = np.empty(8 * widest * count + 1, np.int32)
    filled = 0
    for tile_letter in range(count):
        table[tile_letter, FROM], successors[filled] = filled, tile_letter + 1
        filled += goes_on[tile_letter]
        for side in range(8 * leads_out[tile_letter]):
            other = neighbours[table[tile_letter, CELL], side]
            if other != NONE:
                for successor in range(first_of[other], first_of[other + 1]):
                    successors[filled] = successor
                    filled += enterable[successor]
        table[tile_letter, TO] = filled
    return table[:count], successors[:filled]
