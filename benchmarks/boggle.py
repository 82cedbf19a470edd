"""Time the Boggle search beside plain Python and the solvers on PyPI, on the same boards and words."""

import argparse
import gc
import json
import random
import statistics
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from boggle_rivals import plain_python
from cpu_time import seconds_each

from strands_gui.core.grid import Rows
from strands_gui.core.job import Job, Options
from strands_gui.games.boggle.game import Boggle
from strands_gui.games.boggle.puzzle import BogglePuzzle, BoggleSolution, BoggleWord
from strands_gui.games.boggle.solver import solve, warm_up
from strands_gui.games.display import View
from strands_gui.words.grid.trails import search
from strands_gui.words.lists.play import vocabulary

ROUNDS = 15
ENGLISH = "EEEEEEEEEEEAAAAAAAIIIIIIOOOOOOOTTTTTTTTNNNNNNSSSSSSRRRRRLLLLDDDHHHHUUUCCMMPPGGBBFFYYYWWWKVVXZJQ"


def board(side: int, letters: Sequence[str], seed: int) -> Rows:
    chance = random.Random(seed)
    return tuple(tuple(chance.choices(letters, k=side)) for _ in range(side))


def solved(rows: Rows, rules: str = "classic") -> BoggleSolution:
    return solve(BogglePuzzle(rows, rules), Options(), Job(60))


def as_objects(rows: Rows) -> list[BoggleWord]:
    return list(solved(rows).words)


STAGES: dict[str, Callable[[Rows], object]] = {
    "solve: also scored and sorted": solved,
    "solve, then every word as a Python object": as_objects,
    "solve, then the JSON text": lambda rows: json.dumps(Boggle().solution_json(solved(rows))),
    "solve, then the window's list": lambda rows: Boggle().display(BogglePuzzle(rows), solved(rows), View()),
    "solve by Ruzzle's rules": lambda rows: solved(rows, "ruzzle"),
}


def times_as_long(slow: Callable[[Rows], object], quick: Callable[[Rows], object], boards: list[Rows]) -> list[float]:
    """In alternating passes of like length, so that a busy machine slows both."""
    repeats = max(round(seconds_each(slow, boards, 1) / seconds_each(quick, boards, 1)), 1)
    return [seconds_each(slow, boards, 1) / seconds_each(quick, boards * repeats, 1) for _ in range(ROUNDS)]


def spread(ratios: list[float]) -> str:
    return f"{statistics.median(ratios):.1f}× ({min(ratios):.1f} to {max(ratios):.1f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rivals", default=sys.executable, help="a Python that has pyggle, boggled and bogglesolver")
    args = parser.parse_args()
    warm_up(Options())
    listed, job = vocabulary(Options()), Job(3600)
    trays = [[board(side, ENGLISH, seed) for seed in range(count)] for side, count in ((4, 200), (5, 50))]
    words = [word for word in listed.words if len(word) >= 3]

    def searched(rows: Rows) -> object:
        return list(search(rows, listed, 3, job))

    ours = [seconds_each(searched, boards * 50) for boards in trays]

    def report(name: str, seconds: list[float]) -> None:
        print(f"{name:44}", *(f"{s * 1e6:9,.0f} µs {s / o:6.1f}×" for s, o in zip(seconds, ours, strict=True)))

    print(f"{'A board takes':44}{'4×4':>13}{'5×5':>21}")
    report("search: words and paths in an array", ours)
    for name, stage in STAGES.items():
        report(name, [seconds_each(stage, boards) for boards in trays])
    task = json.dumps([words, trays]).encode()
    lines = subprocess.check_output([args.rivals, Path(__file__).with_name("boggle_rivals.py")], input=task)
    expected = [sorted(entry.word for entry in solved(rows).words) for rows in trays[0]]
    for rival in map(json.loads, lines.splitlines()):
        report(rival["name"] + " (finds other words)" * (rival["words"] != expected), rival["seconds"])
    rivals = {"solve": solved, "solve with every object": as_objects, "plain Python": plain_python(words)}
    gc.freeze()
    for name, rival in rivals.items():
        print(f"Taking turns with the search, {name}:", *(spread(times_as_long(rival, searched, b)) for b in trays))

    for name, letters in (("English letters", ENGLISH), ("ESTRAINL", "ESTRAINL"), ("ESSN", "ESSN"), ("E", "E")):
        rows = board(100, letters, 0)
        print(f"100×100 of {name}: {len(solved(rows).words):,} words in {seconds_each(as_objects, [rows]):.2f} s")


if __name__ == "__main__":
    main()
