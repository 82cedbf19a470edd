"""One word of an answer, as the search hands it to the ranking."""

from typing import NamedTuple

from strands_gui.games.strands.solver.bitboard import CellSet, Path


class Piece(NamedTuple):
    word: str
    path: Path
    mask: CellSet
    parts: tuple[str, ...]  # the listed words that it is made of; none if it is unlisted
    entries: tuple[int, ...]  # of those words in the lexicon, or -1 for a word that only the player lists
    spangram: bool = False
    surcharge: float = 0.0  # added to its cost, for what only the player or the picture knows
    pinned: bool = False  # its path is given, so no other over the same cells will do


Proposal = tuple[Piece, ...]


def identity(proposal: Proposal) -> frozenset[tuple[str, bool]]:
    """What makes two answers the same."""
    return frozenset((piece.word, piece.spangram) for piece in proposal)
