"""The evidence that a window holds a letter tile, whichever that is."""

import numpy as np

from strands_gui.vision import glyphs

_ODD_TILE = 0.45  # the evidence in a blocked face or a run of capitals, which other things mimic
_TWIN_DIGITS = 0.85
_LEGIBLE = 0.8
# Symbols that are one shape in another case or pose, each group in a column.
_TWINS = ["Pbdpq", "Unu", "Iil", "Cc", "Jj", "Kk", "MWmw", "Oo", "Ss", "Vv", "Xx", "Yy", "NZz"]
_LONERS = sorted(
    {*glyphs.LETTERS, *glyphs.SMALL_LETTERS, *glyphs.PAIRS, glyphs.BLOCKED, glyphs.SEVERAL} - {*"".join(_TWINS)}
)
_GROUPS = [*map(tuple, _TWINS), *((symbol,) for symbol in _LONERS)]
_SHAPES = np.array([[symbol in group for group in _GROUPS] for symbol in glyphs.SYMBOLS], np.float32)


def presence_in(odds: np.ndarray) -> np.ndarray:
    """The evidence for a tile. Digits count little against it, as 0 and 1 share their odds with O and I.

    Small print and texture look like some letter but like none in particular, which halves their evidence.
    """
    by_symbol = odds.sum(axis=2)

    def total(*symbols: str) -> np.ndarray:
        return by_symbol[:, glyphs.indexes(symbols)].sum(axis=1)

    tile = total(*glyphs.LETTERS, *glyphs.SMALL_LETTERS, *glyphs.PAIRS)
    tile += _ODD_TILE * total(glyphs.BLOCKED, glyphs.SEVERAL)
    each = by_symbol @ _SHAPES
    legibility = np.minimum(each.max(axis=1) / (each.sum(axis=1) + 1e-12) / _LEGIBLE, 1)
    return tile / (1 - _TWIN_DIGITS * total(*glyphs.DIGITS, *glyphs.MARKS)) * (1 + legibility) / 2
