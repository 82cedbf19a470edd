"""What the history keeps of a picture: the board alone, small enough to keep thousands of."""

import io
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple
from weakref import WeakKeyDictionary

from strands_gui.core.grid import Cell
from strands_gui.core.picture import Picture
from strands_gui.core.spot import Spot
from strands_gui.session.state import State
from strands_gui.storage import saved
from strands_gui.storage.cropping import covered_cells, with_board_alone

_LONGEST_SIDE = 1600
_QUALITY = 80


class _Small(NamedTuple):
    made_for: object
    file: bytes | None
    spots: Mapping[Cell, Spot]


# An entry is written again after every move, which should neither take long nor blur its picture a little more.
_made: WeakKeyDictionary[Picture, _Small] = WeakKeyDictionary()


def packed(state: State) -> bytes:
    if (picture := state.picture) is None:
        return saved.pack(state)
    if (small := _made.get(picture)) is None or small.made_for != _outline(state):
        small = _made[picture] = _small(state)
    return saved.pack(replace(state.without_picture(), spots=small.spots), small.file)


def unpacked(data: bytes, name: str) -> State:
    """The reverse of `packed`."""
    state = saved.unpack(data, name)
    if state.picture is not None:
        _made[state.picture] = _Small(_outline(state), saved.picture_in(data), state.spots)
    return state


def _outline(state: State) -> object:
    return state.spots, state.cut_off, covered_cells(state)


def _small(state: State) -> _Small:
    from PIL import Image

    if (picture := (board := with_board_alone(state)).picture) is None:
        return _Small(_outline(state), None, {})
    image, buffer = Image.fromarray(picture.pixels), io.BytesIO()
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    image.save(buffer, "WEBP", quality=_QUALITY, method=2)
    scale = image.width / picture.pixels.shape[1]
    spots = {
        cell: Spot(*((x * scale, y * scale) for x, y in (spot.centre, spot.right, spot.down)))
        for cell, spot in board.spots.items()
    }
    return _Small(_outline(state), buffer.getvalue(), spots)
