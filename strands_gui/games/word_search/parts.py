"""How a word search is drawn, edited, doubted and remembered."""

from collections.abc import Iterable
from dataclasses import replace

from strands_gui.core.grid import Trail, blank_rows, spell, tiles_of, with_tile
from strands_gui.core.overlay import Capsule, Overlay, Ring
from strands_gui.games.display import Display, Entry, place
from strands_gui.games.handout import Handout
from strands_gui.games.parts.board import Board
from strands_gui.games.parts.doubts import Doubts
from strands_gui.games.parts.editing import GridEditing
from strands_gui.games.parts.memory import Memory
from strands_gui.games.rows import format_rows
from strands_gui.games.types import Move
from strands_gui.games.word_search.puzzle import MAX_TARGETS, SearchPuzzle, SearchSolution, squeezed
from strands_gui.games.word_search.text import doubts

_NAMED_IN_A_TITLE = 2


class SearchBoard(Board[SearchPuzzle]):
    boxed_tiles = False
    task = "Find the words in straight lines, in any direction."

    def bare(self, puzzle: SearchPuzzle) -> Display:
        return Display(tiles_of(puzzle.rows))

    def path(self, cells: Trail, colour: int, number: int | None = None) -> Overlay:
        return (Capsule(cells, colour, number) if len(cells) > 1 else Ring(cells[0], colour),)

    def handout(self, puzzle: SearchPuzzle, shown: Display) -> Handout:
        found = tuple(sorted(entry.word for entry in shown.entries if entry.word))
        return replace(super().handout(puzzle, shown), listed=puzzle.targets or found)


class SearchEditing(GridEditing[SearchPuzzle, SearchSolution]):
    usual_sizes = ((12, 12),)

    def blank(self) -> SearchPuzzle:
        return SearchPuzzle(blank_rows(*self.usual_sizes[0]))

    def lacks(self, puzzle: SearchPuzzle) -> str | None:
        return None if any(map(any, puzzle.rows)) else "Type the letters."

    def word_moves(self, puzzle: SearchPuzzle, entry: Entry) -> list[Move[SearchPuzzle]]:
        listed, moves = puzzle.as_listed(entry.word), list(_repairs(puzzle, entry.word, entry.cells))
        if listed in puzzle.targets:
            moves.append(Move(f"Take {listed} off the list", _with_target(puzzle, listed)))
        return moves


class SearchDoubts(Doubts[SearchPuzzle, SearchSolution]):
    def about_text(self, text: str, puzzle: SearchPuzzle) -> tuple[str, ...]:
        return tuple(doubts(text, puzzle.rows))


class SearchMemory(Memory[SearchPuzzle]):
    def known_as(self, puzzle: SearchPuzzle) -> str:
        """The grid alone, as a list is read a little differently each time, and is often mended."""
        return format_rows(puzzle.rows).replace("/", "\n")

    def title(self, puzzle: SearchPuzzle) -> str:
        named, more = (
            ", ".join(puzzle.targets[:_NAMED_IN_A_TITLE]).capitalize(),
            len(puzzle.targets) - _NAMED_IN_A_TITLE,
        )
        return (
            f"{named} and {more} more"
            if more > 0
            else named or f"{len(puzzle.rows)}×{len(puzzle.rows[0])}, with no list"
        )

    def carried_over(self, earlier: SearchPuzzle, later: SearchPuzzle) -> SearchPuzzle:
        targets = {squeezed(target): target for target in later.targets + earlier.targets}
        return SearchPuzzle(later.rows, tuple(targets.values())[:MAX_TARGETS])


def _with_target(puzzle: SearchPuzzle, old: str, *new: str) -> SearchPuzzle:
    targets = (each for target in puzzle.targets for each in (new if target == old else (target,)))
    return replace(puzzle, targets=tuple(dict.fromkeys(targets)))


def _repairs(puzzle: SearchPuzzle, word: str, cells: Trail) -> Iterable[Move[SearchPuzzle]]:
    """Where a word and its line differ, either may be put right."""
    spelt = spell(puzzle.rows, cells)
    for cell, has, wants in zip(cells, spelt, word, strict=False):
        if has != wants:
            yield Move(f"Put {wants} at {place(cell)}", replace(puzzle, rows=with_tile(puzzle.rows, cell, wants)))
    if spelt != word and spelt.isalpha():
        yield Move(f"List {spelt} instead", _with_target(puzzle, puzzle.as_listed(word), spelt))
