"""Times the Strands maker on the words of published puzzles and on rhymes.

python -m benchmarks.strands_maker ../shared/data --seeds 3
"""

import argparse
import json
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import median, quantiles

from strands_gui.core.errors import InputError
from strands_gui.core.job import Job
from strands_gui.games.strands.maker.board import TIME_LIMIT, make_board
from strands_gui.games.strands.maker.draft import Draft
from strands_gui.games.strands.maker.rivals import second_fit_warning

RHYMES = (
    Draft("", "rhyming words", ("batter", "latter", "matter", "patter", "hatter", "fatter")),
    Draft("", "rhyme time", ("cake", "bake", "lake", "snake", "shake", "brake", "quake", "mistake")),
)


def published(folder: Path) -> list[Draft]:
    records = map(json.loads, (folder / "strands-puzzles.jsonl").read_text("utf-8").splitlines())
    return [Draft("", each["spangram"], tuple(sorted(each["paths"].keys() - {each["spangram"]}))) for each in records]


def report(name: str, drafts: Sequence[Draft], seeds: int) -> None:
    times, failed, fit_twice = [], 0, 0
    for draft in (replace(draft, seed=seed) for draft in drafts for seed in range(seeds)):
        start, puzzle = time.process_time(), None
        try:
            puzzle = make_board(draft, Job(TIME_LIMIT))
        except InputError:
            failed += 1
        times.append(time.process_time() - start)
        fit_twice += bool(puzzle and second_fit_warning(puzzle))
    slow = quantiles(times, n=100, method="inclusive")[-1]
    print(
        f"{name}: {len(times)} boards, {failed} failed, {fit_twice} with a word that fits twice. "
        f"CPU time: median {median(times):.3f} s, 99th percentile {slow:.2f} s, longest {max(times):.2f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, nargs="?", help="the folder of the outside cases")
    parser.add_argument("--seeds", type=int, default=3, help="layouts of each set of words")
    arguments = parser.parse_args()
    if arguments.data:
        report("published", published(arguments.data), arguments.seeds)
    report("rhymes", RHYMES, arguments.seeds)


if __name__ == "__main__":
    main()
