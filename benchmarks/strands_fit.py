"""Fits the Strands solver's weights, and prints their cross-validated accuracy and calibration.

    python -m benchmarks.strands_fit ../shared/data [--write] [--ablate] [--trials FILE]

It uses the published puzzles before 2025-09-01, with their clue and count and without, and the made-up ones.
"""

import argparse
import json
import pickle
import zlib
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np

from benchmarks.strands_cases import Case, load_cases, made_up_cases
from benchmarks.strands_logit import Choices, Reals, fit_choices
from benchmarks.strands_trials import Trial, run_hopeless_trial, run_trial
from strands_gui.games.strands.solver.bitboard import Bitboard
from strands_gui.games.strands.solver.ranking.ranking import Ranking
from strands_gui.games.strands.solver.ranking.theme import Theme
from strands_gui.games.strands.solver.ranking.weights import CHOSEN, FITTED, load_weights
from strands_gui.words.model.meaning import load_meaning

PRIOR = json.loads(Path(__file__).with_name("strands_prior.json").read_text("ascii"))  # guesses, which the fit leans to
FOLDS = 5
STIFFNESS = 3.0
BOARDS_A_THEME = 4
HOPELESS_SHARE = 0.01  # of later puzzles, which are expected to have more words that are in no list
CLUE = ("clue", "clue_word", "spangram_clue", "spangram_clue_word")
TOPIC = ("alike", "outlier", "spangram_alike", "parts_alike", *CLUE)
INGREDIENTS = {
    "topic vectors": TOPIC,
    "kind vectors": ("same_kind",),
    "WordNet classes": ("one_class",),
    "all three": (*TOPIC, "same_kind", "one_class"),
    "clue": CLUE,
    "word pairs": ("pair_gain", "pair_unseen", "opening", "closing", "compound"),
    "agreement": ("mixed_plural", "mixed_forms", "mixed_parts_of_speech", "mixed_rarity"),
    "path shapes": ("crossings", "turns", "diagonal_steps", "corner_start", "off_centre"),
}


def run_trials(folder: Path) -> list[Trial]:
    published = load_cases(folder, held_out=False)
    cases = [*published, *(case.bare() for case in published), *made_up_cases(BOARDS_A_THEME)]
    return [*map(run_trial, cases), *map(run_hopeless_trial, cases[::16])]


def ranking_for(case: Case) -> Ranking:
    return Ranking(Bitboard(case.puzzle.rows), Theme(load_meaning(), case.puzzle.clue), case.puzzle.word_count)


def choices_of(trials: Sequence[Trial]) -> Choices:
    tables, offsets = [], []
    for case, truth, rivals, _ in trials:
        features = ranking_for(case).features([truth, *rivals] if truth else rivals)
        tables.append(np.array([features[name] for name in PRIOR], float).T)
        offsets.append(sum(weight * features[name] for name, weight in CHOSEN.items()))
    return Choices(np.vstack(tables), np.concatenate(offsets), np.array([len(table) for table in tables]))


def fit_ranking(choices: Choices, importance: Reals, without: Sequence[str] = ()) -> Reals:
    used = np.array([name not in without for name in PRIOR])
    stiffness = np.where(used, STIFFNESS * choices.spreads() ** 2 + 0.05, 1e9)
    return fit_choices(choices, importance, np.array(list(PRIOR.values())) * used, stiffness)


def cross_validated(trials: Sequence[Trial], choices: Choices, without: Sequence[str] = ()) -> Reals:
    """Each option's chance, by weights that were fitted without its puzzle."""
    folds = np.array([zlib.crc32(trial.case.name.encode()) % FOLDS for trial in trials])
    by_fold = [
        choices.chances(fit_ranking(choices, importance_of(trials) * (folds != k), without)) for k in range(FOLDS)
    ]
    return np.choose(folds.repeat(choices.sizes), by_fold)


def importance_of(trials: Sequence[Trial]) -> Reals:
    """The game's style drifts, so its first year counts for less. A puzzle that is met several times is shared out."""
    return np.array([0.5 if case.made_up or case.name < "2025" else 1.0 for case, *_ in trials])


