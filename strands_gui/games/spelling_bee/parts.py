"""How a hive is drawn, edited and remembered."""

import math
from collections.abc import Mapping
from dataclasses import replace

from strands_gui.core.grid import UNKNOWN, Cell, Trail
from strands_gui.core.overlay import (
    GOLD,
    PLAIN,
    Label,
    Overlay,
    Plate,
    Ring,
)
from strands_gui.core.spot import Spot
from strands_gui.games.display import Display
from strands_gui.games.loose_letters import with_letter
from strands_gui.games.parts.board import Board
from strands_gui.games.parts.editing import Editing
from strands_gui.games.parts.memory import Memory
from strands_gui.games.parts.page import Moves, PageRules
from strands_gui.games.spelling_bee.puzzle import (
    CELLS,
    CENTRE,
    HIVE_SIZE,
    PITCH,
    SHORTEST_WORD,
    BeePuzzle,
    BeeSolution,
)
from strands_gui.games.spelling_bee.totals import NO_TOTALS, Totals
from strands_gui.games.types import Move

_CORNERS = [(0.54 * PITCH * math.cos(n * math.pi / 3), 0.54 * PITCH * math.sin(n * math.pi / 3)) for n in range(6)]


class BeeBoard(Board[BeePuzzle]):
    boxed_tiles = False
    task = "Make words of four letters or more.\nEach has the centre letter, and any may repeat."

    def bare(self, puzzle: BeePuzzle) -> Display:
        tiles = {cell: letter.strip(UNKNOWN) for cell, letter in zip(CELLS, puzzle.letters, strict=True)}
        return Display(tiles, backdrop=tuple(map(_hexagon, CELLS)), rows_apart=(CENTRE[0],))

    def layout(self, tiles: Mapping[Cell, str]) -> dict[Cell, Spot]:
        angles = {cell: math.pi / 3 * cell[1] for cell in CELLS[1:]}
        ring = {cell: Spot.upright(PITCH * math.sin(a), -PITCH * math.cos(a), 1) for cell, a in angles.items()}
        return {CENTRE: Spot.upright(0, 0, 1), **ring}

    def path(self, cells: Trail, colour: int, number: int | None = None) -> Overlay:
        """Its letters are ringed and its first is marked. Lines between them would hide the centre."""
        return *(Ring(cell, colour) for cell in dict.fromkeys(cells)), Label(cells[0], "1", colour, badge=True)

    def place(self, cell: Cell) -> str:
        return "the centre letter" if cell == CENTRE else f"letter {cell[1] + 1} of the ring"


class BeePage(PageRules[BeePuzzle, BeeSolution]):
    moves, special = Moves.ANY, "a pangram"

    def shortest(self, puzzle: BeePuzzle) -> int:
        return SHORTEST_WORD

    def must(self, puzzle: BeePuzzle) -> str:
        return puzzle.language.word(puzzle.centre)


class BeeEditing(Editing[BeePuzzle, BeeSolution]):
    def blank(self) -> BeePuzzle:
        return BeePuzzle(UNKNOWN * HIVE_SIZE)

    def lacks(self, puzzle: BeePuzzle) -> str | None:
        return "Type the seven letters, the centre first." if UNKNOWN in puzzle.letters else None

    def with_tile(self, puzzle: BeePuzzle, solution: BeeSolution | None, cell: Cell, text: str) -> BeePuzzle:
        return replace(puzzle, letters=with_letter(puzzle.letters, CELLS.index(cell), text))

    def cell_moves(self, puzzle: BeePuzzle, cell: Cell) -> list[Move[BeePuzzle]]:
        letters, index = list(puzzle.letters), CELLS.index(cell)
        letters[0], letters[index] = letters[index], letters[0]
        return [] if cell == CENTRE else [Move("Make this the centre", replace(puzzle, letters="".join(letters)))]


class BeeMemory(Memory[BeePuzzle]):
    def known_as(self, puzzle: BeePuzzle) -> str:
        """The game shuffles the ring."""
        return puzzle.centre + "".join(sorted(puzzle.letters[1:]))

    def title(self, puzzle: BeePuzzle) -> str:
        return f"{puzzle.centre} in the centre of {' '.join(sorted(puzzle.letters[1:]))}"

    def unplayed(self, puzzle: BeePuzzle) -> BeePuzzle:
        return replace(puzzle, totals=NO_TOTALS)

    def carried_over(self, earlier: BeePuzzle, later: BeePuzzle) -> BeePuzzle:
        """Points and the Genius score say the same thing, so a new one of either replaces both."""
        old = earlier.totals._replace(points=None, genius=None) if later.totals.possible_points else earlier.totals
        return replace(later, totals=Totals(*(new or kept for new, kept in zip(later.totals, old, strict=True))))


def _hexagon(cell: Cell) -> Plate:
    return Plate(tuple((cell, *corner) for corner in _CORNERS), GOLD if cell == CENTRE else PLAIN, (cell,))
