"""Read a screen of Wordscapes or its kin: the wheel, then the crossword or the rows of blanks."""

import math
from dataclasses import replace

import numpy as np

from strands_gui.core.picture import Reading
from strands_gui.core.spot import Spot
from strands_gui.games.wordscapes.puzzle import SHORTEST_WORD, SQUARE, WHEEL_ROW, WordscapesPuzzle
from strands_gui.vision.grids.other_games import is_from_a_wheel
from strands_gui.vision.lattice import Lattice
from strands_gui.vision.loose_letters import loose_letters
from strands_gui.vision.readers.base import Evidence, Reader, Strength
from strands_gui.vision.readers.wordscapes.blanks import read_blanks
from strands_gui.vision.readers.wordscapes.crossword import Crossword, read_crossword
from strands_gui.vision.readers.wordscapes.letters import WheelLetters, has_a_letter_in_the_middle, read_wheel
from strands_gui.vision.readers.wordscapes.squares import find_possible_squares, parts_round
from strands_gui.vision.readers.wordscapes.wheel import Wheel, find_wheels, plate_edges
from strands_gui.vision.scan import Scan
from strands_gui.vision.tiles.flat_view import FlatView

_NO_CROSSWORD = "No crossword was found, so the words are ordered without its help."
_CLEAR_RIM, _ENCLOSED = 0.6, 0.85
_STEP_IN_HEIGHTS = 2.05  # so that a circle of 0.4 of a step clears the corners of a W
_LEGIBLE_ON_A_PLATE, _LEGIBLE = 0.6, 0.8
_MOST_COINS = 0.3  # of the blank squares; a coin passes for an O
_LEVEL = 0.02  # radians
_REACH = 10  # radii from the wheel, to the far side of the words


class WordscapesReader(Reader[WordscapesPuzzle]):
    game = "wordscapes"
    missing = "No Wordscapes wheel was found. Use a picture that shows the whole wheel, or type its letters."

    def at_best(self, scan: Scan) -> Strength:
        """A level's filled squares can make a solid grid, but only of the wheel's few letters."""
        board = scan.grids.first_sight
        is_another = board and board.lettering.grid.is_full and not is_from_a_wheel(board)
        return Strength.FAIR if is_another else Strength.STRONG

    def find(self, scan: Scan) -> Evidence[WordscapesPuzzle] | None:
        for wheel in find_wheels(scan.once(loose_letters)):
            if letters := _letters_if_a_wheel(scan, wheel):
                return _evidence(scan, wheel, letters)
        return None


def _letters_if_a_wheel(scan: Scan, wheel: Wheel) -> WheelLetters | None:
    """A ring of letters needs a plate under it, or so many that it is no accident, or else words beside it."""
    rim, enclosed = plate_edges(scan.colour, wheel)
    on_a_plate = rim >= _CLEAR_RIM
    is_told = on_a_plate or wheel.is_no_accident or (wheel.is_alone and enclosed >= _ENCLOSED)
    if not (is_told or (wheel.is_alone and wheel.is_whole)):
        return None
    letters = read_wheel(scan.colour, wheel)
    is_varied = len(set(letters.text)) > max(1, len(letters.text) / 3)
    if not is_varied or letters.legibility < (_LEGIBLE_ON_A_PLATE if on_a_plate else _LEGIBLE):
        return None
    return letters if is_told or _is_its_crossword(scan, _words(scan, wheel, letters)) else None


def _is_its_crossword(scan: Scan, words: Crossword) -> bool:
    """Squares that seem blank but bear letters, which the wheel lacks, are a Scrabble board's."""
    blanks = [spot for (row, column), spot in words.spots.items() if words.layout[row][column] == SQUARE]
    places = scan.once(loose_letters).places
    lettered = sum(np.abs(places - complex(*spot.centre)).min() < spot.size / 4 for spot in blanks)
    return words.looks_whole and lettered <= _MOST_COINS * len(blanks)


def _evidence(scan: Scan, wheel: Wheel, letters: WheelLetters) -> Evidence[WordscapesPuzzle]:
    """A letter in the middle may be a button's icon, or else a sign of another game, whose reader then wins."""
    strength = Strength.GOOD if has_a_letter_in_the_middle(scan.colour, wheel, letters.roll) else Strength.STRONG

    def read() -> Reading[WordscapesPuzzle]:
        words = _words(scan, wheel, letters)
        is_apart = wheel.is_alone or plate_edges(scan.colour, wheel)[0] >= _CLEAR_RIM  # and not cells of some table
        has_words = any(len(row) >= SHORTEST_WORD for row in words.layout)
        return replace(_reading(wheel, letters, words), plainly_a_game=has_words and is_apart)

    return Evidence(strength, read, letters.mirrored)


def _words(scan: Scan, wheel: Wheel, letters: WheelLetters) -> Crossword:
    """A whole crossword, or else the fullest of the rows of blanks and the scraps of one."""
    found = [Crossword()]
    for screen in _screens(scan, wheel, letters.roll):
        for part in parts_round(screen, wheel):
            crossword = read_crossword(find_possible_squares(part), letters.text)
            if crossword.looks_whole:
                return crossword
            found += [read_blanks(part, letters.text), crossword]
    return max(found, key=lambda words: words.size)


def _screens(scan: Scan, wheel: Wheel, roll: float) -> list[FlatView]:
    """The picture set straight by its tiles, by the wheel where that is turned, and as it is."""
    if abs(roll) < _LEVEL:
        return scan.flat_views
    (x, y), cos, sin, reach = wheel.lattice.spot((0, 0)).centre, math.cos(roll), math.sin(roll), _REACH * wheel.radius
    lattice = Lattice(np.array([[cos, -sin, x], [sin, cos, y], [0, 0, 1]])).moved(-reach, -reach)
    *straight, whole = scan.flat_views
    return [*straight, FlatView(scan.colour, lattice, 2 * reach, 2 * reach), whole]


def _reading(wheel: Wheel, letters: WheelLetters, words: Crossword) -> Reading[WordscapesPuzzle]:
    across, down = (_STEP_IN_HEIGHTS * wheel.height * part(letters.roll) for part in (math.cos, math.sin))
    cells = [(WHEEL_ROW, index) for index in range(len(wheel.places))]
    spots = [Spot((place.real, place.imag), (across, down), (-down, across)) for place in wheel.places.tolist()]
    guesses = dict(zip(cells, letters.guesses, strict=True))
    return Reading(
        WordscapesReader.game,
        WordscapesPuzzle(letters.text, words.layout),
        spots=dict(zip(cells, spots, strict=True)) | words.spots,
        doubtful=words.doubtful | {cell for cell, guess in guesses.items() if not guess.is_sure},
        runners_up=words.runners_up | {cell: guess.runners_up for cell, guess in guesses.items()},
        notes=() if words.layout else (_NO_CROSSWORD,),
    )
