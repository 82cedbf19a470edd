"""The letters and digits that stand alone on a picture: the finder's marks, as the glyph model sees them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from strands_gui.vision import glyphs
from strands_gui.vision.finder import Marks
from strands_gui.vision.glyph_styles import style_of
from strands_gui.vision.pyramid import Pyramid

_MOST = 200  # any more are a grid's, which is followed from cell to cell
_PRESENT, CLEAR = 0.4, 0.85


@dataclass(frozen=True, eq=False)
class Letters:
    points: np.ndarray  # N × (x, y)
    heights: np.ndarray  # of a capital
    presences: np.ndarray
    odds: np.ndarray  # of each symbol and pose

    def share(self, symbols: Sequence[str]) -> np.ndarray:
        return self.odds[:, glyphs.indexes(symbols)].sum(axis=(1, 2))

    @property
    def are_mirrored(self) -> bool:
        return style_of(self.odds[self.presences > CLEAR], upright=True).mirrored


def letters_at(grey: Pyramid, marks: Marks) -> Letters:
    marks = marks.only(np.s_[:_MOST])
    sides = marks.heights / glyphs.GLYPH_SHARE
    sight = glyphs.look(grey.squares(marks.points, sides).reshape(-1, glyphs.WINDOW, glyphs.WINDOW))
    points, presences = marks.points + sight.offsets * sides[:, None], glyphs.presence_in(sight.odds)
    is_kept = (presences > _PRESENT) | (sight.odds[:, glyphs.indexes(glyphs.DIGITS)].sum(axis=(1, 2)) > _PRESENT)
    return Letters(*(part[is_kept] for part in (points, sight.heights * sides, presences, sight.odds)))
