"""The compiled searches for every word on a grid.

They walk over spots. A spot is one letter of one face of a tile, so QU is a Q whose only successor is a U, and U/M is
two spots that claim the same cell. Both write what they find as records: a word, its number of cells, then the cells.
"""

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.kernels import kernel
from strands_gui.words.trie import NONE, ROOT, Ints, bit_count

Bytes = NDArray[np.uint8]

# The columns of a table of spots. OPENS: it is the first of its face. STARTS, ENDS: a word may do so here.
# Its successors are those from FROM up to TO in a second array.
LETTER, CELL, OPENS, STARTS, ENDS, FROM, TO = range(7)
MOST_SMALL_SPOTS = 63
MOST_SMALL_STATES = 1 << 17
_RECORDS_A_SLICE = 1 << 16
_A, _Z, _COMMA, _DASH = b"AZ,-"


@kernel
def lay_out(tiles: Bytes, neighbours: Ints) -> tuple[Ints, Ints]:
    """The spots of tiles that each end in a comma, and their successors. `neighbours` is padded with NONE."""
    spots = np.empty((len(tiles), 7), np.int32)
    first_spot = np.empty(len(tiles) + 1, np.int32)  # of each cell
    goes_on, leads_out, enterable = np.empty(len(tiles), np.int32), np.empty(len(tiles), np.int32), first_spot.copy()
    count = cell = opening = widest = first_spot[0] = 0
    suffix = False
    for place in range(len(tiles)):
        if tiles[place] == _COMMA:
            widest = max(widest, count - first_spot[cell])
            cell += 1
            first_spot[cell] = count
        elif _A <= tiles[place] <= _Z:
            before, after = tiles[place - 1], tiles[place + 1]
            opens, goes_on[count] = not _A <= before <= _Z, _A <= after <= _Z
            if opens:
                opening, suffix = count, before == _DASH
            spots[count, LETTER], spots[count, CELL], spots[count, OPENS] = tiles[place] - _A, cell, opens
            spots[count, STARTS], spots[count, ENDS] = opens and not suffix, not goes_on[count] and after != _DASH
            leads_out[count], enterable[count] = not goes_on[count] and not suffix, False
            enterable[opening] = after != _DASH
            count += 1
    if cell != len(neighbours):
        raise ValueError("The rows are not a rectangle of tiles.")
    successors = np.empty(8 * widest * count + 1, np.int32)
    filled = 0
    for spot in range(count):
        spots[spot, FROM], successors[filled] = filled, spot + 1
        filled += goes_on[spot]
        for side in range(8 * leads_out[spot]):
            other = neighbours[spots[spot, CELL], side]
            if other != NONE:
                for successor in range(first_spot[other], first_spot[other + 1]):
                    successors[filled] = successor
                    filled += enterable[successor]
        spots[spot, TO] = filled
    return spots[:count], successors[:filled]


