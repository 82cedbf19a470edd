"""Read a screen of Wordscapes or its kin: the wheel, then the crossword or the rows of blanks."""

from dataclasses import replace

import cv2
import numpy as np

from strands_gui.games.wordscapes.puzzle import MAX_LETTERS, SHORTEST_WORD, WHEEL_ROW, WordscapesPuzzle
from strands_gui.vision.arrays import alike
from strands_gui.vision.figures import FEW, Figure, clockwise, find_figures, ring
from strands_gui.vision.glyphs import COVERED
from strands_gui.vision.grids.other_games import is_from_a_wheel
from strands_gui.vision.lattice import Lattice
from strands_gui.vision.pyramid import Pyramid
from strands_gui.vision.readers.base import Evidence, FigureReader, Strength
from strands_gui.vision.readers.wordscapes.blanks import read_blanks
from strands_gui.vision.readers.wordscapes.crossword import Crossword, read_crossword
from strands_gui.vision.readers.wordscapes.proofreading import proofread
from strands_gui.vision.readers.wordscapes.squares import find_possible_squares, parts_round
from strands_gui.vision.scan import Scan
from strands_gui.vision.tiles.flat_view import FlatView

_NO_CROSSWORD = "No crossword was found, so the words are ordered without its help."
_LEFT_OUT = "What stands in the middle of the wheel was left out. Add it, if it is a letter."
_GAP = "The wheel has a gap. If a letter is hidden there, add it."
_SHAPES = [ring(count) for count in range(SHORTEST_WORD, MAX_LETTERS)]
_ON_THE_RING = 0.25  # radii from it
_MOST_COMPANY = 4  # a button's icon, or a scrap between the lines of a swipe, can pass for a letter
_STEP_IN_HEIGHTS = 2.05  # so that a circle of 0.4 of a step clears the corners of a W
_LEGIBLE, _CLEAR = 0.55, 0.8
_IN_A_CELL = 0.12  # cells from its middle
_LIKE_SIZE, _MOST_ICONS = 1.3, 2  # among more like letters than that, as in a text, a few make a ring by chance
_LEVEL = 0.02  # radians
_REACH = 10  # radii from the wheel, to the far side of the words
_RAYS, _RAY = 90, 80  # how many are cast in search of a plate, and the samples on each
_SAME_GROUND = 24  # levels
_EDGE, _CLEAR_RIM = 10, 0.6  # in levels, and as a share of the rays


class WordscapesReader(FigureReader[WordscapesPuzzle]):
    game = "wordscapes"
    missing = "No Wordscapes wheel was found. Use a picture that shows the whole wheel, or type its letters."

    def at_best(self, scan: Scan) -> Strength:
        """A level's filled squares can make a solid grid, but only of the wheel's few letters."""
        board = scan.board
        is_another = board and board.grid.is_full and not is_from_a_wheel(board)
        return Strength.FAIR if is_another else Strength.STRONG

    def find(self, scan: Scan) -> Evidence[WordscapesPuzzle] | None:
        wheels = find_figures(scan.colour, scan.letters, _SHAPES, _MOST_COMPANY)
        return next(filter(None, (self._evidence(scan, it.in_order(clockwise(it.places))) for it in wheels)), None)

    def _evidence(self, scan: Scan, places: Figure) -> Evidence[WordscapesPuzzle] | None:
        """A plate, many letters or words beside it tell a wheel. A ring with none of them must be clear and alone."""
        is_empty = _are_empty(scan.colour, places)
        wheel = places.in_order(np.flatnonzero(~is_empty))
        count, company, kinds = len(wheel.points), len(wheel.company), set(filter(str.isalpha, wheel.text))
        if (
            len(kinds) <= max(1, count / 3)
            or wheel.clarity < _LEGIBLE
            or (np.abs(wheel.company - 1) < _ON_THE_RING).any()
        ):
            return None
        on_a_plate, is_clear = _has_a_plate(scan.colour, wheel), wheel.clarity >= _CLEAR
        is_told = on_a_plate or (is_clear and count > FEW + company)
        fits_well = wheel.fit > count / 2 and company <= 1
        if not (is_told or fits_well) or (not on_a_plate and _is_in_a_grid(scan, wheel)):
            return None
        wheel = proofread(wheel, scan.colour) if scan.careful else wheel
        words = _words(scan, wheel)
        has_words = any(len(row) >= SHORTEST_WORD for row in words.layout)
        has_clear_words = has_words and not words.has_blocks  # noughts and crosses need them, even on a plate
        is_told = (is_told and has_clear_words) if len(kinds) < SHORTEST_WORD else (is_told or has_clear_words)
        is_alone = not company and alike(scan.letters.heights, wheel.height, _LIKE_SIZE).sum() <= count + _MOST_ICONS
        if not (is_told or (is_clear and is_alone and len(kinds) >= SHORTEST_WORD)):
            return None
        cells, size = [(WHEEL_ROW, n) for n in range(count)], _STEP_IN_HEIGHTS * wheel.height / wheel.radius
        reading = self.reading(wheel, WordscapesPuzzle(wheel.text, words.layout), cells, size)
        has_a_middle = (wheel.company < _ON_THE_RING).any()
        notes = {_NO_CROSSWORD: not words.layout, _LEFT_OUT: has_a_middle and not has_words, _GAP: is_empty.any()}
        by_a_gap = np.flatnonzero((np.roll(is_empty, 1) | np.roll(is_empty, -1))[~is_empty])
        reading = replace(
            reading,
            spots={**reading.spots, **words.spots},
            doubtful=reading.doubtful | words.doubtful | {cells[index] for index in by_a_gap},
            runners_up={**reading.runners_up, **words.runners_up},
            notes=tuple(note for note, applies in notes.items() if applies),
            plainly_a_game=has_words and (on_a_plate or not company),
        )
        return Evidence(Strength.STRONG if is_told else Strength.WEAK, lambda: reading, wheel.mirrored)


