"""A Letter Boxed box, fresh or partly played. Only its letters are looked for, so lines across it do no harm."""

from dataclasses import replace

import numpy as np

from strands_gui.core.picture import Reading
from strands_gui.games.letter_boxed.puzzle import CELLS, DOT_DISTANCE, SIDE_NAMES, BoxPuzzle, sides_of
from strands_gui.games.letter_boxed.shown import with_chain_shown
from strands_gui.vision.figures import Figure, find_figures
from strands_gui.vision.pyramid import Pyramid
from strands_gui.vision.readers.base import Evidence, FigureReader, Strength
from strands_gui.vision.scan import Scan

_SPREADS = (0.36, 0.42, 0.49, 0.56, 0.64, 0.73)  # the step along a side, where the letters lie 1 from the middle
_MOST_COMPANY = 6  # some of its dots pass for letters, but the rim of a grid has more
_LEGIBLE, _CLEAR = 0.65, 0.75
_EDGE_REACH, _USUAL_EDGE = (0.75, 3.0), 1.4  # from a letter's middle to the square, in letters
_FAINTEST_EDGE = 10  # grey levels


class LetterBoxedReader(FigureReader[BoxPuzzle]):
    game = "letter-boxed"
    missing = "No box was found. Use a picture that shows all twelve letters, or type them."

    def find(self, scan: Scan) -> Evidence[BoxPuzzle] | None:
        shapes = map(_shape, _SPREADS)
        figures = find_figures(scan.colour, scan.letters, shapes, _MOST_COMPANY, turns=len(SIDE_NAMES))
        boxes = (figure.in_order(_by_sides(figure.places)).without_repeats() for figure in figures)
        box = next((box for box in boxes if box.clarity >= _LEGIBLE), None)
        if box is None:
            return None
        edge = _edge_distance(scan.grey, box)
        size = (edge or _USUAL_EDGE * box.height / box.radius) / DOT_DISTANCE  # so that lines end on the dots

        def read() -> Reading[BoxPuzzle]:
            puzzle = with_chain_shown(BoxPuzzle(sides_of(box.text)), self.phrases(scan, box))
            return replace(self.reading(box, puzzle, CELLS, size), plainly_a_game=bool(edge))

        is_told = box.clarity >= _CLEAR and (edge or not len(box.company))
        return Evidence(Strength.STRONG if is_told else Strength.NONE, read, box.mirrored)


def _shape(spread: float) -> np.ndarray:
    """The top, right, bottom and left sides, each rightwards or downwards."""
    along = (-spread, 0, spread)
    return np.array(
        [*((x, -1) for x in along), *((1, y) for y in along), *((x, 1) for x in along), *((-1, y) for y in along)]
    )


def _by_sides(places: np.ndarray) -> np.ndarray:
    return np.hypot(*(places - _shape(float(np.median(_SPREADS)))[:, None]).T).argmin(axis=0)


def _edge_distance(grey: Pyramid, box: Figure) -> float | None:
    """How far inside the letters the square's sides run, or None if there is no square."""
    height = box.height / box.radius
    pitch, (near, far) = 12 / height, np.multiply(_EDGE_REACH, height)
    flat = grey.flattened(box.page, (-1, -1, 1, 1), pitch).astype(np.float32)
    middle, distances = slice(len(flat) // 4, -len(flat) // 4), []
    for turn in range(4):
        levels = np.median(np.rot90(flat, turn)[round(near * pitch) : round(far * pitch), middle], axis=1)
        changes = np.abs(levels - levels[0])
        if changes.max() >= _FAINTEST_EDGE:
            distances.append(near + (np.argmax(changes > 0.3 * changes.max()) + 1.5) / pitch)
    return float(np.median(distances)) if len(distances) >= 3 else None
