import numpy as np
import pytest

from strands_gui.vision.read import read_picture
from tests.support.camera import photographed
from tests.support.grid_screens import app_tiles, as_rows, dice_tray

CLASSIC = as_rows([["M", "W", "N", "Z"], ["QU", "E", "A", "T"], "RUCK", "SOLD"])
BIG = as_rows(["BFGHJ", "PVXYI", ["TH", "E", "A", "R", "S"], "MOWED", "UNCLE"])
SUPER_BIG = as_rows(
    ["PLANET", ["IN", "O", "", "R", "S", "ER"], "CUBOID", ["HE", "A", "V", "", "AN", "G"], "FROSTY", "WHELKS"]
)


def turns_of(rows):
    return [as_rows(np.rot90(np.array(rows), turn).tolist()) for turn in range(4)]


@pytest.mark.parametrize(
    ("rows", "colours"),
    [
        (CLASSIC, {}),
        (CLASSIC, {"tray": "#E8E8E8", "die": "#202020", "ink": "white"}),
        (BIG, {"tray": "#102060", "die": "#D8B98A", "ink": "#22307A"}),
        (SUPER_BIG, {"tray": "#208040", "ink": "#C02020"}),
    ],
    ids=["4x4", "black dice", "5x5 in wood", "6x6 with blocked faces"],
)
def test_a_photo_of_dice_that_lie_every_way(rows, colours):
    reading = read_picture(photographed(dice_tray(rows, **colours), len(rows), roll=25, tilt=35, fill=0.9).picture)
    assert reading.game == "boggle"
    assert reading.puzzle.rows in turns_of(rows)


@pytest.mark.parametrize(
    "look", [{}, {"ground": "#101010", "tile": "#383838", "ink": "white", "points": True, "pitch": 60}]
)
def test_an_apps_tiles_without_their_points(look):
    rows = as_rows(["QIOZ", "MWNE", "STAR", "LUCK"])
    reading = read_picture(app_tiles(rows, **look).picture)
    assert (reading.game, reading.puzzle.rows) == ("boggle", rows)
    assert len(reading.doubtful) <= ("points" in look)  # a value in such small print may be in doubt


@pytest.mark.parametrize("tiles", [("QU", "IT", "U/M"), ("DE-", "-ING", "TY"), ("A-", "-S", "SUB-")])
def test_tiles_of_several_letters(tiles):
    rows = as_rows([[tiles[0], *"EAR"], ["L", "O", tiles[1], "N"], "CHIP", ["B", tiles[2], "G", "E"]])
    assert read_picture(app_tiles(rows, points=True).picture, "boggle").puzzle.rows == rows


def test_a_board_with_holes():
    rows = as_rows([["", *"EAR", ""], "LOINS", [*"CH", "", *"PT"], "BUGED", ["", *"WAY", ""]])
    assert read_picture(app_tiles(rows).picture, "boggle").puzzle.rows == rows


def test_a_photo_of_an_app_is_set_upright():
    rows = as_rows(["TEAS", "RINO", "LDEP", "MUCH"])
    assert read_picture(photographed(app_tiles(rows), roll=80, fill=0.95).picture).puzzle.rows == rows
