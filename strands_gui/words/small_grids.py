"""The compiled search for every word on a tray, where a set of spots is one number."""

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.kernels import kernel
from strands_gui.words.spots import CELL, ENDS, FROM, LETTER, OPENS, STARTS, TO, lay_out
from strands_gui.words.trie import NONE, ROOT, Ints, bit_count

MOST_SPOTS = 63
MOST_PATHS = 1 << 17
_RING = 1 << 14  # paths that may wait to be extended
_FOLLOWS, _CLAIMS, _BELOW, _SHOWING = range(4)
_U = np.uint64  # numba checks no unsigned index for being negative


@kernel
def search_small(
    tiles: bytes, neighbours: Ints, letters: Ints, first: Ints, word: Ints, min_length: int
) -> tuple[bool, Ints]:
    """The records of the grid's words; or False if it has too many spots or paths.

    A path waits in a queue with the spots that it may still take. Each turn takes one, and queues both the longer path
    and what is left of the shorter; either is kept only if it has moves. So the loop has no branch to mispredict.
    """
    spots, successors = lay_out(tiles, neighbours)
    if len(spots) > MOST_SPOTS:
        return False, successors
    masks, starts = _masks(spots, successors)
    paths = np.empty(MOST_PATHS, np.int64)  # each packs its node, the path before it and its last spot
    endings = np.empty(MOST_PATHS, np.int32)
    queue = np.empty(3 * _RING, np.int64)  # moves, spots taken, node and path
    queue[0], queue[1], queue[2] = starts & _showing(masks, letters[ROOT]), 0, ROOT << 32
    head, tail, count, ended = 0, int(queue[0] != 0), 1, 0
    while head < tail:
        if count == MOST_PATHS or tail - head > _RING - 2:
            return False, successors
        at = 3 * (head & (_RING - 1))
        moves, taken, origin = queue[_U(at)], queue[_U(at + 1)], queue[_U(at + 2)]
        spot, node = _U(bit_count(~moves & (moves - 1))), _U(origin >> 32)
        child = first[node] + bit_count(letters[node] & masks[_BELOW, spot])
        paths[_U(count)] = child << 32 | (origin & 0xFFFFFFFF) << 6 | np.int64(spot)
        endings[_U(ended)] = count
        ended += word[_U(child)] != NONE

        at, rest = 3 * (tail & (_RING - 1)), moves & (moves - 1)
        queue[_U(at)], queue[_U(at + 1)], queue[_U(at + 2)] = rest, taken, origin
        tail += rest != 0
        at, taken = 3 * (tail & (_RING - 1)), taken | masks[_CLAIMS, spot]
        onward = masks[_FOLLOWS, spot] & ~taken & _showing(masks, letters[_U(child)])
        queue[_U(at)], queue[_U(at + 1)], queue[_U(at + 2)] = onward, taken, child << 32 | count
        tail += onward != 0
        head, count = head + 1, count + 1
    return True, _records(paths, endings[:ended], spots, word, min_length)


@kernel
def _masks(spots: Ints, successors: Ints) -> tuple[NDArray[np.int64], int]:
    """Tables of bits, and the spots that may start a word.

    By spot: its successors, the spots that it uses up, and the letters before its own. Then four rows for `_showing`.
    """
    masks = np.zeros((_SHOWING + 4, 128), np.int64)
    starts = 0
    for spot in range(len(spots)):
        letter = spots[spot, LETTER]
        starts |= spots[spot, STARTS] << spot
        masks[_BELOW, spot] = (1 << letter) - 1
        masks[_SHOWING + letter // 7, 1 << letter % 7] |= 1 << spot
        for place in range(spots[spot, FROM], spots[spot, TO]):
            masks[_FOLLOWS, spot] |= 1 << successors[_U(place)]
        for other in range(spot, -1, -1):
            if spots[other, CELL] != spots[spot, CELL]:
                break
            masks[_CLAIMS, spot] |= spots[other, OPENS] << other
            masks[_CLAIMS, other] |= spots[spot, OPENS] << spot
    for part in range(_SHOWING, _SHOWING + 4):
        for bit in range(1, 7):
            top = masks[part, 1 << bit]
            for lower in range(1 << bit):
                masks[part, _U((1 << bit) + lower)] = top | masks[part, lower]
    return masks, starts


@kernel
def _showing(masks: NDArray[np.int64], letters: int) -> int:
    """The spots that show any of a set of letters, looked up seven letters at a time."""
    low = masks[_SHOWING, letters & 127] | masks[_SHOWING + 1, letters >> 7 & 127]
    return low | masks[_SHOWING + 2, letters >> 14 & 127] | masks[_SHOWING + 3, letters >> 21 & 127]


@kernel
def _records(paths: NDArray[np.int64], endings: Ints, spots: Ints, word: Ints, min_length: int) -> Ints:
    """A record for the first path that ends each word, written from the end backwards."""
    size = 64
    while size < 4 * len(endings):
        size *= 2
    seen = np.zeros(size, np.int32)  # a hash set of nodes
    records = np.empty(len(endings) * (len(spots) + 2), np.int32)
    end = len(records)
    for path in endings:
        node = paths[path] >> 32
        slot = node * 40503 >> 4 & (size - 1)
        while seen[slot] and seen[slot] != node:
            slot = (slot + 1) & (size - 1)
        if seen[slot] or not spots[paths[path] & 63, ENDS]:
            continue
        seen[slot], start, length = node, end, 0
        while path:
            spot, path = paths[_U(path)] & 63, paths[_U(path)] >> 6 & (MOST_PATHS - 1)
            records[_U(start - 1)] = spots[spot, CELL]
            start, length = start - spots[spot, OPENS], length + 1
        records[start - 2], records[start - 1] = word[node], end - start
        end = start - 2 if length >= min_length else end
    return records[end:]
