"""Word searches, made from a seed and drawn as worksheets and screens."""

import string
from dataclasses import dataclass
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from strands_gui.core.folders import RESOURCES
from tests.support.grid_screens import Drawn

ANIMALS = ("BADGER", "OTTER", "POLAR BEAR", "WALRUS", "GIRAFFE", "LEMUR", "SEA LION", "RABBIT", "FALCON", "TURTLE")
_STEPS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]
_FACE = RESOURCES / "fonts" / "LibreFranklin-Medium.ttf"


@dataclass(frozen=True)
class Search:
    rows: tuple[tuple[str, ...], ...]
    paths: dict  # by listed word; empty for one that is listed but not in the grid


def made_search(words=ANIMALS, height=12, width=14, seed=0, absent=(), filler=string.ascii_uppercase):
    """The words that find room, among random letters."""
    rng, letters, paths = Random(seed), {}, {}
    for word in words:
        spelt = word.replace(" ", "")
        for _ in range(300):
            (down, across), row, column = rng.choice(_STEPS), rng.randrange(height), rng.randrange(width)
            path = tuple((row + n * down, column + n * across) for n in range(len(spelt)))
            inside = 0 <= path[-1][0] < height and 0 <= path[-1][1] < width
            if inside and all(letters.get(cell, letter) == letter for cell, letter in zip(path, spelt, strict=True)):
                letters.update(zip(path, spelt, strict=True))
                paths[word] = path
                break
    rows = [[letters.get((r, c)) or rng.choice(filler) for c in range(width)] for r in range(height)]
    return Search(tuple(map(tuple, rows)), dict(sorted((paths | dict.fromkeys(absent, ())).items())))


def sheet(search, *, pitch=(40, 40), cap=20, listed="below", case=str.upper, small_letters=False, ruled=False,
          dark=False, ringed=0, face=None, title="Animal Puzzle"):  # fmt: skip
    """`listed` is below, beside, prose or None. So many of the words are `ringed`, as if already found."""
    height, width = len(search.rows), len(search.rows[0])
    ground, ink, list_cap = ("#181A20", "#EEEEEE", 0.75 * cap) if dark else ("white", "#101010", 0.75 * cap)
    centres = (np.indices((height, width))[::-1].transpose(1, 2, 0) + 0.5) * pitch + (40, 110)
    right, bottom = centres[-1, -1] + np.array(pitch) / 2
    words = [case(word) for word in search.paths]
    places = _list_places(words, listed, right, bottom, list_cap)
    size = max([right, *(x + 14 * list_cap for _, x, _ in places)]) + 40, max([bottom, *(y for *_, y in places)]) + 90
    image = Image.new("RGB", tuple(map(round, size)), ground)
    draw = ImageDraw.Draw(image, "RGBA")
    lettered(draw, title, (size[0] / 2, 50), 30, ink, face)
    lettered(draw, "Printed for Class Four", (size[0] / 2, size[1] - 25), 10, ink, face)
    draw.rectangle([34, 104, right + 6, bottom + 6], outline=ink, width=2)
    for path in list(filter(None, search.paths.values()))[:ringed]:
        draw.line([*centres[path[0]], *centres[path[-1]]], (255, 190, 0, 120), round(0.75 * min(pitch)))
    for (r, c), _ in np.ndenumerate(centres[..., 0]):
        if ruled:
            draw.rectangle([*centres[r, c] - np.array(pitch) / 2, *centres[r, c] + np.array(pitch) / 2], outline="grey")
        lettered(draw, search.rows[r][c].lower() if small_letters else search.rows[r][c], centres[r, c], cap, ink, face)
    for text, x, y in places:
        lettered(draw, text, (x, y), list_cap, ink, face, anchor="ls")
    return Drawn(np.asarray(image), centres)


def curled(drawn, depth=0.035):
    """As a page of an open book, which sinks towards its spine."""
    height, width = drawn.pixels.shape[:2]
    x, y = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32))
    sink = depth * width * np.exp(-3 * x / width)
    return Drawn(
        cv2.remap(drawn.pixels, x - sink, y - sink, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE), drawn.centres
    )


def lettered(draw, text, at, cap_height, colour, face=None, anchor="ms"):
    """Centre the text's capitals on a point, in any font."""
    cap_share = -ImageFont.truetype(face or _FACE, 100).getbbox("H", anchor="ls")[1] / 100
    font = ImageFont.truetype(face or _FACE, cap_height / cap_share)
    draw.text((at[0], at[1] + cap_height / 2), text, colour, font, anchor=anchor)


def _list_places(words, listed, right, bottom, cap):
    if listed == "beside":
        return [(word, right + 30, 125 + 2 * cap * n) for n, word in enumerate(words)]
    if listed == "prose":
        return [(", ".join(words[n : n + 3]) + ",", 40, bottom + 45 + cap * 2 * n / 3) for n in range(0, len(words), 3)]
    columns = max(int(right // (13 * cap)), 1)
    places = [
        (word, 40 + 13 * cap * (n % columns), bottom + 45 + 2 * cap * (n // columns)) for n, word in enumerate(words)
    ]
    return places if listed else []
