import numpy as np
import pytest
from PIL import Image, ImageDraw

from strands_gui.core.errors import InputError
from strands_gui.core.picture import Picture
from strands_gui.games.letter_boxed.puzzle import DOT_DISTANCE
from strands_gui.session.state import State
from strands_gui.vision.read import read_picture
from strands_gui.vision.readers.registry import READERS
from strands_gui.vision.scan import Scan
from tests.support.any_board import Look, write
from tests.support.any_wheel import WheelLook, any_wheel
from tests.support.camera import photographed
from tests.support.figure_screens import BOX_LOOKS, HIVE_LOOKS, box_screen, hive_screen
from tests.support.other_games import other_game
from tests.support.sheets import lettered, made_search, sheet

HIVE, SIDES = "OQICNLG", ("WKN", "OBA", "REH", "CUT")


def read(drawn, *args):
    return read_picture(Picture(drawn.pixels), *args)


def spot_errors(reading, drawn):
    return np.abs([spot.centre for _, spot in sorted(reading.spots.items())] - drawn.centres.reshape(-1, 2))


@pytest.mark.parametrize("look", HIVE_LOOKS)
def test_a_hive_is_read_centre_first(look):
    reading = read(drawn := hive_screen(HIVE, look, pointed=look == "blue"))
    assert reading.puzzle.letters == HIVE and spot_errors(reading, drawn).max() < 6


@pytest.mark.parametrize("look", BOX_LOOKS)
def test_a_box_is_read_with_lines_across_it(look):
    reading = read(drawn := box_screen(SIDES, look, played="WORKBENCH"))
    assert reading.puzzle.sides == SIDES and spot_errors(reading, drawn).max() < 6
    top = reading.spots[0, 1]
    assert top.centre[1] + DOT_DISTANCE * top.down[1] == pytest.approx(500 - 330 / 2, abs=6)  # lines end on the dots


def with_print(drawn, *lines):
    image = Image.fromarray(drawn.pixels)
    for text, at, height in lines:
        lettered(ImageDraw.Draw(image), text, at, height, "black", None)
    return State.from_reading(read_picture(picture := Picture(np.asarray(image))), picture)


def test_a_hives_found_words_are_read_but_not_the_one_being_typed_nor_a_button():
    listed = [(word, (1050, 300 + 50 * n), 16) for n, word in enumerate(["Tender", "Lend", "Rented", "Ted", "Zebra"])]
    state = with_print(hive_screen("ETLDRNA", size=(1200, 1000)), ("LEARN", (600, 240), 30), *listed)
    assert state.to_json()["locked"] == ("TENDER", "LEND", "RENTED") and not state.puzzle.found


def test_the_last_word_of_a_strip_may_be_cut_short():
    state = with_print(hive_screen("ETLDRNA"), ("Tender Lend Rented Dealer Late", (300, 200), 18))
    assert state.progress.words == ("TENDER", "LEND", "RENTED", "DEALER")


@pytest.mark.parametrize(
    ("chain", "read_as"), [("BENCH - HAT", "BENCH HAT"), ("BENCH - HAT - TWO - OBOE", "BENCH HAT TWO")]
)
def test_a_boxs_chain_is_read_as_far_as_it_keeps_the_rules(chain, read_as):
    state = with_print(box_screen(SIDES), ("TORN", (300, 180), 28), (chain, (300, 230), 16))
    assert state.progress.words == tuple(read_as.split())


def test_a_hive_and_a_box_are_read_from_photos():
    assert read(photographed(hive_screen(HIVE), roll=12, fill=0.95)).puzzle.letters == HIVE
    assert read(photographed(box_screen(SIDES), roll=-12, fill=0.95)).puzzle.sides == SIDES


def test_a_hive_whose_centre_has_no_colour_names_its_rival():
    wheel = any_wheel("BSWKFA", look=WheelLook(plate="disc", height=56))
    image = Image.fromarray(wheel.pixels)
    write(ImageDraw.Draw(image), "P", wheel.centres[0].mean(axis=0), 56, Look(ink=WheelLook.ink))
    reading = read_picture(Picture(np.asarray(image)))
    assert (reading.game, reading.puzzle.letters, reading.rival) == ("spelling-bee", "PBSWKFA", "wordscapes")
    assert read(wheel).game == "wordscapes"


def test_a_hive_of_small_letters_far_apart():
    assert read(hive_screen(HIVE, pitch=170, cap=0.1)).puzzle.letters == HIVE


def test_a_box_whose_letters_touch_the_edges():
    drawn = box_screen(SIDES)
    (left, top), (right, bottom) = (ends(drawn.centres, axis=(0, 1)).astype(int) for ends in (np.min, np.max))
    assert (
        read_picture(Picture(drawn.pixels[top - 14 : bottom + 15, left - 13 : right + 14].copy())).puzzle.sides == SIDES
    )


def test_a_small_figure_on_a_wide_screen():
    assert read(hive_screen(HIVE, pitch=70, size=(1920, 1080))).puzzle.letters == HIVE
    assert read(box_screen(SIDES, side=170, size=(1920, 1080))).puzzle.sides == SIDES


def test_a_letter_that_seems_to_come_twice_is_marked():
    reading = read(hive_screen("TACILNA"))
    assert len(set(reading.puzzle.letters)) == 7 and reading.doubtful & {(1, 0), (1, 5)}


@pytest.mark.parametrize(("game", "cause"), [("spelling-bee", "No hive"), ("letter-boxed", "No box")])
def test_no_figure_is_seen_in_a_grid_of_letters(game, cause):
    with pytest.raises(InputError, match=cause):
        read(sheet(made_search()), game)


def test_six_letters_round_a_button_are_no_hive():
    assert READERS["spelling-bee"].find(Scan(Picture(hive_screen(" ACILNO").pixels))) is None


def test_a_ring_of_keys_is_no_hive():
    assert READERS["spelling-bee"].find(Scan(other_game("keyboard").picture)) is None
