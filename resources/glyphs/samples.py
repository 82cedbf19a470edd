"""Labelled windows: a glyph in a scene, seen through a bad camera."""

import math
import string
from pathlib import Path
from random import Random

import cv2
import numpy as np
import scenes
from faces import CAP, Faces, mask_of
from scenes import MIDDLE, squeezed, stamp

from strands_gui.vision import glyphs
from strands_gui.vision.glyphs import BLOCKED, NOTHING, SEVERAL, SYMBOLS, WINDOW

UNDERLINED = "MWNZ"
SHARES = dict.fromkeys(SYMBOLS, 0.5) | dict.fromkeys(glyphs.LETTERS, 1.0) | dict.fromkeys(UNDERLINED, 1.6)
SHARES |= dict.fromkeys(glyphs.MARKS, 0.2) | {SEVERAL: 1.2, NOTHING: 7.5}
_FINE = 2 * WINDOW


def sample(rng: Random, faces: Faces) -> tuple[np.ndarray, int, tuple[float, float, float]]:
    """A window, the index of its upright symbol, and the glyph's offset and log size."""
    symbol = rng.choices(list(SHARES), list(SHARES.values()))[0]
    on_dice = symbol in (*glyphs.PAIRS, BLOCKED) or symbol in UNDERLINED
    weights = [1, 0, 0, 0.4] if symbol in glyphs.DIGITS + glyphs.MARKS else [2, 1.5, 8 if on_dice else 5, 1.5]
    scene = rng.choices([scenes.plain, scenes.bubble, scenes.dice, scenes.tile], weights)[0]
    face = rng.choice(faces.grotesques if rng.random() < (0.6 if scene is scenes.dice else 0.2) else faces.others)
    ground = rng.uniform(130, 255)
    ink = rng.uniform(0, ground - 90) if rng.random() < 0.85 else ground - rng.uniform(35, 90)
    canvas = scene(rng, faces, ground, ink)
    offset = rng.gauss(0, 0.04), rng.gauss(0, 0.04)
    if rng.random() < 0.2:
        offset = rng.uniform(-0.2, 0.2), rng.uniform(-0.2, 0.2)
    if symbol == NOTHING and rng.random() < 0.13:
        canvas = np.rot90(scenes.side_of_a_die(rng, faces, ground, ink), rng.randrange(4)).copy()
    elif symbol == NOTHING:
        offset = _draw_nothing(rng, canvas, face, ink, scene is scenes.dice) or offset
    else:
        _draw_glyph(rng, canvas, _glyph_mask(rng, symbol, face, scene is scenes.dice), ground, ink)
        if scene in (scenes.plain, scenes.tile) and symbol in glyphs.LETTERS and rng.random() < 0.25:
            scenes.strike_through(rng, canvas, ground + (ink - ground) * rng.uniform(0.25, 0.9))
        elif rng.random() < 0.04:
            scenes.smudge(rng, canvas, ground, ink)
    share = glyphs.GLYPH_SHARE * math.exp(rng.triangular(-0.55, 0.42, 0))
    window = _photograph(rng, _view(rng, canvas, share, offset))
    return window, SYMBOLS.index(symbol), (*offset, math.log(share / glyphs.GLYPH_SHARE))


def _glyph_mask(rng: Random, symbol: str, face: Path, on_die: bool) -> np.ndarray:
    if symbol == BLOCKED:
        return np.full((round(CAP * rng.uniform(0.9, 1.1)),) * 2, 255, np.uint8)
    if symbol == SEVERAL:
        a, b, c = rng.choices(glyphs.LETTERS, k=3)
        mask = mask_of(
            rng.choice([a + b, a + b, f"{a}/{b}", f"{a}{b}-", f"-{a}", f"-{a}{b}", f"{a}{b}{c}-", f"-{a}{b}{c}"]), face
        )
        return squeezed(mask, *[min(1, CAP * rng.uniform(1.8, 2.4) / mask.shape[1])] * 2)
    if symbol in glyphs.PAIRS:
        mask, size = mask_of(symbol.capitalize(), face), rng.uniform(0.7, 1)
        return squeezed(mask, min(size, CAP * rng.uniform(1.15, 1.5) / mask.shape[1]), size)
    mask = mask_of(symbol, face)
    if on_die and symbol in UNDERLINED and rng.random() < (0.25 if symbol == "N" else 0.7):
        mask = _underlined(rng, mask)
    return squeezed(mask, min(1, CAP * rng.uniform(1.1, 1.4) / mask.shape[1]), 1) if on_die else mask


