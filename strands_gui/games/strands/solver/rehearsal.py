"""The kernels that need no word list, run on made-up input. On a first run a helper compiles them while the lists are
being made ready, and the two then take about as long."""

import numpy as np

from strands_gui.core.job import Job
from strands_gui.games.strands.solver.bitboard import Bitboard, padded
from strands_gui.games.strands.solver.candidates.chains import PhraseLinks, find_chains
from strands_gui.games.strands.solver.cellsets import packed
from strands_gui.games.strands.solver.cover.exact import CoverSearch, Terms
from strands_gui.games.strands.solver.cover.prices import priced
from strands_gui.games.strands.solver.patches import Patches


def rehearse() -> None:
    board, masks = Bitboard([(0, 0), (0, 1)]), packed([1, 2])
    cells, ones, costs = np.arange(2, dtype=np.int64), np.ones(2, np.int64), np.zeros(2)
    patches = Patches(masks, board.footprints(padded([(0,), (1,)]))[1], ones, costs, cells, 0 * ones)
    priced(patches, cells == 0)
    links = PhraseLinks(masks, ones, cells, cells, cells, costs, costs, costs, np.zeros((2, 2), np.int8), costs)
    find_chains(board, links, board.whole, budget=4, spanning=False, job=Job(), most_words=2)
    next(CoverSearch(board.whole, patches[:1], patches, Terms(np.zeros(8))).slices())
