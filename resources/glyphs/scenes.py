"""What surrounds a glyph in the games: bubbles, rings, dice, tiles, badges and clutter."""

import math
from random import Random

import cv2
import numpy as np
from faces import CAP, Faces, can_print, mask_of

from strands_gui.core.languages import MARKED_LETTERS
from strands_gui.vision.glyphs import LETTERS, SMALL_LETTERS

SIDE = 4 * CAP  # of the canvas; the glyph will stand in its middle
MIDDLE = SIDE // 2


def stamp(canvas: np.ndarray, mask: np.ndarray, x: float, y: float, level: float) -> None:
    """Paint through a mask centred on (x, y)."""
    top, left = round(y - mask.shape[0] / 2), round(x - mask.shape[1] / 2)
    area = canvas[max(top, 0) : max(top + mask.shape[0], 0), max(left, 0) : max(left + mask.shape[1], 0)]
    if area.size:
        cover = mask[max(-top, 0) :, max(-left, 0) :][: area.shape[0], : area.shape[1]] * np.float32(1 / 255)
        area[:] = area + (np.float32(level) - area) * cover


def squeezed(mask: np.ndarray, across: float, along: float) -> np.ndarray:
    size = max(1, round(mask.shape[1] * across)), max(1, round(mask.shape[0] * along))
    return cv2.resize(mask, size)


def point(x: float, y: float) -> tuple[int, int]:
    return round(MIDDLE + x), round(MIDDLE + y)


def rounded_square(canvas: np.ndarray, x: float, y: float, half: float, radius: float, level: float) -> None:
    inner = half - radius
    corners = np.array([point(x + a * inner, y + b * inner) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))])
    cv2.fillConvexPoly(canvas, corners, level)
    cv2.polylines(canvas, [corners], True, level, max(1, round(2 * radius)))


def spoke(rng: Random, length: float) -> tuple[int, int]:
    angle = rng.randrange(8) * math.pi / 4
    return point(length * math.cos(angle), length * math.sin(angle))


def plain(rng: Random, faces: Faces, ground: float, ink: float) -> np.ndarray:
    return np.full((SIDE, SIDE), ground, np.uint8)


def bubble(rng: Random, faces: Faces, ground: float, ink: float) -> np.ndarray:
    """A Strands bubble with its connectors, or a hint's dashed ring, or both."""
    radius, filled = round(CAP * rng.uniform(0.85, 1.5)), rng.random() < 0.75
    canvas = np.full((SIDE, SIDE), rng.choice([ink, 255, rng.uniform(0, 255)]) if filled else ground, np.uint8)
    if filled:
        for _ in range(rng.randint(0, 2)):
            cv2.line(canvas, point(0, 0), spoke(rng, SIDE), ground, round(radius * rng.uniform(0.3, 0.7)))
        cv2.circle(canvas, point(0, 0), radius, ground, -1)
    if not filled or rng.random() < 0.2:
        level, width, step = rng.uniform(ink, ground), rng.randint(3, 8), rng.choice([30, 36, 45])
        for angle in range(rng.randrange(step), 360, step):
            cv2.ellipse(canvas, point(0, 0), (radius, radius), 0, angle, angle + step * 0.6, level, width)
    return canvas


def dice(rng: Random, faces: Faces, ground: float, ink: float) -> np.ndarray:
    """Nine dice in a tray, with slivers of the letters on their sides."""
    canvas = np.full((SIDE, SIDE), np.clip(ink + (ground - ink) * rng.uniform(-0.2, 0.7), 0, 255), np.uint8)
    pitch = CAP * rng.uniform(1.65, 2.5)
    half, roundness = pitch * rng.uniform(0.39, 0.49), rng.uniform(0.2, 0.8)
    side = ground + (ink - ground) * rng.uniform(0, 0.45)
    lean_x, lean_y = (rng.gauss(0, 0.08) * pitch for _ in range(2))
    for row, column in [(r, c) for r in (-1, 1, 0) for c in (-1, 1, 0)]:
        if (row or column) and rng.random() < 0.15:
            continue
        x, y = (step * pitch + rng.gauss(0, 0.035 if row or column else 0.015) * pitch for step in (column, row))
        rounded_square(canvas, x + lean_x, y + lean_y, half, half * roundness, side)
        rounded_square(canvas, x, y, half * 0.9, half * 0.9 * max(roundness, rng.random()), ground)
        if row or column:
            stamp(canvas, _die_letter(rng, faces), MIDDLE + x, MIDDLE + y, ink)
    for across in rng.sample([True, False], rng.choice([0, 1, 1, 2])):
        letter = _die_letter(rng, faces)
        thin, away = rng.uniform(0.1, 0.35), rng.choice([-1, 1]) * pitch * rng.uniform(0.46, 0.56)
        x, y = point(away, lean_y) if across else point(lean_x, away)
        stamp(canvas, squeezed(letter, thin, 1) if across else squeezed(letter, 1, thin), x, y, ink)
    return canvas


