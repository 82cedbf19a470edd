"""Which app a board is from, told by what is printed on its tiles and how they are drawn."""

from collections.abc import Mapping

import numpy as np

from strands_gui.core.grid import Cell
from strands_gui.games.boggle.rules import RUZZLE, SQUAREDLE, WORD_HUNT, WORDAMENT, Rules
from strands_gui.vision.grids.lettering import Lettering
from strands_gui.vision.readers.boggle.faces import PITCH, REACH, TileFace, pixel_at, within
from strands_gui.vision.readers.boggle.small_print import Corner, Number

VALUE_CORNERS: dict[Rules, Corner] = {WORDAMENT: ("top", "left"), RUZZLE: ("top", "right")}
_MOSTLY = 0.55  # of the tiles have a value
_SOME = 0.2  # of them have one of Squaredle's counts, which it shows as the player gets on

# In cells.
_WORD_HUNT_LETTERS, _SQUAREDLE_LETTERS = (0.41, 0.55), (0.2, 0.41)  # heights
_TILE_EDGES = (0.36, 0.477)  # from the middle. Beyond this the cells are ruled, not tiles

# In levels of 255.
_GREY = 14  # the most that a grey's channels differ
_DARK_GAP = 25  # below the tile


def app_of(
    lettering: Lettering, faces: Mapping[Cell, TileFace], numbers: Mapping[Corner, Mapping[Cell, Number]]
) -> Rules | None:
    """The rules of the app, or None if it cannot be told."""
    shares = {corner: sum(each.confidence for each in read.values()) / len(faces) for corner, read in numbers.items()}
    for rules, corner in VALUE_CORNERS.items():
        if shares.get(corner, 0) >= _MOSTLY:
            return rules
    if shares.get(("bottom", "left"), 0) >= _SOME:
        return SQUAREDLE
    return _by_its_look(TileFace(np.median([face.pixels for face in faces.values()], axis=0)), lettering, faces)


def _by_its_look(typical: TileFace, lettering: Lettering, faces: Mapping[Cell, TileFace]) -> Rules | None:
    """Word Hunt has large dark letters on light tiles set in a dark tray. Squaredle has smaller ones, grey on grey."""
    across = typical.pixels[pixel_at(-0.2) : pixel_at(0.2)].mean(axis=0)
    across = (across + across[::-1]) / 2
    gap, tile = across[pixel_at(0.5)], np.median([face.colour for face in faces.values()], axis=0)
    if not _TILE_EDGES[0] < _edge(across.mean(axis=1)) < _TILE_EDGES[1]:
        return None
    height = lettering.grid.glyph_height
    dark_letters = np.mean([within(face.pixels, 0.25).mean() for face in faces.values()]) < tile.mean()
    if _WORD_HUNT_LETTERS[0] <= height < _WORD_HUNT_LETTERS[1]:
        return WORD_HUNT if dark_letters and gap.mean() < tile.mean() - _DARK_GAP else None
    is_grey = max(np.ptp(tile), np.ptp(gap)) <= _GREY
    return SQUAREDLE if is_grey and _SQUAREDLE_LETTERS[0] <= height < _SQUAREDLE_LETTERS[1] else None


def _edge(levels: np.ndarray) -> float:
    """Where the levels across a cell change most, outside its letter."""
    start, end = pixel_at(0.33), pixel_at(0.51)
    return (start + int(np.abs(np.gradient(levels))[start:end].argmax()) + 0.5) / PITCH - REACH
