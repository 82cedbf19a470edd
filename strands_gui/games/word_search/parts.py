"""How a word search is drawn, edited, doubted and remembered."""

from collections.abc import Iterable
from dataclasses import replace

from strands_gui.core.grid import Trail, blank_rows, spell, tiles_of, with_tile
from strands_gui.core.languages import Language, off_tiles
from strands_gui.core.overlay import Capsule, Overlay, Ring
from strands_gui.games.display import Display, Entry, place
from strands_gui.games.handout import Handout, blanks_for
from strands_gui.games.parts.board import Board
from strands_gui.games.parts.doubts import Doubts, share_known
from strands_gui.games.parts.editing import GridEditing
from strands_gui.games.parts.memory import Memory
from strands_gui.games.parts.page import Moves, PageRules
from strands_gui.games.rows import format_rows
from strands_gui.games.types import Move
from strands_gui.games.word_search.puzzle import MAX_TARGETS, WAYS, SearchPuzzle, SearchSolution
from strands_gui.games.word_search.text import doubts

_NAMED_IN_A_TITLE = 2


class SearchBoard(Board[SearchPuzzle]):
    boxed_tiles = False
    printed_capital = (0.44, 0.58)

    def bare(self, puzzle: SearchPuzzle) -> Display:
        return Display(tiles_of(puzzle.rows), puzzle.clue)

    def path(self, cells: Trail, colour: int, number: int | None = None) -> Overlay:
        return (Capsule(cells, colour, number) if len(cells) > 1 else Ring(cells[0], colour),)

    def handout(self, puzzle: SearchPuzzle, shown: Display) -> Handout:
        found = tuple(sorted(entry.text for entry in shown.entries if entry.word))
        task, blanks = f"Find the words in straight lines, {WAYS[puzzle.directions].told}.", blanks_for(puzzle.message)
        task += "\nThe first unused letters then spell a message." * bool(blanks)
        letters = {cell: tile for cell, tile in tiles_of(puzzle.rows).items() if tile}
        return Handout(letters, puzzle.clue, task, puzzle.targets or found, blanks)


class SearchPage(PageRules[SearchPuzzle, SearchSolution]):
    moves = Moves.STRAIGHT

    def hidden_text(self, puzzle: SearchPuzzle, solution: SearchSolution) -> str:
        return puzzle.message_in(solution.unused)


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
    def fit(self, puzzle: SearchPuzzle, language: Language) -> float | None:
        from strands_gui.games.word_search.planted import fit_of_grid

        return share_known(puzzle.targets, language) if puzzle.targets else fit_of_grid(puzzle.rows, language)

    def about_text(self, text: str, puzzle: SearchPuzzle) -> tuple[str, ...]:
        return tuple(doubts(text, puzzle.rows))


class SearchMemory(Memory[SearchPuzzle]):
    def known_as(self, puzzle: SearchPuzzle) -> str:
        """The grid alone, as a list is read a little differently each time, and is often mended."""
        return format_rows(puzzle.rows).replace("/", "\n")

    def title(self, puzzle: SearchPuzzle) -> str:
        if puzzle.clue:
            return puzzle.clue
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
        targets = {later.language.word(target): target for target in later.targets + earlier.targets}
        clue, message = later.clue or earlier.clue, later.message or earlier.message
        return replace(later, targets=tuple(targets.values())[:MAX_TARGETS], clue=clue, message=message)


def _with_target(puzzle: SearchPuzzle, old: str, *new: str) -> SearchPuzzle:
    targets = (each for target in puzzle.targets for each in (new if target == old else (target,)))
    return replace(puzzle, targets=tuple(dict.fromkeys(targets)))


def _repairs(puzzle: SearchPuzzle, word: str, cells: Trail) -> Iterable[Move[SearchPuzzle]]:
    """Where a word and its line differ, either may be put right."""
    spelt = puzzle.language.tiles(spell(puzzle.rows, cells))
    if off_tiles(spelt) == word:
        return
    for cell, has, wants in zip(cells, spelt, word, strict=False):
        if has != wants:
            yield Move(f"Put {wants} at {place(cell)}", replace(puzzle, rows=with_tile(puzzle.rows, cell, wants)))
    if spelt.isalpha():
        yield Move(f"List {spelt} instead", _with_target(puzzle, puzzle.as_listed(word), spelt))
