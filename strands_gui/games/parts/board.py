"""How a game's board looks: where its cells lie, and how a word is drawn on them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Generic

from strands_gui.core.grid import Cell, Trail
from strands_gui.core.overlay import Overlay, Ribbon
from strands_gui.core.spot import Spot
from strands_gui.games.display import Display, place
from strands_gui.games.handout import Handout
from strands_gui.games.types import Puzzle


class Board(ABC, Generic[Puzzle]):
    boxed_tiles: ClassVar[bool] = True
    printed_capital: ClassVar[tuple[float, float]] = (0.33, 0.42)  # a letter's height in cells; and in large print
    task: ClassVar[str] = ""  # a sentence or two on what to do

    @abstractmethod
    def bare(self, puzzle: Puzzle) -> Display:
        """The tiles, the title and what else the board has before anything is solved or played."""

    def layout(self, tiles: Mapping[Cell, str]) -> dict[Cell, Spot]:
        """Where the cells go on a board that we draw, one unit apart."""
        return {(r, c): Spot.upright(c, r, 1) for r, c in tiles}

    def path(self, cells: Trail, colour: int, number: int | None = None) -> Overlay:
        return (Ribbon(cells, colour, number),)

    def place(self, cell: Cell) -> str:
        return place(cell)

    def handout(self, puzzle: Puzzle, shown: Display) -> Handout:
        """The puzzle for someone else to solve. It has none of the player's progress, and no more than is shown."""
        bare = self.bare(puzzle)
        return Handout(bare.tiles, bare.title, self.task)
