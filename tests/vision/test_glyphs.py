import numpy as np
import pytest
from PIL import Image, ImageDraw

from strands_gui.core.errors import InputError
from strands_gui.vision import glyphs, network
from strands_gui.vision.read import warm_up
from tests.support.grid_screens import write


def printed(text, side, cap_height):
    image = Image.new("L", (side, side))
    write(ImageDraw.Draw(image), text, (side / 2, side / 2), cap_height, 255)
    return np.asarray(image)


@pytest.mark.parametrize("cap_height", [14, 90])
@pytest.mark.parametrize("symbols", [glyphs.LETTERS, glyphs.DIGITS], ids=["letters", "digits"])
def test_every_symbol_is_read_from_its_mask(symbols, cap_height):
    guesses = glyphs.read_masks([printed(symbol, 200, cap_height) > 127 for symbol in symbols], symbols)
    assert tuple(guess.symbol for guess in guesses) == symbols


def test_a_window_tells_the_turn_in_either_polarity():
    window = printed("R", glyphs.WINDOW, 18)
    sight = glyphs.look(np.stack([np.rot90(255 - window if turn % 2 else window, turn) for turn in range(4)]))
    best = [np.unravel_index(odds.argmax(), odds.shape) for odds in sight.odds]
    assert best == [(glyphs.SYMBOLS.index("R"), turn) for turn in range(4)]


@pytest.mark.parametrize("content", [None, b"", b"not a model"])
def test_a_missing_or_damaged_model_gives_a_message(tmp_path, monkeypatch, content):
    (tmp_path / "glyphs").mkdir()
    if content is not None:
        (tmp_path / "glyphs" / "glyphs.onnx").write_bytes(content)
    monkeypatch.setattr(network, "RESOURCES", tmp_path)
    network.shipped_network.cache_clear()
    with pytest.raises(InputError, match="Reinstall"):
        warm_up()
