"""What a game's reader offers: evidence that a picture shows its game, and the reading that would follow."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Generic

from strands_gui.core.picture import Puzzle_co, Reading
from strands_gui.vision.grids.seen_board import NO_GRID, SeenBoard
from strands_gui.vision.scan import Scan


class Strength(IntEnum):
    NONE = 0  # it can be read as this game, but only if the player says so
    WEAK = 1  # letters in about the right layout
    FAIR = 2  # the game's layout, which a part of another game could mimic
    GOOD = 3  # a whole, clear grid of letters
    STRONG = 4  # things that only this game draws, such as countdowns
    CERTAIN = 5  # no other reader need look


@dataclass(frozen=True)
class Evidence(Generic[Puzzle_co]):
    strength: Strength
    read: Callable[[], Reading[Puzzle_co]]  # called only on the winner, so slow work such as Tesseract's goes here
    mirrored: bool | None = None  # whether the picture is a mirror image; None leaves that to the chooser
    board: SeenBoard | None = None  # the grid that it rests on, which may be that of a game that we do not solve
    guess: str = ""  # where the game is no more than a guess: why it was taken, for a player who named none


class Reader(ABC, Generic[Puzzle_co]):
    game: str
    missing: str  # what the player is told when the game is named and `find` finds nothing
    takes_frame = False  # whether it heeds `scan.frame`

    @abstractmethod
    def at_best(self, scan: Scan) -> Strength:
        """The most that its evidence can count for, told quickly. A reader that cannot win is not asked to look."""

    @abstractmethod
    def find(self, scan: Scan) -> Evidence[Puzzle_co] | None:
        """Look for the game."""


class GridReader(Reader[Puzzle_co]):
    """A reader of the grid of letters that all readers share."""

    missing = NO_GRID
    takes_frame = True

    @abstractmethod
    def strength(self, board: SeenBoard) -> Strength:
        """How far the board looks like this game's."""

    @abstractmethod
    def read(self, board: SeenBoard) -> Reading[Puzzle_co]: ...

    def at_best(self, scan: Scan) -> Strength:
        first = scan.grids.first_sight
        return self.strength(first) if first and first.lettering.grid.is_full else Strength.WEAK

    def find(self, scan: Scan) -> Evidence[Puzzle_co] | None:
        board = scan.grids.board
        if board is None:
            return None
        strength, mirrored = self.strength(board), board.lettering.style.mirrored
        return Evidence(strength, lambda: replace(self.read(board), boards=board.boards), mirrored, board)
