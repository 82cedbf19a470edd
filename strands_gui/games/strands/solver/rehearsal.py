"""Each kernel run once on made-up input, in two halves that share none, so that a first run can use two cores."""

import numpy as np

from strands_gui.core.job import Job
from strands_gui.games.strands.solver.board.bitboard import Bitboard, padded
from strands_gui.games.strands.solver.board.cellsets import packed
from strands_gui.games.strands.solver.board.letters import Letters
from strands_gui.games.strands.solver.candidates.chains import PhraseLinks, find_chains
from strands_gui.games.strands.solver.candidates.placements import Placements
from strands_gui.games.strands.solver.candidates.walk import first_traces
from strands_gui.games.strands.solver.cover.exact import CoverSearch, Terms
from strands_gui.games.strands.solver.cover.prices import priced
from strands_gui.words.grid.trie import build_trie
from strands_gui.words.model.meaning import load_meaning


def rehearse_words() -> None:
    """The tables are made or checked too, but none of their pages comes into memory until a search reads it."""
    load_meaning().lexicon.pair_table(np.zeros(0, np.int64))
    first_traces(Letters((("A", "T"),)), build_trie(["AT"]))
    priced(_placements(), np.arange(2) == 0)


def rehearse_search() -> None:
    board, placements = Bitboard([(0, 0), (0, 1)]), _placements()
    board.footprints(padded([(0, 1)]))
    masks, ones, cells, costs = placements.masks, placements.sizes, placements.names, placements.costs
    links = PhraseLinks(masks, ones, cells, cells, cells, costs, costs, costs, np.zeros((2, 2), np.int8), costs)
    find_chains(board, links, board.whole, budget=4, spanning=False, job=Job(), most_words=2)
    next(CoverSearch(board.whole, placements[:1], placements, Terms(np.zeros(8))).slices())


def _placements() -> Placements:
    """One on each of two cells."""
    ones = np.ones(2, np.int64)
    return Placements(
        packed([1, 2]), np.zeros((2, 2, 2), np.int64), ones, np.zeros(2), np.arange(2), 0 * ones, np.arange(2)
    )
