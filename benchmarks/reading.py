"""Time and memory of reading pictures, on drawn ones: python -m benchmarks.reading"""

import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from strands_gui.core.errors import InputError
from strands_gui.core.picture import Picture
from strands_gui.vision.loading import load_picture
from strands_gui.vision.read import glance, read_picture, warm_up
from tests.support import grid_screens, tile_screens
from tests.support.camera import photographed

REPEATS = 5
CAMERA = {"size": (1280, 720), "fill": 0.95, "roll": 10}


def pictures() -> dict[str, Picture]:
    dice = grid_screens.dice_tray(["TEAS", "RINO", "LDEP", "MUCH"])
    crossword = ("######.", "#.#..#.", "###.###", "#....#.", "..####.")
    rack = {(index // 4, index % 7): (letter, 1 + index % 9) for index, letter in enumerate("ALPHABETSOUP")}
    return {
        "Strands screenshot": grid_screens.strands_screen(dark=True, pitch=165).picture,
        "Strands, camera frame": photographed(grid_screens.strands_screen(), **CAMERA).picture,
        "Dice, camera frame": photographed(dice, **CAMERA).picture,
        "Wordscapes screenshot": tile_screens.wordscapes_screen("PLANET", crossword),
        "Alphabear screenshot": tile_screens.alphabear_screen(rack),
        "No board, camera frame": Picture(tile_screens.scenery(0, 1280, 720)),
    }


def cpu_seconds() -> float:
    """Tesseract's included."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def timed(work: Callable[[], object], repeats: int = REPEATS) -> str:
    runs = []
    for _ in range(repeats):
        cpu, wall = cpu_seconds(), time.perf_counter()
        with suppress(InputError):
            work()
        runs.append((cpu_seconds() - cpu, time.perf_counter() - wall))
    cpu, wall = map(statistics.median, zip(*runs, strict=True))
    return f"{cpu:.2f} s CPU, {wall:.2f} s wall"


def read_large_photo(path: Path) -> None:
    """Run in a process of its own, so that the peak memory is this reading's."""
    print(f"{'warm_up':24}", timed(warm_up, 1))
    readings = []
    took = timed(lambda: readings.append(read_picture(load_picture(path))), 1)
    assert readings[0].puzzle.rows == grid_screens.as_rows(grid_screens.LETTERS)
    # Linux's figure: getrusage would give the parent's peak, which a child inherits.
    peak = next(line for line in Path("/proc/self/status").read_text().splitlines() if line.startswith("VmHWM"))
    print(f"{'48-megapixel JPEG':24} load and read {took}, peak {int(peak.split()[1]) / 1024:.0f} MB")


def write_large_photo(path: Path) -> None:
    """With a sensor's grain, and turned by its EXIF tag, as a phone saves it."""
    photo = photographed(grid_screens.strands_screen(), size=(1500, 2000), fill=1.1).pixels
    grain = np.random.default_rng(0).integers(0, 12, (6000, 8000, 3), np.uint8)
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(cv2.add(cv2.resize(np.rot90(photo), (8000, 6000)), grain)).save(path, quality=92, exif=exif)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_large_photo(path := Path(folder, "photo.jpg"))
        subprocess.run([sys.executable, "-m", "benchmarks.reading", path], check=True)
    warm_up()
    for name, picture in pictures().items():
        print(f"{name:24} read {timed(partial(read_picture, picture))}; glance {timed(partial(glance, picture))}")


if __name__ == "__main__":
    read_large_photo(Path(sys.argv[1])) if sys.argv[1:] else main()
