"""Count wasted swipes on published levels, and fit the weights of strands_gui/games/wordscapes/odds.py to them."""

import argparse
import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from strands_gui.core.job import Job, Options
from strands_gui.games.wordscapes.crossword import Slot, slots_of
from strands_gui.games.wordscapes.fills import Floats, fills_of
from strands_gui.games.wordscapes.odds import WEIGHTS_FILE, features
from strands_gui.games.wordscapes.order import swipe_order
from strands_gui.games.wordscapes.solver import wheel_words
from strands_gui.words.play import vocabulary

RIDGE = 1.0
STEPS = 8


@dataclass(frozen=True)
class Level:
    slots: list[Slot]
    words: list[str]
    features: Floats  # a row for each word
    answers: Floats  # 1 for each word in the crossword


def read_levels(path: Path) -> tuple[list[str], list[Level]]:
    """The features' names, and the levels whose answers are all listed."""
    listed, names, levels = vocabulary(Options()), [], []
    for case in map(json.loads, path.read_bytes().splitlines()):
        words = wheel_words(case["letters"], listed)
        if set(case["words"]) <= set(words):
            named = features(words, listed.facts_of(words))
            names, table = list(named), np.column_stack(list(named.values())).astype(float)
            levels.append(Level(slots_of(case["layout"]), words, table, np.isin(words, case["words"]).astype(float)))
    return names, levels


def posterior(level: Level, weights: Floats) -> tuple[np.ndarray, Floats]:
    fills = fills_of(level.slots, level.words, np.exp(level.features @ weights), Job())
    return fills.presence(len(level.words)), fills.weights


def fit(levels: list[Level]) -> Floats:
    """Make the true sets of words as likely as can be, given the crosswords, by damped Newton steps."""
    weights = np.zeros(levels[0].features.shape[1])
    for _ in range(STEPS):
        slope, curvature = -RIDGE * weights, RIDGE * np.eye(len(weights))
        for level in levels:
            present, chances = posterior(level, weights)
            totals = present @ level.features
            expected = chances @ totals
            slope += level.answers @ level.features - expected
            curvature += (totals - expected).T * chances @ (totals - expected)
        step = np.linalg.solve(curvature, slope)
        weights += step / max(1, np.abs(step).max())
    return weights


def wasted(levels: list[Level], weights: Floats) -> dict[str, float]:
    """The mean number of wasted swipes under each way of ordering."""
    counts = []
    for level in levels:
        present, chances = posterior(level, weights)
        odds = np.exp(level.features @ weights)
        lengths = {len(slot.cells) for slot in level.slots}
        orders = {
            "by odds, among the lengths shown": np.argsort(-odds * [len(word) in lengths for word in level.words]),
            "by chance given the crossings": np.lexsort((-odds, -(chances @ present))),
            "built from the end": swipe_order(present, chances, odds),
        }
        counts.append([np.flatnonzero(level.answers[order])[-1] + 1 - level.answers.sum() for order in orders.values()])
    return dict(zip(orders, np.mean(counts, axis=0).round(2).tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path, help="the folder with wordscapes-levels.jsonl")
    parser.add_argument("--write", action="store_true", help="then fit on every level and save the weights")
    args = parser.parse_args()
    names, levels = read_levels(args.cases / "wordscapes-levels.jsonl")
    early, late = levels[: len(levels) // 2], levels[len(levels) // 2 :]
    print(f"{len(names)} weights, {len(levels)} levels")
    print("Fitted on the early half, on the late half:", wasted(late, fit(early)))
    print("Fitted on the late half, on the early half:", wasted(early, fit(late)))
    if args.write:
        weights = dict(zip(names, fit(levels).round(2).tolist(), strict=True))
        WEIGHTS_FILE.write_text(json.dumps(weights, indent=2) + "\n")


if __name__ == "__main__":
    main()