def fit_doubt(trials: Sequence[Trial], weights: Reals) -> dict[str, float]:
    """A choice between "the truth was found" and "it was not", whose cost is 0."""
    trials = [trial for trial in trials if trial.found or trial.rivals]
    choices = choices_of([trial if trial.found else trial._replace(truth=None) for trial in trials])
    by_trial = np.split(choices.features @ weights + choices.offsets, choices.starts[1:])
    features = [
        ranking_for(case).doubt_features(costs.min(), ([truth] * found + rivals)[costs.argmin()])
        for (case, truth, rivals, found), costs in zip(trials, by_trial, strict=True)
    ]
    rows = np.array([list(row.values()) for row in features])
    found, hopeless = np.array([(trial.found, trial.truth is None) for trial in trials]).T
    options = np.stack([rows * found[:, None], rows * ~found[:, None]], axis=1).reshape(2 * len(rows), -1)
    importance = np.where(hopeless, HOPELESS_SHARE / hopeless.mean(), 1)
    either = Choices(options, np.zeros(len(options)), np.full(len(rows), 2))
    fitted = fit_choices(either, importance, np.zeros(rows.shape[1]), np.full(rows.shape[1], 0.01))
    return dict(zip(features[0], fitted.tolist(), strict=True))


def print_accuracy(label: str, trials: Sequence[Trial], choices: Choices, chances: Reals) -> None:
    right = (np.maximum.reduceat(chances, choices.starts) == chances[choices.starts]) & [t.found for t in trials]
    sets = np.array(["made up" if t.case.made_up else "clued" if t.case.puzzle.clue else "bare" for t in trials])
    losses = -np.log(chances[choices.starts])
    figures = (
        f"{name} {right[sets == name].mean():.1%} (log loss {losses[sets == name].mean():.3f})"
        for name in ("clued", "bare", "made up")
    )
    print(f"{label:24}", *figures, sep="   ", flush=True)


def print_calibration(trials: Sequence[Trial], choices: Choices, chances: Reals) -> None:
    first = np.maximum.reduceat(chances, choices.starts)
    right = (first == chances[choices.starts]) & [trial.found for trial in trials]
    for low, high in pairwise((0, 0.6, 0.9, 0.99, 1)):
        band = (low < first) & (first <= high)
        print(f"{low}-{high}: {band.sum()} answers, said {first[band].mean():.1%}, right {right[band].mean():.1%}")
    print(f"The truth was not found in {sum(not trial.found for trial in trials)} of {len(trials)}.")


def write_weights(fitted: dict[str, float]) -> None:
    weights = json.loads(FITTED.read_text("ascii")) | {name: round(value, 3) for name, value in fitted.items()}
    FITTED.write_text(json.dumps(weights, indent=2) + "\n", "ascii")
    load_weights.cache_clear()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder of the outside cases")
    parser.add_argument("--write", action="store_true", help="replace the solver's weights")
    parser.add_argument("--ablate", action="store_true", help="also fit without each ingredient")
    parser.add_argument("--trials", type=Path, help="keeps the searches, which take most of the time, for another run")
    arguments = parser.parse_args()
    if arguments.trials and arguments.trials.exists():
        every_trial = pickle.loads(arguments.trials.read_bytes())
    else:
        every_trial = run_trials(arguments.data)
        if arguments.trials:
            arguments.trials.write_bytes(pickle.dumps(every_trial))
    trials = [trial for trial in every_trial if trial.truth]
    choices = choices_of(trials)
    chances = cross_validated(trials, choices)
    print_calibration(trials, choices, chances)
    print_accuracy("everything", trials, choices, chances)
    for name, features in INGREDIENTS.items() if arguments.ablate else ():
        print_accuracy(f"without {name}", trials, choices, cross_validated(trials, choices, features))
    if arguments.write:
        weights = fit_ranking(choices, importance_of(trials))
        write_weights(dict(zip(PRIOR, weights.tolist(), strict=True)))
        write_weights(fit_doubt(every_trial, weights))


if __name__ == "__main__":
    main()
