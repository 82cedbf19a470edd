"""From a picture to a reading, whichever game it shows."""

import contextlib
from collections.abc import Sequence

import numpy as np

from strands_gui.core.errors import InputError
from strands_gui.core.picture import Frame, Picture, Reading
from strands_gui.vision import glyphs
from strands_gui.vision.grids.search import EMPTY_COST
from strands_gui.vision.grids.seen_board import Scan, SeenBoard
from strands_gui.vision.readers.alphabear import reader as alphabear
from strands_gui.vision.readers.boggle import reader as boggle
from strands_gui.vision.readers.gridogram import reader as gridogram
from strands_gui.vision.readers.strands import reader as strands
from strands_gui.vision.readers.wordscapes import reader as wordscapes
from strands_gui.vision.tiles.flat_view import FlatView
from strands_gui.vision.tiles.slant import straightened
from strands_gui.vision.which_game import game_of, tile_games_to_try

_GRID_READERS = {"strands": strands.read, "boggle": boggle.read, "gridogram": gridogram.read}
_TILE_READERS = {"alphabear": alphabear.read, "wordscapes": wordscapes.read}


def read_picture(picture: Picture, game: str | None = None, frame: Frame | None = None) -> Reading:
    """Read the puzzle, telling the game from the picture unless it is named. A frame outlines a grid game's board."""
    return _read(picture, game, frame, careful=True)


def glance(picture: Picture, game: str | None = None) -> Reading | None:
    """A quick look for a live camera: one scale, no Tesseract, no theme or counter."""
    try:
        return _read(picture, game, None, careful=False)
    except InputError:
        return None


def warm_up() -> None:
    """Load what the first reading would otherwise wait for."""
    import pytesseract  # noqa: F401

    glyphs.look(np.zeros((1, glyphs.WINDOW, glyphs.WINDOW), np.uint8))


def _read(picture: Picture, game: str | None, frame: Frame | None, careful: bool) -> Reading:
    if game is not None and game not in _GRID_READERS | _TILE_READERS:
        raise InputError(f"There is no game {game!r}. Choose from {', '.join([*_GRID_READERS, *_TILE_READERS])}.")
    scan = Scan(picture, careful, gridogram.EMPTY_COST if game == "gridogram" else EMPTY_COST)
    if game in _TILE_READERS:
        return _read_tiles(scan, [game])
    if frame is not None:
        return _read_board(scan.board_in(frame), game)
    if game is None and (games := tile_games_to_try(scan.first_sight)):
        with contextlib.suppress(InputError):
            return _read_tiles(scan, games)
    return _read_board(scan.board, game)


def _read_tiles(scan: Scan, games: Sequence[str]) -> Reading:
    """The first reading that any of the games gives, of the picture set straight or else as it is."""
    refusals = []
    for view in filter(None, (straightened(scan.colour), FlatView.whole(scan.colour))):
        for game in games:
            try:
                return _TILE_READERS[game](view)
            except InputError as refusal:
                refusals.append(str(refusal))
    raise InputError(refusals[0])


def _read_board(board: SeenBoard, game: str | None) -> Reading:
    return _GRID_READERS[game or game_of(board)](board)
