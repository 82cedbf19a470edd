import pytest

from tests.support import spoilt
from tests.support.grid_screens import BLUE, LETTERS, app_tiles, as_rows, strands_screen

FIRST, SECOND = ["TEAS", "RINO", "LDEP", "MUCH"], ["WAXY", "BOLT", "FIGS", "KNEV"]


def lines(reply):
    return ["".join(row) for row in reply["rows"]]


def test_a_cut_off_board_is_told_and_its_line_added(run, tmp_path):
    trail = [(3, 2), (3, 3), (4, 3), (4, 2)]
    cut = spoilt.saved(spoilt.cropped(strands_screen(pitch=60, trails=[(BLUE, trail)]), "top"), tmp_path / "cut.png")
    assert "cut.png seems to be cut off at the top" in run("read", cut).err
    (added,) = run("read", cut, "--json", "--add-line", "top")
    assert lines(added) == ["??????", *LETTERS[1:]]
    assert added["cut_off"] == added["notes"] == []
    assert sorted(map(tuple, added["found"][0]["path"])) == sorted(trail)


def test_a_tray_keeps_its_values_in_place_when_a_line_is_added(run):
    puzzle = '{"rows": ["AB", "CD"], "values": [[1, 2], [3, 4]]}'
    (added,) = run("read", puzzle, "--json", "--add-line", "left")
    assert (lines(added), added["values"]) == (["?AB", "?CD"], [[0, 1, 2], [0, 3, 4]])
    (refused,) = run("read", "PLANET", "--game", "wordscapes", "--json", "--add-line", "top", status=1)
    assert "no line of unknown letters" in refused["error"]


def test_one_of_two_boards_is_chosen(run, tmp_path):
    two = spoilt.saved(spoilt.side_by_side(*(app_tiles(as_rows(it)) for it in (FIRST, SECOND))), tmp_path / "two.png")
    (first,), (second,) = run("read", two, "--json"), run("read", two, "--json", "--board", 2)
    assert (lines(first), lines(second), first["boards"]) == (FIRST, SECOND, 2)
    assert any("--board" in note for note in first["notes"])
    assert "Only 2 boards" in run("read", two, "--board", 3, status=1).err


def test_centres_of_a_mirrored_picture_lie_on_its_file(run, tmp_path):
    drawn = spoilt.mirrored(app_tiles(as_rows(FIRST)))
    (reply,) = run("read", spoilt.saved(drawn, tmp_path / "selfie.png"), "--json")
    assert lines(reply) == FIRST and reply["mirrored"]
    assert reply["centres"][0][0] == pytest.approx(drawn.centres[0, 0], abs=5)
