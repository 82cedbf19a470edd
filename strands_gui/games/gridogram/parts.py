"""How a Gridogram is drawn, edited, doubted and remembered."""

from collections.abc import Mapping
from dataclasses import replace

from strands_gui.core.errors import InputError
from strands_gui.core.grid import Cell, tiles_of
from strands_gui.core.languages import Language
from strands_gui.core.text import printed_word
from strands_gui.games.display import Display, Entry, counted
from strands_gui.games.gridogram.modes import cleared
from strands_gui.games.gridogram.puzzle import BY_HAND, CRACK, MAKE, PLAY, USUAL_SIZE, GridogramPuzzle, Solution
from strands_gui.games.gridogram.quote import as_written
from strands_gui.games.gridogram.text import doubts
from strands_gui.games.handout import BLANK, Handout, blanks_for
from strands_gui.games.parts.board import Board
from strands_gui.games.parts.doubts import Doubts, share_known
from strands_gui.games.parts.editing import GridEditing
from strands_gui.games.parts.memory import Memory
from strands_gui.games.parts.page import PageRules
from strands_gui.games.rows import format_rows
from strands_gui.games.types import Move


def text_of(puzzle: GridogramPuzzle) -> str:
    if puzzle.activity == CRACK or puzzle.sealed:
        return " ".join((format_rows(puzzle.rows), *map(str, puzzle.lengths)))
    return puzzle.quote


class GridogramBoard(Board[GridogramPuzzle]):
    task = "Trace each word of the quote through touching letters.\nWords may share a letter, but none uses one twice."

    def bare(self, puzzle: GridogramPuzzle) -> Display:
        return Display(tiles_of(puzzle.rows))

    def handout(self, puzzle: GridogramPuzzle, shown: Display) -> Handout:
        blanks = blanks_for(puzzle.quote) or tuple(BLANK * length for length in puzzle.lengths)
        return Handout(shown.tiles, task=self.task, blanks=blanks)


class GridogramPage(PageRules[GridogramPuzzle, Solution]):
    def hidden_text(self, puzzle: GridogramPuzzle, solution: Solution) -> str:
        return puzzle.quote


class GridogramEditing(GridEditing[GridogramPuzzle, Solution]):
    usual_sizes = (USUAL_SIZE,)
    allows_unknown = False
    typed_marks = "."

    def blank(self) -> GridogramPuzzle:
        return GridogramPuzzle()

    def lacks(self, puzzle: GridogramPuzzle) -> str | None:
        if puzzle.activity != CRACK:
            return None if puzzle.quote else "Give a quote to hide."
        if not any(map(any, puzzle.rows)):
            return "Give the grid’s letters."
        return None if puzzle.lengths else "Give the lengths of the hidden words."

    def with_tile(self, puzzle: GridogramPuzzle, solution: Solution | None, cell: Cell, text: str) -> GridogramPuzzle:
        """Typing into a grid that was made for the player fixes that letter, and the rest is made again."""
        if puzzle.mode == PLAY:
            raise InputError("The grid is fixed while it is played. Choose another mode to change it.")
        if not puzzle.rows:
            puzzle = cleared(puzzle, solution)
        return super().with_tile(replace(puzzle, mode=puzzle.activity), solution, cell, text)

    def word_moves(self, puzzle: GridogramPuzzle, entry: Entry) -> list[Move[GridogramPuzzle]]:
        if puzzle.activity != CRACK or entry.number is None:
            return []
        pins, blank = list(puzzle.pinned or [""] * len(puzzle.lengths)), entry.number - 1
        pins[blank] = "" if pins[blank] == entry.word else entry.word
        name = f"Pin {entry.word} to blank {entry.number}" if pins[blank] else f"Unpin {entry.word}"
        return [Move(name, replace(puzzle, pinned=tuple(pins) if any(pins) else ()))]


class GridogramDoubts(Doubts[GridogramPuzzle, Solution]):
    def fit(self, puzzle: GridogramPuzzle, language: Language) -> float | None:
        return share_known([puzzle.quote], language)

    def about_text(self, text: str, puzzle: GridogramPuzzle) -> tuple[str, ...]:
        return doubts(text, puzzle.rows)


class GridogramMemory(Memory[GridogramPuzzle]):
    def known_as(self, puzzle: GridogramPuzzle) -> str:
        """A quote has many grids, and making one anew must not replace the one that is being played."""
        text = text_of(puzzle)
        return text if puzzle.activity == CRACK else f"{text}\n{puzzle.activity} {format_rows(puzzle.rows)}"

    def letters(self, puzzle: GridogramPuzzle, tiles: Mapping[Cell, str]) -> Mapping[Cell, str]:
        if puzzle.activity == CRACK:
            return tiles
        return {(0, place): letter for place, letter in enumerate(printed_word(puzzle.quote))}

    def title(self, puzzle: GridogramPuzzle) -> str:
        if puzzle.activity in (MAKE, BY_HAND):
            return puzzle.quote
        count = len(puzzle.lengths) if puzzle.activity == CRACK else len(as_written(puzzle.quote))
        return f"A hidden quote of {counted(count, 'word')}"

    def unplayed(self, puzzle: GridogramPuzzle) -> GridogramPuzzle:
        return replace(puzzle, pinned=())

    def carried_over(self, earlier: GridogramPuzzle, later: GridogramPuzzle) -> GridogramPuzzle:
        return replace(later, pinned=later.pinned or earlier.pinned) if later.lengths == earlier.lengths else later
