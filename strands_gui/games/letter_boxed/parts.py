"""How a box is drawn, edited and remembered."""

import math
from collections.abc import Mapping
from dataclasses import replace

from strands_gui.core.grid import UNKNOWN, Cell, Trail, tiles_of
from strands_gui.core.overlay import (
    PLAIN,
    Anchor,
    Line,
    Overlay,
    Plate,
    Ring,
)
from strands_gui.core.spot import Spot
from strands_gui.games.display import Display
from strands_gui.games.letter_boxed.puzzle import (
    CELLS,
    DOT_DISTANCE,
    INWARD,
    SIDE_LENGTH,
    SIDE_NAMES,
    BoxPuzzle,
    BoxSolution,
    sides_of,
)
from strands_gui.games.loose_letters import with_letter
from strands_gui.games.parts.board import Board
from strands_gui.games.parts.editing import Editing
from strands_gui.games.parts.memory import Memory

_STEP = 1.55  # between the letters of a side, in cells
_HALF_BOX = 2.25
_DOT = 0.11
_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
_CIRCLE = [(math.cos(n * math.pi / 8), math.sin(n * math.pi / 8)) for n in range(16)]


class BoxBoard(Board[BoxPuzzle]):
    boxed_tiles = False
    task = "Use every letter, never two in a row from one side.\nEach word starts with the end of the last."

    def bare(self, puzzle: BoxPuzzle) -> Display:
        return Display(
            {cell: letter.strip(UNKNOWN) for cell, letter in tiles_of(puzzle.sides).items()}, backdrop=_box()
        )

    def layout(self, tiles: Mapping[Cell, str]) -> dict[Cell, Spot]:
        def spot(side: int, place: int) -> Spot:
            x, y = (-inward * (_HALF_BOX + DOT_DISTANCE) or (place - 1) * _STEP for inward in INWARD[side])
            return Spot.upright(x, y, 1)

        return {cell: spot(*cell) for cell in CELLS}

    def path(self, cells: Trail, colour: int, number: int | None = None) -> Overlay:
        return (Line(tuple(map(_dot, cells)), colour, number) if len(cells) > 1 else Ring(cells[0], colour),)

    def place(self, cell: Cell) -> str:
        return f"letter {cell[1] + 1} of the {SIDE_NAMES[cell[0]]} side"


class BoxEditing(Editing[BoxPuzzle, BoxSolution]):
    def blank(self) -> BoxPuzzle:
        return BoxPuzzle((UNKNOWN * SIDE_LENGTH,) * len(SIDE_NAMES))

    def lacks(self, puzzle: BoxPuzzle) -> str | None:
        if UNKNOWN in puzzle.letters:
            return "Type the twelve letters, a side to a row."
        return (rule := puzzle.broken_chain()) and f"{rule} Correct the words played."

    def with_tile(self, puzzle: BoxPuzzle, solution: BoxSolution | None, cell: Cell, text: str) -> BoxPuzzle:
        return replace(puzzle, sides=sides_of(with_letter(puzzle.letters, CELLS.index(cell), text)))


class BoxMemory(Memory[BoxPuzzle]):
    def known_as(self, puzzle: BoxPuzzle) -> str:
        return "/".join(puzzle.sides)

    def title(self, puzzle: BoxPuzzle) -> str:
        return f"The box {' · '.join(puzzle.sides)}"


def _dot(cell: Cell) -> Anchor:
    across, down = INWARD[cell[0]]
    return cell, across * DOT_DISTANCE, down * DOT_DISTANCE


def _box() -> tuple[Plate, ...]:
    corners = tuple(((0, 1), x * _HALF_BOX, DOT_DISTANCE + _HALF_BOX + y * _HALF_BOX) for x, y in _CORNERS)
    dots = (tuple((cell, x + a * _DOT, y + b * _DOT) for a, b in _CIRCLE) for cell, x, y in map(_dot, CELLS))
    return Plate(corners, PLAIN, hollow=True), *(
        Plate(dot, PLAIN, hollow=ring) for dot in dots for ring in (False, True)
    )
