"""A wheel's letters spell a word, which can settle the unsure ones."""

from dataclasses import replace

import numpy as np

from strands_gui.games.wordscapes.plausible import COMMON_WORD, NO_WORD, plausibility
from strands_gui.vision.figures import Figure
from strands_gui.vision.glyphs import COVERED, standardised
from strands_gui.vision.pyramid import Pyramid

_SAME_PRINT = 0.9  # the correlation of two glyphs that are one letter, and so are misread together


def proofread(wheel: Figure, colour: Pyramid) -> Figure:
    """A letter that is changed stays unsure."""
    if COVERED in wheel.text or all(it.is_sure for it in wheel.guesses) or plausibility(wheel.text) == COMMON_WORD:
        return wheel
    prints, readings = standardised(wheel.windows(colour, 0.7)), {"": 1.0}
    for index, guess in enumerate(wheel.guesses):
        twins = np.flatnonzero((prints[:index] * prints[index]).mean(axis=(1, 2)) > _SAME_PRINT)
        twin = next((n for n in twins if wheel.text[n] == guess.symbol and not guess.is_sure), None)
        odds = {guess.symbol: guess.confidence} if guess.is_sure else guess.odds
        readings = {
            text + letter: likelihood
            for text, so_far in readings.items()
            for letter, chance in (odds if twin is None else {text[twin]: guess.confidence}).items()
            if (likelihood := so_far * chance / guess.confidence) >= NO_WORD
        }
    best = max(readings, key=lambda text: readings[text] * plausibility(text))
    return replace(wheel, guesses=[guess.taken_for(it) for guess, it in zip(wheel.guesses, best, strict=True)])
