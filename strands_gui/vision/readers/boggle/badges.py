"""The coloured discs on the top left corners of tiles: DL, TL, DW and TW, or 2L, 3L, 2W and 3W."""

from collections.abc import Mapping
from dataclasses import dataclass

import cv2
import numpy as np

from strands_gui.core.grid import Cell
from strands_gui.vision.arrays import Mask, cut_tight
from strands_gui.vision.glyphs import read_masks
from strands_gui.vision.readers.boggle.faces import PITCH, TileFace, pixel_at
from strands_gui.vision.readers.boggle.small_print import halves

# In cells.
_ON_THE_TILE = (-0.36, -0.25)  # a square of the tile that a disc covers
_CORNER = (-0.62, -0.12)
_DISC_RADIUS = 0.11  # the least
_LEAST_DIFFERENCE = 60  # in some channel, from the tile's own colour
_SAME_COLOUR = 35
_SHADING = 0.3  # of the way from a disc's colour to its white print
_SURE = 0.8
_TIMES = {"D": "D", "2": "D", "T": "T", "3": "T"}
_KINDS = ("L", "W")


@dataclass(frozen=True)
class Badge:
    bonus: str
    sure: bool
    in_figures: bool  # 2L and not DL


def read_badges(faces: Mapping[Cell, TileFace]) -> dict[Cell, Badge]:
    """Discs of one colour say the same, so their tiny print is read together."""
    colours = {cell: colour for cell, face in faces.items() if (colour := _disc_colour(face)) is not None}
    prints = {cell: mask for cell in colours if (mask := _print_on_disc(faces[cell], colours[cell])) is not None}
    alike = {
        cell: [mask for other, mask in prints.items() if np.abs(colours[other] - colour).max() < _SAME_COLOUR]
        for cell, colour in colours.items()
    }
    return {cell: _read(masks) if masks else Badge("", sure=False, in_figures=False) for cell, masks in alike.items()}


def _square(face: TileFace, span: tuple[float, float]) -> np.ndarray:
    low, high = map(pixel_at, span)
    return face.pixels[low:high, low:high].astype(np.float32)


def _disc_colour(face: TileFace) -> np.ndarray | None:
    pixels = _square(face, _ON_THE_TILE).reshape(-1, 3)
    colour = np.median(pixels[np.ptp(pixels, axis=1).argsort()[len(pixels) // 2 :]], axis=0)
    return colour if np.abs(colour - face.colour).max() > _LEAST_DIFFERENCE else None


def _print_on_disc(face: TileFace, colour: np.ndarray) -> Mask | None:
    """The print, if the colour is indeed a disc with print on it."""
    distance = np.abs(_square(face, _CORNER) - colour).mean(axis=2)
    plain = (distance < _SHADING * (255 - colour.mean())).astype(np.uint8)
    _, labels = cv2.connectedComponents(plain, connectivity=4)
    low, high = (pixel_at(offset) - pixel_at(_CORNER[0]) for offset in _ON_THE_TILE)
    if not (seeds := labels[low:high, low:high][plain[low:high, low:high] > 0]).size:
        return None
    filled = cv2.morphologyEx((labels == np.bincount(seeds).argmax()).astype(np.uint8), cv2.MORPH_CLOSE, _round(0.07))
    inside = cv2.distanceTransform(np.pad(filled, 1), cv2.DIST_L2, 3)[1:-1, 1:-1]
    _, radius, _, middle = cv2.minMaxLoc(inside)
    if radius < _DISC_RADIUS * PITCH:
        return None
    disc = cv2.circle(np.zeros_like(plain), middle, round(radius * 0.88), (1,), -1) > 0
    mask = cut_tight(disc & (distance > 0.5 * np.percentile(distance[disc], 98)))
    return mask if mask.shape[1] > max(mask.shape[0], radius * 0.6) else None


def _round(radius: float) -> np.ndarray:
    return cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * round(radius * PITCH) + 1,) * 2)


def _read(prints: list[Mask]) -> Badge:
    firsts, seconds = zip(*map(halves, prints), strict=True)
    (times, times_share), (kind, kind_share) = _vote(firsts, tuple(_TIMES)), _vote(seconds, _KINDS)
    return Badge(_TIMES[times] + kind, min(times_share, kind_share) >= _SURE, times.isdigit())


def _vote(masks: tuple[Mask, ...], symbols: tuple[str, ...]) -> tuple[str, float]:
    """The symbol that the masks show, and its share of the votes."""
    guesses = read_masks([mask for mask in masks if mask.any()], symbols)
    votes = {symbol: sum(guess.confidence for guess in guesses if guess.symbol == symbol) for symbol in symbols}
    winner = max(votes, key=votes.__getitem__)
    return winner, votes[winner] / len(masks)
