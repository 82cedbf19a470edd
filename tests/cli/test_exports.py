"""What an export may hold, and what it may replace."""

import json
import zipfile

import pytest
from PIL import Image

from strands_gui.render.styles import Style
from tests.support import sample
from tests.support.private import SECRET, has_red, picture_in, private_shot

SUFFIXES = (*Style.BOARD.suffixes, ".strands")
DICE = ("CA/TS", "--game", "boggle")


@pytest.mark.parametrize(("style", "is_whole"), [((), False), (("--style", "picture"), True)])
def test_the_rest_of_the_screenshot_is_exported_only_when_asked_for(run, tmp_path, style, is_whole):
    shot, png, save = private_shot(tmp_path / "shot.jpg"), tmp_path / "out.png", tmp_path / "out.strands"
    for target in (png, save):
        run("solve", shot, "--export", target, *style)
        assert SECRET not in target.read_bytes()
    assert has_red(Image.open(png)) == has_red(picture_in(save.read_bytes())) == is_whole
    assert run("read", save, "--json")[0]["clue"] == sample.THEME


def test_a_spoiler_free_save_has_no_picture_and_nothing_that_was_played(run, tmp_path):
    shot = sample.later_screenshot(tmp_path / "shot.png", "COMET")
    run("solve", shot, "--lock", "moon", "--export", tmp_path / "out.strands", "--style", "spoiler-free")
    with zipfile.ZipFile(tmp_path / "out.strands") as archive:
        assert archive.namelist() == ["puzzle.json"]
        document = archive.read("puzzle.json").decode()
    assert json.loads(document)["puzzle"]["clue"] == sample.THEME and json.loads(document)["progress"]["steps"] == []
    assert "COMET" not in document and "MOON" not in document


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_an_export_replaces_an_earlier_one_or_an_empty_file(run, tmp_path, suffix):
    (target := tmp_path / f"out{suffix}").touch()
    run("solve", *DICE, "--export", target)
    first = target.read_bytes()
    run("solve", "DO/GS", "--game", "boggle", "--export", target)
    assert first and target.read_bytes() != first


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_an_export_replaces_nothing_else(run, tmp_path, suffix):
    (target := tmp_path / f"mine{suffix}").write_bytes(sample.PICTURE.read_bytes())
    assert "not an export of ours" in run("solve", "--export", target, *DICE, status=1).err
    assert target.read_bytes() == sample.PICTURE.read_bytes()


def test_an_earlier_export_is_not_replaced_while_it_is_the_input(run, tmp_path):
    run("solve", *DICE, "--export", target := tmp_path / "out.strands")
    assert "would overwrite the original" in run("solve", target, "--export", target, status=1).err
