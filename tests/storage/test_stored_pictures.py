"""Of a picture, nothing but the board is stored unasked."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from strands_gui.core.picture import Picture
from strands_gui.core.spot import Spot
from strands_gui.games.registry import GAMES
from strands_gui.session.state import State
from strands_gui.storage import saved
from strands_gui.storage.arrivals import board_on
from strands_gui.storage.history import entries
from tests.support import sample
from tests.support.player import with_hints
from tests.support.private import RED, SECRET, has_red, picture_in, private_shot, stored_pictures
from tests.support.private_screens import KINDS, private_screen


def kept(state):
    entries.keep(state)
    return entries.load(entries.board_of(state))


def on_red(text, right=(100, 0), down=(0, 100), scale=1):
    """A board of white cells with a black dot in each, on a red ground."""
    state, (y, x) = State.typed(GAMES["boggle"], text), np.mgrid[: 700 * scale, : 700 * scale] / scale
    column, row = np.einsum("ab,byx->ayx", np.linalg.inv(np.array([right, down]).T), [x - 300, y - 200])
    pixels = np.full((*x.shape, 3), RED, np.uint8)
    pixels[(abs(column - 1) < 1.75) & (abs(row - 1) < 1.75)] = 255
    pixels[(abs(column - column.round()) < 0.1) & (abs(row - row.round()) < 0.1) & (pixels[..., 1] > 0)] = 0
    first = Spot(*((a * scale, b * scale) for a, b in ((300, 200), right, down)))
    spots = {(r, c): replace(first, centre=first.at(c, r)) for r, c in state.tiles()}
    return replace(state, picture=Picture(pixels), spots=spots)


@pytest.mark.parametrize(("right", "down", "scale"), [((100, 0), (0, 100), 1), ((70, 70), (-70, 70), 4)])
def test_only_the_board_is_kept_and_its_cells_stay_in_place(right, down, scale):
    state = kept(on_red("ABC/DEF/GHI", right, down, scale))
    image = Image.fromarray(state.picture.pixels)
    assert not has_red(image) and max(image.size) <= 1600
    assert all(max(image.getpixel(spot.centre)) < 40 for spot in state.spots.values())


def test_what_covers_a_cell_or_cuts_the_board_off_is_not_kept():
    state = on_red("ABC/D?F/GHI")
    state.picture.pixels[255:345, 355:445] = RED
    state.picture.pixels[:165] = RED
    for each in (state, state.with_tile((1, 1), "E")):
        assert not has_red(Image.fromarray(kept(replace(each, cut_off=("top",))).picture.pixels))


def test_a_picture_is_not_blurred_by_being_kept_again():
    first = kept(sample.state())
    assert np.array_equal(kept(with_hints(first, "count")).picture.pixels, first.picture.pixels)


def test_a_screenshot_leaves_its_notification_and_its_place_behind(tmp_path, data_folder):
    state = kept(board_on(private_shot(tmp_path / "shot.jpg")))
    assert state.puzzle.clue == sample.THEME and list(map(has_red, stored_pictures(data_folder))) == [False]


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".webp", ".tif"])
def test_a_save_has_the_whole_picture_and_none_of_its_metadata(tmp_path, suffix):
    shot = private_shot(tmp_path / f"shot{suffix}")
    data = saved.pack(board_on(shot))
    assert SECRET in shot.read_bytes() and SECRET not in data
    assert has_red(picture_in(data)) and picture_in(data).size == sample.image().size


@pytest.mark.parametrize("kind", KINDS)
def test_characters_in_rows_are_not_plainly_a_game(tmp_path, kind):
    for seed in range(2):
        private_screen(kind, seed).save(tmp_path / "shot.png")
        assert not ((state := board_on(tmp_path / "shot.png")) and state.plainly_a_game)
