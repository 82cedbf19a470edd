"""Fits the odds of a word on a board that has lost a line, and says how many sure words such a board gets.

    python -m benchmarks.strands_lost_line ../shared/data [--write]

Half of the boards say which edge is cut off, as a picture does, and half do not, as a typed board does not.
"""

import argparse
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.strands_cases import Case, load_cases
from benchmarks.strands_fit import write_weights
from benchmarks.strands_logit import fit_chance
from strands_gui.core.job import Job, Options
from strands_gui.core.picture import Edge
from strands_gui.games.strands.puzzle import SURE
from strands_gui.games.strands.solver.lost_line import restored, word_features
from strands_gui.games.strands.solver.solve import solve


def with_lines_lost(cases: list[Case]) -> list[Case]:
    random, cut = Random(4), []
    for case in cases:
        rows = case.puzzle.rows
        left: dict[Edge, tuple] = {"top": rows[1:], "bottom": rows[:-1]}
        left |= {"left": tuple(row[1:] for row in rows), "right": tuple(row[:-1] for row in rows)}
        edge = random.choices(list(left), (2, 4, 1, 1))[0]
        cut.append(case._replace(puzzle=replace(case.puzzle, rows=left[edge], cut_off=random.choice([(), (edge,)]))))
    return cut


def fit(cases: list[Case]) -> dict[str, float]:
    rows, wrong = [], []
    for case in cases:
        if board := restored(case.puzzle, Options(), Job(600)):
            features, unknown = word_features(board), board.ranking.letters.unknown
            for number, word in enumerate(board.ranking.answers[0].proposal):
                if not unknown[list(word.path)].any():
                    rows.append([values[number] for values in features.values()])
                    wrong.append((word.word, word.spangram) not in case.truth)
    weights = fit_chance(np.array(rows), np.array(wrong), np.ones(len(rows)), stiffness=0.1)
    return dict(zip(features, weights.tolist(), strict=True))


def report(cases: list[Case]) -> None:
    given = sure = fooled = right = 0
    for case in cases:
        words, truth = solve(case.puzzle, Options(), Job(600)).answers[0].words, dict(case.truth)
        called = [word.word for word in words if (word.probability or 0) >= SURE]
        given, right = given + len(words), right + sum(word.word in truth for word in words)
        sure, fooled = sure + len(called), fooled + any(word not in truth for word in called)
    print(f"{len(cases)} held-out boards: {given} words, {right} right, {sure} sure; {fooled} boards are fooled")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder of the outside cases")
    parser.add_argument("--write", action="store_true", help="fit, and replace the solver's weights")
    arguments = parser.parse_args()
    if arguments.write:
        write_weights(fit(with_lines_lost(load_cases(arguments.data, held_out=False)[-240:])))
    report(with_lines_lost(load_cases(arguments.data, held_out=True)[::2]))


if __name__ == "__main__":
    main()
