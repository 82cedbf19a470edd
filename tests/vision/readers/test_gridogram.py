import pytest

from strands_gui.vision.read import read_picture
from tests.support.grid_screens import app_tiles


@pytest.mark.parametrize("holes", [False, True], ids=["blank tiles", "no tiles"])
@pytest.mark.parametrize("text", ["TIPS/FUEB/UKAG/LORN", ".EZ/.TM/IGV", "O.I/AES/OER/.OP", "K.AA/...V/NFON/NR.A/EOLZ"])
def test_blank_cells_are_kept_and_no_blank_line_is_added(text, holes):
    rows = tuple(tuple(letter.strip(".") for letter in row) for row in text.split("/"))
    picture = app_tiles(rows, pitch=60, ground="#444444", tile="white", holes=holes).picture
    assert read_picture(picture, "gridogram").puzzle.rows == rows
