"""Boards as other apps might draw them: any face, case, colours, tiles, frames, point values and paths."""

import io
from dataclasses import dataclass
from itertools import pairwise
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from strands_gui.core.folders import RESOURCES
from tests.support.grid_screens import Drawn

OWN_FACES = sorted((RESOURCES / "fonts").glob("*.ttf"))
FRAMES = ("bare", "tiles", "outlines", "discs", "ruled", "wide")
_LETTERS = "EEEEEAAAAIIIIOOOOTTTNNNSSSRRRLLDDHHUUCCMMPGBFYWKVXZJQ"
_FINE = 2


@dataclass(frozen=True)
class Look:
    face: object = OWN_FACES[0]
    frame: str = "tiles"
    small: bool = False
    pitch: int = 70
    height: float = 0.42  # of a capital, in cells
    ground: tuple = (40, 70, 90)
    tile: tuple = (240, 235, 220)
    ink: tuple = (20, 20, 20)
    points: bool = False
    path: tuple = ()  # cells that a line is drawn through
    lit: tuple = ()  # cells whose tiles have another colour
    accent: tuple = (150, 200, 240)


def any_rows(rng, height, width):
    return tuple(tuple(rng.choices(_LETTERS, k=width)) for _ in range(height))


def any_look(rng: Random, faces, shape):
    frame, dark = rng.choice(FRAMES), rng.random() < 0.3
    light, shade = (tuple(rng.randint(*levels) for _ in range(3)) for levels in ((185, 255), (0, 75)))
    tile, ink = (shade, light) if dark else (light, shade)
    ground = tuple(rng.randint(0, 255) for _ in range(3)) if frame in ("tiles", "discs") else tile
    row, column = rng.randrange(shape[0] - 1), rng.randrange(shape[1] - 2)
    cells = ((row, column), (row + 1, column + 1), (row, column + 1), (row, column + 2))
    accent = tuple((2 * own + other) // 3 for own, other in zip(tile, rng.choices((0, 128, 255), k=3), strict=True))
    return Look(
        rng.choice(faces), frame, rng.random() < 0.35, rng.randint(36, 110), rng.uniform(0.27, 0.52), ground, tile, ink,
        points=frame == "tiles" and rng.random() < 0.5, path=cells * (rng.random() < 0.12),
        lit=cells * (rng.random() < 0.25), accent=accent,
    )  # fmt: skip


def any_board(rows, look=None):
    """A page with a title, the board and a button. "" has no tile."""
    look = look or Look()
    down = look.pitch * _FINE
    across = round(down * (2.2 if look.frame == "wide" else 1))
    image = Image.new("RGB", ((len(rows[0]) + 2) * across, (len(rows) + 5) * down), look.ground)
    draw = ImageDraw.Draw(image, "RGBA")
    centres = np.array([[((c + 1.5) * across, (r + 3) * down) for c in range(len(rows[0]))] for r in range(len(rows))])
    for text, y in (("Find the words", 1.1), ("New game", len(rows) + 3.9)):
        write(draw, text, (image.width / 2, y * down), 0.3 * down, look)
    for cell in np.ndindex(centres.shape[:2]):
        if text := rows[cell[0]][cell[1]]:
            _cell(
                draw,
                text,
                centres[cell],
                np.array([across, down]),
                look,
                look.accent if cell in look.lit else look.tile,
            )
    for a, b in pairwise(look.path):
        draw.line([*centres[a], *centres[b]], (255, 70, 70, 140), down // 14)
    return Drawn(np.asarray(image.reduce(_FINE)), centres / _FINE)


def as_jpeg(drawn, quality):
    file = io.BytesIO()
    Image.fromarray(drawn.pixels).save(file, "JPEG", quality=quality)
    return Drawn(np.asarray(Image.open(file)), drawn.centres)


def _cell(draw, text, centre, size, look, colour):
    whole, inset = ([*(centre - share * size), *(centre + share * size)] for share in (0.5, 0.45))
    if look.frame in ("ruled", "wide"):
        draw.rectangle(whole, colour, look.ink, _FINE)
    elif look.frame == "discs":
        draw.ellipse(inset, colour)
    elif look.frame != "bare":
        draw.rounded_rectangle(inset, size[1] / 9, colour, look.ink if look.frame == "outlines" else None, _FINE * 2)
    write(draw, text.lower() if look.small else text, centre, look.height * size[1], look)
    if look.points:
        write(draw, str(1 + ord(text[0]) % 9), centre + size * (0.33, -0.33), 0.13 * size[1], look)


def write(draw, text, at, height, look):
    _, top, _, bottom = ImageFont.truetype(look.face, 100).getbbox("H")
    font = ImageFont.truetype(look.face, 100 * height / (bottom - top))
    draw.text((at[0], at[1] + height / 2), text, look.ink, font, anchor="ms")
