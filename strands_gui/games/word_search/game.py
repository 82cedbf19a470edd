"""A word search as the app sees it: formats, edits and the way to the solver."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from strands_gui.core.errors import InputError
from strands_gui.core.forms import checked
from strands_gui.core.grid import UNKNOWN, Cell, Trail, spell, with_tile
from strands_gui.core.job import Job, Options
from strands_gui.core.text import shortened
from strands_gui.games import fields
from strands_gui.games.base import GridGame, Json, Move, Traced
from strands_gui.games.display import Display, Entry, View, place
from strands_gui.games.flags import LOCK, Flag
from strands_gui.games.handout import Handout
from strands_gui.games.rows import format_rows, parse_rows
from strands_gui.games.word_lists import entry_of, typed_entries
from strands_gui.games.word_search.display import LONGEST, display
from strands_gui.games.word_search.puzzle import (
    MAX_SIDE,
    MAX_TARGETS,
    SHORTEST_TARGET,
    SearchPuzzle,
    SearchSolution,
    squeezed,
    straight_line,
)
from strands_gui.games.word_search.text import doubts, grid_and_list, has_a_list, targets_in


class _Form(Struct):
    rows: fields.TypedRows
    targets: Annotated[str | tuple[str, ...], Meta(description="a list of words")] = ()
    phrases: fields.Words = ()  # the targets that have spaces, with them
    locked: fields.Words = ()


class WordSearch(GridGame[SearchPuzzle, SearchSolution]):
    name = "word-search"
    title = "Word search"
    example = (
        "BWELLDS\nOANEYOE\nRUDFFOA\nUUNGODL\nMTHEEXI\nERESTRO\nLOTTERN\nWords: badger, otter, sea lion, lemur, fox"
    )
    typing_help = "The rows, each on a line. Below them you may add “Words:” and the list."
    telling_keys = ("targets",)
    flags = (Flag("--target", "targets", "a word of the list; may be repeated", "WORD", repeated=True), LOCK)
    typed_marks = "." + UNKNOWN
    usual_sizes = ((12, 12),)
    allows_unknown = True
    boxed_tiles = False
    hint_topics: ClassVar[Mapping[str, str]] = {LONGEST: "The longest word"}

    def parse(self, text: str) -> SearchPuzzle:
        grid, listed = grid_and_list(text)
        rows = parse_rows(grid, name=self.title)
        return self.from_json({"rows": rows, "targets": targets_in(listed, rows)})

    def claims(self, text: str) -> bool:
        return has_a_list(text)

    def doubts_about(self, text: str, puzzle: SearchPuzzle) -> tuple[str, ...]:
        return tuple(doubts(text, puzzle.rows))

    def to_text(self, puzzle: SearchPuzzle) -> str:
        rows = format_rows(puzzle.rows).replace("/", "\n")
        return f"{rows}\nWords: {', '.join(puzzle.targets)}" if puzzle.targets else rows

    def known_as(self, puzzle: SearchPuzzle) -> str:
        """The grid alone, as a list is read a little differently each time, and is often mended."""
        return self.to_text(SearchPuzzle(puzzle.rows))

    def carried_over(self, earlier: SearchPuzzle, later: SearchPuzzle) -> SearchPuzzle:
        targets = {squeezed(target): target for target in later.targets + earlier.targets}
        found = dict.fromkeys(earlier.found + later.found)
        return SearchPuzzle(later.rows, tuple(targets.values())[:MAX_TARGETS], tuple(found))

    def from_json(self, data: Json) -> SearchPuzzle:
        form = checked(data, _Form)
        rows = fields.rows_of(form.rows, single_letters=True, allow_unknown=True)
        if max(len(rows), len(rows[0])) > MAX_SIDE:
            size, limit = f"{len(rows)}×{len(rows[0])}", f"{MAX_SIDE}×{MAX_SIDE}"
            raise InputError(f"This grid is {size} and the limit is {limit}. Check its rows, or solve it in parts.")
        listed = typed_entries(form.targets) if isinstance(form.targets, str) else form.targets
        return SearchPuzzle(rows, _targets(listed, form.phrases), fields.words_of(form.locked, "locked"))

    def to_json(self, puzzle: SearchPuzzle) -> Json:
        phrases = [target for target in puzzle.targets if " " in target]
        return {
            "rows": puzzle.rows,
            "targets": list(map(squeezed, puzzle.targets)),
            "phrases": phrases,
            "locked": puzzle.found,
        }

    def solution_json(self, solution: SearchSolution) -> Json:
        return {
            "words": [
                {"word": each.word, "path": each.path, "probability": round(each.probability, 3)}
                for each in solution.words
            ],
            "missing": solution.missing,
            "near_misses": [
                {"word": each.word, "path": each.path, "cell": each.cell, "letter": each.letter}
                for each in solution.near_misses
            ],
            "unused": solution.unused,
        }

    @property
    def word_lists(self) -> dict[str, str]:
        return {}  # each puzzle brings its own words, so none is refused

    def warm_up(self, options: Options) -> None:
        from strands_gui.words.lists.play import vocabulary

        vocabulary(options)

    def solve(self, puzzle: SearchPuzzle, options: Options, job: Job) -> SearchSolution:
        from strands_gui.games.word_search.solver import solve

        return solve(puzzle, options, job)

    def display(self, puzzle: SearchPuzzle, solution: SearchSolution | None, view: View) -> Display:
        return display(puzzle, solution, view)

    def handout(self, puzzle: SearchPuzzle, shown: Display) -> Handout:
        task = "Find the words in straight lines, in any direction."
        found = tuple(sorted(entry.word for entry in shown.entries if entry.word))
        return replace(super().handout(puzzle, shown), task=task, listed=puzzle.targets or found)

    def lacks(self, puzzle: SearchPuzzle) -> str | None:
        return None if any(map(any, puzzle.rows)) else "Type the letters."

    def word_moves(self, puzzle: SearchPuzzle, entry: Entry) -> list[Move[SearchPuzzle]]:
        word, listed = entry.word, puzzle.as_listed(entry.word)
        moves, is_in_the_grid = list(_repairs(puzzle, word, entry.cells)), entry.colour is not None
        if is_in_the_grid and not moves:
            moves.append(_marking(puzzle, word))
        if listed in puzzle.targets:
            moves.append(Move(f"Take {listed} off the list", _with_target(puzzle, listed)))
        return moves

    def can_follow(self, last: Cell, cell: Cell) -> bool:
        return True  # only the ends of a drag count, so that a diagonal needs no steady hand

    def trace(
        self, puzzle: SearchPuzzle, solution: SearchSolution | None, cells: Trail, options: Options
    ) -> Traced[SearchPuzzle]:
        line = straight_line(cells[0], cells[-1])
        if not line:
            return Traced("A word runs along a row, a column or a diagonal.")
        placed = {each.path: each.word for each in solution.words} if solution else {}
        wanted = {*map(squeezed, puzzle.targets), *placed.values()}
        spelt = placed.get(line) or placed.get(line[::-1]) or spell(puzzle.rows, line)  # the line may have unknowns
        word = next((each for each in (spelt, spelt[::-1]) if each in wanted), None)
        if word is None:
            return Traced(f"{spelt} is not on the list." if puzzle.targets else f"{spelt} is not a word that we found.")
        return Traced(
            f"You found {puzzle.as_listed(word)}.", word, None if word in puzzle.found else _marking(puzzle, word)
        )


def _targets(listed: Iterable[str], phrases: Iterable[str]) -> tuple[str, ...]:
    spaced = {squeezed(phrase): phrase for phrase in map(entry_of, phrases)}
    targets = {squeezed(entry): spaced.get(entry, entry) for entry in filter(None, map(entry_of, listed))}
    if len(targets) > MAX_TARGETS:
        raise InputError(f"The list has {len(targets):,} words and the limit is {MAX_TARGETS}. Give a part of it.")
    for word, target in targets.items():
        if not SHORTEST_TARGET <= len(word) <= MAX_SIDE:
            limits = f"{SHORTEST_TARGET} to {MAX_SIDE} letters"
            raise InputError(f"“{shortened(target)}” cannot be in a grid. Give words of {limits}, with commas between.")
    return tuple(targets.values())


def _with_target(puzzle: SearchPuzzle, old: str, *new: str) -> SearchPuzzle:
    targets = (each for target in puzzle.targets for each in (new if target == old else (target,)))
    return replace(puzzle, targets=tuple(dict.fromkeys(targets)))


def _marking(puzzle: SearchPuzzle, word: str) -> Move[SearchPuzzle]:
    if word in puzzle.found:
        return Move(f"Unmark {word}", replace(puzzle, found=tuple(each for each in puzzle.found if each != word)))
    return Move(f"Mark {word} as found", replace(puzzle, found=(*puzzle.found, word)))


def _repairs(puzzle: SearchPuzzle, word: str, cells: Trail) -> Iterable[Move[SearchPuzzle]]:
    """Where a word and its line differ, either may be put right."""
    spelt = spell(puzzle.rows, cells)
    for cell, has, wants in zip(cells, spelt, word, strict=False):
        if has != wants:
            yield Move(f"Put {wants} at {place(cell)}", replace(puzzle, rows=with_tile(puzzle.rows, cell, wants)))
    if spelt != word and spelt.isalpha():
        yield Move(f"List {spelt} instead", _with_target(puzzle, puzzle.as_listed(word), spelt))