def _underlined(rng: Random, mask: np.ndarray) -> np.ndarray:
    """With the bar, dashes or dot that tell a die's way up."""
    mask, width = mask.copy(), mask.shape[1]
    top, thickness, kind = round(CAP * rng.uniform(1.57, 1.68)), rng.randint(3, 7), rng.random()
    if kind < 0.12:
        cv2.circle(mask, (rng.choice([width // 2, width - 5]), top + 3), 4, 255, -1)
    else:
        inset = rng.choice([3, 3, width // 5])
        columns = np.arange(inset, width - inset)
        if kind < 0.35:
            columns = columns[(columns - inset) / len(columns) * rng.choice([2.65, 3.65]) % 1 < 0.65]
        mask[top : top + thickness, columns] = 255
    size = rng.uniform(0.82, 1)
    return squeezed(np.roll(mask, -rng.randint(0, 6), axis=0), size, size)


def _draw_glyph(rng: Random, canvas: np.ndarray, mask: np.ndarray, ground: float, ink: float) -> None:
    weight = rng.random()
    if weight < 0.2:
        mask = cv2.dilate(mask, np.ones((rng.randint(1, 3), rng.randint(2, 3)), np.uint8))
    elif weight < 0.3:
        mask = cv2.erode(mask, np.ones((2, 2), np.uint8))
    if rng.random() < 0.08:  # worn print
        wear = np.random.default_rng(rng.getrandbits(32)).uniform(0.3, 1.4, (12, 8)).astype(np.float32)
        mask = (mask * cv2.resize(wear, mask.shape[::-1]).clip(0, 1)).astype(np.uint8)
    if rng.random() < 0.08:  # a drop shadow or an outline
        halo = cv2.dilate(mask, np.ones((rng.choice([1, 5]),) * 2, np.uint8))
        level = np.clip(ground + (ground - ink) * rng.uniform(-0.3, 0.6), 0, 255)
        stamp(canvas, halo, MIDDLE + rng.randint(0, 3), MIDDLE + rng.randint(0, 4), level)
    stamp(canvas, mask, MIDDLE, MIDDLE, ink)


def _draw_nothing(rng: Random, canvas: np.ndarray, face: Path, ink: float, on_die: bool) -> tuple[float, float] | None:
    """Leave the middle without a glyph. Returns an offset when the window is to fall between glyphs."""
    kind = rng.random()
    letter = mask_of(rng.choice(glyphs.LETTERS), face)
    if kind < (0.65 if on_die else 0.15):
        stamp(canvas, letter, MIDDLE, MIDDLE, ink)
        far, other = rng.choice([-1, 1]) * rng.uniform(0.42, 0.62), rng.uniform(-0.6, 0.6)
        return (far, other) if rng.random() < 0.5 else (other, far)
    if kind < 0.35:
        size = rng.uniform(0.25, 0.8)
        for line in rng.choice([[0], [-1, 0, 1], [-0.5, 0.5]]):
            text = "".join(rng.choices(string.ascii_lowercase * 2 + string.ascii_uppercase + " " * 9, k=8))
            y = MIDDLE + line * CAP * size * 2 + rng.gauss(0, 4)
            stamp(canvas, squeezed(mask_of(f"e{text}s", face), size, size), MIDDLE, y, ink)
    elif kind < 0.88:
        scenes.clutter(rng, canvas, ink)
    return None


def _view(rng: Random, canvas: np.ndarray, share: float, offset: tuple[float, float]) -> np.ndarray:
    """The window on the canvas, a little turned, sheared and stretched."""
    wild = rng.choice([0.3, 1, 1, 1.7])
    angle, shear, stretch = rng.gauss(0, 0.08 * wild), rng.gauss(0, 0.05 * wild), math.exp(rng.gauss(0, 0.09 * wild))
    turn = np.array([[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]])
    linear = turn @ [[stretch, shear], [0, stretch**-0.3]] * (share * _FINE / CAP)
    shift = (np.array(offset) + 0.5) * _FINE - linear @ [MIDDLE, MIDDLE]
    return cv2.warpAffine(canvas, np.column_stack([linear, shift]), (_FINE, _FINE), borderMode=cv2.BORDER_REPLICATE)


def _photograph(rng: Random, fine: np.ndarray) -> np.ndarray:
    """Blur, few pixels, sharpening and JPEG. Light and sensor noise are added afresh in training."""
    if rng.random() < 0.5:
        sigma = rng.triangular(0.5, 4.2, 1)
        fine = cv2.GaussianBlur(fine, (0, 0), sigmaX=sigma, sigmaY=sigma * rng.uniform(0.5, 1.1))
    if rng.random() < 0.6:
        return cv2.resize(fine, (WINDOW, WINDOW), interpolation=cv2.INTER_AREA)
    small = cv2.resize(fine, (rng.randint(9, 28), rng.randint(9, 28)), interpolation=cv2.INTER_AREA)
    if rng.random() < 0.4:
        small = cv2.addWeighted(small, 1.6, cv2.GaussianBlur(small, (0, 0), 1.2), -0.6, 0)
    if rng.random() < 0.5:
        small = cv2.imdecode(cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, rng.randint(35, 90)])[1], 0)
    return cv2.resize(small, (WINDOW, WINDOW), interpolation=rng.choice([cv2.INTER_LINEAR, cv2.INTER_CUBIC]))
