"""The compiled search for every word on a grid of any size."""

import numpy as np

from strands_gui.core.kernels import kernel
from strands_gui.core.languages import MOST_LETTERS
from strands_gui.words.grid.tile_letters import CELL, ENDS, FROM, LETTER, OPENS, STARTS, TO
from strands_gui.words.grid.trie import NONE, ROOT, Ints, bit_count

_RECORDS_A_SLICE = 1 << 16
_NO_LETTER = MOST_LETTERS


@kernel
def live_letters(table: Ints, successors: Ints, letters: Ints, first: Ints, word: Ints) -> Ints:
    """The trie's sets of onward letters, less those that lead only to words with three letters that the grid lacks."""
    after = np.zeros((_NO_LETTER + 1, _NO_LETTER + 1), np.int64)  # by the two letters before
    for tile_letter in range(len(table)):
        one = table[tile_letter, LETTER]
        after[_NO_LETTER, _NO_LETTER] |= 1 << one
        for second in successors[table[tile_letter, FROM] : table[tile_letter, TO]]:
            two = table[second, LETTER]
            after[_NO_LETTER, one] |= 1 << two
            for third in successors[table[second, FROM] : table[second, TO]]:
                after[one, two] |= (third != tile_letter) << table[third, LETTER]
    live = np.zeros_like(letters)
    before = np.empty((len(letters), 2), np.uint8)
    before[ROOT, 0] = before[ROOT, 1] = _NO_LETTER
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
    table: Ints,
    successors: Ints,
    letters: Ints,
    first: Ints,
    live: Ints,
    unfound: Ints,
    min_length: int,
    start: int,
    steps: int,
) -> tuple[int, Ints, Ints]:
    """Search depth first from each tile letter. Found words leave `unfound`, and spent branches leave `live`.

    Returns after about so many steps with the tile letter to go on from, the records, and the letters of the path that
    it was on if that one start took all the steps.
    """
    stack = np.empty((len(table) + 1, 3), np.int32)  # node, tile letter, the next successor to try
    used = np.zeros(table[-1, CELL] + 1, np.bool_)
    records = np.empty(len(table) + 2 + _RECORDS_A_SLICE, np.int32)
    path = np.empty(len(table), np.int32)
    end = spent = 0
    for origin in range(start, len(table)):
        if spent > steps:
            return origin, records[:end], path[:0]
        depth, tile_letter, limit = 0, origin if table[origin, STARTS] else NONE, spent + steps
        stack[0, 0] = ROOT
        while True:
            node = stack[depth, 0]
            if tile_letter != NONE and live[node] >> table[tile_letter, LETTER] & 1:
                spent += 1
                if spent > limit or end >= _RECORDS_A_SLICE:
                    return origin, records[:end], path[: depth if spent > limit else 0]
                path[depth] = table[tile_letter, LETTER]
                node = first[node] + bit_count(letters[node] & ((1 << table[tile_letter, LETTER]) - 1))
                depth += 1
                stack[depth, 0], stack[depth, 1], stack[depth, 2] = node, tile_letter, table[tile_letter, FROM]
                used[table[tile_letter, CELL]] = True
                if unfound[node] != NONE and table[tile_letter, ENDS]:
                    if depth >= min_length:
                        end = _write_record(records, end, unfound[node], stack[1 : depth + 1], table)
                    unfound[node] = NONE
            if depth == 0:
                break
            here, tile_letter, onward = stack[depth, 1], NONE, live[node]
            for place in range(stack[depth, 2], table[here, TO] if onward else 0):
                other = successors[place]
                if onward >> table[other, LETTER] & 1 and not (used[table[other, CELL]] and table[other, OPENS]):
                    tile_letter, stack[depth, 2] = other, place + 1
                    break
            if tile_letter == NONE:
                used[table[here, CELL]] = not table[here, OPENS]
                depth -= 1
                if not onward and unfound[node] == NONE:
                    live[stack[depth, 0]] &= ~(1 << table[here, LETTER])
    return len(table), records[:end], path[:0]


@kernel
def _write_record(records: Ints, start: int, found: int, stack: Ints, table: Ints) -> int:
    end = start + 2
    for depth in range(len(stack)):
        if table[stack[depth, 1], OPENS]:
            records[end] = table[stack[depth, 1], CELL]
            end += 1
    records[start], records[start + 1] = found, end - start - 2
    return end
