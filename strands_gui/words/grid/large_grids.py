"""The compiled search for every word on a grid of any size."""

import numpy as np

from strands_gui.core.kernels import kernel
from strands_gui.words.grid.tile_letters import CELL, ENDS, FROM, LETTER, OPENS, STARTS, TO
from strands_gui.words.grid.trie import NONE, ROOT, Ints, bit_count

_RECORDS_A_SLICE = 1 << 16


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
