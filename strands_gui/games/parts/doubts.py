"""What might be misread or mistyped, and what change is worth suggesting."""

from collections.abc import Mapping
from typing import Generic

from strands_gui.core.grid import Cell
from strands_gui.core.picture import Edge, LetterOdds
from strands_gui.games.types import Move, Puzzle, Solution


class Doubts(Generic[Puzzle, Solution]):
    def about_text(self, text: str, puzzle: Puzzle) -> tuple[str, ...]:
        """Sentences for the player, where the text that gave this puzzle might have meant another."""
        return ()

    def for_solver(self, puzzle: Puzzle, odds: LetterOdds, cut_off: tuple[Edge, ...]) -> Puzzle:
        """The puzzle for a solver that can weigh the reader's doubtful cells, and edges that may be cut off."""
        return puzzle

    def misread(self, solution: Solution) -> Mapping[Cell, str]:
        """Cells that this solution shows to be other letters, beyond reasonable doubt."""
        return {}

    def suggestion(self, puzzle: Puzzle, solution: Solution) -> Move[Puzzle] | None:
        """The edit that `Display.suggestion` asks about."""
        return None
