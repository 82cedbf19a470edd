"""The compiled search for every word on a tray, where a set of tile letters is one number."""

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.kernels import kernel
from strands_gui.core.languages import MOST_LETTERS
from strands_gui.words.grid.tile_letters import CELL, ENDS, FROM, LETTER, OPENS, STARTS, TO, lay_out
from strands_gui.words.grid.trie import NONE, ROOT, Ints, Trie, bit_count

Packed = NDArray[np.int64]

MOST_TILE_LETTERS = 63
MOST_PATHS = 1 << 17
_RING = 1 << 14  # paths that may wait to be extended
_FOLLOWS, _CLAIMS, _BELOW, _SHOWING = range(4)
_CELLS_BIT = 23  # of a path
_WORD_BIT, _FIRST_BIT = MOST_LETTERS, MOST_LETTERS + 1  # of a node
_SEVENS = 5  # an alphabet is looked up seven letters at a time
_U = np.uint64  # numba checks no unsigned index for being negative


def packed_nodes(trie: Trie) -> Packed:
    """Each node's first child, whether it ends a word, and its letters in one number, so that a step is one load."""
    return trie.first.astype(np.int64) << _FIRST_BIT | (trie.word != NONE).astype(np.int64) << _WORD_BIT | trie.letters


@kernel
def search_small(tiles: bytes, neighbours: Ints, nodes: Packed, word: Ints, min_length: int) -> tuple[bool, Ints]:
    """The records of the grid's words; or False if it has too many tile letters or paths.

    A path waits in a queue with the tile letters that it may still take. Each turn takes one and queues the longer
    path; either path stays in the queue only if it has moves left. So the loop has no branch to mispredict.
    """
    table, successors = lay_out(tiles, neighbours)
    if len(table) > MOST_TILE_LETTERS:
        return False, successors
    sets, starts, one_a_cell = _bit_sets(table, successors)
    long_enough = ROOT  # nodes are numbered by depth, and this becomes the first that is deep enough
    for _ in range(min_length):
        long_enough = nodes[long_enough] >> _FIRST_BIT if long_enough < len(nodes) else long_enough
    # Each packs its node, its number of cells, the path before and its tile letter.
    paths = np.empty(MOST_PATHS, np.int64)
    endings = np.empty(MOST_PATHS, np.int32)
    queue = np.empty((_RING, 4), np.int64)  # moves, tile letters taken, packed node, path
    queue[0, 0], queue[0, 1], queue[0, 2], queue[0, 3] = starts & _showing(sets, nodes[ROOT]), 0, nodes[ROOT], 0
    head, tail, count, ended = 0, int(queue[0, 0] != 0), 0, 0
    while head < tail:
        if count == MOST_PATHS - 1 or tail - head > _RING - 2:
            return False, successors
        at = _U(head & (_RING - 1))
        moves, taken, node, before = queue[at, 0], queue[at, 1], queue[at, 2], queue[at, 3]
        queue[at, 0] = rest = moves & (moves - 1)
        head, count = head + (rest == 0), count + 1
        tile_letter = _U(bit_count(~moves & (moves - 1)))
        child = (node >> _FIRST_BIT) + bit_count(node & sets[_BELOW, tile_letter])
        reached = nodes[_U(child)]
        taken |= sets[_CLAIMS, tile_letter]
        cells = bit_count(taken & one_a_cell)
        paths[_U(count)] = child << 32 | cells << _CELLS_BIT | before << 6 | np.int64(tile_letter)
        endings[_U(ended)] = count
        ended += reached >> _WORD_BIT & (child >= long_enough)

        at = _U(tail & (_RING - 1))
        onward = sets[_FOLLOWS, tile_letter] & ~taken & _showing(sets, reached)
        queue[at, 0], queue[at, 1], queue[at, 2], queue[at, 3] = onward, taken, reached, count
        tail += onward != 0
    return True, _records(paths, _first_of_each_word(paths, endings[:ended], table), table, word)


