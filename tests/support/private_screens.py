"""Drawn screens of a phone that show no game, though they have characters in rows."""

from random import Random
from string import ascii_uppercase, digits

from PIL import Image, ImageDraw, ImageFont

from strands_gui.core.folders import RESOURCES

FACES = sorted((RESOURCES / "fonts").glob("*.ttf"))
_KINDS = {  # the title, the sizes, what a cell holds, and whether it has a tile
    "codes": ("Recovery codes", ((8, 6), (10, 8), (10, 10), (6, 6)), ascii_uppercase, False),
    "mixed codes": ("Backup codes", ((8, 6), (10, 8), (5, 5)), ascii_uppercase + digits, False),
    "grid card": ("Your security card", ((4, 4), (5, 5), (8, 6)), ascii_uppercase + digits * 3, True),
    "calendar": ("March", ((5, 7), (6, 7)), [str(day) for day in range(1, 32)], False),
    "keypad": ("Enter your PIN", ((4, 3), (4, 4)), digits, True),
    "rota": ("Shifts this month", ((5, 7), (8, 7)), "DELNOH", True),
}
KINDS = tuple(_KINDS)


def private_screen(kind, seed=0):
    rng, (title, sizes, signs, tiled) = Random(seed), _KINDS[kind]
    (rows, columns), face = rng.choice(sizes), rng.choice(FACES)
    ground, ink, tile = rng.choice([("white", "#111", "#E4E4E8"), ("#101012", "#EEE", "#333338")])
    image = Image.new("RGB", (780, 1600), ground)
    draw, pitch = ImageDraw.Draw(image), 680 / max(columns, 6)
    draw.text((40, 30), "9:41", ink, ImageFont.truetype(face, 30))
    draw.text((50, 180), title, ink, ImageFont.truetype(face, 52))
    font = ImageFont.truetype(face, round(pitch * rng.uniform(0.4, 0.6)))
    for row in range(rows):
        for column in range(columns):
            x, y, half = 390 + (column - (columns - 1) / 2) * pitch, 420 + row * pitch, 0.44 * pitch
            if tiled:
                draw.rounded_rectangle([x - half, y - half, x + half, y + half], 12, tile)
            draw.text((x, y), rng.choice(signs), ink, font, "mm")
    return image
