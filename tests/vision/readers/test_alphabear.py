import math
import string

import numpy as np
import pytest

from strands_gui.core.errors import InputError
from strands_gui.core.picture import Picture
from strands_gui.games.alphabear.puzzle import Tile, tile_cell
from strands_gui.vision.read import read_picture
from tests.support import tile_screens as draw

BOARD = {
    (0, 2): ("B", 3),
    (0, 3): ("E", 1),
    (1, 0): "stone",
    (1, 3): "bear",
    (1, 6): ("A", 10),
    (2, 1): ("R", 2),
    (2, 2): "bear",
    (4, 4): ("S", 4),
    (5, 0): ("T", 7),
    (6, 5): ("K", 9),
    (6, 6): ("P", 12),
}
TILES = {cell: content for cell, content in BOARD.items() if isinstance(content, tuple)}


def read(picture):
    return read_picture(picture, "alphabear")


def tiles_on(picture):
    return [(tile.letter, tile.countdown) for tile in read(picture).puzzle.tiles]


@pytest.mark.parametrize("columns", [7, 9])
def test_tiles_come_in_reading_order_without_bears_or_stones(columns):
    assert tiles_on(draw.alphabear_screen(BOARD, columns)) == list(TILES.values())


def test_every_letter_and_digit():
    tiles = [(letter, 1 + i % 9) for i, letter in enumerate(string.ascii_uppercase)] + [("QU", 3)]
    assert tiles_on(draw.alphabear_screen({divmod(i, 7): tile for i, tile in enumerate(tiles)})) == tiles


def test_wide_letters_that_run_into_their_countdowns():
    tiles = [("M", 10), ("W", 10), ("H", 11), ("A", 15), ("N", 12), ("M", 9), ("QU", 10)]
    assert tiles_on(draw.alphabear_screen({(0, i): tile for i, tile in enumerate(tiles)})) == tiles


def test_a_last_tile_on_its_last_turn_must_be_used():
    assert read(draw.alphabear_screen({(3, 3): ("E", 1)})).puzzle.tiles == (Tile("E", 1, must=True),)


def test_no_other_tile_must_be_used():
    assert [tile.letter for tile in read(draw.alphabear_screen(BOARD)).puzzle.tiles if tile.must] == ["E"]


def test_colour_gives_a_hidden_countdown_or_else_doubt():
    reading = read(draw.alphabear_screen(BOARD, hats=[(2, 1), (5, 0)]))
    assert reading.puzzle.tiles[3] == Tile("R", 2)
    assert reading.puzzle.tiles[5] == Tile("T", 5)  # green says only five or more
    assert tile_cell(5) in reading.doubtful
    assert tile_cell(3) not in reading.doubtful


def test_changed_colours_do_not_overrule_the_digits():
    swapped = Picture(draw.alphabear_screen(BOARD).pixels[..., [1, 0, 2]].copy())
    assert tiles_on(swapped) == list(TILES.values())


@pytest.mark.parametrize(("scale", "quality"), [(0.55, 85), (1, 40), (2.5, 90)])
def test_rescaled_and_compressed(scale, quality):
    assert tiles_on(draw.resaved(draw.alphabear_screen(BOARD), scale, quality)) == list(TILES.values())


def test_spots_of_a_phone_on_a_desktop():
    reading = read(draw.on_a_desktop(draw.alphabear_screen(BOARD), left=1300, top=80))
    assert list(reading.spots) == list(reading.runners_up) == [tile_cell(i) for i in range(len(TILES))]
    for spot, cell in zip(reading.spots.values(), TILES, strict=True):
        x, y, pitch = draw.tile_place(7, *cell)
        assert math.dist(spot.centre, (x + 1300, y + 80)) < 3
        assert spot.size == pytest.approx(pitch, rel=0.01)


@pytest.mark.parametrize(
    "make",
    [
        lambda: Picture(np.zeros((1, 1, 3), np.uint8)),
        lambda: draw.alphabear_screen({(0, 0): "stone", (0, 1): "bear", (1, 1): "bear"}),
        lambda: draw.letter_grid(("TEAS", "RINO", "LDEP", "MUCH"), draw.ORANGE, draw.WHITE),
        lambda: draw.wordscapes_screen("PLANET", ("PLANET", "A..E..", "L..T..")),
    ],
    ids=["one pixel", "only bears and stones", "a letter grid", "Wordscapes"],
)
def test_other_pictures_are_refused(make):
    with pytest.raises(InputError, match="No Alphabear tiles"):
        read(make())
