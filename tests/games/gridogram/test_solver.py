import sys
import threading
from dataclasses import replace

import pytest
from hypothesis import given, settings

from strands_gui.core.errors import InputError
from strands_gui.core.grid import is_trail, spell, tiles_of, with_tile
from strands_gui.core.job import Cancelled, Job, Options
from strands_gui.games.gridogram import search
from strands_gui.games.gridogram.puzzle import GridogramPuzzle
from strands_gui.games.gridogram.quote import quote_words
from strands_gui.games.gridogram.sizes import SIZES
from strands_gui.games.gridogram.solver import solve
from strands_gui.games.rows import parse_rows
from strands_gui.words.grid.trails import trace
from tests.games.gridogram.exhaustive import fits, small_quotes
from tests.words.plain import job_ending

CATS = GridogramPuzzle(quote="Little cats sleep all summer")
HARD = GridogramPuzzle(quote="Any sufficiently advanced technology is indistinguishable from magic")


def made(puzzle, job=None):
    """The solver's grid, checked to hold every word."""
    grid = solve(puzzle, Options(), job or Job(600))
    assert list(grid.paths) == list(dict.fromkeys(quote_words(puzzle.quote)))
    assert all(is_trail(path) and len(path) == len(word) for word, path in grid.paths.items())
    assert all(spell(grid.rows, path) == word for word, path in grid.paths.items())
    return grid


def size_of(grid):
    return len(grid.rows), len(grid.rows[0])


def test_fifteen_letters_fit_4_by_4_with_a_cell_blank():
    grid = made(CATS)
    assert (size_of(grid), grid.proven_minimal) == ((4, 4), True)
    assert sorted(tiles_of(grid.rows).values()) == ["", *"ACEEILLMMPRSTTU"]


def test_seventeen_cells_fit_5_by_4():
    grid = made(GridogramPuzzle(quote="Banks send one hungry ant into snow"))
    assert (size_of(grid), grid.proven_minimal) == ((5, 4), True)


def test_a_size_that_the_bound_allows_is_ruled_out_by_search():
    grid = made(GridogramPuzzle(quote="Actions speak louder than words"))
    assert (grid.bound.cells, size_of(grid), grid.proven_minimal) == (16, (5, 4), True)
    assert grid.notes == ("Proven smallest: a complete search rules out 4×4.",)


def test_without_the_sat_solver_a_grid_is_still_made_and_not_called_smallest(monkeypatch):
    monkeypatch.setattr(search, "CAN_PROVE", False)
    monkeypatch.setitem(sys.modules, "clingo", None)
    grid = made(GridogramPuzzle(quote="Actions speak louder than words"), job_ending(150)[0])
    assert (size_of(grid), grid.proven_minimal) == ((5, 4), False)
    assert "needs clingo" in grid.notes[0]


@settings(max_examples=30)
@given(small_quotes(most=5))
def test_the_size_is_the_smallest_that_exhaustive_search_finds(words):
    grid = made(GridogramPuzzle(quote=" ".join(words)))
    assert grid.proven_minimal
    assert not any(fits(words, size) for size in SIZES[: SIZES.index(size_of(grid))])


def test_no_letter_is_left_that_the_words_can_do_without():
    grid = made(GridogramPuzzle(quote="Many hands make light work"))
    for cell in (cell for cell, letter in tiles_of(grid.rows).items() if letter):
        assert not all(trace(with_tile(grid.rows, cell, ""), word) for word in grid.paths)


def test_blanks_are_filled_on_request():
    assert all(tiles_of(made(replace(CATS, fill_blanks=True)).rows).values())


def test_a_seed_gives_its_own_grid_every_time():
    assert made(replace(CATS, seed=7)) == made(replace(CATS, seed=7))
    assert len({made(replace(CATS, seed=seed)).rows for seed in range(4)}) == 4


