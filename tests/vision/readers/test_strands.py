import numpy as np
import pytest

from strands_gui.core.picture import Picture
from strands_gui.vision.read import read_picture
from tests.support.camera import photographed
from tests.support.grid_screens import BEIGE, BLUE, GOLD, LETTERS, as_rows, strands_screen
from tests.support.tile_screens import on_a_desktop, resaved

ROWS = as_rows(LETTERS)
ZIGZAG = [(0, 0), (1, 1), (0, 1), (1, 2), (0, 2)]
ACROSS = [(3, column) for column in range(6)]
CROSSING = [(5, 0), (6, 1), (6, 0), (5, 1), (4, 1)]
TRACED = [(7, 2), (7, 3), (7, 4), (7, 5)]
HINTED = [(0, 4), (0, 5), (1, 4), (1, 5), (2, 5)]
PLAYED = [(BLUE, ZIGZAG), (GOLD, ACROSS), (BLUE, CROSSING)]


def played(puzzle):
    return {(min(word.path, word.path[::-1]), word.spangram) for word in puzzle.found}


def expected(trails):
    return {(tuple(min(cells, cells[::-1])), colour == GOLD) for colour, cells in trails}


def assert_placed(reading, drawn, slack):
    centres = np.array([[reading.spots[row, column].centre for column in range(6)] for row in range(8)])
    assert np.abs(centres - drawn.centres).max() < slack


@pytest.mark.parametrize(
    ("dark", "desktop", "pitch"), [(False, False, 90), (True, False, 180), (False, True, 60), (True, True, 40)]
)
def test_any_theme_layout_and_size(dark, desktop, pitch):
    drawn = strands_screen(dark=dark, desktop=desktop, pitch=pitch)
    reading = read_picture(drawn.picture)
    assert (reading.game, reading.puzzle.rows) == ("strands", ROWS)
    assert (reading.puzzle.clue, reading.puzzle.word_count) == ("Birds of a feather", 7)
    assert not (reading.doubtful or reading.puzzle.found or reading.puzzle.hinted or reading.notes)
    assert_placed(reading, drawn, pitch / 10)


def test_a_theme_on_two_lines():
    assert read_picture(strands_screen(clue="Give it one more\ntry").picture).puzzle.clue == "Give it one more try"


def test_the_word_above_the_board_is_no_ninth_row():
    assert read_picture(strands_screen(tried="WRENCH").picture).puzzle.rows == ROWS


def test_a_board_cropped_close_has_no_theme():
    puzzle = read_picture(Picture(strands_screen().pixels[415:1100, 55:575].copy())).puzzle
    assert (puzzle.rows, puzzle.clue, puzzle.word_count) == (ROWS, None, None)


def test_the_tutorials_small_board():
    rows = ("BANA", "NAIT", "FRUL", "EIEP", "MLAP")
    reading = read_picture(strands_screen(rows).picture)
    assert (reading.game, reading.puzzle.rows) == ("strands", as_rows(rows))


def test_forwarded_and_on_a_desktop_full_of_text():
    assert read_picture(on_a_desktop(resaved(strands_screen().picture, 0.6, 40))).puzzle.rows == ROWS


@pytest.mark.parametrize(("roll", "tilt"), [(12, 40), (100, 25), (170, 10), (-70, 30)])
def test_photos_at_any_quarter_turn(roll, tilt):
    photo = photographed(strands_screen(dark=roll > 90), seed=tilt, roll=roll, tilt=tilt, fill=0.95)
    reading = read_picture(photo.picture)
    assert reading.puzzle.rows == ROWS
    assert_placed(reading, photo, 8)


@pytest.mark.parametrize("dark", [False, True])
def test_found_words_and_a_hint_but_not_the_word_being_traced(dark):
    puzzle = read_picture(strands_screen(dark=dark, trails=[*PLAYED, (BEIGE, TRACED)], hinted=HINTED).picture).puzzle
    assert puzzle.rows == ROWS
    assert played(puzzle) == expected(PLAYED)
    assert list(puzzle.hinted) == HINTED


@pytest.mark.parametrize("dark", [False, True])
def test_marks_on_a_dim_photo(dark):
    screen = strands_screen(dark=dark, trails=PLAYED, hinted=HINTED)
    puzzle = read_picture(photographed(screen, tilt=15, size=(1200, 1200), fill=0.95, light=0.5).picture).puzzle
    assert played(puzzle) == expected(PLAYED)
    assert list(puzzle.hinted) == HINTED


def test_a_finished_board_counts_its_own_words():
    trails = [(GOLD if row == 3 else BLUE, [(row, column) for column in range(6)]) for row in range(8)]
    puzzle = read_picture(strands_screen(trails=trails, count=0).picture).puzzle
    assert played(puzzle) == expected(trails)
    assert puzzle.word_count == 8


def test_a_blotted_letter_is_doubtful_and_has_runners_up():
    drawn = strands_screen()
    pixels, (x, y) = drawn.pixels.copy(), drawn.centres[2, 3].astype(int)
    pixels[y - 20 : y + 20, x - 20 : x + 20] = 120
    reading = read_picture(Picture(pixels))
    assert reading.doubtful == {(2, 3)}
    assert reading.runners_up[2, 3]


TINTS = {
    "night": lambda pixels: pixels * (1, 0.75, 0.5),
    "inverted": lambda pixels: 255 - pixels,
    "washed out": lambda pixels: pixels * 1.4,
}


@pytest.mark.parametrize("tint", TINTS)
@pytest.mark.parametrize(
    "trails", [PLAYED, PLAYED[:1], PLAYED[1:2], [(BLUE, ACROSS)], [(BLUE, ACROSS), (BLUE, ZIGZAG)]]
)
def test_played_words_and_the_spangram_are_told_under_any_tint(tint, trails):
    pixels = TINTS[tint](strands_screen(dark=True, trails=trails).pixels.astype(float))
    assert played(read_picture(Picture(pixels.clip(0, 255).astype(np.uint8))).puzzle) == expected(trails)


def test_the_spangram_is_the_one_that_differs_in_another_apps_colours():
    trails = [("#F08080", ZIGZAG), ("#98D8A8", ACROSS), ("#F08080", CROSSING)]
    found = read_picture(strands_screen(trails=trails).picture).puzzle.found
    assert sorted((len(word.path), word.spangram) for word in found) == [(5, False), (5, False), (6, True)]
