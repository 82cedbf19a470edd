"""How soon each word solver stops on its heaviest input, after Cancel and after its time limit."""

import threading
import time
from contextlib import suppress
from typing import Any

from boggle import ENGLISH, board

from strands_gui.core.job import Cancelled, Job, Options
from strands_gui.games.base import Game
from strands_gui.games.registry import GAMES

RACK = [{"letter": letter, "countdown": 1 + n % 3} for n, letter in enumerate(sum(board(9, ENGLISH, 0), ()))]
PUZZLES = [
    ("boggle", "100×100", {"rows": list(map(list, board(100, ENGLISH, 0)))}),
    ("wordscapes", "10 letters, 40 slots", {"letters": "AEINRSTLOP", "layout": ["####.#####.####.###", "."] * 10}),
    ("alphabear", "81 tiles", {"tiles": RACK}),
    ("gridogram", "an open size", {"quote": "Any sufficiently advanced technology is indistinguishable from magic"}),
    ("gridogram", "200 blanks", {"rows": list(map(list, board(6, "ESTRAINL", 0))), "lengths": [4, 5, 6, 7] * 50}),
]


def seconds_taken(game: Game, puzzle: Any, job: Job) -> float:
    start = time.perf_counter()
    with suppress(Cancelled):
        game.solve(puzzle, Options(), job)
    return time.perf_counter() - start


def wait_after_cancel(game: Game, puzzle: Any, moment: float) -> float:
    job = Job(60)
    timer = threading.Timer(moment, job.cancel)
    timer.start()
    seconds = seconds_taken(game, puzzle, job)
    timer.join()
    return seconds - moment


def main() -> None:
    for name, label, data in PUZZLES:
        game = GAMES[name]
        game.warm_up(Options())
        puzzle = game.from_json(data)
        whole = seconds_taken(game, puzzle, Job(1.5))
        moments = [whole * step / 6 for step in range(1, 6)]
        cancel = max(wait_after_cancel(game, puzzle, moment) for moment in moments)
        limit = max(seconds_taken(game, puzzle, Job(moment)) - moment for moment in moments)
        print(f"{name:11}{label:22}{cancel:.2f} s after Cancel, {limit:.2f} s after the limit")


if __name__ == "__main__":
    main()
