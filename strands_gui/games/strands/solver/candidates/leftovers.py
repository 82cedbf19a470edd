"""The search the other way round: lay the theme words first, and see which cells they leave for the spangram."""

import numpy as np

from strands_gui.core.job import Job
from strands_gui.core.kernels import kernel
from strands_gui.games.strands.solver.bitboard import Bitboard, CellSet, CellSets, first_of_each
from strands_gui.games.strands.solver.candidates.chains import LETTER_WORTH, LONGEST
from strands_gui.games.strands.solver.cover.exact import Costs, Tiles
from strands_gui.games.strands.solver.islands import island, spans
from strands_gui.games.strands.solver.ranking.word_features import SHORTEST_SPANGRAM, SHORTEST_WORD
from strands_gui.words.grid.trie import bit_count

MOST_TILES = 1500
_ROOM = 8  # times the beam, for the steps that were good enough when they were met


def find_leftovers(board: Bitboard, tiles: Tiles, region: CellSet, count: int | None, beam: int, job: Job) -> CellSets:
    """Sets of cells that could be a spangram and that `count` cheap tiles leave of a region, the best first."""
    gains = tiles.costs - LETTER_WORTH * tiles.sizes
    ranked = np.argsort(gains, kind="stable")
    ranked = ranked[first_of_each(tiles.masks[ranked])][:MOST_TILES]
    choices = tiles.masks[ranked], gains[ranked], board.around, board.sides
    free, merits, lasts = np.array([region]), np.zeros(1), np.array([-1])
    found = [(free[:0], merits[:0])]
    for laid in range(1, 1 + (region.bit_count() // SHORTEST_WORD if count is None else count)):
        for finished in (True, False) if count is None else (laid == count,):
            out = np.empty(_ROOM * beam, np.int64), np.empty(_ROOM * beam), np.empty(_ROOM * beam, np.int64)
            written = _lay_another(free, merits, lasts, *choices, finished, beam, *out)
            best = np.argsort(out[1][:written], kind="stable")
            best = best[first_of_each(out[0][best])][:beam]
            if finished:
                found.append((out[0][best], out[1][best]))
            else:
                free, merits, lasts = out[0][best], out[1][best], out[2][best]
        if job.out_of_time():
            break
    masks, merits = map(np.concatenate, zip(*found, strict=True))
    masks = masks[np.argsort(merits, kind="stable")]
    return masks[first_of_each(masks)][:beam]


@kernel
def _lay_another(
    frees: CellSets,
    merits: Costs,
    lasts: CellSets,
    masks: CellSets,
    gains: Costs,
    around: CellSets,
    sides: CellSets,
    finished: bool,
    beam: int,
    out_frees: CellSets,
    out_merits: Costs,
    out_lasts: CellSets,
) -> int:
    """Write the best ways to add a later tile and count them. The bar falls as a histogram of their merits fills."""
    if not len(frees) or not len(masks):
        return 0
    histogram, lowest = np.zeros(400, np.int64), merits[0] + gains[0]
    top, under_top, count = len(histogram), 0, 0
    for parent in range(len(frees)):
        for tile in range(lasts[parent] + 1, len(masks)):
            bucket = int((merits[parent] + gains[tile] - lowest) * 10)
            if bucket >= top or count == len(out_frees):
                break
            free = frees[parent] & ~masks[tile]
            if masks[tile] & ~frees[parent] or not _leaves_room(free, around, sides, finished):
                continue
            out_frees[count], out_merits[count], out_lasts[count] = free, merits[parent] + gains[tile], tile
            histogram[bucket] += 1
            count, under_top = count + 1, under_top + 1
            while under_top - histogram[top - 1] >= beam:
                top -= 1
                under_top -= histogram[top]
    return count


@kernel
def _leaves_room(free: int, around: CellSets, sides: CellSets, finished: bool) -> bool:
    """Whether one island of the free cells can hold a spangram and the others words. If `finished`, no others."""
    if not spans(free, sides) or (finished and bit_count(free) > LONGEST):
        return False
    room = False
    while free:
        cells = island(free, around)
        free ^= cells
        if bit_count(cells) < SHORTEST_WORD or (finished and free):
            return False
        room |= spans(cells, sides) and bit_count(cells) >= SHORTEST_SPANGRAM
    return room