def test_finishing_keeps_the_players_letters_even_if_no_word_needs_them():
    grid = made(replace(CATS, rows=parse_rows("Z..../..E../...../....Y")))
    assert (grid.rows[0][0], grid.rows[1][2], grid.rows[3][4]) == ("Z", "E", "Y")
    assert not grid.proven_minimal


@pytest.mark.parametrize(
    ("puzzle", "message"),
    [
        (GridogramPuzzle(quote="cat", rows=parse_rows("CZT/ZZZ/Z.Z")), "no way of filling it"),
        (GridogramPuzzle(quote="cat", rows=parse_rows("ZZ/C.")), "too few free cells for A, T"),
        (GridogramPuzzle(quote="horse", rows=parse_rows("../..")), "4 cells and the quote needs 5"),
        (GridogramPuzzle(quote="quit", rows=parse_rows("[QU]./..")), "one letter, not 'QU'"),
        (GridogramPuzzle(quote="cat", rows=parse_rows("C......")), "larger than 6×6"),
        (GridogramPuzzle(quote="a" * 20 + " " + "b" * 20), "cannot fit 6×6, the largest grid: it needs 40 cells"),
        (GridogramPuzzle(quote="?!"), "no words"),
        (GridogramPuzzle(), "nothing to solve"),
    ],
)
def test_a_refusal_gives_its_reason(puzzle, message):
    with pytest.raises(InputError, match=message):
        solve(puzzle, Options(), Job(600))


def test_ever_smaller_grids_are_reported_on_the_way():
    answers, shares = [], []
    grid = made(CATS, Job(600, lambda share, _: shares.append(share), answers.append))
    assert [size_of(answer) for answer in answers] == [(6, 6), (6, 5), (5, 5), (5, 4), (4, 4)]
    assert answers[-1].rows == grid.rows
    assert not any(answer.proven_minimal for answer in answers)
    assert shares == [0, 0.2, 0.4, 0.6, 0.8]


def test_out_of_time_gives_the_best_so_far_and_claims_nothing():
    job = Job(600, report_answer=lambda _: object.__setattr__(job, "time_limit", 0))
    grid = made(CATS, job)
    assert (size_of(grid), grid.proven_minimal) == ((6, 6), False)
    assert grid.notes[0].startswith("Not proven smallest")
    assert solve(CATS, Options(), Job(0)).notes[0].startswith("No grid yet")


def test_cancelling_in_mid_proof_leaves_no_thread():
    job, proving = Job(600), []

    class Watching(Job):
        def out_of_time(self):
            proving.extend(thread for thread in threading.enumerate() if thread.name.startswith("gridogram"))
            if len(proving) > 40:
                job.cancel()
            return job.out_of_time()

    with pytest.raises(Cancelled):
        solve(HARD, Options(), Watching())
    assert not any(thread.is_alive() for thread in proving)


def test_cracking_offers_the_hidden_words():
    puzzle = GridogramPuzzle(rows=parse_rows("TIPS/FUEB/UKAG/LORN"), lengths=(4, 9, 6, 4, 16))
    cracked = solve(puzzle, Options(), Job(600))
    assert (cracked.blanks[1][0], cracked.blanks[2][0], cracked.blanks[4]) == ("BEAUTIFUL", "ORANGE", ())
    assert {"BAKE", "PIES"} <= set(cracked.blanks[0]) & set(cracked.blanks[3])
    assert all(spell(puzzle.rows, cracked.paths[word]) == word for words in cracked.blanks for word in words)
    with pytest.raises(Cancelled):
        solve(puzzle, Options(), job_ending(3, cancel=True)[0])


def test_cracking_knows_the_short_words_and_contractions_of_speech():
    cracked = solve(GridogramPuzzle(rows=parse_rows("DON/IGT"), lengths=(1, 4, 2)), Options(), Job(600))
    assert [words[0] for words in cracked.blanks] == ["I", "DONT", "GO"]
