"""The letters that are already filled in. Each is one of the wheel's."""

from dataclasses import replace

import cv2
import numpy as np

from strands_gui.vision import glyphs
from strands_gui.vision.accents import PRINTED
from strands_gui.vision.arrays import Mask, Pixels, bounds, largest_blob
from strands_gui.vision.glyph_styles import GlyphStyle
from strands_gui.vision.glyphs import LETTERS, GlyphGuess, read_masks
from strands_gui.vision.ink import boldest_greys
from strands_gui.vision.tiles.flat_view import FlatView

_ABSENT = 0.3
_LEAST_SHARE = 0.1  # of the odds of all letters, that those of the wheel must have
_ROUND_A_TILE = 1.05
_FAINTEST = 45  # the least contrast of a letter with its square
_THICKEST = 0.23  # half a stroke's width over the letter's height; coins and other icons are fatter


def read_tile(view: FlatView, x: float, y: float, side: float, letters: str) -> GlyphGuess | None:
    """The wheel's letter that fills most of a small tile, if one does."""
    sight = glyphs.look(boldest_greys(view.patch(x, y, _ROUND_A_TILE * side, glyphs.WINDOW)[None]))
    weights = GlyphStyle().applied(sight.odds)[0, glyphs.indexes(LETTERS), 0]
    guess = _among(letters, dict(zip(LETTERS, weights.tolist(), strict=True)), sight.accents[0])
    return guess if guess.presence > _ABSENT else None


def read_square(inside: Pixels, colour: np.ndarray, letters: str) -> GlyphGuess | None:
    """The wheel's letter that is written in a square of this colour, if one is."""
    contrast = np.abs(inside - colour).mean(axis=2)
    strongest = np.percentile(contrast, 96)
    if strongest < _FAINTEST or not _is_letter_shaped(ink := largest_blob(contrast > strongest / 2)):
        return None
    (free,) = read_masks([ink], LETTERS)
    window = cv2.resize(np.pad(contrast, len(contrast) // 4), (glyphs.WINDOW,) * 2, interpolation=cv2.INTER_AREA)
    guess = _among(letters, free.odds, glyphs.look(window[None]).accents[0])
    return replace(guess, presence=free.presence) if free.presence > 0.5 and guess.presence > _LEAST_SHARE else None


def _among(letters: str, odds: dict[str, float], accents: np.ndarray) -> GlyphGuess:
    """An accent only chooses between such as N and Ñ, where the wheel has both."""
    forms = {letter: parts for parts, letter in PRINTED.items() if letter in letters}
    symbols, marks = map(np.array, zip(*forms.values(), strict=True))
    likeness = accents[marks] + 1e-6
    weights = (
        np.array([odds.get(symbol, 0) for symbol in symbols]) * likeness / ((symbols == symbols[:, None]) @ likeness)
    )
    return glyphs.best_guess(weights, list(forms), float(weights.sum()))


def _is_letter_shaped(ink: Mask) -> bool:
    left, top, width, height = bounds(ink)
    side = len(ink)
    centred = max(abs(left + width / 2 - side / 2), abs(top + height / 2 - side / 2)) < 0.15 * side
    stroke = cv2.distanceTransform(ink.view(np.uint8), cv2.DIST_L2, 3).max()
    return bool(centred and 0.45 * side < height < 0.98 * side and stroke < _THICKEST * height)
