"""Wordscapes and Alphabear screens, drawn from nothing."""

import io
import math
from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image, ImageDraw

from strands_gui.core.picture import Picture
from tests.support.grid_screens import font

WHITE, BLACK, ORANGE, MINT = (255, 255, 255), (0, 0, 0), (250, 150, 40), (222, 246, 225)
WHEEL_CENTRE, WHEEL_RADIUS = (360, 1150), 225
RACK_TOP = 330
FACE_COLOURS = {1: (235, 75, 40), 2: (235, 125, 5), 3: (220, 195, 10), 4: (130, 200, 75)}
_FINE = 2  # shapes are drawn this much larger and shrunk, to smooth their edges


@dataclass(frozen=True)
class Theme:
    paper: tuple[int, ...] = WHITE  # of the wheel and the empty squares; a fourth value is its opacity
    ink: tuple[int, ...] = BLACK
    accent: tuple[int, ...] = ORANGE  # of filled squares and the swipe


class _Pen:
    def __init__(self, ground):
        self.image = Image.fromarray(cv2.resize(ground, None, fx=_FINE, fy=_FINE))
        self.draw = ImageDraw.Draw(self.image, "RGBA")

    def box(self, x, y, width, height, colour, rounding=0.1):
        corners = [_FINE * edge for edge in (x - width / 2, y - height / 2, x + width / 2, y + height / 2)]
        self.draw.rounded_rectangle(corners, _FINE * rounding * width, colour)

    def disc(self, x, y, radius, colour):
        self.draw.ellipse([_FINE * edge for edge in (x - radius, y - radius, x + radius, y + radius)], colour)

    def line(self, points, width, colour):
        self.draw.line([(_FINE * x, _FINE * y) for x, y in points], colour, _FINE * width)

    def text(self, x, y, text, height, colour):
        self.draw.text((_FINE * x, _FINE * (y + height / 2)), text, colour, font(_FINE * height, "Bold"), anchor="ms")

    def picture(self):
        return Picture(np.asarray(self.image.reduce(_FINE)))


def scenery(seed, width=720, height=1440):
    """Washes of colour, with detail at every scale down to leaves."""
    random = np.random.default_rng(seed)
    ground = np.zeros((height, width, 3), np.float32) + random.uniform(70, 190, 3).astype(np.float32)
    for cells, colours, strength in ((3, 3, 35), (12, 3, 14), (50, 1, 12), (200, 1, 9)):
        noise = random.normal(0, strength, (2 * cells, cells, colours)).astype(np.float32)
        ground += cv2.resize(noise, (width, height), interpolation=cv2.INTER_CUBIC).reshape(height, width, colours)
    return ground.clip(0, 255).astype(np.uint8)


def wheel_places(count, centre=WHEEL_CENTRE):
    turns = [2 * math.pi * i / count for i in range(count)]
    ring = 0.7 * WHEEL_RADIUS
    return [(centre[0] + ring * math.sin(turn), centre[1] - ring * math.cos(turn)) for turn in turns]


def square_place(layout, row, column):
    """The centre of a crossword's cell, and the pitch."""
    pitch = min(680 / len(layout[0]), 680 / len(layout), 190)
    return 360 + (column - (len(layout[0]) - 1) / 2) * pitch, 480 + (row - (len(layout) - 1) / 2) * pitch, pitch


def wordscapes_screen(letters, layout=(), theme=None, *, ground=None, swipe=(), centre=WHEEL_CENTRE):
    """In `layout`, $ is a square with a coin, a capital a filled square, and a small letter a hint."""
    theme = theme or Theme()
    pen = _Pen(scenery(0) if ground is None else ground)
    for row, line in enumerate(layout):
        for column, mark in enumerate(line):
            if mark != ".":
                _square(pen, *square_place(layout, row, column), mark, theme)
    pen.text(360, 60, "LEVEL 27", 26, WHITE)
    pen.disc(*centre, WHEEL_RADIUS, theme.paper)
    places = wheel_places(len(letters), centre)
    height = 88 if len(letters) < 6 else 74 if len(letters) == 6 else 62
    if swipe:
        pen.line([places[i] for i in swipe], 18, theme.accent)
        pen.box(centre[0], centre[1] - 275, 75 * len(swipe), 84, theme.accent)
        pen.text(centre[0], centre[1] - 275, "".join(letters[i] for i in swipe), 56, WHITE)
    for i, (letter, place) in enumerate(zip(letters, places, strict=True)):
        if i in swipe:
            pen.disc(*place, 0.85 * height, theme.accent)
        pen.text(*place, letter, height, WHITE if i in swipe else theme.ink)
    return pen.picture()


