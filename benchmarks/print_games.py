"""Word searches, hives and boxes, drawn in many ways and read with no game named."""

import argparse
import string
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

import cv2
import numpy as np

from strands_gui.core.errors import InputError
from strands_gui.core.picture import Picture
from strands_gui.games.letter_boxed.puzzle import BoxPuzzle, sides_of
from strands_gui.games.spelling_bee.puzzle import BeePuzzle
from strands_gui.games.word_search.puzzle import SearchPuzzle
from strands_gui.vision.read import read_picture, warm_up
from strands_gui.words.lists.play import built_in
from tests.support.any_board import OWN_FACES, as_jpeg
from tests.support.camera import photographed
from tests.support.figure_screens import BOX_LOOKS, HIVE_LOOKS, box_screen, hive_screen
from tests.support.grid_screens import Drawn
from tests.support.sheets import curled, made_search, sheet

Case = tuple[Drawn, object, dict]  # a picture, its puzzle, and how it was drawn


def search_case(rng: Random, face: Path) -> Case:
    listed = built_in()
    words = [listed.words[n] for n in rng.sample(np.flatnonzero(listed.common).tolist(), 40)]
    words = [word for word in words if 2 < len(word) < 10][: rng.randint(6, 20)]
    height = rng.choice([8, 10, 10, 12, 12, 14, 15, 15, 18, 20, 25])
    search = made_search([*words, "POLAR BEAR"], height, height + rng.choice([0, 0, -1, 3]), rng.randrange(999))
    pitch = rng.randint(22, 50)
    look = {
        "pitch": (pitch, round(pitch * rng.choice([1, 1, 0.85, 1.3]))),
        "cap": round(pitch * rng.uniform(0.4, 0.62)),
        "listed": rng.choice(["below", "below", "beside", "prose"]),
        "case": rng.choice([str.upper, str.upper, str.lower, str.title]),
        "small_letters": rng.random() < 0.2,
        "ruled": rng.random() < 0.25,
        "dark": rng.random() < 0.15,
        "ringed": rng.choice([0, 0, 0, 4]),
    }
    return sheet(search, face=face, **look), SearchPuzzle(search.rows, tuple(search.paths)), look


def hive_case(rng: Random, face: Path) -> Case:
    letters = "".join(rng.sample(string.ascii_uppercase, 7))
    look = {"look": rng.choice(list(HIVE_LOOKS)), "pitch": rng.randint(60, 170), "cap": rng.uniform(0.17, 0.38)}
    look["size"] = rng.choice([(600, 1000), (600, 1300), (1920, 1080)])
    return hive_screen(letters, face=face, **look), BeePuzzle(letters), look


def box_case(rng: Random, face: Path) -> Case:
    sides = sides_of("".join(rng.sample(string.ascii_uppercase, 12)))
    played = "".join(rng.choice(sides[3 * n % 4]) for n in range(rng.choice([0, 5, 11])))
    look = {"look": rng.choice(list(BOX_LOOKS)), "side": rng.randint(170, 400), "played": played}
    look |= {"size": rng.choice([(600, 1000), (600, 1300), (1920, 1080)]), "spread": rng.uniform(0.26, 0.35)}
    return box_screen(sides, face=face, **look), BoxPuzzle(sides), look


def as_it_arrives(drawn: Drawn, way: str, seed: int) -> Drawn:
    if way == "photo":
        page = curled(drawn) if seed % 2 else drawn
        return photographed(page, seed, roll=Random(seed).uniform(-15, 15), tilt=18, size=(1600, 1600), fill=0.9)
    return as_jpeg(drawn, 50) if way == "jpeg" else drawn


def marks(wanted: object, got: object) -> dict[str, float]:
    if not isinstance(wanted, SearchPuzzle):
        return {"game": type(got) is type(wanted), "letters": got == wanted}
    got = got if isinstance(got, SearchPuzzle) else SearchPuzzle(((),))
    same_shape = np.shape(got.rows) == np.shape(wanted.rows)
    return {
        "game": bool(got.rows[0]),
        "cells": float((np.array(got.rows) == wanted.rows).mean()) if same_shape else 0,
        "board": got.rows == wanted.rows,
        "words": len(set(got.targets) & set(wanted.targets)) / len(wanted.targets),
        "no strays": set(got.targets) <= set(wanted.targets),
    }


def trials(args: argparse.Namespace, name: str) -> Iterator[dict[str, float]]:
    faces = sorted(args.fonts.rglob("*.[ot]tf")) if args.fonts else OWN_FACES
    for seed in args.only or range(args.first, args.first + args.count):
        rng, way = Random(f"{name}{seed}"), ("clean", "jpeg", "photo")[seed % 3]
        drawn, wanted, look = MAKERS[name](rng, face := rng.choice(faces))
        pixels, start = as_it_arrives(drawn, way, seed).pixels, time.process_time()
        try:
            got = read_picture(Picture(pixels)).puzzle
        except InputError as error:
            got = error
        seconds, result = time.process_time() - start, marks(wanted, got)
        if args.misses and min(result.values()) < 1:
            cv2.imwrite(str(args.misses / f"{name}-{seed}.png"), pixels[..., ::-1])
            print(name, seed, way, face.stem, look, {key: round(mark, 3) for key, mark in result.items() if mark < 1})
            print("  ", _difference(wanted, got))
        yield {key: 100 * mark for key, mark in result.items()} | {"CPU seconds": seconds}


def _difference(wanted: object, got: object) -> object:
    if not (isinstance(wanted, SearchPuzzle) and isinstance(got, SearchPuzzle)):
        return str(got)[:90], str(wanted)[:50]
    shapes = np.shape(wanted.rows), np.shape(got.rows)
    pairs = zip(np.ravel(wanted.rows), np.ravel(got.rows), strict=False)
    letters = [f"{a}→{b}" for a, b in pairs if a != b][:12] if shapes[0] == shapes[1] else shapes
    return letters, set(wanted.targets) - set(got.targets), set(got.targets) - set(wanted.targets)


MAKERS = {"search": search_case, "hive": hive_case, "box": box_case}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", default=list(MAKERS), help=f"some of {', '.join(MAKERS)}")
    parser.add_argument("--count", type=int, default=30, help="a third each are clean, JPEG files and photos")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--only", type=int, nargs="*", help="these seeds alone")
    parser.add_argument("--fonts", type=Path, help="a folder of fonts to draw with")
    parser.add_argument("--misses", type=Path, help="describe each miss, and leave its picture in this folder")
    args = parser.parse_args()
    warm_up()
    for name in args.kinds:
        results = list(trials(args, name))
        print(f"{name}:", ", ".join(f"{key} {np.mean([each[key] for each in results]):.3g}" for key in results[0]))


if __name__ == "__main__":
    main()