@kernel
def _bit_sets(table: Ints, successors: Ints) -> tuple[Packed, int, int]:
    """Tables of bits, the tile letters that may start a word, and the first tile letter of each cell.

    By tile letter: its successors, those that it uses up, and the alphabet before it. Then the rows for `_showing`.
    """
    sets = np.zeros((_SHOWING + _SEVENS, 128), np.int64)
    starts = one_a_cell = 0
    for tile_letter in range(len(table)):
        letter = table[tile_letter, LETTER]
        starts |= table[tile_letter, STARTS] << tile_letter
        one_a_cell |= (tile_letter == 0 or table[tile_letter, CELL] != table[tile_letter - 1, CELL]) << tile_letter
        sets[_BELOW, tile_letter] = (1 << letter) - 1
        sets[_SHOWING + letter // 7, 1 << letter % 7] |= 1 << tile_letter
        for place in range(table[tile_letter, FROM], table[tile_letter, TO]):
            sets[_FOLLOWS, tile_letter] |= 1 << successors[_U(place)]
        for other in range(tile_letter, -1, -1):
            if table[other, CELL] != table[tile_letter, CELL]:
                break
            sets[_CLAIMS, tile_letter] |= table[other, OPENS] << other
            sets[_CLAIMS, other] |= table[tile_letter, OPENS] << tile_letter
    for part in range(_SHOWING, _SHOWING + _SEVENS):
        for bit in range(1, 7):
            top = sets[part, 1 << bit]
            for lower in range(1 << bit):
                sets[part, _U((1 << bit) + lower)] = top | sets[part, lower]
    return sets, starts, one_a_cell


@kernel
def _showing(sets: Packed, letters: int) -> int:
    """The tile letters that show any of a set of letters."""
    low = sets[_SHOWING, letters & 127] | sets[_SHOWING + 1, letters >> 7 & 127]
    high = sets[_SHOWING + 3, letters >> 21 & 127] | sets[_SHOWING + 4, letters >> 28 & 127]
    return low | sets[_SHOWING + 2, letters >> 14 & 127] | high


@kernel
def _first_of_each_word(paths: Packed, endings: Ints, table: Ints) -> Ints:
    """Of the paths that spell words, the first for each word whose last tile letter may end one."""
    size = 64
    while size < 8 * len(endings):
        size *= 2
    seen = np.zeros(size, np.int32)  # a hash set of nodes
    count = 0
    for path in endings:
        node, may_end = paths[_U(path)] >> 32, table[_U(paths[_U(path)] & 63), ENDS]
        bucket = node * 40503 >> 4 & (size - 1)
        while (seen[_U(bucket)] != 0) & (seen[_U(bucket)] != node):
            bucket = (bucket + 1) & (size - 1)
        endings[_U(count)] = path
        count += (seen[_U(bucket)] == 0) & may_end
        seen[_U(bucket)] |= node * may_end
    return endings[:count]


@kernel
def _records(paths: Packed, endings: Ints, table: Ints, word: Ints) -> Ints:
    """A record for each path. All are followed back together, a tile letter each in turn, again to spare branches."""
    waiting = np.empty((len(endings), 2), np.int64)  # a path, and the place before its first cell
    end = 0
    records = np.empty(len(endings) * (len(table) + 2), np.int32)
    for number, path in enumerate(endings):
        cells = paths[_U(path)] >> _CELLS_BIT & 63
        records[_U(end)], records[_U(end + 1)] = word[_U(paths[_U(path)] >> 32)], cells
        waiting[number, 0], waiting[number, 1] = path, end + 1
        end += 2 + cells
    count = len(endings)
    while count:
        unfinished = 0
        for number in range(count):
            step, start = paths[_U(waiting[number, 0])], waiting[number, 1]
            records[_U(start + (step >> _CELLS_BIT & 63))] = table[_U(step & 63), CELL]
            before = step >> 6 & (MOST_PATHS - 1)
            waiting[_U(unfinished), 0], waiting[_U(unfinished), 1] = before, start
            unfinished += before != 0
        count = unfinished
    return records[:end]
