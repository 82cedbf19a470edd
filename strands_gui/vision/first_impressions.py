"""What can be told of a picture as a whole, where no reader has made sense of it."""

import cv2
import numpy as np

from strands_gui.vision import glyphs
from strands_gui.vision.glyph_styles import style_of
from strands_gui.vision.grids.search import FIRST_SIDE
from strands_gui.vision.lattice import Lattice
from strands_gui.vision.scan import Scan

_MOST_LOOKED_AT = 96
_ON_A_TILE = 0.45  # a letter's height over its tile's
_CLEAR_LETTER = 0.9
_FAINTEST_EDGE = 24  # levels
_SHARP = 0.62  # the share of an edge's whole rise that a sharp picture makes in two pixels


def looks_mirrored(scan: Scan) -> bool:
    """Whether the boldest marks, taken as letters or as tiles, are mostly letters the wrong way round."""
    blobs = scan.blobs.at(FIRST_SIDE).only(np.s_[:_MOST_LOOKED_AT])
    windows = [
        scan.grey.windows(Lattice.upright(x, y, size * share), np.zeros((1, 2)), 1 / glyphs.GLYPH_SHARE)[0]
        for (x, y), size in zip(blobs.centres.tolist(), blobs.sizes.tolist(), strict=True)
        for share in (1, _ON_A_TILE)
    ]
    if not windows:
        return False
    odds = glyphs.look(np.array(windows)).odds
    clear = odds[:, glyphs.indexes(glyphs.LETTERS + glyphs.SMALL_LETTERS)].sum(axis=(1, 2)) > _CLEAR_LETTER
    return style_of(odds[clear], upright=True).mirrored


def is_sharp(scan: Scan) -> bool:
    """Whether the picture's strongest edges are crisp at the size at which boards are sought."""
    grey = scan.grey.resized(min(scan.blobs.factor(FIRST_SIDE), 1))
    steep, whole = (cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((size, size), np.uint8)) for size in (3, 9))
    rise = float(np.percentile(whole, 99.5))
    return bool(rise > _FAINTEST_EDGE and np.percentile(steep, 99.8) > _SHARP * rise)
