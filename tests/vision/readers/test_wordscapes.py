import math

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw

from strands_gui.core.errors import InputError
from strands_gui.core.picture import Picture
from strands_gui.games.wordscapes.crossword import slots_of
from strands_gui.games.wordscapes.puzzle import WHEEL_ROW, WordscapesPuzzle
from strands_gui.vision.read import read_picture
from tests.support import tile_screens as draw
from tests.support.any_wheel import WheelLook, any_wheel
from tests.support.grid_screens import write
from tests.support.tile_screens import BLACK, ORANGE, WHITE, Theme

LAYOUT = ("######.", "#.#..#.", "###.###", "#....#.", "..####.")
THEMES = {
    "white": Theme(),
    "black": Theme(BLACK, WHITE),
    "translucent": Theme((*WHITE, 140)),
    "smoked": Theme((*BLACK, 170), WHITE),
    "blue": Theme((30, 70, 160), WHITE),
    "coloured ink": Theme(WHITE, (30, 110, 200)),
}


def read(picture):
    return read_picture(picture, "wordscapes")


@pytest.mark.parametrize("letters", ["ZIP", "JUMB", "QUICK", "FLXWHY", "DONVERS", "GATTOO"])
def test_wheel_is_read_clockwise_from_the_top(letters):
    assert read(draw.wordscapes_screen(letters, LAYOUT)).puzzle == WordscapesPuzzle(letters, LAYOUT)


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("theme", THEMES)
def test_any_theme_over_any_scenery(theme, seed):
    screen = draw.wordscapes_screen("PLANET", LAYOUT, THEMES[theme], ground=draw.scenery(seed))
    assert read(screen).puzzle == WordscapesPuzzle("PLANET", LAYOUT)


@pytest.mark.parametrize(
    "layout",
    [("###", ".#.", ".#."), ("####...", ".......", "###...#", "#.#...#", "###...#"), ("#" * 14, "#..#..#..#...#") * 5],
    ids=["smallest", "words apart and a hemmed-in gap", "fine"],
)
def test_shapes_of_crossword(layout):
    assert read(draw.wordscapes_screen("PLANET", layout)).puzzle.layout == layout


def test_filled_and_hinted_letters_are_kept_and_coins_are_not():
    screen = draw.wordscapes_screen("CLIENT", ("CLIENT", "#..#.#", "t..#.#", "......", "$$$$.."))
    assert read(screen).puzzle.layout == ("CLIENT", "#..#.#", "T..#.#", "......", "####..")


def test_filled_squares_of_the_scenerys_own_colour_are_found_by_their_letters():
    layout = ("PLANET", "#..#..", "#..###")
    screen = draw.wordscapes_screen("PLANET", layout, ground=np.full((1440, 720, 3), ORANGE, np.uint8))
    assert read(screen).puzzle.layout == layout


@pytest.mark.parametrize("accent", [ORANGE, (20, 70, 60)])
@pytest.mark.parametrize("swipe", [(2,), (5, 3, 6, 2, 4, 0), (0, 3, 6, 2, 5, 1, 4)])
def test_a_swipe_in_progress(swipe, accent):
    screen = draw.wordscapes_screen("PLASTIC", LAYOUT, Theme(accent=accent), swipe=swipe)
    assert read(screen).puzzle == WordscapesPuzzle("PLASTIC", LAYOUT)


@pytest.mark.parametrize(("scale", "quality"), [(0.35, 80), (1, 35), (2.5, 90)])
def test_rescaled_and_compressed(scale, quality):
    screen = draw.resaved(draw.wordscapes_screen("PLANET", LAYOUT), scale, quality)
    assert read(screen).puzzle == WordscapesPuzzle("PLANET", LAYOUT)


def test_a_screen_held_sideways():
    screen = draw.wordscapes_screen("PLANET", LAYOUT, ground=draw.scenery(3, 1400, 900), centre=(1050, 480))
    assert read(screen).puzzle == WordscapesPuzzle("PLANET", LAYOUT)


def test_a_wheel_needs_no_plate():
    def rimless(letters, layout=()):
        return draw.wordscapes_screen(letters, layout, ground=np.full((1440, 720, 3), 255, np.uint8))

    filled = tuple(row.replace("#", "E") for row in LAYOUT)
    assert read(rimless("LEAP", filled)).puzzle == WordscapesPuzzle("LEAP", filled)
    assert read(rimless("PLANET")).puzzle == WordscapesPuzzle("PLANET")
    assert read_picture(rimless("BAT")).puzzle == WordscapesPuzzle("BAT")


