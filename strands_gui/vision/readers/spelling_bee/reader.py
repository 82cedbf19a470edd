"""A Spelling Bee hive, on any screen or on paper: six letters in a ring round a seventh."""

from dataclasses import replace

import numpy as np

from strands_gui.core.picture import Reading
from strands_gui.games.spelling_bee.puzzle import CELLS, HIVE_SIZE, PITCH, BeePuzzle
from strands_gui.games.spelling_bee.shown import with_words_shown
from strands_gui.vision.figures import Figure, clockwise, find_figures, ring
from strands_gui.vision.pyramid import Pyramid
from strands_gui.vision.readers.base import Evidence, FigureReader, Strength
from strands_gui.vision.scan import Scan

_SHAPE = np.vstack([ring(HIVE_SIZE - 1), (0, 0)])
_MOST_COMPANY = 2  # a keyboard's rings have more
_LEGIBLE, _CLEAR = 0.7, 0.9
_LEAST_CENTRE = 0.4  # a wheel of six has a button where a hive has a letter
_PLAIN_DIFFERENCE = 25  # levels of colour, between the centre's cell and the others
_NO_COLOUR = "This was taken for a Spelling Bee, though its centre has no colour of its own."


class SpellingBeeReader(FigureReader[BeePuzzle]):
    game = "spelling-bee"
    missing = "No hive was found. Use a picture that shows all seven letters, or type them."

    def find(self, scan: Scan) -> Evidence[BeePuzzle] | None:
        figures = find_figures(scan.colour, scan.letters, [_SHAPE], _MOST_COMPANY, turns=HIVE_SIZE - 1)
        hives = (it.in_order(np.append(-1, clockwise(it.places[:-1]))).without_repeats() for it in figures)
        hive = next((it for it in hives if it.clarity >= _LEGIBLE and it.guesses[0].presence >= _LEAST_CENTRE), None)
        if hive is None:
            return None
        has_centre = _centre_stands_out(scan.colour, hive)

        def read() -> Reading[BeePuzzle]:
            reading = self.reading(
                hive, with_words_shown(BeePuzzle(hive.text), self.phrases(scan, hive)), CELLS, 1 / PITCH
            )
            return replace(reading, plainly_a_game=has_centre)

        if has_centre:
            return Evidence(Strength.STRONG, read, hive.mirrored)
        is_clear = min(hive.clarity, hive.guesses[0].merit) >= _CLEAR
        strength = Strength.STRONG if is_clear else Strength.NONE
        return Evidence(strength, read, hive.mirrored, guess=_NO_COLOUR, rival="wordscapes")


def _centre_stands_out(colour: Pyramid, hive: Figure) -> bool:
    """Whether the ground round the middle letter is unlike that round the others, which a wheel's is not."""
    grounds = np.median(colour.windows(hive.page, hive.places, min(2.2 * hive.height / hive.radius, 0.75)), axis=(1, 2))
    differences = np.abs(grounds - np.median(grounds[1:], axis=0)).max(axis=1)
    return bool(differences[0] > max(_PLAIN_DIFFERENCE, 1.5 * np.median(differences[1:])))
