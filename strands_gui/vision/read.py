"""From a picture to a reading, whichever game it shows. This is the one place that chooses between the readers."""

import numpy as np

from strands_gui.core.errors import InputError
from strands_gui.core.picture import Frame, Picture, Reading
from strands_gui.vision import glyphs
from strands_gui.vision.grids.seen_board import NO_GRID
from strands_gui.vision.readers.base import Evidence, Strength
from strands_gui.vision.readers.registry import READERS
from strands_gui.vision.scan import Scan


def read_picture(picture: Picture, game: str | None = None, frame: Frame | None = None) -> Reading[object]:
    """Read the puzzle, telling the game from the picture unless it is named. A frame outlines a grid game's board."""
    return _evidence(Scan(picture, frame), game).read()


def glance(picture: Picture, game: str | None = None) -> Reading[object] | None:
    """A quick look for a live camera: one scale, no Tesseract, no theme or counter."""
    try:
        return _evidence(Scan(picture, careful=False), game).read()
    except InputError:
        return None


def warm_up() -> None:
    """Load what the first reading would otherwise wait for."""
    import pytesseract  # noqa: F401

    glyphs.look(np.zeros((1, glyphs.WINDOW, glyphs.WINDOW), np.uint8))


def _evidence(scan: Scan, game: str | None) -> Evidence[object]:
    if game is not None and game not in READERS:
        raise InputError(f"There is no game {game!r}. Choose from {', '.join(READERS)}.")
    evidence = _strongest(scan) if game is None else READERS[game].find(scan)
    if evidence is None:
        raise InputError(NO_GRID if game is None else READERS[game].missing)
    return evidence


def _strongest(scan: Scan) -> Evidence[object] | None:
    """Ask the most promising readers first, until none of the others could do better."""
    hopes = {reader: reader.at_best(scan) for reader in READERS.values() if reader.takes_frame or not scan.frame}
    best, to_beat = None, Strength.NONE
    for reader in sorted(hopes, key=lambda reader: -hopes[reader]):
        if hopes[reader] > to_beat and (evidence := reader.find(scan)) and evidence.strength > to_beat:
            best, to_beat = evidence, evidence.strength
    return best