@pytest.mark.parametrize(("letters", "plate", "turn"), [("ZINC", "tray", 0.5), ("WHISKER", "tiles", 0)])
def test_leaning_shaded_letters(letters, plate, turn):
    reading = read_picture(any_wheel(letters, look=WheelLook(plate=plate, lean=22, shaded=True, turn=turn)).picture)
    assert reading.puzzle.letters in letters * 2
    assert len(reading.puzzle.letters) == len(letters)


def test_three_letters_on_scenery_under_a_swipe():
    image, places = Image.fromarray(draw.scenery(2)), [(360, 820), (500, 1060), (220, 1060)]
    pen = ImageDraw.Draw(image, "RGBA")
    for letter, place in zip("CAT", places, strict=True):
        pen.circle(place, 48, (250, 240, 220))
        write(pen, letter, place, 54, "black")
    pen.line(places, (40, 140, 255, 160), 10)
    assert read_picture(Picture(np.asarray(image))).puzzle.letters == "CAT"


def test_rows_of_blanks_give_the_lengths_of_the_words():
    drawn = any_wheel("CRAYON", ["ARC", "###", "####", "CORN", "#####", "######"])
    layout = read_picture(drawn.picture).puzzle.layout
    assert sorted(slot.pattern for slot in slots_of(layout)) == ["###", "####", "#####", "######", "ARC", "CORN"]


def test_a_hidden_letter_of_the_wheel_is_unknown():
    pixels = draw.wordscapes_screen("PLANET", LAYOUT).pixels.copy()
    cv2.circle(pixels, tuple(map(round, draw.wheel_places(6)[2])), 58, (205, 150, 120), -1)
    reading = read_picture(Picture(pixels))
    assert reading.puzzle.letters == "PL?NET"
    assert (WHEEL_ROW, 2) in reading.doubtful


@pytest.mark.parametrize("cover", [None, (205, 150, 120)])
def test_two_empty_places_are_no_letters_unless_something_lies_on_them(cover):
    drawn = any_wheel("PLANETXX", look=WheelLook(plate="disc", height=56))
    pixels = drawn.picture.pixels.copy()
    for place in drawn.centres[0, 6:]:
        cv2.circle(pixels, tuple(map(round, place)), 48, cover or WheelLook.colour, -1)
    reading = read_picture(Picture(pixels))
    assert reading.puzzle.letters.rstrip("?") == "PLANET" and ("?" in reading.puzzle.letters) == bool(cover)
    assert reading.doubtful and any("gap" in note for note in reading.notes) == (cover is None)


def test_spots_of_a_phone_on_a_desktop():
    reading = read(draw.on_a_desktop(draw.wordscapes_screen("PLANET", LAYOUT), left=1300, top=80))
    wheel = {(WHEEL_ROW, i): place for i, place in enumerate(draw.wheel_places(6))}
    crossword = {(r, c): draw.square_place(LAYOUT, r, c) for r in range(5) for c in range(7)}
    assert reading.spots.keys() == wheel.keys() | crossword.keys()
    for cell, (x, y, pitch) in crossword.items():
        assert math.dist(reading.spots[cell].centre, (x + 1300, y + 80)) < 2
        assert reading.spots[cell].size == pytest.approx(pitch, rel=0.01)
    for cell, (x, y) in wheel.items():
        assert math.dist(reading.spots[cell].centre, (x + 1300, y + 80)) < 6
        assert 52 < 0.4 * reading.spots[cell].size < 75  # round the letter, and short of its neighbour's ring
        assert reading.runners_up[cell]


def test_a_square_that_makes_no_word_is_doubtful():
    doubtful = read(draw.wordscapes_screen("PLANET", ("#####", "#...#", "#...."))).doubtful
    assert {cell for cell in doubtful if cell[0] != WHEEL_ROW} == {(1, 4)}


def test_a_wheel_alone_gives_a_note():
    reading = read(draw.wordscapes_screen("PLANET"))
    assert reading.puzzle == WordscapesPuzzle("PLANET")
    assert "No crossword" in reading.notes[0]


@pytest.mark.parametrize(
    "make",
    [
        lambda: Picture(draw.scenery(4)),
        lambda: Picture(np.zeros((1, 1, 3), np.uint8)),
        lambda: Picture(np.zeros((2, 900_000, 3), np.uint8)),
        lambda: draw.letter_grid(("TEAS", "RINO", "LDEP", "MUCH")),
        lambda: draw.on_a_desktop(Picture(draw.scenery(5))),
        lambda: draw.alphabear_screen(dict.fromkeys([(0, 1), (1, 0), (1, 2), (2, 1)], ("E", 4))),
    ],
    ids=["scenery", "one pixel", "a sliver", "a letter grid", "text", "a ring of Alphabear tiles"],
)
def test_other_pictures_are_refused(make):
    with pytest.raises(InputError, match="No Wordscapes wheel"):
        read(make())
