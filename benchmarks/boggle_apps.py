"""How well the app, its tile values and its bonuses are read once a screenshot is shrunk, cropped or forwarded."""

import argparse
import io
import json
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image

from strands_gui.core.errors import InputError
from strands_gui.core.grid import tiles_of
from strands_gui.core.picture import Picture, Reading
from strands_gui.games.boggle.rules import TRAY_RULES
from strands_gui.vision.read import read_picture

Change = Callable[[Image.Image, Reading], Image.Image]


def read(image: Image.Image) -> Reading:
    return read_picture(Picture(np.asarray(image.convert("RGB"))), "boggle")


def shrunk(pitch: int, quality: int) -> Change:
    def change(image: Image.Image, reading: Reading) -> Image.Image:
        scale, file = min(pitch / reading.spots[1, 1].size, 1), io.BytesIO()
        image.resize((round(image.width * scale), round(image.height * scale))).save(file, "JPEG", quality=quality)
        return Image.open(file)

    return change


def cropped(image: Image.Image, reading: Reading) -> Image.Image:
    corners = np.array([spot.at(x, y) for spot in reading.spots.values() for x in (-0.6, 0.6) for y in (-0.6, 0.6)])
    return image.crop((*corners.min(axis=0).clip(0), *np.minimum(corners.max(axis=0), image.size)))


CHANGES = {"cropped to the board": cropped, "120 px a tile, JPEG 70": shrunk(120, 70), "70 px, JPEG 60": shrunk(70, 60)}


def verdict(whole: Reading, changed: Reading) -> str:
    """Against the reading of the whole picture."""
    first, second = whole.puzzle, changed.puzzle
    if second.rules != first.rules:
        return "app not told" if second.rules is None else "WRONG APP"
    wrong = {
        cell
        for marks in ("values", "bonuses")
        for cell, mark in tiles_of(getattr(first, marks)).items()
        if tiles_of(getattr(second, marks)).get(cell) != mark
    }
    return "WRONG UNMARKED" if wrong - changed.doubtful else "wrong but marked" if wrong else "right"


def rules_in(path: Path) -> str | None:
    try:
        return read(Image.open(path)).puzzle.rules
    except InputError:
        return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path, help="the folder of outside cases")
    parser.add_argument("-v", action="store_true", help="name each miss")
    args = parser.parse_args()
    counts = {name: Counter[str]() for name in CHANGES}
    for path in sorted((args.cases / "grid-apps").iterdir()):
        whole = read(image := Image.open(path).convert("RGB"))
        for name, change in CHANGES.items():
            try:
                told = verdict(whole, read(change(image, whole)))
            except InputError:
                told = "no board"
            counts[name][told] += 1
            if args.v and told != "right":
                print(path.name, name, told)
    for name, count in counts.items():
        print(f"{name:24}", dict(count))
    trays = [json.loads(line)["id"] for line in (args.cases / "boggle-photos.jsonl").read_bytes().splitlines()]
    rules = Counter(rules_in(args.cases / "boggle-photos" / name) for name in trays)
    apps = sum(count for name, count in rules.items() if name not in (None, *(each.name for each in TRAY_RULES)))
    print(f"Of {len(trays)} trays of dice, {apps} are taken for an app and {rules[None]} are not told")


if __name__ == "__main__":
    main()
