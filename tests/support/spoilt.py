"""A drawn board as its picture may really come: cut off, covered, mirrored or beside another board."""

import cv2
import numpy as np
from PIL import Image

from tests.support.grid_screens import Drawn


def pitch_of(drawn):
    return drawn.centres[1, 0, 1] - drawn.centres[0, 0, 1]


def cropped(drawn, edge, inset=0.45):
    """Cut `inset` cells inside the centres of the outer line. A negative one keeps those centres."""
    (left, top), (right, bottom) = drawn.centres[0, 0], drawn.centres[-1, -1]
    step = inset * pitch_of(drawn)
    kept = {
        "top": np.s_[round(top + step) :],
        "bottom": np.s_[: round(bottom - step)],
        "left": np.s_[:, round(left + step) :],
        "right": np.s_[:, : round(right - step)],
    }
    return Drawn(drawn.pixels[kept[edge]], drawn.centres)


def under_a_banner(drawn):
    pixels = drawn.pixels.copy()
    pixels[round(drawn.centres[-1, 0, 1] - 0.4 * pitch_of(drawn)) :] = (60, 90, 200)
    return Drawn(pixels, drawn.centres)


def covered(drawn, cell, kind="finger"):
    pixels, pitch, centre = drawn.pixels.copy(), pitch_of(drawn), drawn.centres[cell].round().astype(int)
    if kind == "finger":
        cv2.line(pixels, (0, centre[1] + 9), centre, (215, 160, 130), round(0.8 * pitch))
    elif kind == "button":
        cv2.circle(pixels, centre, round(0.48 * pitch), (80, 80, 80), -1)
        cv2.circle(pixels, centre, round(0.22 * pitch), (240, 240, 240), -1)
    else:
        corners = centre + np.random.default_rng(1).uniform(-0.3, 0.3, (10, 2)) * pitch
        cv2.polylines(pixels, [corners.astype(np.int32)], False, (240, 50, 50), round(0.12 * pitch))
    return Drawn(pixels, drawn.centres)


def mirrored(drawn):
    return Drawn(drawn.pixels[:, ::-1], drawn.centres * (-1, 1) + (drawn.pixels.shape[1] - 1, 0))


def side_by_side(first, second):
    return Drawn(np.hstack([first.pixels, second.pixels]), first.centres)


def saved(drawn, path):
    Image.fromarray(drawn.pixels).save(path, compress_level=1)
    return path
