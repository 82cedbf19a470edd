import numpy as np
import pytest

from strands_gui.core.errors import InputError
from strands_gui.core.picture import Frame, Picture
from strands_gui.vision import ocr
from strands_gui.vision.read import glance, read_picture
from tests.support import tile_screens
from tests.support.camera import photographed
from tests.support.grid_screens import LETTERS, Drawn, app_tiles, as_rows, no_board, strands_screen

SQUARE = ((0, 0), (300, 0), (300, 300), (0, 300))
CROSSWORD = ("######.", "#.#..#.", "###.###", "#....#.", "..####.")
RACK = {divmod(index, 4): (letter, 3 + index % 5) for index, letter in enumerate("TEASRINOLDEPMUCH")}


def frame_round(centres, slip=0):
    """The frame of these cells, with each corner up to `slip` pixels out, as a player drags it."""
    corners = [
        1.5 * centres[row, column] - 0.5 * centres[row + (1 if row == 0 else -1), column + (1 if column == 0 else -1)]
        for row, column in ((0, 0), (0, -1), (-1, -1), (-1, 0))
    ]
    slipped = corners + np.random.default_rng(0).uniform(-slip, slip, (4, 2))
    return Frame(tuple(map(tuple, slipped.tolist())), *centres.shape[:2])


def photo_of(picture):
    drawn = Drawn(picture.pixels, np.zeros((1, 1, 2)))
    return photographed(drawn, roll=10, tilt=15, size=(1200, 1400), fill=1.05).picture


def test_a_rough_frame_is_pulled_onto_the_letters():
    photo = photographed(strands_screen(), roll=20, tilt=35, fill=0.95)
    reading = read_picture(photo.picture, frame=frame_round(photo.centres, slip=9))
    assert reading.puzzle.rows == as_rows(LETTERS)
    assert np.abs(reading.spots[7, 5].centre - photo.centres[7, 5]).max() < 4


def test_a_frame_chooses_part_of_a_board():
    drawn = strands_screen()
    reading = read_picture(drawn.picture, "boggle", frame_round(drawn.centres[2:4, 1:4]))
    assert reading.puzzle.rows == as_rows(["IVD", "MYL"])


@pytest.mark.parametrize("shape", [(1, 1), (1, 4), (3, 3)])
def test_a_frame_round_nothing_gives_only_doubtful_cells(shape):
    reading = read_picture(Picture(np.full((200, 200, 3), 200, np.uint8)), "strands", Frame(SQUARE, *shape))
    assert reading.doubtful == set(np.ndindex(shape))


@pytest.mark.parametrize(
    "frame",
    [
        Frame(SQUARE, 0, 4),
        Frame(SQUARE, 4, 21),
        Frame(((5, 5),) * 4, 4, 4),
        Frame(((0, 0), (300, 300), (300, 0), (0, 300)), 4, 4),
        Frame(SQUARE[::-1], 4, 4),
    ],
    ids=["no rows", "too many columns", "a point", "crossed", "mirrored"],
)
def test_a_frame_that_can_hold_no_board_is_refused(frame):
    with pytest.raises(InputError, match="frame"):
        read_picture(strands_screen(pitch=30).picture, frame=frame)


@pytest.mark.parametrize("kind", ["text", "calendar", "keyboard"])
def test_other_rows_of_print_are_no_board(kind):
    with pytest.raises(InputError, match="a game that we solve"):
        read_picture(no_board(kind))


@pytest.mark.parametrize("shape", [(1, 1), (2, 40_000), (40_000, 2), (300, 300)])
def test_blank_pictures_of_any_shape_are_refused(shape):
    with pytest.raises(InputError, match="No grid of letters"):
        read_picture(Picture(np.zeros((*shape, 3), np.uint8)))


def test_an_unknown_game_is_refused():
    with pytest.raises(InputError, match="no game 'chess'"):
        read_picture(no_board("text"), "chess")


def test_the_player_overrules_the_game():
    assert read_picture(app_tiles(as_rows(["TEAS", "RINO", "LDEP", "MUCH"])).picture, "strands").game == "strands"


def test_a_photo_of_wordscapes_is_told_and_set_straight():
    reading = read_picture(photo_of(tile_screens.wordscapes_screen("PLANET", CROSSWORD)))
    assert (reading.game, reading.puzzle.letters, reading.puzzle.layout) == ("wordscapes", "PLANET", CROSSWORD)


@pytest.mark.parametrize("seen", [lambda picture: picture, photo_of], ids=["screenshot", "photo"])
def test_a_block_of_alphabear_tiles_is_not_boggle(seen):
    reading = read_picture(seen(tile_screens.alphabear_screen(RACK)))
    assert [(tile.letter, tile.countdown) for tile in reading.puzzle.tiles] == list(RACK.values())


def test_a_glance_reads_the_letters_without_tesseract(monkeypatch):
    monkeypatch.setattr(ocr, "read_lines", lambda strips: pytest.fail("a glance called Tesseract"))
    assert glance(photographed(strands_screen(), fill=0.95).picture).puzzle.rows == as_rows(LETTERS)
    assert glance(no_board("calendar")) is None
