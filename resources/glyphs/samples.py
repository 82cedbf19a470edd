"""Labelled windows: a glyph in a scene, seen through a bad camera."""

import math
import string
from collections import Counter
from pathlib import Path
from random import Random

import covers
import cv2
import numpy as np
import scenes
from faces import CAP, Faces, can_print, mask_of
from scenes import MIDDLE, squeezed, stamp

from strands_gui.core.languages import MARKED_LETTERS
from strands_gui.vision import glyphs
from strands_gui.vision.glyphs import BLOCKED, COVERED, NOTHING, SEVERAL, SYMBOLS, WINDOW

UNDERLINED = "MWNZ"
SHARES = dict.fromkeys(SYMBOLS, 0.5) | dict.fromkeys(glyphs.LETTERS, 1.0) | dict.fromkeys(UNDERLINED, 1.6)
SHARES |= dict.fromkeys(glyphs.MARKS, 0.2) | {SEVERAL: 1.3, COVERED: 1.5, NOTHING: 9.5}
# Each letter that bears an accent: its symbol, and which accent.
MARKED = {letter: glyphs.parts_of(letter) for letter in MARKED_LETTERS}
_BEARERS = Counter(accent for _, accent in MARKED.values())  # an accent that few letters bear needs more of each
SHARES |= {letter: 0.7 / _BEARERS[accent] ** 0.5 for letter, (_, accent) in MARKED.items()}
SHARES |= {letter.lower(): SHARES[letter] / 2 for letter in MARKED}
MARKED |= {letter.lower(): (symbol.lower(), accent) for letter, (symbol, accent) in MARKED.items()}
SHARES["ẞ"], MARKED["ẞ"] = 0.5, glyphs.parts_of("ß")
UNTOLD = -100  # in place of an accent, where the window could not show one
_ACCENT_TOP = 0.7  # capitals from the middle of the letter: how far the window must reach to show an accent
_FINE = 2 * WINDOW
_SCENES = (scenes.plain, scenes.bubble, scenes.dice, scenes.tile, scenes.framed, scenes.crowded, scenes.dotted)
_TEXTS = 60  # few, so that their masks are kept
_MOST_HIDDEN = 0.4  # of a glyph's ink; with more hidden it is covered
_TILTED = 0.12  # the share of letters that lean as on a baking tray


def sample(rng: Random, faces: Faces) -> tuple[np.ndarray, int, tuple[float, float, float], int]:
    """A window, the index of its upright symbol, the glyph's offset and log size, and the index of its accent."""
    printed = rng.choices(list(SHARES), list(SHARES.values()))[0]
    symbol, accent = MARKED.get(printed, (printed, 0))
    scene = rng.choices(_SCENES, _scene_weights(printed))[0]
    if printed == "ẞ" and rng.random() < 0.5:
        printed = "ß"  # most boards of capitals make do with the small one
    on_die = scene is scenes.dice
    face = rng.choice(faces.grotesques if rng.random() < (0.6 if on_die else 0.15) else faces.others)
    while (accent or symbol.islower()) and not can_print(face, printed):
        face = rng.choice(faces.grotesques + faces.others)
    ground = rng.uniform(130, 255)
    ink = rng.uniform(0, ground - 90) if rng.random() < 0.85 else ground - rng.uniform(35, 90)
    canvas = scene(rng, faces, ground, ink)
    offset = rng.gauss(0, 0.04), rng.gauss(0, 0.04)
    if rng.random() < 0.2:
        offset = rng.uniform(-0.2, 0.2), rng.uniform(-0.2, 0.2)
    if symbol == NOTHING and rng.random() < 0.11:
        canvas = np.rot90(scenes.side_of_a_die(rng, faces, ground, ink), rng.randrange(4)).copy()
    elif symbol == NOTHING:
        offset = _draw_nothing(rng, canvas, face, ink, on_die) or offset
    else:
        text = rng.choice(glyphs.LETTERS) if symbol == COVERED else printed
        mask = mask_of(text, face, symbol.isupper()) if text == "ß" else _glyph_mask(rng, text, face, on_die)
        _draw_glyph(rng, canvas, mask, ground, ink, on_die)
        symbol = _drawn_over(rng, canvas, symbol, mask, ground, ink, on_die)
    share = glyphs.GLYPH_SHARE * math.exp(rng.triangular(-0.55, 0.42, 0))
    tilt = rng.uniform(-0.4, 0.4) if not on_die and symbol in glyphs.LETTERS and rng.random() < _TILTED else 0
    window = _photograph(rng, _view(rng, canvas, share, offset, tilt))
    if symbol.upper() not in glyphs.LETTERS or share * _ACCENT_TOP + abs(offset[1]) > 0.5:
        accent = UNTOLD
    return window, SYMBOLS.index(symbol), (*offset, math.log(share / glyphs.GLYPH_SHARE)), accent


