"""Drawn pictures of Spelling Bee's hive and Letter Boxed's box."""

import math
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw

from tests.support.grid_screens import Drawn
from tests.support.sheets import lettered

# The ground, the outer cells, the centre, and the print on those two.
HIVE_LOOKS = {
    "light": ("white", "#E6E6E6", "#F7DA21", "black", "black"),
    "dark": ("#121212", "#3A3A3C", "#F7DA21", "white", "black"),
    "paper": ("#F4F0E6", "#F4F0E6", "#A0A0A0", "#202020", "#202020"),
    "blue": ("#DCEBFA", "white", "#2B6CB0", "#1A365D", "white"),
}
# The ground, the inside, the outline, a letter, a letter already used, and the lines.
BOX_LOOKS = {
    "salmon": ("#FAA6A4", "white", "black", "white", "black", "#FAA6A4"),
    "dark": ("#121212", "#121212", "#DDDDDD", "#DDDDDD", "#FAA6A4", "#FAA6A4"),
    "plain": ("white", "white", "black", "black", "#3060C0", "#3060C0"),
}


def hive_screen(letters="ETLBYIG", look="light", pitch=130, size=(600, 1000), pointed=False, cap=0.23, face=None):
    """The first letter is the centre; the others run clockwise from the top."""
    ground, outer, centre, ink, centre_ink = HIVE_LOOKS[look]
    image, draw = _screen(size, ground, ink, face)
    angles = [math.radians(60 * n + 30 * pointed) for n in range(6)]
    points = np.array([(0, 0), *((math.sin(a), -math.cos(a)) for a in angles)]) * pitch + np.array(size) / 2
    for n, (letter, at) in enumerate(zip(letters, points.tolist(), strict=True)):
        edge = ink if outer == ground else None
        draw.regular_polygon((*at, 0.54 * pitch), 6, 30 * pointed, outer if n else centre, edge)
        lettered(draw, letter, at, cap * pitch, ink if n else centre_ink, face)
    return Drawn(np.asarray(image), points[None])


def box_screen(
    sides=("BOD", "GIT", "FEH", "RLU"), look="salmon", side=330, size=(600, 1000), played="", spread=0.345, face=None
):
    """The sides are top, right, bottom and left. Lines join the letters of `played`."""
    ground, inside, outline, ink, used_ink, line = BOX_LOOKS[look]
    image, draw = _screen(size, ground, outline, face)
    middle, along, stroke = np.array(size) / 2, (-spread, 0, spread), max(side // 100, 1)

    def points(reach):
        places = [[(a, -reach) for a in along], [(reach, a) for a in along]]
        return np.array([*places, *([(x, -y) for x, y in places[0]], [(-x, y) for x, y in places[1]])]) * side + middle

    draw.rectangle([*middle - side / 2, *middle + side / 2], inside, outline, stroke)
    dots = dict(zip("".join(sides), points(0.5).reshape(-1, 2), strict=True))
    for a, b in pairwise(played):
        draw.line([*dots[a], *dots[b]], line, 2 * stroke)
    for (letter, dot), at in zip(dots.items(), points(0.615).reshape(-1, 2), strict=True):
        draw.ellipse([*dot - side / 32, *dot + side / 32], line if letter in played else inside, outline, stroke)
        lettered(draw, letter, at, 0.085 * side, used_ink if letter in played else ink, face)
    return Drawn(np.asarray(image), points(0.615))


def _screen(size, ground, ink, face):
    image = Image.new("RGB", size, ground)
    draw = ImageDraw.Draw(image)
    for n, text in enumerate(("Type or click", "You have found 12 words", "YARN - NOPE")):
        lettered(draw, text, (size[0] / 2, 40 + 45 * n), 16, ink, face)
    for n, text in enumerate(("Restart", "Delete", "Enter")):
        x, y = size[0] / 2 + (n - 1) * 150, size[1] - 70
        draw.rounded_rectangle([x - 60, y - 25, x + 60, y + 25], 25, outline=ink)
        lettered(draw, text, (x, y), 14, ink, face)
    return image, draw
