"""From a picture to a reading, whichever game it shows. This is the one place that chooses between the readers."""

from dataclasses import dataclass, replace
from typing import cast

import cv2
import numpy as np

from strands_gui.core.errors import InputError
from strands_gui.core.picture import Frame, OtherGameError, Picture, Reading
from strands_gui.games.parts.editing import GridEditing
from strands_gui.games.registry import GAMES
from strands_gui.games.types import BasePuzzle
from strands_gui.vision.grids.other_games import are_dice, goes_on, is_of_another_game, is_text
from strands_gui.vision.grids.seen_board import NO_GRID
from strands_gui.vision.network import shipped_network
from strands_gui.vision.readers.base import Evidence, Reader, Strength
from strands_gui.vision.readers.registry import READERS
from strands_gui.vision.scan import Scan

_NO_GAME = (
    "No grid of letters was found, and this does not look like a game that we solve. "
    "If it is one, name the game, mark the board’s corners, or type the letters."
)
_MIRRORED = "The picture is a mirror image, so it was turned the right way round."
_OVERRULE = "If it is another game, choose that game."
_CLOSE_SIDE, _MOST_ENLARGED = 1500, 3.5  # for the smallest print. It takes four times as long
_FAINTEST_EDGE = 24  # levels
_SHARP = 0.62  # the share of an edge's whole rise that a sharp picture makes in two pixels
_MOST_DOUBTFUL = 0.2  # of the cells of what is plainly a game; digits and icons are read as doubtful letters


@dataclass(frozen=True)
class _Choice:
    game: str
    evidence: Evidence[object]
    strength: Strength


def read_picture(picture: Picture, game: str | None = None, frame: Frame | None = None) -> Reading[object]:
    """Read the puzzle, telling the game from the picture unless it is named. A frame outlines a grid game's board."""
    return _read(Scan(picture, frame), game)


def glance(picture: Picture, game: str | None = None) -> Reading[object] | None:
    """A quick look for a live camera: one scale, no Tesseract, no theme or counter."""
    try:
        return _read(Scan(picture, careful=False), game)
    except InputError:
        return None


def warm_up() -> None:
    """Load what the first reading would otherwise wait for."""
    import pytesseract  # noqa: F401

    for name in ("finder", "glyphs"):
        shipped_network(name)


def _read(scan: Scan, game: str | None) -> Reading[object]:
    if game is not None and game not in READERS:
        raise InputError(f"There is no game {game!r}. Choose from {', '.join(READERS)}.")
    choice, mirrored = _choose(scan, game), False
    if _is_worth_a_closer_look(scan, choice):
        closer = replace(scan, side=_CLOSE_SIDE)
        if (second := _choose(closer, game)) and (choice is None or second.strength > choice.strength):
            scan, choice = closer, second
    if _is_mirrored(scan, choice):
        flipped = scan.flipped()
        if (second := _choose(flipped, game)) and not second.evidence.mirrored:
            scan, choice, mirrored = flipped, second, True
    if choice is None:
        raise InputError(READERS[game].missing if game else _NO_GAME if _is_sharp(scan) else NO_GRID)
    if game is None and _is_doubted(scan, choice):
        raise OtherGameError(choice.game)
    reading = choice.evidence.read()
    if game is None and choice.evidence.board and not scan.frame and len(reading.doubtful) > len(reading.spots) / 2:
        raise InputError(_NO_GAME if _is_sharp(scan) else NO_GRID)
    _check_limits(reading)
    notes = [_MIRRORED] if scan.picture.mirrored else []
    if game is None and choice.evidence.guess:
        notes.append(f"{choice.evidence.guess} {_OVERRULE}")
    plain = reading.plainly_a_game and len(reading.doubtful) <= _MOST_DOUBTFUL * len(reading.spots)
    rival = "" if game or plain else choice.evidence.rival
    return replace(reading, plainly_a_game=plain, rival=rival, mirrored=mirrored, notes=(*notes, *reading.notes))


def _check_limits(reading: Reading[object]) -> None:
    """A board that its game would refuse as typed could be neither solved nor opened again once it was saved."""
    game = GAMES[reading.game]
    if isinstance(game.editing, GridEditing):
        game.from_json({"rows": game.to_json(cast(BasePuzzle, reading.puzzle))["rows"]})


def _choose(scan: Scan, game: str | None) -> _Choice | None:
    """The strongest evidence wins. The most promising readers are asked first, and none that cannot win."""
    if game is not None:
        evidence = READERS[game].find(scan)
        return None if evidence is None else _Choice(game, evidence, Strength.CERTAIN)
    hopes: dict[Reader[object], Strength] = {}
    best: _Choice | None = None
    for reader in READERS.values():
        if Strength.CERTAIN not in hopes.values() and (reader.takes_frame or not scan.frame):
            hopes[reader] = reader.at_best(scan)
    for reader in sorted(hopes, key=lambda reader: -hopes[reader]):
        to_beat = best.strength if best else Strength.NONE
        if hopes[reader] > to_beat and (evidence := reader.find(scan)) and evidence.strength > to_beat:
            best = _Choice(reader.game, evidence, min(evidence.strength, hopes[reader]))
    return best


def _is_worth_a_closer_look(scan: Scan, choice: _Choice | None) -> bool:
    is_open = choice is None or choice.strength < Strength.GOOD
    return is_open and scan.careful and not scan.frame and scan.grey.factor_for(_CLOSE_SIDE) < _MOST_ENLARGED


def _is_mirrored(scan: Scan, choice: _Choice | None) -> bool:
    told = choice.evidence.mirrored if choice else None
    # A weak grid may be no more than the mirrored tiles of a game whose reader made nothing of them.
    if choice is None or told is None or choice.strength <= Strength.WEAK:
        return bool(told) or (not scan.frame and scan.letters.are_mirrored)
    return told


def _is_doubted(scan: Scan, choice: _Choice) -> bool:
    """Whether the picture's grid is another game's, and the reader has nothing better to go by."""
    board = choice.evidence.board or (scan.board if choice.strength < Strength.GOOD else None)
    if board is None or scan.frame:
        return False
    if is_of_another_game(board):
        return True
    is_a_part = not board.grid.is_solid and goes_on(board.grid, scan.letters)
    return not are_dice(board) and (is_a_part or is_text(board.grid, scan.marks))  # dice have letters on their sides


def _is_sharp(scan: Scan) -> bool:
    """Whether the picture's strongest edges are crisp at the size at which letters are sought."""
    grey = scan.grey.resized(min(scan.grey.factor_for(scan.side), 1))
    steep, whole = (cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((size, size), np.uint8)) for size in (3, 9))
    rise = float(np.percentile(whole, 99.5))
    return bool(rise > _FAINTEST_EDGE and np.percentile(steep, 99.8) > _SHARP * rise)
