"""The sample with private things round it, and a search for them in what the app has stored."""

import io
import sqlite3
import zipfile
from contextlib import closing

import numpy as np
from PIL import Image, ImageDraw

from tests.support import sample

RED = (255, 0, 0)
SECRET = b"SecretPlace"


def private_shot(path):
    """Red stands for a notification and a status bar."""
    image, exif = sample.image(), Image.Exif()
    ImageDraw.Draw(image).rectangle((0, 0, image.width, 60), RED)
    ImageDraw.Draw(image).rectangle((0, image.height - 30, image.width, image.height), RED)
    exif[0x010F] = SECRET.decode()
    exif.get_ifd(0x8825)[18] = SECRET.decode()
    image.save(path, exif=exif, comment=SECRET, quality=95)
    return path


def has_red(image):
    pixels = np.asarray(image.convert("RGB")).astype(int)
    return bool((np.abs(pixels - RED).max(axis=2) < 40).any())


def picture_in(saved):
    member = zipfile.Path(io.BytesIO(saved), "picture")
    return Image.open(io.BytesIO(member.read_bytes())) if member.exists() else None


def stored_pictures(folder):
    """Those that open. If there is none, no scrap of one may be left either."""
    saves = [path.read_bytes() for path in folder.glob("*.strands")]
    if (history := folder / "history.sqlite").exists():
        with closing(sqlite3.connect(history)) as database:
            saves += [data for (data,) in database.execute("SELECT saved FROM puzzles")]
    pictures = list(filter(None, map(picture_in, saves)))
    everything = b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())
    assert SECRET not in everything
    assert pictures or not any(start in everything for start in (b"WEBPVP8", b"\x89PNG", b"JFIF"))
    return pictures
