"""Wheels as other apps might draw them: on a disc, a baking tray or tiles, with leaning, shaded letters."""

import math
from dataclasses import dataclass
from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageDraw

from tests.support.any_board import OWN_FACES, Look, write
from tests.support.grid_screens import Drawn
from tests.support.tile_screens import scenery

PLATES = ("disc", "tray", "tiles")
_MIDDLE, _RING = (360, 980), 165
_PAPER, _BLANK, _FILLED = (246, 226, 190), (218, 186, 148), (120, 80, 50)


@dataclass(frozen=True)
class WheelLook:
    face: object = OWN_FACES[0]
    plate: str = "tray"
    colour: tuple = (85, 80, 78)
    ink: tuple = (245, 175, 60)
    height: float = 72
    lean: float = 0  # degrees at most, each way
    shaded: bool = False
    turn: float = 0  # of the ring, in steps from one letter to the next
    seed: int = 0


def any_wheel_look(rng: Random, faces):
    light, shade = (tuple(rng.randint(*levels) for _ in range(3)) for levels in ((170, 255), (0, 90)))
    colour, ink = rng.choice([(light, shade), (shade, light)])
    baked = rng.random() < 0.5
    return WheelLook(
        rng.choice(faces), rng.choice(PLATES), colour, ink, rng.uniform(50, 82), 20 * baked, baked,
        0.5 * (rng.random() < 0.15), rng.randrange(100),
    )  # fmt: skip


def any_wheel(letters, words=(), look=None):
    """`words` are rows of tiles above the wheel, in which # is a blank."""
    look = look or WheelLook()
    rng, (x, y) = Random(look.seed), _MIDDLE
    image = Image.fromarray(scenery(look.seed, 720, 1280))
    draw, reach = ImageDraw.Draw(image), _RING + look.height
    plate = [x - reach, y - reach, x + reach, y + reach]
    if look.plate == "tray":
        draw.rounded_rectangle(plate, 80, look.colour, tuple(level // 2 for level in look.colour), 10)
    else:
        draw.ellipse(plate, look.colour if look.plate == "disc" else (150, 110, 70))
    turns = [2 * math.pi * (index + look.turn) / len(letters) for index in range(len(letters))]
    centres = [(x + _RING * math.sin(turn), y - _RING * math.cos(turn)) for turn in turns]
    for letter, (across, down) in zip(letters, centres, strict=True):
        half = min(0.8 * look.height, 52)
        if look.plate == "tiles":
            draw.rounded_rectangle([across - half, down - half, across + half, down + half], 12, look.colour)
        height = half * 1.1 if look.plate == "tiles" else look.height
        _stamp(image, letter, (across, down), height, look, rng.uniform(-look.lean, look.lean))
    _rows_of_tiles(image, words, look)
    return Drawn(np.asarray(image), np.array([centres]))


def _rows_of_tiles(image, words, look):
    draw, lines = ImageDraw.Draw(image), math.ceil(len(words) / 2)
    if words:
        draw.rectangle([20, 90, 700, 640], _PAPER)
    pitch = min(600 / (2 * max(map(len, words), default=1) + 1), 400 / max(lines, 1), 70)
    for number, word in enumerate(words):
        for place, mark in enumerate(word):
            x, y = 70 + 310 * (number // lines) + place * pitch, 150 + 1.28 * pitch * (number % lines)
            half = 0.46 * pitch
            draw.rounded_rectangle(
                [x - half, y - half, x + half, y + half], pitch / 9, _BLANK if mark == "#" else _FILLED
            )
            if mark != "#":
                _stamp(image, mark, (x, y), 0.58 * pitch, WheelLook(look.face), 0)


def _stamp(image, letter, at, height, look, lean):
    mask = Image.new("L", (200, 200))
    write(ImageDraw.Draw(mask), letter, (100, 100), height, Look(look.face, ink=(255,)))
    mask, (left, top) = mask.rotate(lean, Image.Resampling.BICUBIC), (round(value) - 100 for value in at)
    if look.shaded:
        image.paste(tuple(level // 3 for level in look.colour), (left + 2, top + 6), mask)
    image.paste(look.ink, (left, top), mask)
    if look.shaded:
        bevel = ImageChops.subtract(mask, ImageChops.offset(mask, -2, -4))
        image.paste(tuple((2 * a + b) // 3 for a, b in zip(look.ink, look.colour, strict=True)), (left, top), bevel)