def _scene_weights(symbol: str) -> list[float]:
    """How often the symbol stands in each of `_SCENES`."""
    if symbol in glyphs.DIGITS + glyphs.MARKS:
        return [1, 0.2, 0, 0.5, 0.5, 0.2, 0]
    if symbol.islower() or symbol == COVERED:
        return [2, 1, 0.3, 1.5, 1.2, 1, 0.2]
    if symbol in MARKED:
        return [2, 1, 1.2, 1.6, 1.5, 1.5, 0.3]
    on_dice = symbol in (*glyphs.PAIRS, BLOCKED, *UNDERLINED)
    return [2, 1.4, 9 if on_dice else 6, 1.7, 1.2, *([0.9, 0.4] if symbol in glyphs.LETTERS else [0, 0])]


def _drawn_over(
    rng: Random, canvas: np.ndarray, symbol: str, mask: np.ndarray, ground: float, ink: float, on_die: bool
) -> str:
    """Perhaps draw over the glyph. Returns the symbol, which is COVERED if too little of it is left."""
    chance, is_letter = rng.random(), symbol.upper() in glyphs.LETTERS
    if symbol == COVERED:
        while _hidden_share(covers.cover(rng, canvas, ground, rng.uniform(0, 0.4)), mask) < _MOST_HIDDEN:
            pass
    elif is_letter and chance < (0.015 if on_die else 0.05):
        hidden = _hidden_share(covers.cover(rng, canvas, ground, rng.uniform(0.6, 1.2)), mask)
        return symbol if hidden < _MOST_HIDDEN else COVERED
    elif is_letter and not on_die and chance < 0.23:
        covers.strike_through(rng, canvas, ground, ink)
    elif chance > 0.96:
        covers.smudge(rng, canvas, ground, ink)
    return symbol


def _hidden_share(hiding: np.ndarray, mask: np.ndarray) -> float:
    glyph = np.zeros(hiding.shape, np.uint8)
    stamp(glyph, mask, MIDDLE, MIDDLE, 255)
    return float((hiding * glyph).sum() / glyph.sum())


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
        small = symbol == "QU" and not on_die and rng.random() < 0.3
        mask, size = mask_of(symbol.lower() if small else symbol.capitalize(), face), rng.uniform(0.7, 1)
        return squeezed(mask, min(size, CAP * rng.uniform(1.15, 1.5) / mask.shape[1]), size)
    if symbol in glyphs.DIGITS and rng.random() < 0.25:  # a number of two digits is no more a letter than one
        return mask_of("".join(rng.sample([symbol, rng.choice("1230")], 2)), face)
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


