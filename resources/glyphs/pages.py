"""Parts of whole pictures, for the finder: lone letters on tiles, dice or scenery, among words and clutter."""

import math
import string
from pathlib import Path
from random import Random

import cv2
import numpy as np
from faces import CAP, Faces, can_print, mask_of
from scenes import stamp

from strands_gui.core.languages import MARKED_LETTERS
from strands_gui.vision.glyphs import DIGITS, LETTERS, SMALL_LETTERS

SIDE = 128
_FINE = 2 * SIDE  # a page is drawn this large
_HEIGHTS = (12, 60)  # of a capital, as drawn
_HOLDERS = ("none", "none", "none", "disc", "disc", "tile", "tile", "die", "die", "ruled", "hexagon")
Letter = tuple[float, float, float]  # x, y and height


def page(rng: Random, faces: Faces) -> tuple[np.ndarray, np.ndarray]:
    """The grey pixels, and a row of x, y and height for each letter that stands alone."""
    canvas, taken = _ground(rng), np.zeros((_FINE, _FINE), np.uint8)
    for _ in range(rng.choice([0, 0, 2, 6])):
        _draw_icon(rng, canvas)
    for _ in range(rng.choice([0, 0, 0, 1, 2])):
        _draw_words(rng, canvas, taken, faces)
    letters = _draw_letters(rng, canvas, taken, faces) if rng.random() < 0.9 else []
    return _photograph(rng, canvas, np.array(letters, np.float32).reshape(-1, 3))


def _ground(rng: Random) -> np.ndarray:
    noise, kind = np.random.default_rng(rng.getrandbits(32)), rng.random()
    levels = np.full((_FINE, _FINE), rng.uniform(0, 255), np.float32)
    if kind < 0.3:  # scenery
        for grain in rng.sample([3, 6, 12, 25, 50, 100], 3):
            layer = cv2.resize(noise.standard_normal((grain, grain), np.float32), levels.shape, interpolation=2)
            levels += (np.sign(layer) if rng.random() < 0.25 else layer) * rng.uniform(0, 60) / grain**0.3
    elif kind < 0.42:  # a screen's moire, or a checked cloth
        angle, step, depth = rng.uniform(0, math.pi), rng.uniform(1.5, 10), rng.uniform(4, 25)
        rows, columns = np.indices(levels.shape, np.float32) / step
        for turn in (angle, angle + math.pi / 2)[: rng.randint(1, 2)]:
            levels += depth * (np.sin(rows * math.cos(turn) + columns * math.sin(turn)) * rng.choice([1, 9])).clip(
                -1, 1
            )
    return levels.clip(0, 255).astype(np.uint8)


def _unlike(rng: Random, level: float) -> float:
    step = rng.uniform(90, 255) if rng.random() < 0.75 else rng.uniform(35, 90)
    return float(np.clip(level + step * (1 if level + rng.uniform(-40, 40) < 128 else -1), 0, 255))


def _any_point(rng: Random) -> np.ndarray:
    return np.array([rng.randrange(_FINE), rng.randrange(_FINE)])


def _draw_icon(rng: Random, canvas: np.ndarray) -> None:
    at, size, level, kind = _any_point(rng), rng.randint(4, 45), rng.uniform(0, 255), rng.randrange(4)
    if kind == 0:
        cv2.line(canvas, at, _any_point(rng), level, rng.randint(1, 14))
    elif kind == 1:
        cv2.circle(canvas, at, size, level, -1)
    elif kind == 2:
        cv2.rectangle(canvas, at, at + size * np.array([rng.randint(1, 6), 2]), level, rng.choice([-1, -1, 3]))
    else:
        cv2.fillPoly(canvas, [at + [[rng.randint(-size, size) for _ in "xy"] for _ in range(rng.randint(3, 8))]], level)


def _scaled(mask: np.ndarray, height: float) -> np.ndarray:
    size = max(1, round(mask.shape[1] * height / CAP)), round(2 * height)
    return cv2.resize(mask, size, interpolation=cv2.INTER_AREA if height < CAP / 1.5 else cv2.INTER_LINEAR)


