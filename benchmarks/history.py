"""The history at 5,000 puzzles with pictures. Run from the project's root: python -m benchmarks.history"""

import os
import sqlite3
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from random import Random
from statistics import median
from string import ascii_uppercase

from strands_gui.core.folders import RESOURCES
from strands_gui.games.progress import Kind, Progress, Step
from strands_gui.storage.history import entries
from strands_gui.storage.history.database import history_file, transact
from strands_gui.storage.history.keeper import Keeper
from strands_gui.storage.inputs import items_in_file

PUZZLES, RUNS = 5_000, 9
_COLUMNS = "game, title, standing, digest, saved, pictured"
_COPY = f"INSERT INTO puzzles (board, opened, {_COLUMNS}) SELECT ?, ?, {_COLUMNS} FROM puzzles WHERE id = 1"


def fill(database: sqlite3.Connection) -> None:
    random = Random(0)
    for day in range(PUZZLES - 1):
        letters = "/".join("".join(random.choices(ascii_uppercase, k=6)) for _ in range(8))
        database.execute(_COPY, [f"strands {letters}", day * 86400.0])


def milliseconds(work: Callable[[], object]) -> float:
    def once() -> float:
        started = time.perf_counter()
        work()
        return 1000 * (time.perf_counter() - started)

    return median(once() for _ in range(RUNS))


def _a_hint() -> Progress:
    """Another each time."""
    return Progress((Step(Kind.HINT, str(time.time())),))


def main() -> None:
    state, keeper = next(items_in_file(RESOURCES / "samples" / "strands.png")).open(), Keeper()
    keeper.keep(state)
    transact(fill)
    stranger = state.with_values({"rows": ["QWERTY"] * 8})
    jobs = {
        "list them all": entries.listing,
        "find that a board is new": lambda: entries.earlier_than(stranger, may_be_misread=True),
        "find a known board": lambda: entries.earlier_than(state, may_be_misread=True),
        "store a move": lambda: keeper.keep(replace(state, progress=_a_hint())),
    }
    print(f"{len(entries.listing()):,} puzzles, {history_file().stat().st_size / 1e6:.0f} MB")
    for name, work in jobs.items():
        print(f"{name}: {milliseconds(work):.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["STRANDS_GUI_DATA"] = folder
        main()