def _square(pen, x, y, pitch, mark, theme):
    pen.box(x, y, 0.93 * pitch, 0.93 * pitch, theme.accent if mark.isupper() else theme.paper)
    if mark == "$":
        pen.disc(x, y, 0.28 * pitch, (245, 150, 30))
        pen.text(x, y, "C", 0.25 * pitch, (255, 210, 80))
    elif mark.isalpha():
        pen.text(x, y, mark.upper(), 0.52 * pitch, WHITE if mark.isupper() else theme.ink)


def tile_place(columns, row, column):
    """The middle of a tile's face, and the pitch."""
    pitch = 700 / columns
    return 10 + (column + 0.5) * pitch, RACK_TOP + (row + 0.5) * pitch, pitch


def alphabear_screen(cells, columns=7, hats=()):
    """`cells` maps a cell to (letter, countdown), "stone" or "bear". A hat hides the countdown of each of `hats`."""
    pen = _Pen(np.full((1280, 720, 3), (253, 246, 215), np.uint8))
    pen.text(600, 50, "1039pts", 32, (90, 70, 60))
    for cell, content in cells.items():
        x, y, pitch = tile_place(columns, *cell)
        if content == "bear":
            _bear(pen, x, y, pitch)
        elif content == "stone":
            _tile(pen, x, y, pitch, "X", 0, (230, 218, 190), (215, 190, 185))
        else:
            _tile(pen, x, y, pitch, *content, FACE_COLOURS.get(content[1], (60, 180, 85)), MINT)
        if cell in hats:
            pen.box(x + 0.42 * pitch, y + 0.36 * pitch, 0.55 * pitch, 0.6 * pitch, (110, 20, 55))
    return pen.picture()


def _tile(pen, x, y, pitch, letter, countdown, face, ink):
    pen.box(x, y + 0.16 * pitch, 0.95 * pitch, 0.85 * pitch, (240, 200, 110), 0.15)
    pen.box(x, y + 0.19 * pitch, 0.86 * pitch, 0.72 * pitch, tuple(value // 2 for value in face), 0.15)
    pen.box(x, y, 0.86 * pitch, 0.72 * pitch, face, 0.15)
    pen.text(x, y + 0.03 * pitch, letter.title(), (0.33 if len(letter) == 1 else 0.29) * pitch, ink)
    if countdown < 10:
        pen.text(x + 0.26 * pitch, y + 0.19 * pitch, str(countdown), 0.2 * pitch, ink)
    else:
        for digit, across in zip(str(countdown), (0.175, 0.325), strict=True):
            pen.text(x + across * pitch, y + 0.19 * pitch, digit, 0.18 * pitch, ink)


def _bear(pen, x, y, pitch):
    """As like a tile as a bear gets: an orange face with a pale muzzle, on a dark body."""
    pen.box(x, y + 0.3 * pitch, 0.84 * pitch, 0.5 * pitch, (80, 30, 50))
    pen.box(x, y, 0.84 * pitch, 0.7 * pitch, (230, 140, 95))
    pen.disc(x, y + 0.05 * pitch, 0.13 * pitch, (250, 215, 170))
    for across in (-0.27, 0, 0.27):
        pen.disc(x + across * pitch, y + 0.05 * pitch, 0.04 * pitch, (60, 30, 50))


def resaved(picture, scale, quality):
    image = Image.fromarray(picture.pixels)
    file = io.BytesIO()
    image.resize([round(side * scale) for side in image.size], Image.Resampling.LANCZOS).save(
        file, "JPEG", quality=quality
    )
    return Picture(np.asarray(Image.open(file)))


def on_a_desktop(picture, left=1300, top=80):
    """The screen in a window, beside another that is full of text."""
    desktop = Image.new("RGB", (2560, 1600), (40, 44, 52))
    face = font(22, "Bold")
    for line in range(30):
        ImageDraw.Draw(desktop).text((40, 40 + 50 * line), f"{line} THE QUICK BROWN FOX jumps over it", WHITE, face)
    desktop.paste(Image.fromarray(picture.pixels), (left, top))
    return Picture(np.asarray(desktop))


def letter_grid(rows, paper=WHITE, ink=BLACK):
    """A grid game's board, which neither reader may claim."""
    pen = _Pen(np.full((900, 720, 3), 90, np.uint8))
    for row, line in enumerate(rows):
        for column, letter in enumerate(line):
            x, y, pitch = square_place(rows, row, column)
            pen.box(x, y, 0.88 * pitch, 0.88 * pitch, paper)
            pen.text(x, y, letter, 0.42 * pitch, ink)
    return pen.picture()
