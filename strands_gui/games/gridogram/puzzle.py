"""A Gridogram to make or to crack, and what comes of each."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from strands_gui.core.grid import Rows, Trail
from strands_gui.games.types import HasRows

MAKE, BY_HAND, PLAY, CRACK = MODES = ("make", "by-hand", "play", "crack")
USUAL_SIZE = (4, 4)
MAX_SEED = 2**31 - 1


@dataclass(frozen=True)
class GridogramPuzzle(HasRows):
    """With a quote, a grid is to be made, around the letters in `rows` if given. Without, `rows` is to be cracked."""

    rows: Rows = ()
    quote: str = ""
    lengths: tuple[int, ...] = ()
    seed: int = 0
    fill_blanks: bool = False
    mode: str = MAKE
    pinned: tuple[str, ...] = ()  # for each length of a grid to crack, the word that the player is sure of, or ""
    sealed: bool = False  # it came to be played, so its files do not show the quote

    def folded(self) -> Self:
        return replace(self._with_tiles(self.language.letter), pinned=tuple(map(self.language.folded, self.pinned)))

    @property
    def activity(self) -> str:
        """The mode in force: a grid with no quote can only be cracked."""
        return CRACK if self.mode == MAKE and not self.quote and any(map(any, self.rows)) else self.mode


@dataclass(frozen=True)
class Bound:
    cells: int  # lettered cells that any grid needs
    letters: str  # those that single words need, sorted: "ACEEILMNOPRSTTY"
    reasons: tuple[str, ...]  # sentences for the player
    offenders: frozenset[str]  # the letters that force further cells


@dataclass(frozen=True)
class MadeGrid:
    rows: Rows  # empty while none has been found
    paths: Mapping[str, Trail]  # in the order of the quote, each word once
    bound: Bound
    proven_minimal: bool
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class CrackedGrid:
    blanks: tuple[tuple[str, ...], ...]  # for each length, the words that fit, likeliest first
    paths: Mapping[str, Trail]
    notes: tuple[str, ...] = ()


Solution = MadeGrid | CrackedGrid
