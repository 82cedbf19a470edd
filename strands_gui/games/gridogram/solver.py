"""Making, finishing and cracking Gridograms."""

import math
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import chain

from strands_gui.core.errors import InputError
from strands_gui.core.grid import Rows, Trail, blank_rows, spell, tiles_of, with_tile
from strands_gui.core.job import Job, Options
from strands_gui.core.text import capitals
from strands_gui.games.display import counted
from strands_gui.games.gridogram import search
from strands_gui.games.gridogram.bound import fewest_copies, lower_bound
from strands_gui.games.gridogram.crack import crack
from strands_gui.games.gridogram.puzzle import MAX_SEED, Bound, CrackedGrid, GridogramPuzzle, MadeGrid
from strands_gui.games.gridogram.quote import essential_words, quote_words
from strands_gui.games.gridogram.search import Impossible, find_grid
from strands_gui.games.gridogram.sizes import LONGEST_SIDE, SIZES, Size
from strands_gui.games.making.decency import rude_trails
from strands_gui.words.grid import trails
from strands_gui.words.grid.tracing import Tracer
from strands_gui.words.lists.play import vocabulary

MAX_BLANKS = 200
DETOUR_SECONDS = 0.1  # to find a way round a cell; giving up only leaves its letter in
_MOST_GRIDS = 20  # of one size, in search of a decent one
_SEEDS_APART = 1_000_003  # so that the next seed's grid is still another


class _OnlyRude(Exception):
    """Every grid that was found of some size spells something rude."""


@cache
def warm_up(options: Options) -> None:
    solve(GridogramPuzzle(quote="Warm up"), Options(), Job())
    trails.warm_up(vocabulary(options))


def solve(puzzle: GridogramPuzzle, options: Options, job: Job) -> MadeGrid | CrackedGrid:
    """Hide the quote in the smallest grid, or in the rows given; with no quote, list the words for each blank."""
    if len(puzzle.rows) > LONGEST_SIDE or any(len(row) > LONGEST_SIDE for row in puzzle.rows):
        raise InputError(f"The grid is larger than {SIZES[-1]}. Use a smaller one.")
    if not puzzle.quote.strip():
        if not puzzle.rows:
            raise InputError("There is nothing to solve. Give a quote to hide, or a grid and the lengths of its words.")
        if len(puzzle.lengths) > MAX_BLANKS:
            raise InputError(f"There are {len(puzzle.lengths):,} lengths. Give at most {MAX_BLANKS}.")
        return crack(puzzle.rows, puzzle.lengths, puzzle.pinned, options, job)
    words = quote_words(puzzle.quote, puzzle.language)
    if not words:
        raise InputError("The quote has no words. Type some.")
    return (_finish if puzzle.rows else _smallest)(puzzle, words, lower_bound(words), job)


def _smallest(puzzle: GridogramPuzzle, words: list[str], bound: Bound, job: Job) -> MadeGrid:
    """Work down from the largest size, so that there is soon a grid to show and only one size needs ruling out."""
    sizes = [size for size in reversed(SIZES) if size.cells >= bound.cells]
    refusal = f"The quote cannot fit {SIZES[-1]}, the largest grid"
    if not sizes:
        raise InputError(f"{refusal}: it needs {bound.cells} cells. {' '.join(bound.reasons[:4])} Shorten it.")
    best = MadeGrid((), {}, bound, proven_minimal=False)
    for done, size in enumerate(sizes):
        job.report_progress(done / len(sizes), f"Trying {size}")
        try:
            grid = _decent_grid(puzzle, size, [""] * size.cells, words, bound, job)
        except Impossible:
            if not best.rows:
                raise InputError(f"{refusal}: a complete search rules out every arrangement. Shorten it.") from None
            return replace(best, proven_minimal=True, notes=(f"Proven smallest: a complete search rules out {size}.",))
        except _OnlyRude:
            if not best.rows:
                raise InputError(f"Every {size} grid that was found is rude by chance. Shorten the quote.") from None
            return replace(best, notes=(f"Not the smallest: each {size} grid that was found is rude by chance.",))
        if grid is None:
            return replace(best, notes=(_out_of_time(size, bool(best.rows)),))
        best = grid
        job.report_answer(best)
    return replace(best, proven_minimal=True, notes=(_proven_by(bound),))