def _are_empty(colour: Pyramid, wheel: Figure) -> np.ndarray:
    """The places where, to halfway to each neighbour, the ground is as between two letters. Elsewhere one may hide."""
    places, is_unread, height = wheel.places, np.array(list(wheel.text)) == COVERED, wheel.height / wheel.radius
    between = colour.windows(wheel.page, (places + np.roll(places, 1, axis=0)) / 2, height / 3)
    grounds = np.median(between, axis=(1, 2))[~(is_unread | np.roll(is_unread, 1))]
    on, before = (
        (np.abs(windows[..., None, :] - grounds).max(axis=4) < _SAME_GROUND).any(axis=3).mean(axis=(1, 2)) > _CLEAR
        for windows in (colour.windows(wheel.page, places, height), between)
    )
    return np.asarray(is_unread & on & before & np.roll(before, -1))


def _is_in_a_grid(scan: Scan, wheel: Figure) -> bool:
    """Whether its letters stand on the rows and columns of many others."""
    places = scan.board.grid.lattice.places(wheel.points) if scan.board else None
    return places is not None and bool(np.median(np.abs(places - np.rint(places)).max(axis=1)) < _IN_A_CELL)


def _has_a_plate(colour: Pyramid, wheel: Figure) -> bool:
    """Whether most of one circle outside the letters is an edge."""
    height = wheel.height / wheel.radius
    reach = max(1 + 1.5 * height, 1.9)
    disc = colour.flattened(wheel.page, (-reach, -reach, reach, reach), _RAY / reach)
    middle = (_RAY - 0.5, _RAY - 0.5)
    rays = cv2.warpPolar(disc, (_RAY, _RAYS), middle, _RAY, cv2.WARP_POLAR_LINEAR | cv2.INTER_LINEAR).astype(int)
    outward = np.abs(rays[:, 2:] - rays[:, :-2]).max(axis=2)
    sideways = np.abs(np.roll(rays, 1, axis=0) - rays).max(axis=2)[:, 1:-1]
    edge = ((outward > _EDGE) & (outward > 1.5 * sideways))[:, int(_RAY * (1 + 0.55 * height) / reach) :]
    return bool((edge[:, 1:] | edge[:, :-1]).mean(axis=0).max() >= _CLEAR_RIM)


def _words(scan: Scan, wheel: Figure) -> Crossword:
    """A whole crossword, or else the fullest of the rows of blanks and the scraps of one."""
    found = [Crossword()]
    for screen in _screens(scan, wheel):
        for part in parts_round(screen, wheel):
            crossword = read_crossword(find_possible_squares(part), wheel.text)
            if crossword.looks_whole:
                return crossword
            found += [read_blanks(part, wheel.text), crossword]
    return max(found, key=lambda words: words.size)


def _screens(scan: Scan, wheel: Figure) -> list[FlatView]:
    """The picture set straight by its tiles, by the wheel where that is turned, and as it is."""
    if abs(wheel.page.roll) < _LEVEL:
        return scan.flat_views
    reach = _REACH * wheel.radius
    lattice = Lattice.upright(*wheel.page.spot((0, 0)).centre, 1).turned(wheel.page.roll).moved(-reach, -reach)
    *straight, whole = scan.flat_views
    return [*straight, FlatView(scan.colour, lattice, 2 * reach, 2 * reach), whole]