@kernel
def search_small(
    tiles: Bytes, neighbours: Ints, letters: Ints, first: Ints, word: Ints, min_length: int
) -> tuple[bool, Ints]:
    """Search breadth first with a bit for each spot. Gives up, returning False, on too many spots or paths."""
    spots, successors = lay_out(tiles, neighbours)
    if len(spots) > MOST_SMALL_SPOTS:
        return False, successors[:0]
    masks = np.zeros((7, 128), np.int64)
    follows, claims, showing = masks[0], masks[1], masks[2:]  # showing: spots by each 7 bits of a set of letters
    for spot in range(len(spots)):
        letter = spots[spot, LETTER]
        showing[letter // 7, 1 << letter % 7] |= 1 << spot
        follows[MOST_SMALL_SPOTS] |= spots[spot, STARTS] << spot
        for place in range(spots[spot, FROM], spots[spot, TO]):
            follows[spot] |= 1 << successors[place]
        for other in range(len(spots)):
            claims[spot] |= (spots[other, CELL] == spots[spot, CELL] and spots[other, OPENS]) << other
    for part in range(4):
        for bits in range(1, 128):
            showing[part, bits] = showing[part, bits & (bits - 1)] | showing[part, bits & -bits]

    states = np.empty((MOST_SMALL_STATES, 3), np.int32)  # node, spot, the state before
    used = np.empty(MOST_SMALL_STATES, np.int64)
    states[0, 0], states[0, 1], used[0] = ROOT, MOST_SMALL_SPOTS, 0
    state, count, depth, long_enough = 0, 1, 0, MOST_SMALL_STATES
    while state < count:
        if depth == min_length:
            long_enough = state
        depth += 1
        level_end = count
        while state < level_end:
            if count + MOST_SMALL_SPOTS > MOST_SMALL_STATES:
                return False, successors[:0]
            node, taken = states[state, 0], used[state]
            onward = letters[node]
            moves = showing[0, onward & 127] | showing[1, onward >> 7 & 127]
            moves |= showing[2, onward >> 14 & 127] | showing[3, onward >> 21]
            moves &= follows[states[state, 1]] & ~taken
            while moves:
                spot = bit_count(~moves & (moves - 1))
                moves &= moves - 1
                states[count, 0] = first[node] + bit_count(onward & ((1 << spots[spot, LETTER]) - 1))
                states[count, 1], states[count, 2], used[count] = spot, state, taken | claims[spot]
                count += 1
            state += 1
    return True, _records(states[:count], long_enough, depth, spots, word)


@kernel
def _records(states: Ints, start: int, depth: int, spots: Ints, word: Ints) -> Ints:
    """A record for the first state, from `start` on, that ends each word."""
    endings = np.empty(len(states) + 1, np.int32)
    count = 0
    for state in range(start, len(states)):
        endings[count] = state
        count += (word[states[state, 0]] != NONE) & spots[states[state, 1], ENDS]
    seen = np.zeros(len(word) // 64 + 1, np.int64)
    records = np.empty(count * (depth + 2), np.int32)
    end = len(records)
    for state in endings[:count]:
        found = word[states[state, 0]]
        if not seen[found >> 6] >> (found & 63) & 1:
            seen[found >> 6] |= 1 << (found & 63)
            last = end
            while state:
                records[end - 1] = spots[states[state, 1], CELL]
                end -= spots[states[state, 1], OPENS]
                state = states[state, 2]
            records[end - 2], records[end - 1] = found, last - end
            end -= 2
    return records[end:]


@kernel
def live_letters(spots: Ints, successors: Ints, letters: Ints, first: Ints, word: Ints) -> Ints:
    """The trie's sets of onward letters, less those that lead only to words with three letters that the grid lacks."""
    after = np.zeros((27, 27), np.int32)  # by the two letters before; 26 stands for none
    for spot in range(len(spots)):
        one = spots[spot, LETTER]
        after[26, 26] |= 1 << one
        for second in successors[spots[spot, FROM] : spots[spot, TO]]:
            two = spots[second, LETTER]
            after[26, one] |= 1 << two
            for third in successors[spots[second, FROM] : spots[second, TO]]:
                after[one, two] |= (third != spot) << spots[third, LETTER]
    live = np.zeros(len(letters), np.int32)
    before = np.empty((len(letters), 2), np.uint8)
    before[ROOT, 0] = before[ROOT, 1] = 26
    for node in range(len(letters)):
        onward, child = letters[node], first[node]
        live[node] = onward & after[before[node, 0], before[node, 1]]
        while onward:
            before[child, 0], before[child, 1] = before[node, 1], bit_count(~onward & (onward - 1))
            onward, child = onward & (onward - 1), child + 1
    for node in range(len(letters) - 1, -1, -1):
        onward, child = letters[node], first[node]
        while onward:
            if not live[child] and word[child] == NONE:
                live[node] &= ~(onward & -onward)
            onward, child = onward & (onward - 1), child + 1
    return live


@kernel
def search_large(
    spots: Ints,
    successors: Ints,
    letters: Ints,
    first: Ints,
    live: Ints,
    unfound: Ints,
    min_length: int,
    start: int,
    steps: int,
) -> tuple[int, Ints, Ints]:
    """Search depth first from each spot in turn, taking found words out of `unfound` and spent branches out of `live`.

    Returns after about so many steps with the spot to go on from, the records, and the letters of the path that it was
    on if that one spot took all the steps.
    """
    stack = np.empty((len(spots) + 1, 3), np.int32)  # node, spot, the next successor to try
    used = np.zeros(spots[-1, CELL] + 1, np.bool_)
    records = np.empty(len(spots) + 2 + _RECORDS_A_SLICE, np.int32)
    path = np.empty(len(spots), np.int32)
    end = spent = 0
    for origin in range(start, len(spots)):
        if spent > steps:
            return origin, records[:end], path[:0]
        depth, spot, limit = 0, origin if spots[origin, STARTS] else NONE, spent + steps
        stack[0, 0] = ROOT
        while True:
            node = stack[depth, 0]
            if spot != NONE and live[node] >> spots[spot, LETTER] & 1:
                spent += 1
                if spent > limit or end >= _RECORDS_A_SLICE:
                    return origin, records[:end], path[: depth if spent > limit else 0]
                path[depth] = spots[spot, LETTER]
                node = first[node] + bit_count(letters[node] & ((1 << spots[spot, LETTER]) - 1))
                depth += 1
                stack[depth, 0], stack[depth, 1], stack[depth, 2] = node, spot, spots[spot, FROM]
                used[spots[spot, CELL]] = True
                if unfound[node] != NONE and spots[spot, ENDS]:
                    if depth >= min_length:
                        end = _write_record(records, end, unfound[node], stack[1 : depth + 1], spots)
                    unfound[node] = NONE
            if depth == 0:
                break
            here, spot, onward = stack[depth, 1], NONE, live[node]
            for place in range(stack[depth, 2], spots[here, TO] if onward else 0):
                other = successors[place]
                if onward >> spots[other, LETTER] & 1 and not (used[spots[other, CELL]] and spots[other, OPENS]):
                    spot, stack[depth, 2] = other, place + 1
                    break
            if spot == NONE:
                used[spots[here, CELL]] = not spots[here, OPENS]
                depth -= 1
                if not onward and unfound[node] == NONE:
                    live[stack[depth, 0]] &= ~(1 << spots[here, LETTER])
    return len(spots), records[:end], path[:0]


@kernel
def _write_record(records: Ints, start: int, found: int, stack: Ints, spots: Ints) -> int:
    end = start + 2
    for depth in range(len(stack)):
        if spots[stack[depth, 1], OPENS]:
            records[end] = spots[stack[depth, 1], CELL]
            end += 1
    records[start], records[start + 1] = found, end - start - 2
    return end
