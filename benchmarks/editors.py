"""How well Spelling Bee's and Letter Boxed's taste in words is foreseen, on puzzles that the fit has not seen."""

import argparse
import json
from collections import Counter
from pathlib import Path

import numpy as np

from benchmarks.strands_logit import Choices, fit_choices
from strands_gui.games.letter_boxed import solver as box
from strands_gui.games.letter_boxed.puzzle import BoxPuzzle
from strands_gui.games.spelling_bee import solver as bee
from strands_gui.games.spelling_bee.puzzle import BeePuzzle
from strands_gui.words.lists.play import built_in
from strands_gui.words.lists.taste import Floats, features

FOLDS = 5
STIFFNESS = 1.0
Verdicts = tuple[list[str], set[str]]  # the words that a puzzle allows, and those that its editor took


def bee_verdicts(case: dict) -> Verdicts:
    letters = case["must"] + case["letters"].replace(case["must"], "")
    return bee.hive_words(BeePuzzle(letters), built_in()), set(case["words"])


def box_verdicts(case: dict) -> Verdicts:
    return box.box_words(BoxPuzzle(tuple(case["sides"])), built_in()), set(case["accepted"])


def fit(puzzles: list[Verdicts]) -> dict[str, float]:
    """Each word is a choice between taking and refusing it. One that comes up again counts for somewhat more."""
    taken = {word: word in official for words, official in puzzles for word in words}
    times = Counter(word for words, _ in puzzles for word in words)
    columns = features(list(taken), built_in())
    rows = np.column_stack(list(columns.values())) * np.where(list(taken.values()), -1, 1)[:, None]
    options = np.stack([rows, np.zeros_like(rows)], axis=1).reshape(-1, len(columns))
    choices = Choices(options, np.zeros(len(options)), np.full(len(rows), 2))
    importance = np.sqrt([times[word] for word in taken])
    weights = fit_choices(choices, importance, np.zeros(len(columns)), np.full(len(columns), STIFFNESS))
    return dict(zip(columns, weights.round(2).tolist(), strict=True))


def recall_and_precision(puzzle: Verdicts, weights: dict[str, float], likely_from: float) -> tuple[float, float]:
    words, official = puzzle
    log_odds: Floats = sum(weights[name] * column for name, column in features(words, built_in()).items())
    likely = {word for word, value in zip(words, log_odds, strict=True) if 1 / (1 + np.exp(-value)) >= likely_from}
    return len(likely & official) / len(official), len(likely & official) / len(likely)


def cross_validated(puzzles: list[Verdicts], likely_from: float) -> Floats:
    """Each run of dates in turn is judged by a fit to the others."""
    results, size = [], len(puzzles) // FOLDS
    for start in range(0, len(puzzles), size):
        weights = fit(puzzles[:start] + puzzles[start + size :])
        results += [recall_and_precision(puzzle, weights, likely_from) for puzzle in puzzles[start : start + size]]
    return 100 * np.mean(results, axis=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path, help="the folder with bee-puzzles.jsonl and box-puzzles.jsonl")
    parser.add_argument("--fit", action="store_true", help="also fit to all the puzzles, and save the weights")
    args = parser.parse_args()
    games = ("bee", bee_verdicts, bee.WEIGHTS_FILE, bee.LIKELY_FROM), ("box", box_verdicts, box.WEIGHTS_FILE, 0.5)
    for name, verdicts, weights_file, likely_from in games:
        puzzles = [
            verdicts(json.loads(line)) for line in (args.cases / f"{name}-puzzles.jsonl").read_bytes().splitlines()
        ]
        recall, precision = cross_validated(puzzles, likely_from)
        print(f"{name}: {len(puzzles)} puzzles, recall {recall:.1f}%, precision {precision:.1f}%")
        if args.fit:
            weights_file.write_text(json.dumps(fit(puzzles), indent=2) + "\n")


if __name__ == "__main__":
    main()