def tile(rng: Random, faces: Faces, ground: float, ink: float) -> np.ndarray:
    """An app's tile, with point values and badges in its corners."""
    canvas = np.full((SIDE, SIDE), rng.uniform(0, 255), np.uint8)
    half = CAP * rng.uniform(0.8, 1.5)
    pitch, radius, rim = 2 * half * rng.uniform(1.02, 1.25), half * rng.uniform(0.02, 0.4), rng.uniform(0, 255)
    for x, y in [(-pitch, 0), (pitch, 0), (0, -pitch), (0, pitch)]:
        rounded_square(canvas, x, y, half, radius, ground)
    rounded_square(canvas, 0, 0, half + rng.choice([0, 2, 5]), radius, rim)
    rounded_square(canvas, 0, 0, half, radius, ground)
    for a, b in rng.sample([(-1, -1), (1, -1), (1, 1), (-1, 1)], rng.randint(0, 2)):
        away, size = max(half * rng.uniform(0.6, 0.85), CAP * 0.68), rng.uniform(0.25, 0.5)
        if rng.random() < 0.25:
            cv2.circle(canvas, point(a * half * 0.9, b * half * 0.9), round(half * 0.42), rng.uniform(0, 255), -1)
        points = mask_of(str(rng.choice([rng.randint(1, 9), rng.randint(1, 20)])), rng.choice(faces.grotesques))
        stamp(canvas, squeezed(points, size, size), *point(a * away, b * away * rng.uniform(0.7, 1)), ink)
    return canvas


def framed(rng: Random, faces: Faces, ground: float, ink: float) -> np.ndarray:
    """The thin lines of a table, or an outlined box, disc or hexagon."""
    canvas = plain(rng, faces, ground, ink)
    level, width = rng.choice([ink, rng.uniform(ink, ground)]), rng.randint(1, 4)
    half, kind = CAP * rng.uniform(0.72, 1.3), rng.random()
    x, y = rng.gauss(0, 1.5), rng.gauss(0, 2.5)
    if kind < 0.5:
        wide = half * rng.choice([1, 1, rng.uniform(0.9, 2)])
        for step in (-1, 1, *([-1.12, 1.12] if rng.random() < 0.3 else [])):
            cv2.line(canvas, point(-SIDE, y + step * half), point(SIDE, y + step * half), level, width)
            cv2.line(canvas, point(x + step * wide, -SIDE), point(x + step * wide, SIDE), level, width)
    elif kind < 0.75:
        radius = half * rng.uniform(0.02, 0.4)
        rounded_square(canvas, x, y, half + width, radius + width, level)
        rounded_square(canvas, x, y, half, radius, ground)
    else:
        corners = cv2.ellipse2Poly(point(x, y), (round(half * 1.15),) * 2, 0, 0, 360, rng.choice([10, 10, 60]))
        cv2.polylines(canvas, [np.array(corners)], True, level, width)
    return canvas


def crowded(rng: Random, faces: Faces, ground: float, ink: float) -> np.ndarray:
    """The close neighbours of a word search, whose tails and accents are not the middle letter's."""
    canvas = plain(rng, faces, ground, ink)
    face, letters = rng.choice(faces.others), rng.choice([LETTERS, LETTERS, SMALL_LETTERS])
    if rng.random() < 0.3:
        marked = MARKED_LETTERS if letters is LETTERS else MARKED_LETTERS.lower()
        letters = (*letters, *(letter for letter in marked if can_print(face, letter)))
    across, down = CAP * rng.uniform(1.25, 2), CAP * rng.uniform(1.35, 2)
    for row, column in [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c]:
        stamp(canvas, mask_of(rng.choice(letters), face), *point(column * across, row * down), ink)
    return canvas


