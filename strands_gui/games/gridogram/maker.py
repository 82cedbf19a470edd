"""A Gridogram to play, from a quote."""

from contextlib import suppress
from dataclasses import replace

from msgspec import Struct

from strands_gui.core.errors import InputError
from strands_gui.core.forms import checked
from strands_gui.core.grid import blank_rows, spans, tiles_of
from strands_gui.core.job import Job, Options
from strands_gui.core.languages import Language
from strands_gui.games import fields
from strands_gui.games.gridogram.modes import TIME_LIMIT
from strands_gui.games.gridogram.play import GridogramPlay
from strands_gui.games.gridogram.puzzle import MAX_SEED, GridogramPuzzle, MadeGrid
from strands_gui.games.gridogram.quote import quote_words
from strands_gui.games.gridogram.sizes import SIZES
from strands_gui.games.gridogram.text import quote_lines
from strands_gui.games.making.themes import sayings
from strands_gui.games.making.wishes import Level, Phrase, Wishes, text_of, wishes_in
from strands_gui.games.parts.maker import Advice, Field, Made, Maker
from strands_gui.games.types import Json

_CELLS_TO_SPARE = 2  # in a practice grid, which then takes no long search


class _Form(Struct):
    quote: Phrase = ""


class GridogramMaker(Maker[GridogramPuzzle]):
    fields = (Field("quote", "&Quote", "the words to hide", is_list=True),)
    subject, wants = "quote", "a quote"
    about = "The smallest grid that hides your quote appears here."
    time_limit = TIME_LIMIT

    def warm_up(self, language: Language) -> None:
        from strands_gui.games.gridogram.solver import warm_up

        super().warm_up(language)
        warm_up(Options(language=language))

    def make(self, request: Json, job: Job) -> Made[GridogramPuzzle]:
        quote, wishes = _quote_in(request), wishes_in(request)
        if not (quote or wishes.level):
            raise InputError("There is no quote. Give the words to hide.")
        puzzle = GridogramPuzzle(quote=quote or _saying(wishes), seed=wishes.seed % MAX_SEED, language=wishes.language)
        grid = (
            _grid(puzzle, job) if quote else _roomy_grid(replace(puzzle, fill_blanks=wishes.level is Level.HARD), job)
        )
        if not grid.rows:
            raise InputError("No grid was found in time. Shorten the quote, or try another seed.")
        grid = _trimmed(grid)
        notes = grid.notes if quote and not grid.proven_minimal else ()
        return Made(GridogramPlay().for_a_friend(puzzle, grid), notes, replace(grid, notes=()))

    def advice(self, request: Json) -> Advice:
        return Advice(bool(_quote_in(request)))


def _quote_in(request: Json) -> str:
    return fields.line_of(" ".join(quote_lines(text_of(checked(request, _Form).quote))))


def _saying(wishes: Wishes) -> str:
    """Each level has a third of them, by length."""
    ranked = sorted(sayings(wishes.language), key=lambda saying: len(wishes.language.word(saying)))
    third = len(ranked) // len(Level)
    return ranked[wishes.rank * third + wishes.seed % third]


def _grid(puzzle: GridogramPuzzle, job: Job) -> MadeGrid:
    from strands_gui.games.gridogram.solver import solve

    grid = solve(puzzle, Options(language=puzzle.language), job)
    assert isinstance(grid, MadeGrid)
    return grid


def _trimmed(grid: MadeGrid) -> MadeGrid:
    """Without an outer row or column that has no letter."""
    down, across = spans(cell for cell, tile in tiles_of(grid.rows).items() if tile)
    paths = {word: tuple((r - down.start, c - across.start) for r, c in path) for word, path in grid.paths.items()}
    return replace(grid, rows=tuple(grid.rows[r][across.start : across.stop] for r in down), paths=paths)


def _roomy_grid(puzzle: GridogramPuzzle, job: Job) -> MadeGrid:
    from strands_gui.games.gridogram.bound import lower_bound

    needed = lower_bound(quote_words(puzzle.quote, puzzle.language)).cells + _CELLS_TO_SPARE
    for size in (size for size in SIZES[:-1] if size.cells >= needed):
        with suppress(InputError):
            return _grid(replace(puzzle, rows=blank_rows(*size)), job)
    return _grid(replace(puzzle, rows=blank_rows(*SIZES[-1])), job)