def _finish(puzzle: GridogramPuzzle, words: list[str], bound: Bound, job: Job) -> MadeGrid:
    size, fixed = Size(len(puzzle.rows), len(puzzle.rows[0])), list(chain(*puzzle.rows))
    if odd := next((tile for tile in fixed if len(tile) > 1), None):
        raise InputError(f"A Gridogram's cell holds one letter, not '{odd}'. Change that cell.")
    refusal, remedy = "This grid cannot be finished", "Clear some letters or use a larger grid."
    missing = fewest_copies(words) - Counter(fixed)
    if size.cells < bound.cells:
        raise InputError(f"{refusal}: it has {size.cells} cells and the quote needs {bound.cells}. Use a larger grid.")
    if missing.total() > fixed.count(""):
        raise InputError(f"{refusal}: there are too few free cells for {', '.join(missing.elements())}. {remedy}")
    job.report_progress(0, "Finishing the grid")
    try:
        grid = _decent_grid(puzzle, size, fixed, words, bound, job)
    except Impossible:
        raise InputError(f"{refusal}: no way of filling it holds every word. {remedy}") from None
    except _OnlyRude:
        raise InputError(f"{refusal}: each way that was found spells something rude by chance. {remedy}") from None
    if grid is None:
        return MadeGrid((), {}, bound, proven_minimal=False, notes=(_out_of_time(size, found_larger=False),))
    proven = not any(bound.cells <= other.cells < size.cells for other in SIZES)
    note = _proven_by(bound) if proven else "The size was given, so smaller grids were not tried."
    return replace(grid, proven_minimal=proven, notes=(note,))


def _decent_grid(
    puzzle: GridogramPuzzle, size: Size, fixed: Sequence[str], words: Sequence[str], bound: Bound, job: Job
) -> MadeGrid | None:
    """One in which no straight line is rude by chance. The player's own words and letters are their business."""
    given = {cell for cell, tile in tiles_of(puzzle.rows).items() if tile}
    meant = " ".join(capitals(way) for word in words for way in (word, word[::-1]))
    for number in range(_MOST_GRIDS):
        seed = (puzzle.seed + number * _SEEDS_APART) % (MAX_SEED + 1)
        if (rows := find_grid(essential_words(words), size, fixed, seed, job)) is None:
            return None
        grid = _tidied(replace(puzzle, seed=seed), rows, words, bound, job)
        rude = rude_trails(tiles_of(grid.rows), puzzle.language)
        if all(given.issuperset(line) or capitals(spell(grid.rows, line)) in meant for line in rude):
            return grid
    raise _OnlyRude


def _tidied(puzzle: GridogramPuzzle, rows: Rows, words: Sequence[str], bound: Bound, job: Job) -> MadeGrid:
    """The grid with the player's letters kept, and each cell that the words can do without blank or a decoy."""
    given = tiles_of(puzzle.rows or blank_rows(len(rows), len(rows[0])))
    paths = _paths(rows, words, job.restarted(math.inf))
    for cell in (cell for cell, letter in given.items() if not letter):
        overtime = max(-job.seconds_left(), 0)  # past the limit, all cells together get the time of one
        detour = job.restarted(DETOUR_SECONDS - overtime)
        emptied = with_tile(rows, cell, "")
        through = [word for word, path in paths.items() if cell in path]
        if len(detours := _paths(emptied, through, detour)) == len(through):
            rows, paths = emptied, paths | detours
    decoys = random.Random(puzzle.seed)
    for cell, letter in tiles_of(rows).items():
        if not letter and puzzle.fill_blanks:
            rows = with_tile(rows, cell, decoys.choice("".join(words)))
    return MadeGrid(rows, paths, bound, proven_minimal=False)


def _paths(rows: Rows, words: Sequence[str], job: Job) -> dict[str, Trail]:
    tracer = Tracer(rows)
    return {word: path for word in dict.fromkeys(words) if (path := tracer.trace(word, job))}


def _proven_by(bound: Bound) -> str:
    return f"Proven smallest: the quote needs {counted(bound.cells, 'cell')}, and no smaller grid has so many."


def _out_of_time(size: Size, found_larger: bool) -> str:
    outcome = "Not proven smallest" if found_larger else "No grid yet"
    if not search.CAN_PROVE:
        return f"{outcome}: {size} was not found in time. Ruling a size out needs clingo, which is not installed."
    return f"{outcome}: time ran out before {size} was found or ruled out. Allow more time or try another seed."
