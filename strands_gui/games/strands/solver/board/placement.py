"""A placement is a word or phrase on its cells, and a proposal is the placements of one answer."""

from typing import NamedTuple

from strands_gui.games.strands.solver.board.bitboard import Path
from strands_gui.games.strands.solver.board.cellsets import CellSet
from strands_gui.games.strands.solver.board.letters import Changes

LETTER_WORTH = 1.5  # what it would cost to cover a cell in some other way
GAP_COST = 2.4  # of a cell that a partial answer leaves


class Placement(NamedTuple):
    word: str
    path: Path
    mask: CellSet
    parts: tuple[str, ...]  # the listed words that it is made of; none if it is unlisted
    entries: tuple[int, ...]  # of those words in the lexicon, or -1 for a word that only the player lists
    spangram: bool = False
    surcharge: float = 0.0  # added to its cost, for what only the player or the picture knows
    pinned: bool = False  # its path is given, so no other over the same cells will do
    changes: Changes = ()  # the cells that show another letter than it needs


Proposal = tuple[Placement, ...]
Identity = frozenset[tuple[str, bool]]


def identity(proposal: Proposal) -> Identity:
    """What makes two answers the same."""
    return frozenset((placement.word, placement.spangram) for placement in proposal)


def changes_in(proposal: Proposal) -> Changes:
    return tuple(sorted(change for placement in proposal for change in placement.changes))
