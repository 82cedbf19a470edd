"""Letters wherever they stand, on no lattice."""

from dataclasses import dataclass

import numpy as np

from strands_gui.vision import glyphs
from strands_gui.vision.grids.search import FIRST_SIDE
from strands_gui.vision.presence import presence_in
from strands_gui.vision.scan import Scan

_MOST_LOOKED_AT = 260
_SMALLEST = 11  # pixels, at the size at which blobs are found
_PRESENT = 0.5
_SAME_PLACE = 0.6  # in heights


@dataclass(frozen=True, eq=False)
class LooseLetters:
    places: np.ndarray  # x + iy
    heights: np.ndarray  # of a capital
    presences: np.ndarray
    odds: np.ndarray  # as the classifier gives them


def loose_letters(scan: Scan) -> LooseLetters:
    """Those of the boldest blobs that the classifier takes for letters, each place once and the clearest first."""
    blobs = scan.blobs.at(FIRST_SIDE)
    blobs = blobs.only(blobs.sizes * scan.grey.factor_for(FIRST_SIDE) >= _SMALLEST).only(np.s_[:_MOST_LOOKED_AT])
    if not len(blobs.sizes):
        return LooseLetters(np.zeros(0), np.zeros(0), np.zeros(0), np.zeros((0, len(glyphs.SYMBOLS), glyphs.POSES)))
    sides = blobs.sizes / glyphs.GLYPH_SHARE
    sight = glyphs.look(scan.grey.squares(blobs.centres, sides))
    places, heights = (blobs.centres + sight.offsets * sides[:, None]) @ np.array([1, 1j]), sight.heights * sides
    presences = presence_in(sight.odds)
    kept: list[int] = []
    for index in np.argsort(-presences)[: (presences > _PRESENT).sum()].tolist():
        if (np.abs(places[kept] - places[index]) > _SAME_PLACE * np.minimum(heights[kept], heights[index])).all():
            kept.append(index)
    return LooseLetters(places[kept], heights[kept], presences[kept], sight.odds[kept])