def _draw_words(rng: Random, canvas: np.ndarray, taken: np.ndarray, faces: Faces) -> None:
    (x, y), face, height = _any_point(rng), rng.choice(faces.others), 8 * 8 ** rng.random()
    ink, case = _unlike(rng, canvas[y, x]), rng.choice([str.upper, str.title, str.title, str.capitalize])
    for line in range(rng.choice([1, 1, 2, 5])):
        spelling = Random(rng.randrange(40))  # few, so that their masks are kept
        words = ["".join(spelling.choices(string.ascii_lowercase + "aeiost", k=spelling.randint(3, 7))) for _ in "ab"]
        mask = _scaled(mask_of(case(" ".join(words[: spelling.randint(1, 2)])), face), height)
        if not taken[min(round(y + 2 * height * line), _FINE - 1), x]:
            stamp(canvas, mask, x, y + 2 * height * line, ink)
            stamp(taken, np.full_like(mask, 255), x, y + 1.9 * height * line, 255)


def _draw_letters(rng: Random, canvas: np.ndarray, taken: np.ndarray, faces: Faces) -> list[Letter]:
    height, holder = _HEIGHTS[0] * (_HEIGHTS[1] / _HEIGHTS[0]) ** rng.random(), rng.choice(_HOLDERS)
    half = height * (rng.uniform(0.8, 1.2) if holder == "die" else 0.75 + 1.4 * rng.random() ** 2)
    pitch = np.array([1, rng.choice([1, 1, rng.uniform(1, 1.4)])]) * 2 * half * rng.uniform(1.02, 1.2)
    pitch *= rng.uniform(0.8, 1.1) if holder == "none" else 1
    origin, share = _any_point(rng), rng.choice([1, 1, 0.8, 0.3, 0.15])
    rows, columns = (range(-rng.randint(0, 7), rng.randint(1, 7)) for _ in "xy")
    stray = height * (0.08 if holder == "die" else 0)
    points = [origin + pitch * (c, r) + (rng.gauss(0, stray), rng.gauss(0, stray)) for r in rows for c in columns]
    points = [at for at in points if (abs(at - SIDE) < SIDE + half).all() and rng.random() < share] or [origin]
    points = [at for at in points if not _is_taken(taken, at, half)]
    tile = float(np.median(canvas[::16, ::16])) if holder in ("none", "ruled") else rng.uniform(0, 255)
    ink, face = _unlike(rng, tile), rng.choice(faces.grotesques if rng.random() < 0.3 else faces.others)
    rim, roundness = rng.choice([None, None, ink, rng.uniform(0, 255)]), rng.uniform(0.05, 0.7)
    path = np.array(rng.sample(points, min(len(points), rng.choice([0, 0, 0, 2, 4]))), np.int32)
    stroke = rng.choice([tile, ink, rng.uniform(0, 255)]), max(1, round(height * rng.uniform(0.06, 0.3)))
    is_over = rng.random() < 0.6 or holder == "none"
    if len(path) and not is_over:
        cv2.polylines(canvas, [path], False, stroke[0], 2 * stroke[1])
    for at in points:
        if holder == "die":  # its side, with a sliver of another letter
            sliver = cv2.resize(
                _scaled(mask_of(rng.choice(LETTERS), face), height), None, fx=1, fy=rng.uniform(0.1, 0.3)
            )
            _draw_holder(
                canvas, holder, np.add(at, (0, half * roundness / 2)), half, roundness, (3 * tile + ink) / 4, None
            )
            stamp(canvas, sliver, at[0], at[1] + half * 1.1, ink if roundness > 0.4 else tile)
        _draw_holder(canvas, holder, at, pitch / 2 if holder == "ruled" else half, roundness, tile, rim)
    points = [at for at in points if rng.random() < (1 if roundness > 0.15 else 0.5)]  # blank tiles
    _draw_glyphs(rng, canvas, points, height, holder, face, ink)
    if len(path) and is_over:
        lined, opacity = cv2.polylines(canvas.copy(), [path], False, *stroke), min(rng.uniform(0.4, 1.3), 1)
        cv2.addWeighted(lined, opacity, canvas, 1 - opacity, 0, canvas)
    return [(x, y, height) for x, y in points]


def _is_taken(taken: np.ndarray, at: np.ndarray, half: float) -> bool:
    (left, top), (right, bottom) = (at - half).clip(0).astype(int), (at + half).clip(0).astype(int)
    return bool(taken[top:bottom, left:right].any())


