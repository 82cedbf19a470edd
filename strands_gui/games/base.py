"""What the rest of the app may ask of a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, TypeVar

from strands_gui.core.grid import Cell, Trail, blank_rows, tiles_of, touching, with_tile
from strands_gui.core.job import Job, Options
from strands_gui.core.spot import Spot
from strands_gui.games.display import Display, Entry, View
from strands_gui.games.rows import format_rows, parse_tile

Puzzle = TypeVar("Puzzle")
Solution = TypeVar("Solution")
Json = dict[str, Any]
Suspects = Mapping[Cell, tuple[str, ...]]


@dataclass(frozen=True)
class Move:
    """An edit that a game offers, named for a menu and for Undo."""

    name: str
    puzzle: Any


@dataclass(frozen=True)
class Traced:
    """What comes of dragging over cells."""

    message: str
    word: str = ""  # to select in the list
    move: Move | None = None


class Game(ABC, Generic[Puzzle, Solution]):
    """Rules, formats and presentation. A game holds no state, and imports its solver only when asked to solve."""

    name: ClassVar[str]
    title: ClassVar[str]
    example: ClassVar[str]  # a puzzle as `parse` takes it
    typing_help: ClassVar[str]
    telling_keys: ClassVar[tuple[str, ...]] = ()  # in a JSON puzzle that does not name its game
    time_limit: ClassVar[float] = 10.0
    boxed_tiles: ClassVar[bool] = True

    @abstractmethod
    def blank(self) -> Puzzle: ...

    @abstractmethod
    def parse(self, text: str) -> Puzzle: ...

    @abstractmethod
    def to_text(self, puzzle: Puzzle) -> str:
        """The letters, as `parse` takes them."""

    @abstractmethod
    def from_json(self, data: Json) -> Puzzle: ...

    @abstractmethod
    def to_json(self, puzzle: Puzzle) -> Json: ...

    @abstractmethod
    def solution_json(self, solution: Solution) -> Json: ...

    @abstractmethod
    def warm_up(self, options: Options) -> None:
        """Load the word lists and kernels that solving with these options needs, so that no time limit pays for it."""

    @abstractmethod
    def solve(self, puzzle: Puzzle, options: Options, job: Job) -> Solution: ...

    @abstractmethod
    def display(self, puzzle: Puzzle, solution: Solution | None, view: View) -> Display:
        """What to show. With `view.hints_only`, nothing in it gives away more than the hints taken."""

    def with_first_hints(self, puzzle: Puzzle, solution: Solution | None, count: int) -> Display:
        shown = self.display(puzzle, solution, view := View(hints_only=True))
        while shown.next_hint and len(view.hints) < count:
            shown = self.display(puzzle, solution, view := replace(view, hints=(*view.hints, shown.next_hint)))
        return shown

    @abstractmethod
    def with_tile(self, puzzle: Puzzle, solution: Solution | None, cell: Cell, text: str) -> Puzzle: ...

    def resized(self, puzzle: Puzzle, height: int, width: int) -> Puzzle:
        """A board of another size, with the letters that still fit. A game with no board ignores it."""
        return puzzle

    @abstractmethod
    def trace(self, puzzle: Puzzle, solution: Solution | None, cells: Trail, options: Options) -> Traced: ...

    def lacks(self, puzzle: Puzzle) -> str | None:
        """What the player has yet to enter before solving is worth while."""
        return None

    def has_spoilers(self, puzzle: Puzzle) -> bool:
        return True

    def proofread(
        self, puzzle: Puzzle, solution: Solution, suspects: Suspects, options: Options, job: Job
    ) -> tuple[Cell, str] | None:
        """The runner-up letter that makes a far better answer, if there is one."""
        return None

    def toggle(self, puzzle: Puzzle, cell: Cell) -> Move | None:
        """What a second click on a cell, or Space, does."""
        return None

    def cell_moves(self, puzzle: Puzzle, cell: Cell) -> list[Move]:
        move = self.toggle(puzzle, cell)
        return [move] if move else []

    def word_moves(self, puzzle: Puzzle, entry: Entry) -> list[Move]:
        return []

    def can_follow(self, last: Cell, cell: Cell) -> bool:
        """Whether a traced word may go from one cell to the other."""
        return touching(last, cell)

    def layout(self, tiles: Mapping[Cell, str]) -> dict[Cell, Spot]:
        """Where the cells go on a board that we draw, one unit apart."""
        return {(r, c): Spot.upright(c, r, 1) for r, c in tiles}


class GridGame(Game[Puzzle, Solution]):
    """A game whose puzzle has `rows`."""

    usual_size: ClassVar[tuple[int, int]]
    single_letters: ClassVar[bool] = True

    def blank(self) -> Puzzle:
        return self.from_json({"rows": [list(row) for row in blank_rows(*self.usual_size)]})

    def to_text(self, puzzle: Any) -> str:
        return format_rows(puzzle.rows)

    def with_tile(self, puzzle: Any, solution: Solution | None, cell: Cell, text: str) -> Puzzle:
        return replace(puzzle, rows=with_tile(puzzle.rows, cell, parse_tile(text, self.single_letters)))

    def resized(self, puzzle: Any, height: int, width: int) -> Puzzle:
        tiles = tiles_of(puzzle.rows)
        rows = [[tiles.get((r, c), "") for c in range(width)] for r in range(height)]
        return self.from_json(self.to_json(puzzle) | {"rows": rows, "found": None, "hinted": None, "locked": None})
