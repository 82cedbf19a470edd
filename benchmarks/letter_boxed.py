"""The CPU time to list every two-word chain of a box, from the word list onwards, and to solve it in full."""

import argparse
import json
import statistics
from pathlib import Path
from random import Random

from benchmarks.cpu_time import seconds_each
from strands_gui.core.job import Job, Options
from strands_gui.games.letter_boxed.puzzle import BoxPuzzle, sides_of
from strands_gui.games.letter_boxed.solver import box_words, short_chains, solve
from strands_gui.words.lists.play import built_in

COMMONEST = "ETAOINSRLDCU"  # no twelve letters make many more words


def every_pair(box: BoxPuzzle) -> list[tuple[str, ...]]:
    return short_chains(box_words(box, built_in()), box)


def report(name: str, boxes: list[BoxPuzzle]) -> None:
    print(f"{name}: {len(boxes)} boxes, up to {max(len(every_pair(box)) for box in boxes):,} chains")
    for task, work in (("every pair", every_pair), ("solve", lambda box: solve(box, Options(), Job(60)))):
        times = [1000 * seconds_each(work, [box], repeats=2) for box in boxes]
        print(f"  {task}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path, nargs="?", help="JSON lines of real boxes, each with its `sides`")
    if cases := parser.parse_args().cases:
        report("real", [BoxPuzzle(tuple(json.loads(line)["sides"])) for line in cases.read_bytes().splitlines()])
    report("commonest letters", [BoxPuzzle(sides_of("".join(Random(n).sample(COMMONEST, 12)))) for n in range(8)])


if __name__ == "__main__":
    main()
