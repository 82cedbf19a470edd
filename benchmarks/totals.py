"""How much nearer Spelling Bee's and Squaredle's likely words come to the official ones, given the game's totals."""

import argparse
import json
import random
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import numpy as np

from strands_gui.core.job import Job, Options
from strands_gui.games.registry import GAMES
from strands_gui.games.spelling_bee.puzzle import is_pangram, score_of
from strands_gui.games.spelling_bee.totals import totals_of
from strands_gui.session.state import State

BEE_KEYS = [
    (),
    ("pangrams",),
    ("genius",),
    ("points",),
    ("word_count",),
    ("word_count", "points"),
    ("word_count", "points", "pangrams"),
]
STILL_TO_FIND = 5
SQUAREDLE_KEYS = [(), ("word_count",), ("by_length",)]
Case = tuple[dict, dict, set[str]]  # a puzzle, its true totals and its official words


def bee(case: dict) -> Case:
    totals = totals_of(list(map(score_of, case["words"])), sum(map(is_pangram, case["words"])))
    return {"letters": case["letters"], "must": case["must"]}, totals._asdict(), set(case["words"])


def bee_near_the_end(case: dict) -> Case:
    """The game has accepted all but a few of its words, and only those few are judged."""
    puzzle, totals, official = bee(case)
    left = set(random.Random(case["id"]).sample(case["words"], STILL_TO_FIND))
    return puzzle | {"locked": sorted(official - left)}, totals, left


def squaredle(case: dict) -> Case:
    totals = {"word_count": len(case["required"]), "by_length": dict(Counter(map(len, case["required"])))}
    return {"rows": case["rows"], "rules": "squaredle"}, totals, set(case["required"])


def measured(name: str, case: Case, keys: tuple[str, ...]) -> tuple[float, ...]:
    game, (puzzle, totals, official) = GAMES[name], case
    state = State.from_json(game, puzzle | {key: totals[key] for key in keys})
    started = time.process_time()
    solution = game.solve(state.as_played, Options(), Job(60))
    seconds = time.process_time() - started
    likely = {word.word for word in solution.words if word.common}.difference(state.progress.words)
    right = len(likely & official)
    shares = right / len(official), right / max(len(likely), 1), solution.fits_totals
    return *(100 * share for share in shares), abs(len(likely) - len(official)), seconds


def report(name: str, file: Path, case_of: Callable[[dict], Case], choices: list[tuple[str, ...]]) -> None:
    if not file.is_file():
        print(f"Skipped: there is no {file}")
        return
    cases = [case_of(json.loads(line)) for line in file.read_bytes().splitlines()]
    GAMES[name].warm_up(Options())
    print(f"{file.name}, {len(cases)} puzzles, as {case_of.__name__}")
    for keys in choices:
        results = np.array([measured(name, case, keys) for case in cases])
        recall, precision, met, off, _ = results.mean(axis=0)
        print(
            f"  {', '.join(keys) or 'no totals':30} recall {recall:.1f}%, precision {precision:.1f}%,"
            f" count off by {off:.1f}, totals met {met:.0f}%, slowest {1000 * results[:, -1].max():.0f} ms"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path, help="the folder with bee-puzzles.jsonl and squaredle.jsonl")
    folder = parser.parse_args().cases
    report("spelling-bee", folder / "bee-puzzles.jsonl", bee, BEE_KEYS)
    report("spelling-bee", folder / "bee-puzzles.jsonl", bee_near_the_end, BEE_KEYS)
    report("boggle", folder / "squaredle.jsonl", squaredle, SQUAREDLE_KEYS)


if __name__ == "__main__":
    main()
