"""How quickly the window answers. Run from the project's root: xvfb-run -a python -m benchmarks.window"""

import os
import random
import statistics
import string
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QTimer

from strands_gui.games.registry import GAMES
from strands_gui.session.state import State
from strands_gui.storage.settings import EVERYTHING, store_settings
from strands_gui.ui.application import make_application
from strands_gui.ui.dialogs.camera import CameraDialog
from strands_gui.ui.services.worker import Task, Worker
from strands_gui.ui.window import Window
from tests.support import sample
from tests.support.driver import Player, wait_until
from tests.support.video import record_phone

FIRST_PAINT = """
import os
from strands_gui.cli.main import main
from strands_gui.ui.home import Home
Home.paintEvent = lambda *_: os._exit(0)
main([])
"""


def pass_time(seconds: float) -> None:
    end = time.perf_counter() + seconds
    wait_until(lambda: time.perf_counter() > end)


def seconds_to_first_paint() -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", FIRST_PAINT], check=True)
    return time.perf_counter() - start


def seconds_from_drop_to_answer(player: Player) -> float:
    player.window.opening.show(State(GAMES["strands"], GAMES["strands"].editing.blank()))
    start = time.perf_counter()
    player.drop(sample.PICTURE, settle=False)
    wait_until(lambda: player.words)
    seconds = time.perf_counter() - start
    player.settle()
    return seconds


def hard_solve(player: Player, seed: int) -> tuple[float, float]:
    """The longest that the window's thread stalls during a hopeless solve, and how long Cancel takes to stop it."""
    dice = random.Random(seed)
    letters = "".join(dice.choices("EEEAAIOSSTTRNL" + string.ascii_uppercase, k=48))
    ticks = [time.perf_counter()]
    timer = QTimer(interval=5, timeout=lambda: ticks.append(time.perf_counter()))
    timer.start()
    player.window.opening.show(State(GAMES["strands"], GAMES["strands"].parse(letters)))
    pass_time(dice.uniform(0.1, 1.5))
    timer.stop()
    start = time.perf_counter()
    player.window.solving.cancel()
    for worker in player.window.solving.findChildren(Worker):
        worker.submit(Task(lambda _: None))  # it runs only when the cancelled one has stopped
    wait_until(lambda: not player.window.solving.busy)
    seconds = time.perf_counter() - start
    player.settle()
    return max(later - earlier for earlier, later in pairwise(ticks)), seconds


def preview_rate(player: Player, folder: Path) -> float:
    player.window.dialogs.camera(record_phone(folder / "phone.avi", rate=30, frames=300))
    dialog = player.dialog(CameraDialog)
    dialog.automatic.setChecked(False)
    wait_until(lambda: dialog.preview.reading)
    before = dialog.preview.frames_shown
    pass_time(5)
    rate = (dialog.preview.frames_shown - before) / 5
    dialog.reject()
    return rate


def main(folder: Path) -> None:
    os.environ["STRANDS_GUI_DATA"] = str(folder)
    store_settings(reveal=EVERYTHING)
    print(f"Start to first paint: median {statistics.median(seconds_to_first_paint() for _ in range(7)):.2f} s")
    make_application()
    player = Player(Window())
    player.window.show()
    drops = [seconds_from_drop_to_answer(player) for _ in range(8)][1:]
    print(f"Drop to first answer: median {statistics.median(drops):.2f} s")
    stalls, cancels = zip(*(hard_solve(player, seed) for seed in range(20)), strict=True)
    print(f"Longest stall in a solve: {max(stalls):.3f} s\nSlowest Cancel: {max(cancels):.3f} s")
    print(f"Camera preview, 720p at 30 a second, while reading: {preview_rate(player, folder):.1f} frames a second")
    player.window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
