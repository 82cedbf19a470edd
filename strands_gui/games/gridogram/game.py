"""Gridogram as the app sees it: formats, edits, its four modes and the way to the solver."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from msgspec import Meta, Struct

from strands_gui.core.errors import InputError
from strands_gui.core.forms import WrongValueError, checked
from strands_gui.core.grid import Cell, Trail, blank_rows, spell, tiles_of
from strands_gui.core.job import Job, Options
from strands_gui.core.sealing import seal, unseal
from strands_gui.core.text import letters_only, shortened
from strands_gui.games import fields
from strands_gui.games.base import GridGame, Json, Move, Traced
from strands_gui.games.display import Display, Entry, View
from strands_gui.games.flags import Flag, at_least
from strands_gui.games.gridogram.display import display
from strands_gui.games.gridogram.handout import handout
from strands_gui.games.gridogram.puzzle import (
    BY_HAND,
    CRACK,
    MAKE,
    MODES,
    PLAY,
    CrackedGrid,
    GridogramPuzzle,
    MadeGrid,
)
from strands_gui.games.gridogram.quote import as_written, quote_words
from strands_gui.games.gridogram.sizes import LONGEST_SIDE
from strands_gui.games.gridogram.text import doubts, grid_and_lengths, quote_lines
from strands_gui.games.handout import Handout
from strands_gui.games.rows import format_rows, parse_rows

Solution = MadeGrid | CrackedGrid
MAX_SEED = 2**31 - 1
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
    found: fields.Words = ()
    traced: Annotated[tuple[fields.Cells, ...], Meta(description="a list of paths")] = ()
    pinned: fields.Words = ()
    sealed_quote: Annotated[str, Meta(max_length=20_000, description="the text that was saved there")] = ""


def _pieces(text: str) -> list[str]:
    return re.split(r"[,\s]+", text.strip())


class Gridogram(GridGame[GridogramPuzzle, Solution]):
    name = "gridogram"
    title = "Gridogram"
    example = "Many hands make light work"
    typing_help = "A quote to hide. Or a grid to crack, then its words’ lengths: TIPS/FUEB/UKAG/LORN 4 9 6 4."
    telling_keys = ("quote", "lengths", "sealed_quote")
    flags = (
        Flag("--seed", "seed", "another seed gives another grid", "N", at_least(0)),
        Flag("--fill", "fill_blanks", "put letters in the unneeded cells"),
        Flag("--lengths", "lengths", "the lengths of the words hidden in a grid", "N,N...", _pieces),
        Flag("--pin", "pinned", "a hidden word that you are sure of; may be repeated", "WORD", repeated=True),
    )
    progress_keys = ("found", "traced", "pinned")
    usual_sizes = ((4, 4),)
    keys_tied_to_cells = ("traced",)
    time_limit = 30.0

    def blank(self) -> GridogramPuzzle:
        return GridogramPuzzle()

    def parse(self, text: str) -> GridogramPuzzle:
        rows, lengths = grid_and_lengths(text)
        if rows:
            return self.from_json({"rows": rows, "lengths": lengths})
        if not (lines := quote_lines(text)):
            raise InputError("There is no quote. Type the words to hide.")
        return self.from_json({"quote": " ".join(lines)})

    def with_flags(self, puzzle: GridogramPuzzle, values: Json) -> GridogramPuzzle:
        """Only a grid has lengths, so they show that what passed for a quote is its rows."""
        if "lengths" in values and puzzle.quote and not puzzle.rows:
            with suppress(InputError):
                if len(parse_rows(puzzle.quote)) > 1:
                    puzzle = GridogramPuzzle(rows=parse_rows(puzzle.quote))
        return super().with_flags(puzzle, values)

    def doubts_about(self, text: str, puzzle: GridogramPuzzle) -> tuple[str, ...]:
        return doubts(text, puzzle.rows)

    def to_text(self, puzzle: GridogramPuzzle) -> str:
        if puzzle.activity == CRACK or puzzle.sealed:
            return " ".join((format_rows(puzzle.rows), *map(str, puzzle.lengths)))
        return puzzle.quote

    def known_as(self, puzzle: GridogramPuzzle) -> str:
        """A quote has many grids, and making one anew must not replace the one that is being played."""
        text = self.to_text(puzzle)
        return text if puzzle.activity == CRACK else f"{text}\n{puzzle.activity} {format_rows(puzzle.rows)}"

    def letters(self, puzzle: GridogramPuzzle) -> dict[Cell, str]:
        if puzzle.activity == CRACK:
            return tiles_of(puzzle.rows)
        return {(0, place): letter for place, letter in enumerate(letters_only(puzzle.quote))}

    def came_to_be_played(self, puzzle: GridogramPuzzle) -> bool:
        return puzzle.sealed

    def carried_over(self, earlier: GridogramPuzzle, later: GridogramPuzzle) -> GridogramPuzzle:
        found, traced = dict.fromkeys(earlier.found + later.found), dict.fromkeys(earlier.traced + later.traced)
        return replace(super().carried_over(earlier, later), found=tuple(found), traced=tuple(traced))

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
            quote,
            rows,
            form.lengths,
            form.seed,
            form.fill_blanks,
            mode,
            found=fields.words_of(form.found, "found"),
            traced=tuple(fields.cells_on(rows, path, "traced") for path in form.traced) if rows else (),
            pinned=_in_their_blanks(form.pinned, form.lengths),
            sealed=bool(form.sealed_quote) and mode in (PLAY, CRACK),
        )
        return self.in_mode(puzzle, None, puzzle.activity) if puzzle.activity != MAKE and not rows else puzzle

    def to_json(self, puzzle: GridogramPuzzle) -> Json:
        return {
            "quote": None if puzzle.sealed else puzzle.quote or None,
            "rows": puzzle.rows or None,
            "lengths": puzzle.lengths or None,
            "seed": puzzle.seed,
            "fill_blanks": puzzle.fill_blanks,
            "mode": puzzle.mode,
            "found": puzzle.found,
            "traced": puzzle.traced or None,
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

        if lack := self.lacks(puzzle):
            raise InputError(f"This Gridogram is not complete. {lack}")
        mode = puzzle.activity
        if mode in (BY_HAND, PLAY):
            return _as_it_stands(puzzle)
        return solve(replace(puzzle, quote="") if mode == CRACK else puzzle, options, job)

    def display(self, puzzle: GridogramPuzzle, solution: Solution | None, view: View) -> Display:
        return display(puzzle, solution, view)

    def handout(self, puzzle: GridogramPuzzle, shown: Display) -> Handout:
        return handout(puzzle, shown.tiles)

    def lacks(self, puzzle: GridogramPuzzle) -> str | None:
        if puzzle.activity != CRACK:
            return None if puzzle.quote else "Give a quote to hide."
        if not any(map(any, puzzle.rows)):
            return "Give the grid’s letters."
        return None if puzzle.lengths else "Give the lengths of the hidden words."

    def has_spoilers(self, puzzle: GridogramPuzzle) -> bool:
        return puzzle.activity in (CRACK, PLAY)

    def in_mode(self, puzzle: GridogramPuzzle, solution: Solution | None, mode: str) -> GridogramPuzzle:
        """Making starts afresh. The other modes take the grid on show."""
        made = solution.rows if isinstance(solution, MadeGrid) else ()
        rows = () if mode == MAKE else made or puzzle.rows or blank_rows(*self.usual_sizes[0])
        return replace(
            puzzle, mode=mode, rows=rows, found=(), traced=(), sealed=puzzle.sealed and mode in (PLAY, CRACK)
        )

    def for_a_friend(self, puzzle: GridogramPuzzle, solution: Solution | None) -> GridogramPuzzle:
        if not isinstance(solution, MadeGrid):
            return replace(puzzle, sealed=puzzle.sealed or (bool(puzzle.quote) and self.has_spoilers(puzzle)))
        words = quote_words(puzzle.quote)
        if not solution.paths.keys() >= set(words):
            raise InputError("This grid does not hold the whole quote yet. Finish it first.")
        return GridogramPuzzle(puzzle.quote, solution.rows, tuple(map(len, words)), mode=PLAY, sealed=True)

    def word_moves(self, puzzle: GridogramPuzzle, entry: Entry) -> list[Move[GridogramPuzzle]]:
        if puzzle.activity != CRACK or entry.number is None:
            return []
        pins, blank = list(puzzle.pinned or [""] * len(puzzle.lengths)), entry.number - 1
        pins[blank] = "" if pins[blank] == entry.word else entry.word
        name = f"Pin {entry.word} to blank {entry.number}" if pins[blank] else f"Unpin {entry.word}"
        return [Move(name, replace(puzzle, pinned=tuple(pins) if any(pins) else ()))]

    def cleared(self, puzzle: GridogramPuzzle, solution: Solution | None) -> GridogramPuzzle:
        rows = self.in_mode(puzzle, solution, BY_HAND).rows
        return replace(puzzle, rows=blank_rows(len(rows), len(rows[0])))

    def finish(self, puzzle: GridogramPuzzle, options: Options, job: Job) -> Traced[GridogramPuzzle]:
        """Fill in a grid that the player began."""
        self.warm_up(options)
        if not puzzle.quote:
            raise InputError("There is no quote. Type the words to hide.")
        made = self.solve(replace(puzzle, mode=MAKE), options, job.restarted(self.time_limit, quiet=True))
        assert isinstance(made, MadeGrid)
        if not made.rows:
            return Traced(" ".join(made.notes))
        return Traced("Finished: every word can be traced.", move=Move("Finishing", replace(puzzle, rows=made.rows)))

    def with_tile(self, puzzle: GridogramPuzzle, solution: Solution | None, cell: Cell, text: str) -> GridogramPuzzle:
        """Typing into a grid that was made for the player fixes that letter, and the rest is made again."""
        if puzzle.mode == PLAY:
            raise InputError("The grid is fixed while you play. Trace a word, or type it in the box for guesses.")
        if not puzzle.rows:
            puzzle = self.cleared(puzzle, solution)
        return super().with_tile(replace(puzzle, mode=puzzle.activity), solution, cell, text)

    def trace(
        self, puzzle: GridogramPuzzle, solution: Solution | None, cells: Trail, options: Options
    ) -> Traced[GridogramPuzzle]:
        if solution is None:
            return Traced("There is no grid to trace on yet.")
        rows = solution.rows if isinstance(solution, MadeGrid) else puzzle.rows
        if not all(rows[r][c] for r, c in cells):
            return Traced("A word cannot pass through an empty cell.")
        return self.guess(puzzle, solution, spell(rows, cells), cells)

    def guess(
        self, puzzle: GridogramPuzzle, solution: Solution, word: str, path: Trail = ()
    ) -> Traced[GridogramPuzzle]:
        if word not in solution.paths:
            return Traced(f"{word or 'That'} is not one of the words.")
        written = {letters_only(each): each for each in as_written(puzzle.quote)}.get(word, word)
        if puzzle.mode != PLAY or word in puzzle.found:
            return Traced(f"{written} fits.", word)
        traced = (*puzzle.traced, path) if path else puzzle.traced
        found = replace(puzzle, found=(*puzzle.found, word), traced=traced)
        return Traced(f"Found {written}.", move=Move(f"Find {written}", found))


def _in_their_blanks(pins: Sequence[str], lengths: Sequence[int]) -> tuple[str, ...]:
    """A word that does not fit the blank at its own place takes the first free one that it does fit."""
    placed = [""] * len(lengths)
    for place, text in enumerate(pins):
        if text:
            word = letters_only(text)
            free = [n for n, length in enumerate(lengths) if length == len(word) and not placed[n]]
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

    words = quote_words(puzzle.quote)
    paths = {word: path for word in words if (path := trace(puzzle.rows, word))}
    return MadeGrid(puzzle.rows, paths, lower_bound(words), proven_minimal=False)
