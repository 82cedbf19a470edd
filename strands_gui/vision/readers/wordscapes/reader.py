"""Read a Wordscapes screen: the wheel, then the crossword."""

from strands_gui.core.picture import Reading
from strands_gui.games.wordscapes.puzzle import WHEEL_ROW, WordscapesPuzzle
from strands_gui.vision.glyphs import Guess
from strands_gui.vision.grids.other_games import is_from_a_wheel
from strands_gui.vision.readers.base import FlatReader, Strength
from strands_gui.vision.readers.wordscapes.crossword import Crossword, read_crossword
from strands_gui.vision.readers.wordscapes.letters import read_wheel
from strands_gui.vision.readers.wordscapes.squares import find_possible_squares
from strands_gui.vision.readers.wordscapes.wheel import Wheel, find_wheels, rim_share
from strands_gui.vision.scan import Scan
from strands_gui.vision.tiles.flat_view import FlatView

_NO_CROSSWORD = "No crossword was found, so the words are ordered without its help."
_CLEAR_RIM = 0.6
_STEP_IN_HEIGHTS = 2.05  # so that a circle of 0.4 of a step clears the corners of a W
_LEGIBLE_IN_A_RIM, _LEGIBLE = 0.6, 0.9


class WordscapesReader(FlatReader[WordscapesPuzzle]):
    game = "wordscapes"
    missing = "No Wordscapes wheel was found. Use a picture that shows the whole wheel, or type its letters."

    def at_best(self, scan: Scan) -> Strength:
        """A level's filled squares can make a solid grid, but only of the wheel's few letters."""
        grid = scan.grids.first_sight
        return Strength.STRONG if grid and is_from_a_wheel(grid) else Strength.FAIR

    def read(self, screen: FlatView) -> Reading[WordscapesPuzzle] | None:
        """A ring of letters is a wheel if it has a rim or, where the theme draws none, a crossword beside it."""
        for wheel in find_wheels(screen):
            rimmed = rim_share(screen, wheel) >= _CLEAR_RIM
            if not rimmed and wheel.scraps:
                continue
            guesses = read_wheel(screen, wheel)
            if sum(guess.merit for guess in guesses) / len(guesses) < (_LEGIBLE_IN_A_RIM if rimmed else _LEGIBLE):
                continue
            letters = "".join(guess.symbol for guess in guesses)
            crossword = read_crossword(find_possible_squares(screen, wheel), letters)
            if rimmed or crossword.looks_whole:
                return _reading(screen, wheel, guesses, crossword)
        return None


def _reading(screen: FlatView, wheel: Wheel, guesses: list[Guess], crossword: Crossword) -> Reading[WordscapesPuzzle]:
    step = _STEP_IN_HEIGHTS * wheel.height
    spots = {(WHEEL_ROW, i): screen.spot(x, y, step) for i, (x, y) in enumerate(wheel.marks[:, :2].tolist())}
    return Reading(
        WordscapesReader.game,
        WordscapesPuzzle("".join(guess.symbol for guess in guesses), crossword.layout),
        spots=spots | crossword.spots,
        doubtful=crossword.doubtful | {(WHEEL_ROW, i) for i, guess in enumerate(guesses) if not guess.is_sure},
        runners_up=crossword.runners_up | {(WHEEL_ROW, i): guess.runners_up for i, guess in enumerate(guesses)},
        notes=() if crossword.layout else (_NO_CROSSWORD,),
    )
