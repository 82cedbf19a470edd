"""Count wasted swipes on the later half of the outside levels, after fitting the odds to the earlier half if asked."""

import argparse
import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.job import Job, Options
from strands_gui.games.wordscapes.crossword import Slot, slots_of
from strands_gui.games.wordscapes.fills import Floats, fills_of
from strands_gui.games.wordscapes.odds import WEIGHTS_FILE, features, odds_of
from strands_gui.games.wordscapes.order import swipe_order
from strands_gui.games.wordscapes.solver import wheel_words
from strands_gui.words.lists.play import vocabulary

RIDGE = 1.0
STEPS = 8


@dataclass(frozen=True)
class Level:
    slots: list[Slot]
    words: list[str]
    facts: NDArray[np.void]
    answers: NDArray[np.bool_]  # whether each word is in the crossword

    def posterior(self, odds: Floats) -> tuple[NDArray[np.bool_], Floats]:
        """The words of each fill, and its probability."""
        fills = fills_of(self.slots, self.words, odds, Job())
        return fills.presence(len(self.words)), fills.weights


def read_levels(lines: list[bytes]) -> list[Level]:
    """The levels whose answers are all listed."""
    listed, levels = vocabulary(Options()), []
    for case in map(json.loads, lines):
        words = wheel_words(case["letters"], listed)
        if set(case["words"]) <= set(words):
            levels.append(Level(slots_of(case["layout"]), words, listed.facts_of(words), np.isin(words, case["words"])))
    return levels


def fit(levels: list[Level]) -> dict[str, float]:
    """Make the true sets of words as likely as can be, given the crosswords, by damped Newton steps."""
    names = list(features(levels[0].facts))
    tables = [np.column_stack(list(features(level.facts).values())).astype(float) for level in levels]
    weights = np.zeros(len(names))
    for _ in range(STEPS):
        slope, curvature = -RIDGE * weights, RIDGE * np.eye(len(weights))
        for level, table in zip(levels, tables, strict=True):
            present, chances = level.posterior(np.exp(table @ weights))
            totals = present @ table
            expected = chances @ totals
            slope += level.answers @ table - expected
            curvature += (totals - expected).T * chances @ (totals - expected)
        step = np.linalg.solve(curvature, slope)
        weights += step / max(1, np.abs(step).max())
    weights[names.index("base")] += _shift(np.vstack(tables) @ weights, sum(level.answers.sum() for level in levels))
    return dict(zip(names, weights.round(2).tolist(), strict=True))


def _shift(log_odds: Floats, answers: int) -> float:
    """A crossword fixes the number of words and so hides the odds' scale. This one expects as many as there were."""
    return min(np.arange(-20, 20, 0.05), key=lambda shift: abs((1 / (1 + np.exp(-log_odds - shift))).sum() - answers))


def judge(level: Level, odds: Floats) -> list[float]:
    """The wasted swipes in each order, and 100 if the likeliest fill has the right words."""
    present, chances = level.posterior(odds)
    lengths = {len(slot.cells) for slot in level.slots}
    orders = (
        np.argsort(-odds * [len(word) in lengths for word in level.words], kind="stable"),
        np.lexsort((-odds, -(chances @ present))),
        swipe_order(present, chances, odds),
    )
    wasted = [np.flatnonzero(level.answers[order])[-1] + 1 - level.answers.sum() for order in orders]
    return [*wasted, 100 * np.array_equal(present[chances.argmax()], level.answers)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path, help="the folder with wordscapes-levels.jsonl")
    parser.add_argument(
        "--fit", action="store_true", help=f"first fit the weights and save them in {WEIGHTS_FILE.name}"
    )
    args = parser.parse_args()
    lines = (args.cases / "wordscapes-levels.jsonl").read_bytes().splitlines()
    early, late = read_levels(lines[: len(lines) // 2]), read_levels(lines[len(lines) // 2 :])
    if args.fit:
        WEIGHTS_FILE.write_text(json.dumps(fit(early), indent=2) + "\n")
    priors: dict[str, Callable[[NDArray[np.void]], Floats]] = {
        "all equal": lambda facts: np.ones(len(facts)),
        "frequency": lambda facts: 10 ** facts["zipf"].astype(float),
        "frequency, capped": lambda facts: 10 ** np.minimum(facts["zipf"].astype(float), 4),
        "fitted": odds_of,
    }
    print(f"{len(late)} levels{'by odds':>22}{'by crossings':>14}{'from the end':>14}{'fill right %':>14}")
    for name, prior in priors.items():
        means = np.mean([judge(level, prior(level.facts)) for level in late], axis=0)
        print(f"{name:18}" + "".join(f"{mean:14.2f}" for mean in means))


if __name__ == "__main__":
    main()
