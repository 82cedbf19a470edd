"""Gridogram as the app sees it: its formats, its parts and the way to the solver."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from msgspec import Meta, Struct

from strands_gui.core.errors import InputError
from strands_gui.core.forms import WrongValueError, checked
from strands_gui.core.job import Job, Options
from strands_gui.core.sealing import seal, unseal
from strands_gui.core.text import capitals, printed_word, shortened
from strands_gui.games import fields
from strands_gui.games.base import Game
from strands_gui.games.display import Display, View
from strands_gui.games.flags import Flag, at_least
from strands_gui.games.gridogram.display import display
from strands_gui.games.gridogram.maker import GridogramMaker
from strands_gui.games.gridogram.modes import TIME_LIMIT, in_mode
from strands_gui.games.gridogram.parts import (
    GridogramBoard,
    GridogramDoubts,
    GridogramEditing,
    GridogramMemory,
    GridogramPage,
    text_of,
)
from strands_gui.games.gridogram.play import GridogramPlay
from strands_gui.games.gridogram.puzzle import (
    BY_HAND,
    CRACK,
    MAKE,
    MAX_SEED,
    MODES,
    PLAY,
    CrackedGrid,
    GridogramPuzzle,
    MadeGrid,
    Solution,
)
from strands_gui.games.gridogram.quote import quote_words
from strands_gui.games.gridogram.sizes import LONGEST_SIDE
from strands_gui.games.gridogram.text import grid_and_lengths, quote_lines
from strands_gui.games.rows import parse_rows
from strands_gui.games.types import Json

_MOST_LETTERS = LONGEST_SIDE**2


class _Form(Struct):
    quote: fields.Text = ""
    rows: fields.TypedRows = ""
    lengths: Annotated[
        tuple[Annotated[int, fields.between(1, _MOST_LETTERS)], ...],
        Meta(description=f"whole numbers from 1 to {_MOST_LETTERS}"),
    ] = ()
    seed: Annotated[int, fields.between(0, MAX_SEED)] = 0
    fill_blanks: fields.Switch = False
    mode: fields.Text = ""
    pinned: fields.Words = ()
    sealed_quote: Annotated[str, Meta(max_length=20_000, description="the text that was saved there")] = ""


def _pieces(text: str) -> list[str]:
    return re.split(r"[,\s]+", text.strip())


def _as_a_grid(data: Json) -> Json:
    """Only a grid has lengths, so they show that what passed for a quote is its rows."""
    with suppress(InputError):
        if data["quote"] and not data["rows"] and len(rows := parse_rows(data["quote"])) > 1:
            return {"rows": rows}
    return data


class Gridogram(Game[GridogramPuzzle, Solution]):
    name = "gridogram"
    title = "Gridogram"
    example = "Many hands make light work"
    typing_help = "A quote to hide. Or a grid to crack, then its words’ lengths: TIPS/FUEB/UKAG/LORN 4 9 6 4."
    telling_keys = ("quote", "lengths", "sealed_quote")
    flags = (
        Flag("--seed", "seed", "another seed gives another grid", "N", at_least(0)),
        Flag("--fill", "fill_blanks", "put letters in the unneeded cells"),
        Flag(
            "--lengths",
            "lengths",
            "the lengths of the words hidden in a grid",
            "N,N...",
            _pieces,
            mends=_as_a_grid,
            label="Word lengths",
        ),
        Flag("--pin", "pinned", "a hidden word that you are sure of; may be repeated", "WORD", repeated=True),
    )
    time_limit = TIME_LIMIT
    is_english = True
    board, editing, play = GridogramBoard(), GridogramEditing(), GridogramPlay()
    memory, doubts = GridogramMemory(), GridogramDoubts()
    maker, page = GridogramMaker(), GridogramPage()

    def parse(self, text: str) -> GridogramPuzzle:
        rows, lengths = grid_and_lengths(text)
        if rows:
            return self.from_json({"rows": rows, "lengths": lengths})
        if not (lines := quote_lines(text)):
            raise InputError("There is no quote. Type the words to hide.")
        return self.from_json({"quote": " ".join(lines)})

    def to_text(self, puzzle: GridogramPuzzle) -> str:
        return text_of(puzzle)

    def from_json(self, data: Json) -> GridogramPuzzle:
        form = checked(data, _Form)
        rows = fields.rows_of(form.rows, single_letters=True) if form.rows else ()
        if rows and max(len(rows), len(rows[0])) > LONGEST_SIDE:
            size, limit = f"{len(rows)}×{len(rows[0])}", f"{LONGEST_SIDE}×{LONGEST_SIDE}"
            raise InputError(f"This grid is {size}, which is over the limit of {limit}. Check the rows.")
        mode = fields.line_of(form.mode) or (PLAY if form.sealed_quote else MAKE)
        if mode not in MODES:
            raise WrongValueError("mode", f"one of {', '.join(MODES)}")
        quote = fields.line_of(unseal(form.sealed_quote) if form.sealed_quote else form.quote)
        puzzle = GridogramPuzzle(
            rows,
            quote,
            form.lengths,
            form.seed,
            form.fill_blanks,
            mode,
            pinned=_in_their_blanks(form.pinned, form.lengths),
            sealed=bool(form.sealed_quote) and mode in (PLAY, CRACK),
        )
        return in_mode(puzzle, None, puzzle.activity) if puzzle.activity != MAKE and not rows else puzzle

    def to_json(self, puzzle: GridogramPuzzle) -> Json:
        return {
            "quote": None if puzzle.sealed else puzzle.quote or None,
            "rows": puzzle.rows or None,
            "lengths": puzzle.lengths or None,
            "seed": puzzle.seed,
            "fill_blanks": puzzle.fill_blanks,
            "mode": puzzle.mode,
            "pinned": puzzle.pinned or None,
            "sealed_quote": seal(puzzle.quote) if puzzle.sealed else None,
        }

    def solution_json(self, solution: Solution) -> Json:
        if isinstance(solution, CrackedGrid):
            likeliest = dict.fromkeys(words[0] for words in solution.blanks if words)
            words = [{"word": word, "path": solution.paths[word]} for word in likeliest]
            return {"words": words, "blanks": solution.blanks}
        return {
            "rows": solution.rows,
            "words": [{"word": word, "path": path} for word, path in solution.paths.items()],
            "lower_bound": solution.bound.cells,
            "reasons": solution.bound.reasons,
            "proven_minimal": solution.proven_minimal,
        }

    def warm_up(self, options: Options) -> None:
        from strands_gui.games.gridogram.solver import warm_up

        warm_up(options)

    def solve(self, puzzle: GridogramPuzzle, options: Options, job: Job) -> Solution:
        from strands_gui.games.gridogram.solver import solve

        if lack := self.editing.lacks(puzzle):
            raise InputError(f"This Gridogram is not complete. {lack}")
        mode = puzzle.activity
        if mode in (BY_HAND, PLAY):
            return _as_it_stands(puzzle)
        return solve(replace(puzzle, quote="") if mode == CRACK else puzzle, options, job)

    def display(self, puzzle: GridogramPuzzle, solution: Solution | None, view: View) -> Display:
        return display(puzzle, solution, view)


def _in_their_blanks(pins: Sequence[str], lengths: Sequence[int]) -> tuple[str, ...]:
    """A word that does not fit the blank at its own place takes the first free one that it does fit."""
    placed = [""] * len(lengths)
    for place, text in enumerate(pins):
        if text:
            word = printed_word(text)
            free = [n for n, length in enumerate(lengths) if length == len(capitals(word)) and not placed[n]]
            if not free:
                raise InputError(
                    f"No blank is left for the pinned “{shortened(text)}”. Check the word and the lengths."
                )
            placed[place if place in free else free[0]] = word
    return tuple(placed) if any(placed) else ()


def _as_it_stands(puzzle: GridogramPuzzle) -> MadeGrid:
    """The words that the player's own grid holds so far."""
    from strands_gui.games.gridogram.bound import lower_bound
    from strands_gui.words.grid.trails import trace

    words = quote_words(puzzle.quote, puzzle.language)
    paths = {word: path for word in words if (path := trace(puzzle.rows, word))}
    return MadeGrid(puzzle.rows, paths, lower_bound(words), proven_minimal=False)
