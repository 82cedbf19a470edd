"""How an Alphabear rack is drawn, edited, doubted and remembered."""

from collections.abc import Mapping
from dataclasses import replace

from strands_gui.core.grid import Cell, Trail
from strands_gui.core.overlay import WARNING, Label, Overlay, Ring
from strands_gui.core.text import as_printed, shortened
from strands_gui.games.alphabear.formats import tile_from
from strands_gui.games.alphabear.puzzle import (
    TILES_A_ROW,
    AlphabearPuzzle,
    AlphabearSolution,
    Tile,
    tile_cell,
    tile_index,
)
from strands_gui.games.alphabear.text import rack_and_titles
from strands_gui.games.display import Display
from strands_gui.games.handout import Handout
from strands_gui.games.parts.board import Board
from strands_gui.games.parts.doubts import Doubts
from strands_gui.games.parts.editing import Editing
from strands_gui.games.parts.memory import Memory
from strands_gui.games.types import Move

_FACES = ("#D9502E", "#DB8628", "#B3A118", "#63A634", "#2FA343")  # by countdown, from red to green as in the game


class AlphabearBoard(Board[AlphabearPuzzle]):
    task = "Make a word from any tiles. A tile turns to stone when its number runs out."

    def bare(self, puzzle: AlphabearPuzzle) -> Display:
        tiles = {tile_cell(n): tile.text for n, tile in enumerate(puzzle.tiles)}
        urgent = tuple(Ring(tile_cell(n), WARNING, dashed=True) for n, tile in enumerate(puzzle.tiles) if tile.must)
        return Display(tiles, backdrop=urgent)

    def handout(self, puzzle: AlphabearPuzzle, shown: Display) -> Handout:
        live = {tile_cell(n): tile.countdown or len(_FACES) for n, tile in enumerate(puzzle.tiles) if tile.letter}
        faces = {cell: _FACES[min(turns, len(_FACES)) - 1] for cell, turns in live.items()}
        task = "Use every tile, in a few words.\nEach word lowers the numbers by one. A tile is lost at 0."
        return replace(super().handout(puzzle, shown), task=task if puzzle.made else self.task, faces=faces)

    def path(self, cells: Trail, colour: int, number: int | None = None) -> Overlay:
        """The tiles, numbered in the order to tap them."""
        order = (Label(cell, str(n), colour, badge=True) for n, cell in enumerate(cells, 1))
        return *(Ring(cell, colour) for cell in cells), *order


class AlphabearEditing(Editing[AlphabearPuzzle, AlphabearSolution]):
    typed_marks = ".*"

    def blank(self) -> AlphabearPuzzle:
        return AlphabearPuzzle((Tile(""),) * (2 * TILES_A_ROW))

    def lacks(self, puzzle: AlphabearPuzzle) -> str | None:
        return None if sum(bool(tile.letter) for tile in puzzle.tiles) > 1 else "Type the tiles’ letters."

    def with_tile(
        self, puzzle: AlphabearPuzzle, solution: AlphabearSolution | None, cell: Cell, text: str
    ) -> AlphabearPuzzle:
        """A letter keeps the tile's countdown, and a number keeps its letter."""
        if tile_index(cell) == len(puzzle.tiles):
            puzzle = replace(puzzle, tiles=(*puzzle.tiles, Tile("")))
        old = puzzle.tiles[tile_index(cell)]
        letter = as_printed(text).strip().rstrip("0123456789")
        number = as_printed(text).strip()[len(letter) :]
        if number:
            return _with(puzzle, cell, tile_from({"letter": letter or old.letter, "countdown": number}))
        new = tile_from({"letter": letter})
        return _with(puzzle, cell, replace(old, letter=new.letter, stone=False) if new.letter else new)

    def next_cell(self, tiles: Mapping[Cell, str], typed: Cell | None) -> Cell | None:
        """New tiles fill the empty places and then join the end. Only a correction goes on to a live tile."""
        if typed is not None and tiles.get(typed):
            return super().next_cell(tiles, typed)
        empty = sorted(
            (cell for cell, tile in tiles.items() if not tile and cell != typed),
            key=lambda cell: cell < (typed or cell),
        )
        return next(iter(empty), None if typed else tile_cell(len(tiles)))

    def toggle(self, puzzle: AlphabearPuzzle, cell: Cell) -> Move[AlphabearPuzzle] | None:
        tile = puzzle.tiles[tile_index(cell)]
        name = f"Make {tile.letter} {'optional' if tile.must else 'must-use'}"
        return Move(name, _with(puzzle, cell, replace(tile, must=not tile.must))) if tile.letter else None


class AlphabearDoubts(Doubts[AlphabearPuzzle, AlphabearSolution]):
    def about_text(self, text: str, puzzle: AlphabearPuzzle) -> tuple[str, ...]:
        return tuple(f"“{shortened(line)}” was taken for a title, not tiles." for line in rack_and_titles(text)[1])


class AlphabearMemory(Memory[AlphabearPuzzle]):
    def known_as(self, puzzle: AlphabearPuzzle) -> str:
        return puzzle.text

    def title(self, puzzle: AlphabearPuzzle) -> str:
        letters = sorted(tile.letter for tile in puzzle.tiles if tile.letter)
        return f"The rack {' '.join(letters)}" if letters else "An empty rack"


def _with(puzzle: AlphabearPuzzle, cell: Cell, tile: Tile) -> AlphabearPuzzle:
    return replace(puzzle, tiles=tuple(tile if n == tile_index(cell) else old for n, old in enumerate(puzzle.tiles)))
