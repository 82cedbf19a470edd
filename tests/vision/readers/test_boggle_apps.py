"""Telling the app, and reading its values and bonuses."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

import strands_gui
from strands_gui.vision.read import read_picture
from tests.support.grid_screens import Drawn, app_tiles, as_rows, dice_tray, write

ROWS = as_rows(["TEAS", "RINO", "LDEP", "MUCH"])
VALUES = ((3, 1, 7, 2), (5, 4, 10, 6), (8, 9, 2, 12), (4, 3, 5, 1))
COLOURS = {"DL": "#2E9E2E", "TL": "#1F5FB0", "DW": "#E89A10", "TW": "#C81E1E", "2L": "#2E9E2E", "3L": "#1F5FB0"}
PITCH = 200


def with_values(side, bonuses=None):
    drawn = app_tiles(ROWS, pitch=PITCH, ground="#4080B8", tile="#F0F0F0")
    image = Image.fromarray(drawn.pixels)
    draw = ImageDraw.Draw(image)
    for r, c in np.ndindex(4, 4):
        x, y = drawn.centres[r, c]
        write(draw, str(VALUES[r][c]), (x + side * 0.31 * PITCH, y - 0.33 * PITCH), 0.11 * PITCH, "black")
        if bonus := (bonuses or {}).get((r, c)):
            draw.circle(corner := (x - 0.35 * PITCH, y - 0.35 * PITCH), 0.16 * PITCH, COLOURS[bonus], "white", 3)
            write(draw, bonus, corner, 0.09 * PITCH, "white", "Bold")
    return Drawn(np.asarray(image), drawn.centres).picture


def test_values_on_the_left_are_wordaments():
    puzzle = read_picture(with_values(-1)).puzzle
    assert (puzzle.rows, puzzle.rules, puzzle.values) == (ROWS, "wordament", VALUES)


def test_values_on_the_right_and_bonuses_are_ruzzles():
    bonuses = {(0, 0): "DW", (1, 2): "TL", (2, 1): "DL", (3, 3): "TW"}
    puzzle = read_picture(with_values(1, bonuses)).puzzle
    assert (puzzle.rows, puzzle.rules, puzzle.values) == (ROWS, "ruzzle", VALUES)
    assert {(r, c): puzzle.bonuses[r][c] for r, c in np.ndindex(4, 4) if puzzle.bonuses[r][c]} == bonuses


def test_a_value_that_is_printed_with_its_bonus_is_not_multiplied_twice():
    puzzle = read_picture(with_values(1, {(1, 2): "2L", (2, 1): "3L"})).puzzle
    assert [(puzzle.values[r][c], puzzle.bonuses[r][c]) for r, c in ((1, 2), (2, 1))] == [(5, "DL"), (3, "TL")]


def test_dice_have_the_rules_of_their_tray_and_an_unknown_app_has_none():
    assert read_picture(dice_tray(ROWS).picture).puzzle.rules == "classic"
    puzzle = read_picture(app_tiles(ROWS, ground="#F0D0E0", tile="#802060", ink="white").picture).puzzle
    assert puzzle.rules is None and puzzle.app_unknown


@pytest.mark.parametrize(
    ("name", "printed"),
    [
        ("digram-ty", {"GRAY": 13, "GREY": 12, "NEAR": 7, "TESTY": 24, "HER": 7}),
        ("digram-ve", {"TAD": 7, "SOD": 7, "REP": 7, "RAD": 7, "PET": 7}),
        ("either-um", {"LUGS": 29, "GUN": 26, "RUGA": 28, "MOON": 26, "PLUGS": 49}),
        ("prefix-sub", {"SUB": 12, "JEST": 15, "JOUST": 30, "MOM": 10, "MUM": 12}),
        ("suffix-y", {"ASP": 8, "SIR": 6, "SIP": 8, "PAIN": 10, "PAY": 18}),
    ],
)
def test_the_scores_that_wordament_prints_are_ours(outside_cases, name, printed):
    puzzle = strands_gui.read_picture(outside_cases / "grid-apps" / f"wordament-{name}.jpg")
    scores = {each["word"]: each["score"] for each in strands_gui.solve_puzzle(puzzle)["words"]}
    assert {word: scores.get(word) for word in printed} == printed
