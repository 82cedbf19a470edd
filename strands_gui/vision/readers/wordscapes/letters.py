"""Read the letters on the wheel and in the crossword's squares."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from strands_gui.vision import glyphs
from strands_gui.vision.arrays import Mask, Pixels
from strands_gui.vision.glyph_styles import GlyphStyle, style_of
from strands_gui.vision.glyphs import LETTERS, GlyphGuess, read_masks
from strands_gui.vision.grids.spelling import LETTER_PRIORS
from strands_gui.vision.lattice import Lattice
from strands_gui.vision.masks import bounds, largest_blob
from strands_gui.vision.presence import presence_in
from strands_gui.vision.pyramid import Pyramid
from strands_gui.vision.readers.wordscapes.wheel import Wheel
from strands_gui.vision.tiles.flat_view import FlatView

_TILTS, _ZOOMS = (-0.25, 0, 0.25), (0.85, 1.05)  # in radians, as the letters on a baking tray lean; of the window
_LETTERS = glyphs.indexes(LETTERS)
_PRIORS = np.array(list(LETTER_PRIORS.values()))
_ABSENT, _CLEAR = 0.3, 0.8
_ROUND_A_TILE = 1.05
_FAINTEST = 45  # the least contrast of a letter with its square
_THICKEST = 0.23  # half a stroke's width over the letter's height; coins and other icons are fatter


@dataclass(frozen=True)
class WheelLetters:
    guesses: list[GlyphGuess]
    roll: float  # of the print, clockwise
    mirrored: bool

    @property
    def text(self) -> str:
        return "".join(guess.symbol for guess in self.guesses)

    @property
    def legibility(self) -> float:
        return sum(guess.merit for guess in self.guesses) / len(self.guesses)


def read_wheel(colour: Pyramid, wheel: Wheel) -> WheelLetters:
    """A ring with no letter at its very top is a turned photo's, or else a game's that is laid out so."""
    plain = {roll: _looks(colour, wheel, [(roll, 1.0)])[0] for roll in (wheel.roll, 0.0)}
    roll = max(plain, key=lambda roll: plain[roll][:, _LETTERS][..., [0, 4]].sum())
    style = style_of(plain[roll], upright=True)
    views = _looks(colour, wheel, [(roll + tilt, zoom) for tilt in _TILTS for zoom in _ZOOMS])
    odds = np.stack([style.applied(view) for view in views])
    weights = odds[:, :, _LETTERS, 0]
    others = odds[:, :, glyphs.indexes([*glyphs.SHAPELESS, glyphs.SEVERAL, glyphs.BLOCKED])].sum(axis=(2, 3))
    presences = (weights.sum(axis=2) / (weights.sum(axis=2) + others + 1e-12)).mean(axis=0)
    guesses = [
        glyphs.best_guess(row * _PRIORS, LETTERS, presence)
        for row, presence in zip(weights.mean(axis=0), presences.tolist(), strict=True)
    ]
    return WheelLetters([_unless_absent(guess) for guess in guesses], roll, style.mirrored)


def has_a_letter_in_the_middle(colour: Pyramid, wheel: Wheel, roll: float) -> bool:
    middle = replace(wheel, places=np.array([complex(*wheel.lattice.spot((0, 0)).centre)]))
    return bool(presence_in(_looks(colour, middle, [(roll, 1.0)])[0])[0] > _CLEAR)


def _unless_absent(guess: GlyphGuess) -> GlyphGuess:
    return (
        guess if guess.presence > _ABSENT else GlyphGuess(glyphs.COVERED, 0.0, (guess.symbol, *guess.runners_up), 0.0)
    )


def _looks(colour: Pyramid, wheel: Wheel, views: list[tuple[float, float]]) -> np.ndarray:
    """The classifier's odds for each view, an angle and a zoom, and each letter."""
    windows: list[np.ndarray] = []
    for angle, zoom in views:
        step = np.exp(1j * angle) * zoom * wheel.height / glyphs.GLYPH_SHARE
        lattice = Lattice(np.array([[step.real, -step.imag, 0], [step.imag, step.real, 0], [0, 0, 1]]))
        places = lattice.places(np.column_stack([wheel.places.real, wheel.places.imag]))
        windows += map(_boldest_grey, colour.windows(lattice, places, 1))
    return glyphs.look(np.array(windows)).odds.reshape(len(views), len(wheel.places), -1, glyphs.POSES)


def _boldest_grey(window: Pixels) -> np.ndarray:
    """The mix of the colours in which the middle of the window varies most: white on yellow is faint in plain grey."""
    middle = window[glyphs.WINDOW // 4 : -glyphs.WINDOW // 4, glyphs.WINDOW // 4 : -glyphs.WINDOW // 4]
    mix = np.linalg.eigh(np.cov(middle.reshape(-1, 3).T))[1][:, -1]
    return window @ (mix / np.abs(mix).sum() * (1 if mix.sum() > 0 else -1))


def read_tile(view: FlatView, x: float, y: float, side: float, letters: str) -> GlyphGuess | None:
    """The wheel's letter that fills most of a small tile, if one does."""
    window = _boldest_grey(view.patch(x, y, _ROUND_A_TILE * side, glyphs.WINDOW))
    allowed = sorted(set(letters) & set(LETTERS))
    weights = GlyphStyle().applied(glyphs.look(window[None]).odds)[0, glyphs.indexes(allowed), 0]
    return glyphs.best_guess(weights, allowed) if weights.sum() > _ABSENT else None


def read_square(inside: Pixels, colour: np.ndarray, letters: str) -> GlyphGuess | None:
    """The wheel's letter that is written in a square of this colour, if one is."""
    contrast = np.abs(inside - colour).mean(axis=2)
    strongest = np.percentile(contrast, 96)
    if strongest < _FAINTEST:
        return None
    ink = largest_blob(contrast > strongest / 2)
    if not _is_letter_shaped(ink):
        return None
    (guess,) = read_masks([ink], sorted(set(letters) & set(LETTERS)))
    return guess if guess.presence > 0.5 and _is_among(ink, letters) else None


def _is_letter_shaped(ink: Mask) -> bool:
    left, top, width, height = bounds(ink)
    side = len(ink)
    centred = max(abs(left + width / 2 - side / 2), abs(top + height / 2 - side / 2)) < 0.12 * side
    stroke = cv2.distanceTransform(ink.view(np.uint8), cv2.DIST_L2, 3).max()
    return bool(centred and 0.45 * side < height < 0.95 * side and stroke < _THICKEST * height)


def _is_among(ink: Mask, letters: str) -> bool:
    (free,) = read_masks([ink], LETTERS)
    return free.symbol in letters or (free.confidence < 0.9 and free.runners_up[0] in letters)
