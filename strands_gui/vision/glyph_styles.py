"""A board is in one case and is mirrored or not as a whole, so its glyphs settle that for each other."""

from dataclasses import dataclass

import numpy as np

from strands_gui.vision.glyphs import LETTERS, PAIRS, SMALL_LETTERS, indexes

_CAPITALS, _SMALL, _PAIRS = indexes(LETTERS), indexes(SMALL_LETTERS), indexes(PAIRS)
# How often the model saw each case and each hand. Dividing by these leaves what the glyph itself says.
_CASE_SHARES, _HAND_SHARES = np.array([0.68, 0.32]), np.array([0.85, 0.15])
_ODD_ONE_OUT = 0.02  # the chance that a glyph is misjudged, or is not in its board's style
# What a style must gain, in log odds, to be preferred to plain upright capitals.
_SMALL_COST, _MIRROR_COST, _TURN_COST = 1.5, 4.0, 2.0
_MOST_GAIN = 8  # an O keeps about half of its odds in one style, and an l an eighth
_LEAK = 1e-3  # of the other case, for the odd capital among small letters


@dataclass(frozen=True)
class GlyphStyle:
    small: bool = False
    mirrored: bool = False

    def applied(self, odds: np.ndarray) -> np.ndarray:
        """Odds by symbol and quarter turn, with this style's letters under the capitals' names.

        What a glyph shared with its twins in other styles comes back to it. One that has no twin here stays unlikely.
        """
        kept = odds[:, :, 4:].copy() if self.mirrored else odds[:, :, :4].copy()
        if self.mirrored:
            others = np.setdiff1d(np.arange(odds.shape[1]), _CAPITALS + _SMALL + _PAIRS)
            kept[:, others] += odds[:, others, :4]
        own, other = (_SMALL, _CAPITALS) if self.small else (_CAPITALS, _SMALL)
        letters = kept[:, own] + _LEAK * kept[:, other]
        gain = odds[:, _CAPITALS + _SMALL].sum(axis=(1, 2)) / (letters.sum(axis=(1, 2)) + 1e-12)
        kept[:, _CAPITALS], kept[:, _SMALL] = letters * np.minimum(gain, _MOST_GAIN)[:, None, None], 0
        return kept


def style_of(odds: np.ndarray, upright: bool = False) -> GlyphStyle:
    """The style that best explains some glyphs. They lie all one way or, as dice do, every way, unless `upright`."""
    by_case = np.stack([odds[:, _CAPITALS + _PAIRS].sum(axis=1), odds[:, _SMALL].sum(axis=1)], axis=1)
    fits = by_case.reshape(-1, 2, 2, 4) / _CASE_SHARES[:, None, None] / _HAND_SHARES[:, None]
    dice = fits.mean(axis=3, keepdims=True) * np.array([1, 0])[:, None, None]
    ways = fits[..., :1] if upright else np.concatenate([fits, dice], axis=3)
    is_letter = by_case.sum(axis=(1, 2))[:, None, None, None]
    scores = np.log(ways + _ODD_ONE_OUT + (1 - is_letter).clip(0) / 4).sum(axis=0)
    scores[1] -= _SMALL_COST
    scores[:, 1] -= _MIRROR_COST
    scores[:, :, 1:] -= _TURN_COST
    small, mirrored, _ = np.unravel_index(scores.argmax(), scores.shape)
    return GlyphStyle(bool(small), bool(mirrored))
