"""What can be told of a picture as a whole, where no reader has made sense of it."""

import cv2
import numpy as np

from strands_gui.vision.glyph_styles import style_of
from strands_gui.vision.grids.search import FIRST_SIDE
from strands_gui.vision.loose_letters import loose_letters
from strands_gui.vision.scan import Scan

_CLEAR_LETTER = 0.9
_FAINTEST_EDGE = 24  # levels
_SHARP = 0.62  # the share of an edge's whole rise that a sharp picture makes in two pixels


def looks_mirrored(scan: Scan) -> bool:
    """Whether the boldest letters are mostly the wrong way round."""
    letters = scan.once(loose_letters)
    return style_of(letters.odds[letters.presences > _CLEAR_LETTER], upright=True).mirrored


def is_sharp(scan: Scan) -> bool:
    """Whether the picture's strongest edges are crisp at the size at which boards are sought."""
    grey = scan.grey.resized(min(scan.grey.factor_for(FIRST_SIDE), 1))
    steep, whole = (cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((size, size), np.uint8)) for size in (3, 9))
    rise = float(np.percentile(whole, 99.5))
    return bool(rise > _FAINTEST_EDGE and np.percentile(steep, 99.8) > _SHARP * rise)
