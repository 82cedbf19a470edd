import base64
import csv
import re
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageColor

from strands_gui.core.errors import InputError
from strands_gui.games.display import View
from strands_gui.games.registry import GAMES
from strands_gui.render.export import export
from strands_gui.render.palette import COLOUR_BLIND, STANDARD
from strands_gui.render.scene import build_scene
from strands_gui.render.sheet import Sheet
from strands_gui.session.state import State
from strands_gui.storage.inputs import items_in_bytes
from tests.support import sample

pytestmark = pytest.mark.usefixtures("qapp")


def sheet(state=None, **changes):
    game, puzzle, solution = sample.solved_example("strands")
    display = replace(game.display(puzzle, solution, View()), **changes)
    return Sheet(build_scene(state or sample.state(), display.tiles, dark=False), display)


def exported(sheet, path):
    export(sheet, path)
    return Image.open(path)


@pytest.mark.parametrize("dark", [False, True])
def test_each_word_has_its_colour_and_every_letter_stays_legible(tmp_path, dark):
    picture = sample.image().point(lambda value: 255 - value if dark else value)
    state = next(items_in_bytes(sample.encoded(picture), "shot")).open()
    image = exported(made := sheet(state), tmp_path / "out.png")
    assert image.width == picture.width and image.height > picture.height
    colours = {}
    for entry in made.entries:
        for spot in map(state.spots.get, entry.cells):
            colours.setdefault(entry.word, set()).add(image.getpixel(spot.at(0, 0.26)))
            letter = image.convert("L").crop((*spot.at(-0.2, -0.2), *spot.at(0.2, 0.2)))
            assert letter.getextrema()[0] < 40 and letter.getextrema()[1] > 150
    assert colours[sample.SPANGRAM] == {ImageColor.getrgb("#F8CD05")}
    assert len(set.union(*colours.values())) == len(sample.WORDS)
    legend = {colour for _, colour in image.crop((0, picture.height, *image.size)).getcolors(10**6)}
    assert legend >= set.union(*colours.values())


@pytest.mark.parametrize("suffix", [".png", ".JPG", ".svg", ".gif"])
def test_no_metadata_of_the_original_is_carried(tmp_path, suffix):
    exif = Image.Exif()
    exif[0x010F] = "SecretPhone"
    data = sample.encoded(sample.image(), "JPEG", exif=exif, comment="SecretPlace")
    export(sheet(next(items_in_bytes(data, "shot")).open()), tmp_path / f"out{suffix}")
    written = (tmp_path / f"out{suffix}").read_bytes()
    if suffix == ".svg":
        (embedded,) = re.findall(rb'base64,([^"]+)', written)
        written += base64.b64decode(embedded)
    assert b"Secret" in data and b"Secret" not in written


def test_the_animation_draws_more_and_more(tmp_path):
    animation, coloured = exported(sheet(), tmp_path / "out.gif"), []
    for frame in (0, animation.n_frames // 2, animation.n_frames - 1):
        animation.seek(frame)
        coloured.append((np.ptp(np.asarray(animation.convert("RGB")), axis=2) > 30).sum())
    assert coloured[0] * 3 < coloured[1] < coloured[2]


def test_a_theme_stays_text(tmp_path):
    export(sheet(title="<b>x</b> & co"), tmp_path / "out.svg")
    texts = [node.text for node in ElementTree.parse(tmp_path / "out.svg").findall(".//{*}text")]
    assert "<b>x</b> & co" in texts and "COMET" in texts
    export(sheet(title="=1+1"), tmp_path / "out.csv")
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    assert {row["puzzle"] for row in rows} == {"'=1+1"} and len(rows) == len(sample.WORDS)


@pytest.mark.parametrize("name", GAMES)
def test_a_typed_board_of_every_game_is_drawn_with_its_answer(tmp_path, name):
    game, puzzle, solution = sample.solved_example(name)
    display = game.display(puzzle, solution, View())
    scene = build_scene(State(game, puzzle), display.tiles, dark=False)
    pixels = np.asarray(exported(Sheet(scene, display), tmp_path / "out.png"))[: scene.size.height()]
    assert (np.ptp(pixels, axis=2) > 50).mean() > 0.01


@pytest.mark.parametrize("palette", [STANDARD, COLOUR_BLIND])
def test_dark_ink_has_ample_contrast_on_every_colour(palette):
    for colour in palette.words:
        luminance = (np.array(ImageColor.getrgb(colour)) / 255) ** 2.2 @ (0.2126, 0.7152, 0.0722)
        assert (luminance + 0.05) / 0.056 > 7


def test_an_unknown_kind_is_explained(tmp_path):
    with pytest.raises(InputError, match=r"End its name in \.png"):
        export(sheet(), tmp_path / "out.doc")
