"""The two searches that are slowest to compile, run on made-up input. They need no word list, so on a first run a
helper compiles them while the lists are being made ready."""

import numpy as np

from strands_gui.core.job import Job
from strands_gui.games.strands.solver.bitboard import Bitboard
from strands_gui.games.strands.solver.candidates.chains import PhraseLinks, find_chains
from strands_gui.games.strands.solver.cellsets import packed
from strands_gui.games.strands.solver.cover.exact import CoverSearch, Terms
from strands_gui.games.strands.solver.patches import Patches


def rehearse() -> None:
    board, masks = Bitboard([(0, 0), (0, 1)]), packed([1, 2])
    cells, ones, costs = np.arange(2, dtype=np.int64), np.ones(2, np.int64), np.zeros(2)
    links = PhraseLinks(masks, ones, cells, cells, cells, costs, costs, costs, np.zeros((2, 2), np.int8), costs)
    find_chains(board, links, board.whole, budget=4, spanning=False, job=Job(), most_words=2)
    patches = Patches(masks, np.zeros((2, 2, 2), np.int64), ones, costs, cells, 0 * ones)
    next(CoverSearch(board.whole, patches[:1], patches, Terms(np.zeros(8))).slices())
