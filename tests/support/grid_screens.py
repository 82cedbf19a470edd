"""Drawn pictures of grid games: Strands screens, trays of dice and the tiles of apps."""

from dataclasses import dataclass
from itertools import pairwise
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from strands_gui.core.folders import RESOURCES
from strands_gui.core.picture import Picture

BLUE, GOLD, BEIGE, RING = "#AEDFEE", "#F8CD05", "#DBD8C5", "#3E9CBD"
LETTERS = ("WRENSQ", "OBHAUK", "RIVDJT", "CMYLEG", "XOPFIN", "TEZASD", "LUCHOR", "NAMBEW")
_PROSE = "the quick brown fox jumps over a lazy dog and runs off home"


@dataclass(frozen=True, eq=False)
class Drawn:
    pixels: np.ndarray
    centres: np.ndarray  # rows × columns × (x, y)

    @property
    def picture(self):
        return Picture(np.ascontiguousarray(self.pixels))


def no_board(kind):
    """Pictures with letters or figures in rows, but no board."""
    image = Image.new("RGB", (600, 520), "white")
    draw = ImageDraw.Draw(image)
    if kind == "text":
        for line in range(13):
            words = Random(line).sample(_PROSE.split(), 9)
            draw.text((10, 10 + 38 * line), " ".join(words).upper(), "black", font(18))
    elif kind == "calendar":
        for day in range(31):
            write(draw, str(day + 1), (60 + day % 7 * 80, 90 + day // 7 * 80), 24, "black")
    else:
        for row, (keys, indent) in enumerate([("QWERTYUIOP", 0), ("ASDFGHJKL", 0.5), ("ZXCVBNM", 1.5)]):
            for column, key in enumerate(keys):
                at = (40 + (indent + column) * 57, 280 + 75 * row)
                draw.rounded_rectangle([at[0] - 25, at[1] - 32, at[0] + 25, at[1] + 32], 6, "#CCCCCC")
                write(draw, key, at, 22, "black")
    return Picture(np.asarray(image))


def as_rows(rows):
    return tuple(map(tuple, rows))


def font(cap_height, weight="Medium"):
    return ImageFont.truetype(RESOURCES / "fonts" / f"LibreFranklin-{weight}.ttf", cap_height / 0.742)


def write(draw, text, at, cap_height, colour, weight="Medium"):
    """Centre the text's capitals on a point."""
    draw.text((at[0], at[1] + cap_height / 2), text, colour, font(cap_height, weight), anchor="ms")


def _centres(rows, left, top, across, down):
    return np.array([[(left + c * across, top + r * down) for c in range(len(rows[0]))] for r in range(len(rows))])


def _square(centre, half):
    return [centre[0] - half, centre[1] - half, centre[0] + half, centre[1] + half]


def strands_screen(
    rows=LETTERS, *, dark=False, desktop=False, pitch=90,
    clue="Birds of a feather", count=7, trails=(), hinted=(), tried="",
):  # fmt: skip
    """The game's screen. `trails` are (colour, cells), and `tried` is the last word, which stands above the board."""
    ground, ink = ("#121212", "#F8F8F8") if dark else ("white", "#121212")
    height, width = len(rows), len(rows[0])
    left, top = (10 * pitch, 2.5 * pitch) if desktop else (pitch, 5 * pitch)
    image = Image.new("RGB", (round(left + (width + 2 * desktop) * pitch), round(top + (height + 1.5) * pitch)), ground)
    draw, centres = ImageDraw.Draw(image), _centres(rows, left, top, pitch, pitch * 0.97)
    middle = left + (width - 1) / 2 * pitch
    _theme_card(draw, clue, (4.5 * pitch, 3.5 * pitch) if desktop else (middle, 1.3 * pitch), pitch, ink)
    counter_at = (4.5 * pitch, 6.6 * pitch) if desktop else (middle + pitch, top + (height + 0.2) * pitch)
    if count:
        text = f"{len(trails)} of {count} theme words found."
        write(draw, text, counter_at, pitch * (0.28 if desktop else 0.2), ink, "Regular")
    write(draw, tried, (middle, top - pitch), pitch * 0.35, ink)
    for colour, cells in trails:
        for a, b in pairwise(cells):
            draw.line([*centres[a], *centres[b]], colour, round(pitch * 0.22))
        for cell in cells:
            draw.ellipse(_square(centres[cell], pitch * 0.385), colour)
    for cell, angle in ((cell, angle) for cell in hinted for angle in range(0, 360, 30)):
        draw.arc(_square(centres[cell], pitch * 0.41), angle, angle + 18, RING, max(2, pitch // 20))
    for cell in np.ndindex(height, width):
        in_bubble = any(cell in cells for _, cells in trails)
        write(draw, rows[cell[0]][cell[1]], centres[cell], pitch * 0.33, "#121212" if in_bubble else ink)
    return Drawn(np.asarray(image), centres)


def _theme_card(draw, clue, at, pitch, ink):
    (x, y), lines = at, clue.splitlines()
    bottom = y + (0.5 + 0.55 * len(lines)) * pitch
    draw.rounded_rectangle([x - 2.9 * pitch, y, x + 2.9 * pitch, bottom], pitch / 8, outline="#888888")
    draw.rectangle([x - 2.9 * pitch, y, x + 2.9 * pitch, y + 0.32 * pitch], BLUE)
    write(draw, "TODAY’S THEME", (x, y + 0.16 * pitch), pitch * 0.15, "#121212", "Bold")
    for number, line in enumerate(lines):
        write(draw, line, (x, y + (0.68 + 0.5 * number) * pitch), pitch * 0.26, ink, "Bold")


def dice_tray(rows, seed=0, *, pitch=90, tray="#E06A10", die="#F2EEE4", ink="#181818", weight="Bold"):
    """Dice that lie at any quarter turn and a little askew. "" is a blocked face."""
    rng, side = Random(seed), (len(rows) + 2) * pitch
    image = Image.new("RGB", (side, side), "#8A7A66")
    ImageDraw.Draw(image).rounded_rectangle(_square((side / 2, side / 2), side / 2 - 0.7 * pitch), pitch / 3, tray)
    centres = _centres(rows, 1.5 * pitch, 1.5 * pitch, pitch, pitch)
    for cell in np.ndindex(centres.shape[:2]):
        face = _die(rows[cell[0]][cell[1]], pitch, die, ink, weight)
        face = face.rotate(rng.randrange(4) * 90 + rng.gauss(0, 3), Image.Resampling.BICUBIC)
        image.paste(face, tuple(round(v - pitch / 2 + rng.gauss(0, pitch / 45)) for v in centres[cell]), face)
    return Drawn(np.asarray(image), centres)


def _die(tile, pitch, colour, ink, weight):
    face = Image.new("RGBA", (pitch, pitch))
    draw, middle = ImageDraw.Draw(face), (pitch / 2, pitch / 2)
    draw.rounded_rectangle(_square(middle, pitch * 0.44), pitch / 5, colour)
    write(draw, tile.capitalize(), middle, pitch * (0.42 if len(tile) == 1 else 0.33), ink, weight)
    if tile in ("M", "W", "Z"):
        draw.rectangle([pitch * 0.32, pitch * 0.75, pitch * 0.68, pitch * 0.79], ink)
    if not tile:
        draw.rectangle(_square(middle, pitch * 0.21), ink)
    return face


def app_tiles(rows, *, pitch=120, ground="#3A6B45", tile="#EBC98C", ink="black", points=False, holes=True):
    """An app's upright tiles, perhaps with point values. With `holes`, "" has no tile; without, a blank one."""
    image = Image.new("RGB", ((len(rows[0]) + 1) * pitch, (len(rows) + 4) * pitch), ground)
    draw, centres = ImageDraw.Draw(image), _centres(rows, pitch, 3 * pitch, pitch, pitch)
    write(draw, "SCORE: 1400", (image.width / 2, pitch), pitch * 0.3, tile, "Bold")
    for cell in np.ndindex(centres.shape[:2]):
        text, (x, y) = rows[cell[0]][cell[1]], centres[cell]
        if text or not holes:
            draw.rounded_rectangle(_square((x, y), pitch * 0.46), pitch / 9, tile)
        cap = pitch * 0.4
        write(draw, text, (x, y), cap * min(1, pitch * 0.8 / max(font(cap).getlength(text), 1)), ink)
        if points and text:
            write(draw, str(1 + sum(cell) * 5 % 12), (x - pitch * 0.32, y - pitch * 0.34), pitch * 0.12, ink)
    return Drawn(np.asarray(image), centres)
