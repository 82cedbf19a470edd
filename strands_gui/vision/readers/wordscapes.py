"""Read a Wordscapes screen: the wheel, then the crossword."""

from strands_gui.core.errors import InputError
from strands_gui.core.picture import Picture, Reading
from strands_gui.core.spot import Spot
from strands_gui.games.wordscapes.puzzle import WHEEL_ROW, WordscapesPuzzle
from strands_gui.vision.glyphs import Guess
from strands_gui.vision.readers.tile_glyphs import is_sure
from strands_gui.vision.readers.wordscapes_crossword import Crossword, read_crossword
from strands_gui.vision.readers.wordscapes_letters import read_wheel
from strands_gui.vision.readers.wordscapes_squares import find_candidates
from strands_gui.vision.readers.wordscapes_wheel import Wheel, find_wheels, rim_share

_NO_WHEEL = "No Wordscapes wheel was found. Use a screenshot that shows the whole wheel, or type its letters."
_NO_CROSSWORD = "No crossword was found, so the words are ordered without its help."
_CLEAR_RIM = 0.6
_STEP_IN_HEIGHTS = 2.05  # so that a circle of 0.4 of a step clears the corners of a W


def read(picture: Picture) -> Reading:
    """A ring of letters is a wheel if it has a rim or, where the theme draws none, a crossword beside it."""
    for wheel in find_wheels(picture.pixels):
        rimmed = rim_share(picture.pixels, wheel) >= _CLEAR_RIM
        if not rimmed and wheel.scraps:
            continue
        guesses = read_wheel(picture.pixels, wheel)
        legibility = sum(guess.confidence * guess.presence for guess in guesses) / len(guesses)
        if legibility < (0.6 if rimmed else 0.9):
            continue
        letters = "".join(guess.symbol for guess in guesses)
        crossword = read_crossword(picture.pixels, find_candidates(picture.pixels, wheel), letters)
        if rimmed or crossword.looks_whole:
            return _reading(wheel, guesses, crossword)
    raise InputError(_NO_WHEEL)


def _reading(wheel: Wheel, guesses: list[Guess], crossword: Crossword) -> Reading:
    step = _STEP_IN_HEIGHTS * wheel.height
    spots = {(WHEEL_ROW, i): Spot.upright(x, y, step) for i, (x, y) in enumerate(wheel.marks[:, :2].tolist())}
    return Reading(
        "wordscapes",
        WordscapesPuzzle("".join(guess.symbol for guess in guesses), crossword.layout),
        spots=spots | crossword.spots,
        doubtful=crossword.doubtful | {(WHEEL_ROW, i) for i, guess in enumerate(guesses) if not is_sure(guess)},
        runners_up=crossword.runners_up | {(WHEEL_ROW, i): guess.runners_up for i, guess in enumerate(guesses)},
        notes=() if crossword.layout else (_NO_CROSSWORD,),
    )
