"""Read an Alphabear screen: each tile's letter and countdown."""

from collections.abc import Sequence
from dataclasses import replace

from strands_gui.core.picture import Reading
from strands_gui.games.alphabear.puzzle import AlphabearPuzzle, Tile, tile_cell
from strands_gui.vision.glyphs import LETTERS, Guess, read_masks
from strands_gui.vision.readers.alphabear.countdowns import Countdown, checked_by_colour, read_digits
from strands_gui.vision.readers.alphabear.faces import Face, find_faces
from strands_gui.vision.readers.alphabear.printing import Print, find_print
from strands_gui.vision.readers.base import FlatReader, Strength
from strands_gui.vision.scan import Scan
from strands_gui.vision.tiles.flat_view import FlatView

_LEAST_PRESENCE = 0.5


class AlphabearReader(FlatReader[AlphabearPuzzle]):
    game = "alphabear"
    missing = "No Alphabear tiles were found. Use a picture that shows the whole board, or type the letters."

    def at_best(self, scan: Scan) -> Strength:
        return Strength.STRONG

    def read(self, screen: FlatView) -> Reading[AlphabearPuzzle] | None:
        found = _lettered_faces(screen)
        if sum(bool(ink.digits) and letter.presence > _LEAST_PRESENCE for _, ink, letter in found) <= len(found) / 2:
            return None
        faces, prints, letters = zip(*found, strict=True)
        printed = [read_digits(ink.digits) for ink in prints]
        if not any(count.sure for count in printed):
            return None
        return _reading(faces, letters, checked_by_colour(printed, faces, prints))


def _reading(
    faces: Sequence[Face], letters: Sequence[Guess], countdowns: Sequence[Countdown]
) -> Reading[AlphabearPuzzle]:
    pairs = list(zip(letters, countdowns, strict=True))
    return Reading(
        AlphabearReader.game,
        AlphabearPuzzle(tuple(Tile(letter.symbol, count.turns, must=count.turns == 1) for letter, count in pairs)),
        spots={tile_cell(i): face.spot for i, face in enumerate(faces)},
        doubtful=frozenset(
            tile_cell(i) for i, (letter, count) in enumerate(pairs) if not (letter.is_sure and count.sure)
        ),
        runners_up={tile_cell(i): letter.runners_up for i, letter in enumerate(letters)},
    )


def _lettered_faces(screen: FlatView) -> list[tuple[Face, Print, Guess]]:
    """A face with no countdown in sight counts only if its letter is beyond doubt; it may be a bear's."""
    printed = [(face, ink) for face in find_faces(screen) if (ink := find_print(face))]
    guesses = read_masks([ink.letter for _, ink in printed], (*LETTERS, "QU"))
    return [
        (face, ink, _settle_q(guess, ink))
        for (face, ink), guess in zip(printed, guesses, strict=True)
        if ink.digits or guess.is_sure
    ]


def _settle_q(guess: Guess, ink: Print) -> Guess:
    """QU is the game's only tile of two letters, and a Q with no tail is an O that a digit touches."""
    symbol = "QU" if ink.paired else "O" if guess.symbol == "Q" and not ink.tailed else guess.symbol
    if symbol == guess.symbol:
        return guess
    others = tuple(other for other in (guess.symbol, *guess.runners_up) if other != symbol)
    return replace(guess, symbol=symbol, confidence=0.5, runners_up=others, chances=())
