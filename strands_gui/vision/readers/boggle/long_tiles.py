"""Tiles with several capitals: TY, U/M, SUB- and -ING."""

import math
import re

import cv2
import numpy as np

from strands_gui.core.grid import Cell
from strands_gui.vision import glyphs, ink
from strands_gui.vision.arrays import bounds, cut_tight
from strands_gui.vision.glyphs import LETTERS, GlyphGuess
from strands_gui.vision.grids.grid import Grid
from strands_gui.vision.pyramid import Pyramid

_LONG_TILE = re.compile(r"[A-Z]{2,4}|[A-Z]/[A-Z]|[A-Z]{1,4}-|-[A-Z]{1,4}")
_WIDEST, _WIDEST_IN_HEIGHTS = 0.49, 2.5  # how far a tile's print may reach from its middle, in cells and in glyphs
_IN_LINE_CONFIDENCE = 0.6  # enough for glyphs that plainly stand side by side
_CENTRED, _AS_TALL = 0.12, 0.7  # in capitals, and as a share of the tallest piece
# The most that a letter is wide for its height, in any but the widest faces.
_WIDTHS, _USUAL_WIDTH = {"W": 1.6, "M": 1.4, "I": 0.75, "J": 0.85} | dict.fromkeys("OQDGCHNU", 1.15), 1.0
_WIDEST_GAP = 0.42  # between the glyphs of a tile, in capitals
_BETTER_CUT = 2  # how many times likelier two glyphs must be than one


def read_long_tile(grey: Pyramid, grid: Grid, cell: Cell, first_guess: GlyphGuess) -> GlyphGuess:
    """Read the cell glyph by glyph. Where that gives no long tile, the first guess stands."""
    if first_guess.symbol in glyphs.SHAPELESS or not first_guess.symbol.isascii():
        return first_guess
    about, reach = grid.about(np.array(cell[::-1])), min(_WIDEST / grid.squeeze, _WIDEST_IN_HEIGHTS * grid.glyph_height)
    print_ = ink.cut_out(grey, about, np.zeros(2), grid.glyph_height, reach) < ink.INKED
    pieces = _pieces(print_)
    side_by_side = _is_one_line(print_, pieces)
    # A thin W or O falls apart into pieces too, but only a run of glyphs is wider than any one letter.
    is_long = first_guess.symbol in (glyphs.SEVERAL, *glyphs.PAIRS) or _is_too_wide(print_, first_guess.symbol)
    if not pieces or not is_long or (first_guess.symbol in LETTERS and first_guess.is_sure and not side_by_side):
        return first_guess
    parts = [guess for piece in pieces for guess in _read_piece(piece)]
    tile, confidence = "".join(part.symbol for part in parts), math.prod(part.merit for part in parts)
    # The classifier takes the A of A- or the T of IT for the whole tile, and is sure of it.
    least = min(first_guess.confidence, _IN_LINE_CONFIDENCE) if side_by_side else first_guess.confidence
    if first_guess.symbol == glyphs.SEVERAL:
        least = 0
    if not _LONG_TILE.fullmatch(tile) or confidence < least:
        return first_guess
    others = [
        tile[:index] + part.runners_up[0] + tile[index + 1 :]
        for index, part in sorted(enumerate(parts), key=lambda pair: pair[1].confidence)
        if part.runners_up
    ]
    return GlyphGuess(tile, confidence, tuple(filter(_LONG_TILE.fullmatch, others)))


def _is_too_wide(print_: np.ndarray, letter: str) -> bool:
    _, _, width, height = bounds(print_)
    return width > _WIDTHS.get(letter, _USUAL_WIDTH) * height


def _is_one_line(print_: np.ndarray, pieces: list[np.ndarray]) -> bool:
    """Whether there are several dashes and capitals of one height, centred together. A letter with a badge is not."""
    left, _, width, height = bounds(print_)
    centred = abs(left + width / 2 - print_.shape[1] / 2) < _CENTRED * ink.CAP
    widest_gap = np.diff(np.flatnonzero(print_.any(axis=0))).max(initial=0)
    if widest_gap > _WIDEST_GAP * ink.CAP:  # the sides of a tile's outline pass for two I's
        return False
    return len(pieces) > 1 and centred and all(_is_dash(piece) or len(piece) > _AS_TALL * height for piece in pieces)


def _is_dash(piece: np.ndarray) -> bool:
    return piece.shape[0] < min(ink.CAP / 4, piece.shape[1])


def _pieces(mask: np.ndarray) -> list[np.ndarray]:
    """Each connected piece of ink, cut tight, from left to right."""
    count, labels, stats, centres = cv2.connectedComponentsWithStats(mask.astype(np.uint8))
    order = sorted(range(1, count), key=lambda label: centres[label, 0])
    return [cut_tight(labels == label) for label in order if stats[label, cv2.CC_STAT_AREA] > ink.CAP / 6]


def _read_piece(piece: np.ndarray) -> list[GlyphGuess]:
    """One glyph, or two that touch, whichever reads better."""
    height, width = piece.shape
    if _is_dash(piece):
        return [GlyphGuess("-", 1.0, ())]
    cuts = range(width // 4, width * 3 // 4 + 1, 2) if width > height else range(0)
    halves = [half for cut in cuts for half in (piece[:, :cut], piece[:, cut:])]
    whole, *split = glyphs.read_masks([piece, *halves], (*LETTERS, "/"))
    pair = max(zip(split[::2], split[1::2], strict=True), key=lambda two: two[0].merit * two[1].merit, default=None)
    return list(pair) if pair and pair[0].merit * pair[1].merit > _BETTER_CUT * whole.merit else [whole]
