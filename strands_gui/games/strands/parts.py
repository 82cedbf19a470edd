"""How a Strands board is drawn, edited, remembered and compiled for."""

from dataclasses import replace

from strands_gui.core.grid import Cell, blank_rows, tiles_of
from strands_gui.core.picture import Edge
from strands_gui.games.display import Display, counted
from strands_gui.games.handout import Handout
from strands_gui.games.lines import moved
from strands_gui.games.parts.board import Board
from strands_gui.games.parts.compiling import Compiling
from strands_gui.games.parts.editing import GridEditing
from strands_gui.games.parts.memory import Memory
from strands_gui.games.parts.page import PageRules
from strands_gui.games.rows import format_rows
from strands_gui.games.strands.play.cover import SHORTEST_WORD
from strands_gui.games.strands.puzzle import USUAL_SIZES, StrandsPuzzle, StrandsSolution
from strands_gui.games.types import Move

_USUAL_MOST = 9  # words


class StrandsBoard(Board[StrandsPuzzle]):
    boxed_tiles = False

    def bare(self, puzzle: StrandsPuzzle) -> Display:
        return Display(tiles_of(puzzle.rows), title=puzzle.clue or "")

    def handout(self, puzzle: StrandsPuzzle, shown: Display) -> Handout:
        """The number of words is the game's own where that is known, as the solver's could be wrong."""
        count = puzzle.word_count
        words = "the theme words" if count is None else f"{count} theme words"
        task = f"Find {words}, using every letter once.\nOne is the spangram, which touches two opposite sides."
        lines = ("spangram", *[""] * ((count or _USUAL_MOST) - 1))
        return replace(super().handout(puzzle, shown), task=task, lines=lines, title_label="Theme: ")


class StrandsPage(PageRules[StrandsPuzzle, StrandsSolution]):
    spends_cells, special = True, "the spangram"

    def shortest(self, puzzle: StrandsPuzzle) -> int:
        return SHORTEST_WORD


class StrandsEditing(GridEditing[StrandsPuzzle, StrandsSolution]):
    usual_sizes = USUAL_SIZES

    def blank(self) -> StrandsPuzzle:
        return StrandsPuzzle(blank_rows(*USUAL_SIZES[0]))

    def lacks(self, puzzle: StrandsPuzzle) -> str | None:
        empty = sum(not tile for row in puzzle.rows for tile in row)
        return f"Type the letters: {counted(empty, 'cell')} to go." if empty else None

    def with_tile(
        self, puzzle: StrandsPuzzle, solution: StrandsSolution | None, cell: Cell, text: str
    ) -> StrandsPuzzle:
        edited = super().with_tile(puzzle, solution, cell, text)
        return puzzle if edited == puzzle else replace(edited, secret=())

    def with_line(self, puzzle: StrandsPuzzle, edge: Edge) -> StrandsPuzzle:
        return replace(super().with_line(puzzle, edge), hinted=moved(puzzle.hinted, edge), secret=())

    def resized(self, puzzle: StrandsPuzzle, height: int, width: int) -> StrandsPuzzle:
        return replace(super().resized(puzzle, height, width), hinted=())

    def cell_moves(self, puzzle: StrandsPuzzle, cell: Cell) -> list[Move[StrandsPuzzle]]:
        return [Move("Clear the hint rings", replace(puzzle, hinted=()))] if cell in puzzle.hinted else []


class StrandsMemory(Memory[StrandsPuzzle]):
    def known_as(self, puzzle: StrandsPuzzle) -> str:
        return format_rows(puzzle.rows)

    def title(self, puzzle: StrandsPuzzle) -> str:
        return puzzle.clue or f"No theme, top row {' '.join(puzzle.rows[0])}"

    def unplayed(self, puzzle: StrandsPuzzle) -> StrandsPuzzle:
        return replace(puzzle, hinted=())

    def carried_over(self, earlier: StrandsPuzzle, later: StrandsPuzzle) -> StrandsPuzzle:
        clue, count = later.clue or earlier.clue, later.word_count or earlier.word_count
        hinted, secret = later.hinted or earlier.hinted, later.secret or earlier.secret
        return replace(later, clue=clue, word_count=count, hinted=hinted, secret=secret)


class StrandsCompiling(Compiling):
    def ahead(self) -> None:
        from strands_gui.games.strands.solver.rehearsal import rehearse_search

        rehearse_search()

    def the_rest(self) -> None:
        from strands_gui.games.strands.solver.rehearsal import rehearse_words

        rehearse_words()
