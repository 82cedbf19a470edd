"""The reading is right, or it shows what to check."""

from random import Random

import cv2
import numpy as np
import pytest

from strands_gui.core.errors import InputError
from strands_gui.core.picture import EDGES, OtherGameError, Picture
from strands_gui.vision.read import read_picture
from tests.support import spoilt
from tests.support.any_board import FRAMES, Look, any_board, any_rows
from tests.support.grid_screens import BLUE, LETTERS, Drawn, as_rows, strands_screen
from tests.support.other_games import other_game

TRAY, TALL = any_rows(Random(3), 5, 5), as_rows(LETTERS)


def look_of(frame, **more):
    return Look(frame=frame, ground=(40, 70, 90) if frame in ("tiles", "discs") else Look.tile, **more)


@pytest.mark.parametrize("frame", FRAMES)
def test_small_letters_in_any_frame(frame):
    reading = read_picture(any_board(TRAY, look_of(frame, small=True)).picture)
    assert (reading.game, reading.puzzle.rows, reading.cut_off) == ("boggle", TRAY, ())


@pytest.mark.parametrize("cover", ["finger", "button", "scribble"])
def test_a_covered_letter_is_unknown_and_doubtful(cover):
    reading = read_picture(spoilt.covered(strands_screen(), (3, 0), cover).picture)
    assert reading.puzzle.rows == (*TALL[:3], ("?", *TALL[3][1:]), *TALL[4:]) and (3, 0) in reading.doubtful


def test_a_hole_among_bare_letters_is_a_hole():
    rows = tuple((*row[:2], "" if index == 3 else row[2], *row[3:]) for index, row in enumerate(TALL[:7]))
    assert read_picture(any_board(rows, look_of("bare")).picture).puzzle.rows == rows


def test_only_a_blurred_picture_is_told_to_be_sharper():
    with pytest.raises(InputError, match="sharper"):
        read_picture(Picture(cv2.GaussianBlur(any_board(TRAY).pixels, (0, 0), 20)))


def test_a_screens_moire_hides_no_letter():
    drawn = any_board(TALL, look_of("bare", height=0.33))
    rows, columns = np.indices(drawn.pixels.shape[:2])
    stripes = np.sin((rows + 0.6 * columns)[..., None] / 2.5 + np.array([0, 1.2, 2.4]))
    assert read_picture(Picture((drawn.pixels * (0.8 + 0.18 * stripes)).astype(np.uint8))).puzzle.rows == TALL


def test_a_table_of_codes_is_no_board():
    rng = Random(5)
    with pytest.raises(InputError):
        read_picture(any_board([rng.choices("ABCDEFHKMNPRTWXY23456789" + "23456789", k=6) for _ in range(7)]).picture)


def test_a_bare_square_that_has_lost_a_column():
    drawn = any_board(any_rows(Random(1), 6, 6), look_of("bare"))
    roomy = Drawn(cv2.copyMakeBorder(drawn.pixels, 0, 0, 0, 200, cv2.BORDER_REPLICATE), drawn.centres)
    assert read_picture(spoilt.cropped(roomy, "left").picture).cut_off == ("left",)


def test_a_sliced_row_is_doubtful():
    reading = read_picture(spoilt.cropped(strands_screen(), "bottom", -0.1).picture)
    assert {(7, column) for column in range(6)} <= reading.doubtful


@pytest.mark.parametrize("edge", EDGES)
def test_a_lost_line_is_blamed_on_its_edge(edge):
    assert read_picture(spoilt.cropped(any_board(TRAY), edge).picture).cut_off == (edge,)


def test_a_few_short_words_by_luck_make_no_crossword():
    rows = as_rows(["CDPS", "AOIU", "TGGN", "LMRE"])
    assert read_picture(spoilt.cropped(any_board(rows), "bottom").picture).puzzle.rows == rows[:3]


def test_a_banner_over_the_last_row():
    assert read_picture(spoilt.under_a_banner(strands_screen()).picture).cut_off == ("bottom",)


def test_coloured_tiles_with_no_connectors_are_no_played_word():
    reading = read_picture(any_board(TALL, Look(lit=tuple((2, column) for column in range(5)))).picture)
    assert (reading.game, reading.puzzle.found) == ("strands", ())


@pytest.mark.parametrize("row", ["PLANET", "TENALP"])
def test_a_played_word_is_given_the_way_that_it_reads(row):
    screen = strands_screen([row, *LETTERS[1:]], trails=[(BLUE, [(0, column) for column in range(6)])])
    assert [word.word for word in read_picture(screen.picture).puzzle.found] == ["PLANET"]


@pytest.mark.parametrize("kind", ["wordle", "mini crossword"])
def test_another_games_grid_is_refused_unless_the_game_is_named(kind):
    picture = other_game(kind).picture
    with pytest.raises(OtherGameError):
        read_picture(picture)
    assert read_picture(picture, "boggle").game == "boggle"


@pytest.mark.parametrize("kind", ["crossword", "scrabble", "keyboard", "sudoku", "noughts and crosses"])
def test_a_chance_part_of_another_game_is_no_board(kind):
    with pytest.raises(InputError, match="a game that we solve"):
        read_picture(other_game(kind).picture)
