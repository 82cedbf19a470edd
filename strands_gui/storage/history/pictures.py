"""A picture made small enough to keep thousands of, and without its metadata."""

import io
from dataclasses import replace
from weakref import WeakKeyDictionary, WeakSet

from strands_gui.core.picture import Picture
from strands_gui.core.spot import Spot
from strands_gui.session.state import State

_LONGEST_SIDE = 1600
_QUALITY = 80
_shrunk: WeakKeyDictionary[Picture, Picture] = WeakKeyDictionary()  # an entry is written again after every move
_already_small: WeakSet[Picture] = WeakSet()


def known_to_be_small(state: State) -> State:
    """Note a picture that came out of the history, so that it does not blur a little more with each reopening."""
    if state.picture is not None:
        _already_small.add(state.picture)
    return state


def with_small_picture(state: State) -> State:
    if (picture := state.picture) is None or picture in _already_small:
        return state
    if picture not in _shrunk:
        _shrunk[picture] = _small(picture)
    scale = _shrunk[picture].pixels.shape[1] / picture.pixels.shape[1]
    spots = {
        cell: Spot(*((x * scale, y * scale) for x, y in (spot.centre, spot.right, spot.down)))
        for cell, spot in state.spots.items()
    }
    boards = tuple(frame.scaled(scale) for frame in state.boards)
    return replace(state, picture=_shrunk[picture], spots=spots, boards=boards)


def _small(picture: Picture) -> Picture:
    import numpy as np
    from PIL import Image

    image, buffer = Image.fromarray(picture.pixels), io.BytesIO()
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    image.save(buffer, "WEBP", quality=_QUALITY, method=2)
    return Picture(np.asarray(image), buffer.getvalue())