def _draw_glyph(rng: Random, canvas: np.ndarray, mask: np.ndarray, ground: float, ink: float, on_die: bool) -> None:
    weight = rng.random()
    if weight < 0.2:
        mask = cv2.dilate(mask, np.ones((rng.randint(1, 3), rng.randint(2, 3)), np.uint8))
    elif weight < 0.3 and cv2.erode(mask, np.ones((3, 3), np.uint8)).sum() > mask.sum() / 3:  # no hairline
        mask = cv2.erode(mask, np.ones((2, 2), np.uint8))
    if rng.random() < 0.08:  # worn print
        wear = np.random.default_rng(rng.getrandbits(32)).uniform(0.3, 1.4, (12, 8)).astype(np.float32)
        mask = (mask * cv2.resize(wear, mask.shape[::-1]).clip(0, 1)).astype(np.uint8)
    if rng.random() < (0.06 if on_die else 0.14):  # a drop shadow or an outline
        halo = cv2.dilate(mask, np.ones((rng.choice([1, 5, 7]),) * 2, np.uint8))
        level = np.clip(ground + (ground - ink) * rng.uniform(-0.7, 0.6), 0, 255)
        stamp(canvas, halo, MIDDLE + rng.randint(0, 3), MIDDLE + rng.randint(0, 4), level)
    elif not on_die and rng.random() < 0.06:  # a cartoon's letter, whose outline is as bold as it is
        rim = rng.randint(2, 5)
        halo = cv2.dilate(np.pad(mask, rim), cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * rim + 1,) * 2))
        is_hollow = rng.random() < 0.3
        canvas[:] = canvas if is_hollow else ink + (canvas - ink).clip(0) * rng.uniform(0.25, 0.7)
        stamp(canvas, halo, MIDDLE + rng.randint(0, 1), MIDDLE + rng.randint(0, 2), ink if is_hollow else ground)
        ink = ground if is_hollow else ink
    stamp(canvas, mask, MIDDLE, MIDDLE, ink)
    if not on_die and rng.random() < 0.1:
        stamp(canvas, _shading(rng, mask), MIDDLE, MIDDLE, ink + (ground - ink) * rng.uniform(0.2, 0.65))


def _shading(rng: Random, mask: np.ndarray) -> np.ndarray:
    """The part of a glyph that a bevel or a gradient lights."""
    if rng.random() < 0.5:
        return cv2.subtract(mask, np.roll(mask, (rng.randint(-4, 4), rng.randint(-3, 3)), axis=(0, 1)))
    ramp = np.linspace(-0.5, 1.5, len(mask)).clip(0, 1)[:: rng.choice([-1, 1]), None]
    return (mask * ramp).astype(np.uint8)


def _draw_nothing(rng: Random, canvas: np.ndarray, face: Path, ink: float, on_die: bool) -> tuple[float, float] | None:
    """Leave the middle without a glyph. Returns an offset when the window is to fall between glyphs."""
    kind = rng.random()
    letter = mask_of(rng.choice(glyphs.LETTERS if on_die else glyphs.LETTERS + glyphs.SMALL_LETTERS), face)
    if kind < (0.65 if on_die else 0.15):
        stamp(canvas, letter, MIDDLE, MIDDLE, ink)
        far, other = rng.choice([-1, 1]) * rng.uniform(0.42, 0.62), rng.uniform(-0.6, 0.6)
        return (far, other) if rng.random() < 0.5 else (other, far)
    if kind < 0.4:
        size = rng.uniform(0.25, 0.9)
        for line in rng.choice([[0], [-1, 0, 1], [-0.5, 0.5]]):
            y = MIDDLE + line * CAP * size * 2 + rng.gauss(0, 4)
            stamp(canvas, squeezed(mask_of(_words(rng.randrange(_TEXTS)), face), size, size), MIDDLE, y, ink)
    elif kind < 0.85:
        scenes.clutter(rng, canvas, ink)
    return None


def _words(seed: int) -> str:
    rng = Random(seed)
    letters = string.ascii_lowercase * 3 + string.ascii_uppercase
    before, after = ("".join(rng.choices(letters + " " * 16, k=3)) for _ in range(2))
    return f"E{before}{''.join(rng.choices(letters, k=3))}{after}s"


def _view(rng: Random, canvas: np.ndarray, share: float, offset: tuple[float, float], tilt: float) -> np.ndarray:
    """The window on the canvas, a little turned, sheared and stretched."""
    wild = rng.choice([0.3, 1, 1, 1.7])
    angle, shear, stretch = rng.gauss(tilt, 0.08 * wild), rng.gauss(0, 0.05 * wild), math.exp(rng.gauss(0, 0.09 * wild))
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
