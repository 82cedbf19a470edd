"""How the history knows a board again, and what it calls it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Generic

from strands_gui.core.grid import Cell
from strands_gui.games.types import Move, Puzzle


class Memory(ABC, Generic[Puzzle]):
    @abstractmethod
    def known_as(self, puzzle: Puzzle) -> str:
        """Its name in the history. Two puzzles share one only if progress on either is progress on the other."""

    @abstractmethod
    def title(self, puzzle: Puzzle) -> str:
        """For a person. It gives no word away."""

    def letters(self, puzzle: Puzzle, tiles: Mapping[Cell, str]) -> Mapping[Cell, str]:
        """Those that make it this board and no other."""
        return tiles

    def unplayed(self, puzzle: Puzzle) -> Puzzle:
        """Without the marks that play has left on the board itself."""
        return puzzle

    def on_equal_terms(self, earlier: Puzzle, later: Puzzle) -> tuple[Puzzle, Puzzle]:
        """Two puzzles of one board, set so that their tiles differ only where one of them is wrong."""
        return earlier, later

    def carried_over(self, earlier: Puzzle, later: Puzzle) -> Puzzle:
        """A later puzzle with the same letters, with whatever it leaves unsaid taken from the earlier one."""
        return later

    def as_last_time(self, puzzle: Puzzle, choices: Mapping[str, str]) -> Move[Puzzle] | None:
        """Fill in what a picture could not tell from the player's earlier choices. The move's name is a note."""
        return None
