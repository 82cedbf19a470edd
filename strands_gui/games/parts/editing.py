"""What typing into a cell, or resizing, does. Each puzzle that comes of it is then checked as a file's would be."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar, Generic

from typing_extensions import TypeVar

from strands_gui.core.grid import UNKNOWN, Cell, tiles_of, with_tile
from strands_gui.core.picture import Edge
from strands_gui.games.display import NO_TILE, Entry
from strands_gui.games.fields import tile_of
from strands_gui.games.lines import padded
from strands_gui.games.types import HasRows, Move, Puzzle, Solution


class Editing(ABC, Generic[Puzzle, Solution]):
    typed_marks: ClassVar[str] = "."  # what may be typed into a cell besides letters and digits

    @abstractmethod
    def blank(self) -> Puzzle: ...

    @abstractmethod
    def lacks(self, puzzle: Puzzle) -> str | None:
        """What the player has yet to enter before solving is worth while."""

    @abstractmethod
    def with_tile(self, puzzle: Puzzle, solution: Solution | None, cell: Cell, text: str) -> Puzzle: ...

    def next_cell(self, tiles: Mapping[Cell, str], typed: Cell | None) -> Cell | None:
        """Where typing goes on after a cell, or begins. `tiles` are as they were before that cell was typed."""
        cells = list(tiles)
        later = cells if typed is None else cells[cells.index(typed) + 1 :]
        return next((cell for cell in later if tiles[cell] != NO_TILE), typed)

    def joins(self, puzzle: Puzzle, letters: str) -> bool:
        """Whether two letters, typed one after the other, make one tile."""
        return False

    def resized(self, puzzle: Puzzle, height: int, width: int) -> Puzzle:
        """A board of another size, with the letters that still fit. A game with no board ignores it."""
        return puzzle

    def toggle(self, puzzle: Puzzle, cell: Cell) -> Move[Puzzle] | None:
        """What a second click on a cell, or Space, does."""
        return None

    def cell_moves(self, puzzle: Puzzle, cell: Cell) -> list[Move[Puzzle]]:
        move = self.toggle(puzzle, cell)
        return [move] if move else []

    def word_moves(self, puzzle: Puzzle, entry: Entry) -> list[Move[Puzzle]]:
        return []


GridPuzzle = TypeVar("GridPuzzle", bound=HasRows, default=HasRows)


class GridEditing(Editing[GridPuzzle, Solution]):
    """For a puzzle that has `rows`. A game that ties more to its cells moves or drops that too."""

    usual_sizes: ClassVar[tuple[tuple[int, int], ...]]  # a new board has the first
    allows_unknown: ClassVar[bool] = True
    typed_marks = f".{UNKNOWN}"

    def with_tile(self, puzzle: GridPuzzle, solution: Solution | None, cell: Cell, text: str) -> GridPuzzle:
        return replace(puzzle, rows=with_tile(puzzle.rows, cell, tile_of(text, True, self.allows_unknown)))

    def with_line(self, puzzle: GridPuzzle, edge: Edge) -> GridPuzzle:
        """With a row or column of unknown letters at that edge."""
        return replace(puzzle, rows=padded(puzzle.rows, edge, UNKNOWN))

    def resized(self, puzzle: GridPuzzle, height: int, width: int) -> GridPuzzle:
        tiles = tiles_of(puzzle.rows)
        return replace(puzzle, rows=tuple(tuple(tiles.get((r, c), "") for c in range(width)) for r in range(height)))
