from random import Random

import pytest

from strands_gui.core.errors import InputError
from strands_gui.vision.read import read_picture
from tests.support import spoilt
from tests.support.any_board import any_board, any_rows
from tests.support.grid_screens import app_tiles


@pytest.mark.parametrize("holes", [False, True], ids=["blank tiles", "no tiles"])
@pytest.mark.parametrize("text", ["TIPS/FUEB/UKAG/LORN", ".EZ/.TM/IGV", "O.I/AES/OER/.OP", "K.AA/...V/NFON/NR.A/EOLZ"])
def test_blank_cells_are_kept_and_no_blank_line_is_added(text, holes):
    rows = tuple(tuple(letter.strip(".") for letter in row) for row in text.split("/"))
    picture = app_tiles(rows, pitch=60, ground="#444444", tile="white", holes=holes).picture
    assert read_picture(picture, "gridogram").puzzle.rows == rows


def test_a_hidden_letter_is_left_empty_and_doubtful_as_the_game_has_no_unknowns():
    drawn = spoilt.covered(any_board(any_rows(Random(1), 4, 4)), (1, 1), "button")
    reading = read_picture(drawn.picture, "gridogram")
    assert reading.puzzle.rows[1][1] == "" and (1, 1) in reading.doubtful


def test_a_grid_over_the_games_limit_is_refused_as_it_could_not_be_opened_again():
    with pytest.raises(InputError, match="limit of 6×6"):
        read_picture(any_board(any_rows(Random(1), 7, 7)).picture, "gridogram")


def test_two_grids_are_both_offered():
    drawn = spoilt.side_by_side(*(any_board(any_rows(Random(seed), 4, 4)) for seed in (1, 2)))
    assert len(read_picture(drawn.picture, "gridogram").boards) == 2