def _draw_holder(
    canvas: np.ndarray, holder: str, at: np.ndarray, half: float | np.ndarray, roundness: float, level: float,
    rim: float | None,
) -> None:  # fmt: skip
    angles = np.radians(np.arange(0, 360, 60) if holder == "hexagon" else np.arange(7.5, 360, 15))
    outline = np.column_stack([np.cos(angles), np.sin(angles)])
    if holder in ("tile", "die", "ruled"):
        roundness *= holder != "ruled"
        outline = np.sign(outline) * (1 - roundness) + outline * roundness
    corners = [np.rint(at + outline * half).astype(np.int32)]
    if holder not in ("none", "ruled"):
        cv2.fillPoly(canvas, corners, level)
    if holder != "none" and rim is not None:
        cv2.polylines(canvas, corners, True, rim, 2)


def _draw_glyphs(
    rng: Random, canvas: np.ndarray, points: list[np.ndarray], height: float, holder: str, face: Path,
    ink: float,
) -> None:  # fmt: skip
    is_small = holder != "die" and rng.random() < 0.2
    symbols = [*SMALL_LETTERS] if is_small else [*LETTERS, *LETTERS, "I", "I", "O", "O", rng.choice(DIGITS)]
    symbols += [it for it in rng.sample(MARKED_LETTERS, 3) if can_print(face, it) and not is_small]
    symbols += ["Qu", rng.choice(["In", "Th", "ER", "AN"])] * (holder in ("die", "tile"))
    lean, halo = rng.choice([0, 0, 0, 0.35]), rng.choice([*[None] * 6, rng.uniform(0, 255), 255 - ink])
    has_points = holder == "tile" and rng.random() < 0.4
    for x, y in points:
        symbol = rng.choice(symbols)
        mask = _scaled(mask_of(symbol, face), height * (0.8 if len(symbol) > 1 else 1))
        if lean:
            mask = np.pad(mask, ((0, 0), (round(height / 3),) * 2))
            spin = cv2.getRotationMatrix2D(np.array(mask.shape[::-1]) / 2, 57 * rng.uniform(-lean, lean), 1)
            mask = cv2.warpAffine(mask, spin, mask.shape[::-1])
        mask = np.rot90(mask, rng.randrange(4) * (holder == "die")).copy()
        if halo is not None and abs(halo - ink) > 60:
            stamp(
                canvas, cv2.dilate(np.pad(mask, 4), np.ones((round(height / 6) | 1,) * 2, np.uint8)), x + 1, y + 1, halo
            )
        stamp(canvas, mask, x, y, ink)
        if has_points:
            stamp(
                canvas, _scaled(mask_of(rng.choice(DIGITS), face), height / 3), x + 0.7 * height, y - 0.65 * height, ink
            )


def _photograph(rng: Random, canvas: np.ndarray, letters: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    if rng.random() < 0.4:
        view = cv2.getRotationMatrix2D((SIDE, SIDE), rng.gauss(0, 14), 1) * [[1], [stretch := rng.uniform(0.75, 1.2)]]
        view[1, 2] += SIDE * (1 - stretch)
        canvas = cv2.warpAffine(canvas, view, canvas.shape, borderValue=float(np.median(canvas[::16, ::16])))
        letters = letters[(abs(letters[:, :2] - SIDE) < SIDE).all(axis=1)]
        letters[:, :2] = letters[:, :2] @ view[:, :2].T + view[:, 2]
    if rng.random() < 0.45:
        canvas = cv2.GaussianBlur(canvas, (0, 0), rng.uniform(0.03, 0.1) * (letters[0, 2] if len(letters) else 20))
    pixels = cv2.resize(canvas, (SIDE, SIDE), interpolation=cv2.INTER_AREA)
    if rng.random() < 0.4:
        grain = np.random.default_rng(rng.getrandbits(32)).normal(0, rng.uniform(0, 7), pixels.shape)
        pixels = (pixels * rng.uniform(0.4, 1) + grain).clip(0, 255).astype(np.uint8)
        pixels = cv2.imdecode(cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, rng.randint(35, 90)])[1], 0)
    return pixels, np.add(letters, (0.5, 0.5, 0)) / 2  # counted from a pixel's corner
