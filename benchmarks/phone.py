"""An upload beside a drop, and memory over many. From the project's root: xvfb-run -a python -m benchmarks.phone"""

import gc
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import pairwise

import psutil

from strands_gui.games.registry import GAMES
from strands_gui.session.state import State
from strands_gui.storage.settings import EVERYTHING, store_settings
from strands_gui.ui.application import make_application
from strands_gui.ui.window import Window
from tests.support import sample
from tests.support.driver import Player, wait_until
from tests.support.phone import Phone, request

ROUNDS, UPLOADS = 15, 200
phones = ThreadPoolExecutor(1)


def send(url: str) -> None:
    """All that the page asks for before it shows the board."""
    request(f"{Phone(url).url}/board.jpg")


def upload(url: str) -> Callable[[], bool]:
    return phones.submit(send, url).done


def drop(player: Player) -> Callable[[], bool]:
    player.drop(sample.PICTURE, settle=False)
    return lambda: True


def timed(player: Player, begin: Callable[[], Callable[[], bool]]) -> tuple[float, float]:
    """The seconds until each screen has its answer, and the longest that the window's thread stalls meanwhile."""
    player.window.opening.show(State(GAMES["strands"], GAMES["strands"].editing.blank()))
    player.settle()
    ticks, is_done = [time.perf_counter()], begin()

    def is_answered() -> bool:
        ticks.append(time.perf_counter())
        return is_done() and player.controller.settled and bool(player.words)

    wait_until(is_answered)
    player.settle()
    return ticks[-1] - ticks[0], max(later - earlier for earlier, later in pairwise(ticks))


def megabytes() -> float:
    gc.collect()
    return psutil.Process().memory_info().rss / 1e6


def main() -> None:
    store_settings(reveal=EVERYTHING)
    make_application()
    player = Player(Window())
    player.window.show()
    player.window.phoning.listen("127.0.0.1")
    url = player.window.phoning.server.link.url
    ways = {"drop": partial(drop, player), "upload": partial(upload, url)}
    rounds = [[timed(player, begin) for begin in ways.values()] for _ in range(ROUNDS + 1)][1:]
    for name, runs in zip(ways, zip(*rounds, strict=True), strict=True):
        seconds, stalls = zip(*runs, strict=True)
        print(f"{name}: {statistics.median(seconds):.2f} s, with a longest stall of {1000 * max(stalls):.0f} ms")
    for count in range(1, UPLOADS + 1):
        wait_until(upload(url))
        if count % (UPLOADS // 5) == 0:
            player.settle()
            print(f"after {count} uploads: {megabytes():.0f} MB")
    player.window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["STRANDS_GUI_DATA"] = folder
        main()
