"""A hand-held camera: any roll, a real tilt, a bent lens, clutter, uneven light, glare, shake and noise."""

import math

import cv2
import numpy as np

from tests.support.grid_screens import Drawn


def photographed(drawn, seed=0, *, roll=0.0, tilt=25.0, size=(1280, 960), fill=0.75, light=1.0):
    """The drawing lying on a cluttered table. Angles are in degrees; `fill` is its share of the shorter side."""
    rng = np.random.default_rng(seed)
    height, width = drawn.pixels.shape[:2]
    homography = _pose(rng, (width, height), size, math.radians(roll), math.radians(tilt), fill)
    shrink = max(height, width) / (fill * min(size))
    subject = cv2.GaussianBlur(drawn.pixels, (0, 0), max(0.3, shrink * 0.4))
    photo = cv2.warpPerspective(subject, homography, size, _table(rng, size), borderMode=cv2.BORDER_TRANSPARENT)
    centres = cv2.perspectiveTransform(drawn.centres.astype(float), homography)
    photo, centres = _through_lens(photo, centres, rng.uniform(-0.06, 0.06))
    return Drawn(_exposed(rng, photo, light), centres)


def _pose(rng, subject, size, roll, tilt, fill):
    """The homography of a pinhole camera that leans by `tilt` in a random direction."""
    corners = np.array([(0, 0), (subject[0], 0), subject, (0, subject[1])], np.float32)
    flat = np.column_stack([(corners - corners.mean(axis=0)) / max(subject), np.zeros(4)])
    heading = rng.uniform(0, 2 * math.pi)
    lean = cv2.Rodrigues(np.array([math.cos(heading), math.sin(heading), 0]) * tilt)[0]
    placed = flat @ lean.T @ cv2.Rodrigues(np.array([0, 0, float(roll)]))[0].T
    seen = placed[:, :2] / (1.8 + placed[:, 2:])
    seen *= fill * min(size) / np.ptp(seen, axis=0).max()
    seen += np.array(size) / 2 - (seen.max(axis=0) + seen.min(axis=0)) / 2
    return cv2.getPerspectiveTransform(corners, seen.astype(np.float32))


def _table(rng, size):
    grain = cv2.resize(rng.uniform(0.6, 1.2, (90, 25)).astype(np.float32), size, interpolation=cv2.INTER_CUBIC)
    table = (grain[..., None] * rng.uniform(50, 190, 3).astype(np.float32)).clip(0, 255).astype(np.uint8)
    for _ in range(25):
        at, colour = (rng.random(2) * size).astype(int).tolist(), rng.integers(0, 256, 3).tolist()
        cv2.circle(table, at, int(rng.integers(4, 50)), colour, int(rng.choice([-1, 3])))
        text = "".join(rng.choice(list("ETAOIN shrdlu"), 9))
        cv2.putText(table, text, at[::-1], cv2.FONT_HERSHEY_SIMPLEX, rng.uniform(0.5, 1.5), colour, 2)
    return table


def _through_lens(photo, centres, bend):
    height, width = photo.shape[:2]
    lens = np.array([[width, 0, width / 2], [0, width, height / 2], [0, 0, 1]])
    distortion = np.array([bend, 0, 0, 0])
    moved = cv2.undistortPoints(centres.reshape(-1, 1, 2), lens, distortion, P=lens)
    return cv2.undistort(photo, lens, distortion), moved.reshape(centres.shape)


def _exposed(rng, photo, light):
    height, width = photo.shape[:2]
    shade = cv2.resize(rng.uniform(0.55, 1, (3, 3)).astype(np.float32), (width, height), interpolation=cv2.INTER_CUBIC)
    glare = cv2.resize(rng.random((6, 8), np.float32) ** 8 * 90, (width, height), interpolation=cv2.INTER_CUBIC)
    cast = rng.uniform(0.82, 1.08, 3).astype(np.float32)
    levels = (photo * shade[..., None] + 15 + glare[..., None]) * cast * np.float32(light)
    shake = np.eye(3, dtype=np.float32) if rng.random() < 0.5 else np.ones((1, 3), np.float32)
    levels = cv2.GaussianBlur(cv2.filter2D(levels, -1, shake / 3), (0, 0), rng.uniform(0.4, 1))
    levels += rng.standard_normal(levels.shape, np.float32) * np.float32(rng.uniform(2, 6))
    jpeg = cv2.imencode(".jpg", levels.clip(0, 255).astype(np.uint8), [cv2.IMWRITE_JPEG_QUALITY, 70])[1]
    return cv2.imdecode(jpeg, cv2.IMREAD_COLOR)