def dotted(rng: Random, faces: Faces, ground: float, ink: float) -> np.ndarray:
    """A letter by its dot on the side of a box, or among specks of dust. Neither is an accent."""
    canvas, radius = plain(rng, faces, ground, ink), round(CAP * rng.uniform(0.2, 0.45))
    if rng.random() < 0.5:
        x, y = np.array(rng.choice([(0, 1), (0, -1), (1, 0), (-1, 0)])) * (radius + CAP * rng.uniform(0.68, 1.1))
        cv2.line(canvas, point(x - 3 * y, y - 3 * x), point(x + 3 * y, y + 3 * x), ink, rng.randint(2, 6))
        cv2.circle(canvas, point(x, y), radius, ink, -1)
        cv2.circle(canvas, point(x, y), radius - rng.randint(2, 5), rng.choice([ground, 255, ink]), -1)
    else:
        for _ in range(rng.randint(2, 14)):
            speck = point(rng.uniform(-CAP, CAP), rng.uniform(-CAP, CAP))
            cv2.circle(canvas, speck, rng.randint(1, 2), rng.uniform(ink, ground), -1)
    return canvas


def side_of_a_die(rng: Random, faces: Faces, ground: float, ink: float) -> np.ndarray:
    """The front of a tray seen from low down: letters half sunk behind its rim, which are no row of the board."""
    tray, pitch = ink + (ground - ink) * rng.uniform(0, 0.7), CAP * rng.uniform(1.8, 2.5)
    canvas = np.full((SIDE, SIDE), tray, np.uint8)
    top, lean, tall = -pitch * rng.uniform(0.6, 0.95), rng.gauss(0, 0.12) * pitch, rng.uniform(0.55, 1.25)
    for x in (-pitch, pitch, 0):
        rounded_square(canvas, x, 0, pitch * 0.42, pitch * 0.15, ground + (ink - ground) * rng.uniform(0, 0.35))
        rounded_square(canvas, x + lean, top, pitch * 0.43, pitch * 0.25, ground)
        stamp(canvas, _die_letter(rng, faces), *point(x + lean, top), ink)
        stamp(canvas, squeezed(_die_letter(rng, faces), 1, tall), *point(x, CAP * tall * 0.2), ink)
    canvas[MIDDLE + round(CAP * tall * rng.uniform(0.08, 0.42)) :] = tray
    return canvas


def _die_letter(rng: Random, faces: Faces) -> np.ndarray:
    return np.rot90(mask_of(rng.choice(LETTERS), rng.choice(faces.grotesques)), rng.randrange(4)).copy()


def clutter(rng: Random, canvas: np.ndarray, ink: float) -> None:
    """Edges, discs and mottling, which are no glyph."""
    kind = rng.randrange(4)
    if kind == 0:
        grain = np.random.default_rng(rng.getrandbits(32)).integers(0, 256, (rng.randint(4, 40), rng.randint(4, 40)))
        canvas[:] = cv2.resize(grain.astype(np.uint8), (SIDE, SIDE), interpolation=cv2.INTER_CUBIC)
    for _ in range(rng.randint(1, 4) if kind else 0):
        x, y, level = rng.gauss(0, CAP * 0.7), rng.gauss(0, CAP * 0.7), rng.choice([ink, rng.uniform(0, 255)])
        if kind == 1:
            angle = rng.choice([0, math.pi / 2, rng.uniform(0, math.pi)])
            dx, dy = SIDE * math.cos(angle), SIDE * math.sin(angle)
            cv2.line(canvas, point(x - dx, y - dy), point(x + dx, y + dy), level, rng.randint(2, 40))
        elif kind == 2:
            cv2.circle(canvas, point(x, y), rng.randint(3, CAP), level, -1)
        else:
            corners = [point(x + rng.gauss(0, CAP), y + rng.gauss(0, CAP)) for _ in range(rng.randint(3, 5))]
            cv2.fillPoly(canvas, [np.array(corners)], level)
