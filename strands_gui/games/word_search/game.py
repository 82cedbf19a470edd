"""A word search as the app sees it: its formats, its parts and the way to the solver."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from strands_gui.core.errors import InputError
from strands_gui.core.forms import WrongValueError, checked
from strands_gui.core.job import Job, Options
from strands_gui.core.sealing import seal, unseal
from strands_gui.core.text import shortened
from strands_gui.games import fields
from strands_gui.games.base import Game
from strands_gui.games.display import Display, View
from strands_gui.games.flags import Flag
from strands_gui.games.rows import format_rows, parse_rows
from strands_gui.games.types import Json
from strands_gui.games.word_lists import entry_of, typed_entries
from strands_gui.games.word_search.display import display
from strands_gui.games.word_search.maker.request import SearchMaker
from strands_gui.games.word_search.parts import SearchBoard, SearchDoubts, SearchEditing, SearchMemory, SearchPage
from strands_gui.games.word_search.play import SearchPlay
from strands_gui.games.word_search.puzzle import (
    MAX_SIDE,
    MAX_TARGETS,
    SHORTEST_TARGET,
    WAYS,
    SearchPuzzle,
    SearchSolution,
    squeezed,
    tidied,
)
from strands_gui.games.word_search.text import grid_and_list, has_a_list, targets_in


class _Form(Struct):
    rows: fields.TypedRows
    targets: Annotated[str | tuple[str, ...], Meta(description="a list of words")] = ()
    phrases: fields.Words = ()  # the targets that have spaces or punctuation, with them
    clue: fields.Text = ""
    directions: fields.Text = ""
    secret: fields.Text = ""  # the hidden message


class WordSearch(Game[SearchPuzzle, SearchSolution]):
    name = "word-search"
    title = "Word search"
    example = (
        "BWELLDS\nOANEYOE\nRUDFFOA\nUUNGODL\nMTHEEXI\nERESTRO\nLOTTERN\nWords: badger, otter, sea lion, lemur, fox"
    )
    typing_help = "The rows, each on a line. Below them you may add “Words:” and the list."
    telling_keys = ("targets",)
    flags = (
        Flag("--target", "targets", "a word of the list; may be repeated", "WORD", repeated=True, label="Word list"),
    )
    board, editing, play, memory, doubts = SearchBoard(), SearchEditing(), SearchPlay(), SearchMemory(), SearchDoubts()
    maker, page = SearchMaker(), SearchPage()

    def parse(self, text: str) -> SearchPuzzle:
        grid, listed = grid_and_list(text)
        rows = parse_rows(grid, name=self.title)
        return self.from_json({"rows": rows, "targets": targets_in(listed, rows)})

    def claims(self, text: str) -> bool:
        return has_a_list(text)

    def to_text(self, puzzle: SearchPuzzle) -> str:
        rows = format_rows(puzzle.rows).replace("/", "\n")
        return f"{rows}\nWords: {', '.join(map(entry_of, puzzle.targets))}" if puzzle.targets else rows

    def from_json(self, data: Json) -> SearchPuzzle:
        form = checked(data, _Form)
        rows = fields.rows_of(form.rows, single_letters=True, allow_unknown=True)
        if max(len(rows), len(rows[0])) > MAX_SIDE:
            size, limit = f"{len(rows)}×{len(rows[0])}", f"{MAX_SIDE}×{MAX_SIDE}"
            raise InputError(f"This grid is {size} and the limit is {limit}. Check its rows, or solve it in parts.")
        listed = typed_entries(form.targets) if isinstance(form.targets, str) else form.targets
        if (directions := form.directions or "all") not in WAYS:
            raise WrongValueError("directions", f"one of {', '.join(WAYS)}")
        message = fields.line_of(unseal(form.secret))[: fields.MAX_TEXT] if form.secret else ""
        return SearchPuzzle(rows, _targets(listed, form.phrases), fields.line_of(form.clue), directions, message)

    def to_json(self, puzzle: SearchPuzzle) -> Json:
        phrases = [target for target in puzzle.targets if target != squeezed(target)]
        extras = {
            "clue": puzzle.clue,
            "directions": puzzle.directions != "all" and puzzle.directions,
            "secret": puzzle.message and seal(puzzle.message),
        }
        data = {"rows": puzzle.rows, "targets": list(map(squeezed, puzzle.targets)), "phrases": phrases}
        return data | {key: value for key, value in extras.items() if value}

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

    def warm_up(self, options: Options) -> None:
        from strands_gui.words.lists.play import vocabulary

        vocabulary(options)

    def solve(self, puzzle: SearchPuzzle, options: Options, job: Job) -> SearchSolution:
        from strands_gui.games.word_search.solver import solve

        return solve(puzzle, options, job)

    def display(self, puzzle: SearchPuzzle, solution: SearchSolution | None, view: View) -> Display:
        return display(puzzle, solution, view)


def _with_signs(phrase: str) -> str:
    entry = entry_of(phrase)
    return tidied(phrase) if squeezed(tidied(phrase)) == squeezed(entry) else entry


def _targets(listed: Iterable[str], phrases: Iterable[str]) -> tuple[str, ...]:
    spaced = {squeezed(entry_of(phrase)): _with_signs(phrase) for phrase in phrases}
    targets = {squeezed(entry): spaced.get(entry, entry) for entry in filter(None, map(entry_of, listed))}
    if len(targets) > MAX_TARGETS:
        raise InputError(f"The list has {len(targets):,} words and the limit is {MAX_TARGETS}. Give a part of it.")
    for word, target in targets.items():
        if not SHORTEST_TARGET <= len(word) <= MAX_SIDE:
            limits = f"{SHORTEST_TARGET} to {MAX_SIDE} letters"
            raise InputError(f"“{shortened(target)}” cannot be in a grid. Give words of {limits}, with commas between.")
    return tuple(targets.values())
