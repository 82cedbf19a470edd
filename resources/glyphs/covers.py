"""What gets drawn over a glyph: a word's path, a pointer, a fingertip, a floating button, a scribble or a banner."""

import math
from random import Random

import cv2
import numpy as np
from faces import CAP
from scenes import SIDE, point, rounded_square, spoke


def strike_through(rng: Random, canvas: np.ndarray, ground: float, ink: float) -> None:
    """A word's path drawn over its letters, or a loop round them."""
    lined, width = canvas.copy(), rng.randint(2, 13)
    level = float(np.clip(ground + (ink - ground) * rng.choice([rng.uniform(0.25, 1), rng.uniform(-0.6, 0.9)]), 0, 255))
    if rng.random() < 0.15:
        ends, girth, loop = (spoke(rng, rng.choice([0, SIDE])), spoke(rng, SIDE)), rng.randint(52, 72), canvas * 0
        cv2.line(loop, *ends, 1, girth + rng.randint(3, 8))
        cv2.line(loop, *ends, 0, girth)
        lined[loop > 0] = level
    else:
        start = point(rng.gauss(0, 2), rng.gauss(0, 2))
        is_free = rng.random() < 0.35  # a swipe over a wheel, or a pen, goes any way
        for _ in range(rng.randint(1, 2)):
            end = _towards(rng.uniform(0, 2 * math.pi), SIDE) if is_free else spoke(rng, SIDE)
            cv2.line(lined, start, end, level, width + is_free * rng.choice([0, 0, 5]))
    opacity = min(rng.uniform(0.4, 1.15), 1)
    cv2.addWeighted(lined, opacity, canvas, 1 - opacity, 0, canvas)


def smudge(rng: Random, canvas: np.ndarray, ground: float, ink: float) -> None:
    """A pointer, a fingertip or a spot of glare at the glyph's edge."""
    angle, radius = rng.uniform(0, 2 * math.pi), CAP * rng.uniform(0.25, 0.7)
    away = radius + CAP * rng.uniform(0.3, 0.6)
    x, y = away * math.cos(angle), away * math.sin(angle)
    rounded_square(canvas, x, y, radius, radius * 0.7, rng.choice([ink, ground]))
    rounded_square(canvas, x, y, radius - 4, (radius - 4) * 0.7, rng.choice([255, ground]))


def cover(rng: Random, canvas: np.ndarray, ground: float, away: float) -> np.ndarray:
    """Lay something opaque `away` capitals from the middle. Returns how far it hides each pixel, from 0 to 1."""
    angle = rng.choice([rng.uniform(0, 2 * math.pi), rng.randrange(4) * math.pi / 2])
    level = (ground + rng.uniform(40, 215)) % 255
    layer, mask = np.full_like(canvas, level), np.zeros_like(canvas)
    rng.choice([_finger, _button, _scribble, _scribble, _banner])(rng, layer, mask, angle, CAP * away)
    share = cv2.blur(mask, (rng.choice([1, 3, 7]),) * 2) * np.float32(1 / 255)
    canvas[:] = canvas + (layer.astype(np.float32) - canvas) * share
    return share


def _towards(angle: float, distance: float) -> tuple[int, int]:
    return point(distance * math.cos(angle), distance * math.sin(angle))


def _finger(rng: Random, layer: np.ndarray, mask: np.ndarray, angle: float, away: float) -> None:
    radius = CAP * rng.uniform(0.7, 1.4)
    tip = _towards(angle, away + radius - CAP * 0.6)
    cv2.line(mask, tip, _towards(angle + rng.gauss(0, 0.7), SIDE), 255, round(2 * radius))


def _button(rng: Random, layer: np.ndarray, mask: np.ndarray, angle: float, away: float) -> None:
    radius = CAP * rng.uniform(0.7, 1.6)
    centre = _towards(angle, away * (1 + radius / CAP))
    cv2.circle(mask, centre, round(radius), 255, -1)
    for share in sorted((rng.uniform(0.35, 0.85) for _ in range(rng.randint(0, 2))), reverse=True):
        cv2.circle(layer, centre, round(radius * share), rng.uniform(0, 255), -1)


def _scribble(rng: Random, layer: np.ndarray, mask: np.ndarray, angle: float, away: float) -> None:
    (x, y), reach = _towards(angle, away), CAP * rng.uniform(0.55, 1.2)
    corners = [(x + rng.uniform(-reach, reach), y + rng.uniform(-reach, reach)) for _ in range(rng.randint(4, 11))]
    cv2.polylines(mask, [np.array(corners, np.int32)], False, 255, rng.randint(5, 18))


def _banner(rng: Random, layer: np.ndarray, mask: np.ndarray, angle: float, away: float) -> None:
    cv2.circle(mask, _towards(angle, 10 * SIDE + away - CAP * 0.5), 10 * SIDE, 255, -1)
