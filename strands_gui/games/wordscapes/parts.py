"""How a Wordscapes level is drawn, edited, doubted and remembered."""

import math
from collections.abc import Mapping
from dataclasses import replace

from strands_gui.core.grid import UNKNOWN, Cell, Trail, tiles_of
from strands_gui.core.languages import Language
from strands_gui.core.overlay import (
    Overlay,
    Ribbon,
    Ring,
)
from strands_gui.core.spot import Spot
from strands_gui.games import fields
from strands_gui.games.display import NO_TILE, Display, place
from strands_gui.games.handout import Handout
from strands_gui.games.parts.board import Board
from strands_gui.games.parts.doubts import Doubts
from strands_gui.games.parts.editing import Editing
from strands_gui.games.parts.memory import Memory
from strands_gui.games.types import Move
from strands_gui.games.wordscapes.puzzle import (
    GAP,
    SQUARE,
    WHEEL_ROW,
    WordscapesPuzzle,
    WordscapesSolution,
    emptied,
)
from strands_gui.games.wordscapes.text import typed_level


class WordscapesBoard(Board[WordscapesPuzzle]):
    def bare(self, puzzle: WordscapesPuzzle) -> Display:
        tiles = {(WHEEL_ROW, n): letter if letter.isalpha() else "" for n, letter in enumerate(puzzle.letters)}
        tiles |= {cell: {SQUARE: "", GAP: NO_TILE}.get(mark, mark) for cell, mark in tiles_of(puzzle.layout).items()}
        return Display(tiles, rows_apart=(WHEEL_ROW,))

    def layout(self, tiles: Mapping[Cell, str]) -> dict[Cell, Spot]:
        spots = super().layout({cell: tile for cell, tile in tiles.items() if cell[0] != WHEEL_ROW})
        wheel = [cell for cell in tiles if cell[0] == WHEEL_ROW]
        radius = max(1.2, len(wheel) / 4)
        x = max((c for _, c in spots), default=0) / 2
        y = max((r for r, _ in spots), default=0) + 1.7 + radius
        for cell in wheel:
            angle = math.tau * cell[1] / len(wheel)
            spots[cell] = Spot.upright(x + radius * math.sin(angle), y - radius * math.cos(angle), 1.15)
        return spots

    def path(self, cells: Trail, colour: int, number: int | None = None) -> Overlay:
        """The swipe on the wheel, and a ring on each square."""
        wheel = tuple(cell for cell in cells if cell[0] == WHEEL_ROW)
        return Ribbon(wheel, colour, number), *(Ring(cell, colour) for cell in cells if cell not in wheel)

    def place(self, cell: Cell) -> str:
        return f"letter {cell[1] + 1} of the wheel" if cell[0] == WHEEL_ROW else place(cell)

    def handout(self, puzzle: WordscapesPuzzle, shown: Display) -> Handout:
        layout = emptied(puzzle.layout)
        task = "Make words from the wheel’s letters" + (", to fill the crossword." if layout else ".")
        return replace(super().handout(replace(puzzle, layout=layout), shown), task=task)


class WordscapesEditing(Editing[WordscapesPuzzle, WordscapesSolution]):
    typed_marks = GAP + SQUARE

    def blank(self) -> WordscapesPuzzle:
        return WordscapesPuzzle(UNKNOWN * 6)

    def lacks(self, puzzle: WordscapesPuzzle) -> str | None:
        return "Type the wheel’s letters." if UNKNOWN in puzzle.letters else None

    def with_tile(
        self, puzzle: WordscapesPuzzle, solution: WordscapesSolution | None, cell: Cell, text: str
    ) -> WordscapesPuzzle:
        letter = fields.tile_of(text.replace(SQUARE, ""), single_letter=True)
        if cell[0] == WHEEL_ROW:
            return replace(puzzle, letters=_spliced(puzzle.letters, cell[1], letter or UNKNOWN))
        return _with_square(puzzle, cell, GAP if text == GAP else letter or SQUARE)

    def toggle(self, puzzle: WordscapesPuzzle, cell: Cell) -> Move[WordscapesPuzzle] | None:
        if cell[0] == WHEEL_ROW:
            return None
        if puzzle.layout[cell[0]][cell[1]] == GAP:
            return Move("Add a square", _with_square(puzzle, cell, SQUARE))
        return Move("Remove the square", _with_square(puzzle, cell, GAP))

    def resized(self, puzzle: WordscapesPuzzle, height: int, width: int) -> WordscapesPuzzle:
        if not puzzle.layout:
            height, width = max(height, 1), max(width, 1)
        rows = (*puzzle.layout, *[""] * height)[: height if width else 0]
        return replace(puzzle, layout=tuple(row.ljust(width, GAP)[:width] for row in rows))


class WordscapesDoubts(Doubts[WordscapesPuzzle, WordscapesSolution]):
    def fit(self, puzzle: WordscapesPuzzle, language: Language) -> float | None:
        from strands_gui.games.wordscapes.solver import share_filled

        return share_filled(puzzle, language) if puzzle.layout else None

    def about_text(self, text: str, puzzle: WordscapesPuzzle) -> tuple[str, ...]:
        return typed_level(text).doubts


class WordscapesMemory(Memory[WordscapesPuzzle]):
    def known_as(self, puzzle: WordscapesPuzzle) -> str:
        """The game shuffles the wheel and fills the squares."""
        return "\n".join(("".join(sorted(puzzle.letters)), *emptied(puzzle.layout)))

    def title(self, puzzle: WordscapesPuzzle) -> str:
        """In the alphabet's order, as a wheel may spell its longest word."""
        return f"The wheel {' '.join(sorted(puzzle.letters))}"

    def letters(self, puzzle: WordscapesPuzzle, tiles: Mapping[Cell, str]) -> dict[Cell, str]:
        return {cell: tile for cell, tile in tiles.items() if cell[0] == WHEEL_ROW}

    def unplayed(self, puzzle: WordscapesPuzzle) -> WordscapesPuzzle:
        return replace(puzzle, layout=emptied(puzzle.layout))

    def carried_over(self, earlier: WordscapesPuzzle, later: WordscapesPuzzle) -> WordscapesPuzzle:
        is_bare = later.layout == emptied(earlier.layout)
        return replace(later, layout=earlier.layout if is_bare else later.layout, secret=later.secret or earlier.secret)


def _spliced(text: str, index: int, character: str) -> str:
    return text[:index] + character + text[index + 1 :]


def _with_square(puzzle: WordscapesPuzzle, cell: Cell, mark: str) -> WordscapesPuzzle:
    layout = tuple(_spliced(row, cell[1], mark) if r == cell[0] else row for r, row in enumerate(puzzle.layout))
    return replace(puzzle, layout=layout)
