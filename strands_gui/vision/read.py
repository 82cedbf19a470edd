"""From a picture to a reading, whichever game it shows. This is the one place that chooses between the readers."""

from dataclasses import dataclass, replace

import numpy as np

from strands_gui.core.errors import InputError
from strands_gui.core.picture import Frame, OtherGameError, Picture, Reading
from strands_gui.games.parts.editing import GridEditing
from strands_gui.games.registry import GAMES
from strands_gui.vision import glyphs
from strands_gui.vision.first_impressions import is_sharp, looks_mirrored
from strands_gui.vision.grids.other_games import are_dice, is_of_another_game
from strands_gui.vision.grids.seen_board import NO_GRID
from strands_gui.vision.readers.base import Evidence, Reader, Strength
from strands_gui.vision.readers.registry import READERS
from strands_gui.vision.scan import Scan
from strands_gui.vision.surroundings import is_part_of_something_else

_NO_GAME = (
    "No grid of letters was found, and this does not look like a game that we solve. "
    "If it is one, name the game, mark the board’s corners, or type the letters."
)
_MIRRORED = "The picture is a mirror image, so it was turned the right way round."
_OVERRULE = "If it is another game, choose that game (--game)."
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

    glyphs.look(np.zeros((1, glyphs.WINDOW, glyphs.WINDOW), np.uint8))


def _read(scan: Scan, game: str | None) -> Reading[object]:
    if game is not None and game not in READERS:
        raise InputError(f"There is no game {game!r}. Choose from {', '.join(READERS)}.")
    choice, mirrored = _choose(scan, game), False
    if _is_mirrored(scan, choice):
        flipped = scan.flipped()
        if (second := _choose(flipped, game)) and not second.evidence.mirrored:
            scan, choice, mirrored = flipped, second, True
    if choice is None:
        raise InputError(READERS[game].missing if game else _NO_GAME if is_sharp(scan) else NO_GRID)
    if game is None and _is_doubted(scan, choice):
        raise OtherGameError(choice.game)
    reading = choice.evidence.read()
    _check_limits(reading)
    notes = [_MIRRORED] if scan.picture.mirrored else []
    if game is None and choice.evidence.guess:
        notes.append(f"{choice.evidence.guess} {_OVERRULE}")
    plain = reading.plainly_a_game and len(reading.doubtful) <= _MOST_DOUBTFUL * len(reading.spots)
    return replace(reading, plainly_a_game=plain, mirrored=mirrored, notes=(*notes, *reading.notes))


def _check_limits(reading: Reading[object]) -> None:
    """A board that its game would refuse as typed could be neither solved nor opened again once it was saved."""
    game = GAMES[reading.game]
    if isinstance(game.editing, GridEditing):
        game.from_json({"rows": game.to_json(reading.puzzle)["rows"]})


def _choose(scan: Scan, game: str | None) -> _Choice | None:
    """The first reader with strong evidence wins. Failing that, the most promising are asked first."""
    if game is not None:
        evidence = READERS[game].find(scan)
        return None if evidence is None else _Choice(game, evidence, Strength.CERTAIN)
    hopes, best = {}, None
    for reader in (reader for reader in READERS.values() if reader.takes_frame or not scan.frame):
        if (hope := reader.at_best(scan)) < Strength.STRONG:
            hopes[reader] = hope
        elif (best := _better(best, reader, scan, hope)) and best.strength >= Strength.STRONG:
            return best
    for reader in sorted(hopes, key=lambda reader: -hopes[reader]):
        best = _better(best, reader, scan, hopes[reader])
    return best


def _better(best: _Choice | None, reader: Reader[object], scan: Scan, hope: Strength) -> _Choice | None:
    to_beat = best.strength if best else Strength.NONE
    if hope > to_beat and (evidence := reader.find(scan)) and evidence.strength > to_beat:
        return _Choice(reader.game, evidence, min(evidence.strength, hope))
    return best


def _is_mirrored(scan: Scan, choice: _Choice | None) -> bool:
    told = choice.evidence.mirrored if choice else None
    # A weak grid may be no more than the mirrored tiles of a game whose reader made nothing of them.
    if choice is None or told is None or choice.strength <= Strength.WEAK:
        return bool(told) or (not scan.frame and looks_mirrored(scan))
    return told


def _is_doubted(scan: Scan, choice: _Choice) -> bool:
    """Whether the picture's grid is another game's, and the reader has nothing better to go by."""
    board = choice.evidence.board or (scan.grids.first_sight if choice.strength < Strength.GOOD else None)
    if board is None or scan.frame:
        return False
    is_print = not are_dice(board)  # the letters on the sides of dice stand between the cells
    return is_of_another_game(board) or (is_print and is_part_of_something_else(scan, board.lettering.grid))
