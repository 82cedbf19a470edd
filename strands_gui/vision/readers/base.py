"""What a game's reader offers: evidence that a picture shows its game, and the reading that would follow."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any, Generic

from strands_gui.core.grid import Cell
from strands_gui.core.picture import Phrase, Puzzle_co, Reading
from strands_gui.vision.figures import Figure
from strands_gui.vision.grids.seen_board import NO_GRID, SeenBoard
from strands_gui.vision.grids.spelling import Puzzle, reading_of
from strands_gui.vision.lattice import Lattice
from strands_gui.vision.phrases import phrases_round
from strands_gui.vision.scan import Scan

# How far a grid's number of letters tells that it is a word search.
LARGE = 81  # only a rare tray of tiles has as many
MIDDLING = 64  # with fewer, only a list or a title can tell the game
SMALL = 36  # and with fewer than these, neither is looked for unless the game is named
_FAR = 5  # figures: a wide screen has the found words at its other side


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
    rival: str = ""  # and the other game that it may well be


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

    def with_entries(self, puzzle: Any, entries: Iterable[str]) -> Any:
        """Given the short phrases of a page's own text."""
        return puzzle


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
        return self.strength(scan.board) if scan.board and scan.board.grid.is_full else Strength.WEAK

    def find(self, scan: Scan) -> Evidence[Puzzle_co] | None:
        board = scan.board
        if board is None:
            return None
        strength, mirrored = self.strength(board), board.lettering.style.mirrored
        rival = "word-search" if board.grid.evidence.size >= MIDDLING else ""
        return Evidence(strength, lambda: replace(self.read(board), boards=board.boards), mirrored, board, rival=rival)


class FigureReader(Reader[Puzzle_co]):
    """A reader of a few letters that are set in a figure."""

    def at_best(self, scan: Scan) -> Strength:
        return Strength.NONE if scan.board and scan.board.grid.is_solid else Strength.STRONG

    def phrases(self, scan: Scan, figure: Figure) -> list[Phrase]:
        """Among which are the words played."""
        height = figure.height / figure.radius
        return phrases_round(scan.grey, figure.page, figure.points, height, _FAR)[0] if scan.careful else []

    def reading(self, figure: Figure, puzzle: Puzzle, cells: Sequence[Cell], size: float) -> Reading[Puzzle]:
        """With a cell on each letter, `size` radii wide."""
        spots = (figure.page.holding(Lattice.upright(x, y, size)).spot((0, 0)) for x, y in figure.places.tolist())
        guesses = dict(zip(cells, figure.guesses, strict=True))
        reading = reading_of(self.game, puzzle, dict(zip(cells, spots, strict=True)), guesses)
        return replace(reading, doubtful=frozenset(cell for cell, guess in guesses.items() if not guess.is_sure))
