"""Fits the Strands solver's weights, and prints their cross-validated accuracy and calibration.

    python -m benchmarks.strands_fit ../shared/data [--write] [--ablate] [--each] [--trials FILE]

It uses the published puzzles before 2025-09-01, as they are and spoilt in several ways, and made-up ones.
"""

import argparse
import json
import pickle
import zlib
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.strands_cases import Case, cases_for_fitting
from benchmarks.strands_logit import Choices, Reals, fit_chance, fit_choices
from benchmarks.strands_trials import Pause, Trial, ranking_for, run_trial
from strands_gui.games.strands.solver.ranking.odds import Depth, doubt, shares
from strands_gui.games.strands.solver.ranking.weights import CHOSEN, FITTED, Features, cost_of, load_weights
from strands_gui.words.model.lexicon import load_lexicon

PRIOR = json.loads(Path(__file__).with_name("strands_prior.json").read_text("ascii"))  # guesses, which the fit leans to
FOLDS = 5
STIFFNESS = 3.0
# The share of new boards that are taken to have a word that the search cannot find. Other makers' themes are wilder
# than those made up here, and an unknown letter hides a rare word among common ones.
HOPELESS = defaultdict(lambda: 0.002, {"home-made": 0.04, "smudged": 0.08})
KINDS = "clued", "bare", "made up", "home-made", "miscounted", "mistyped", "smudged"
CLUE = ("clue", "spangram_clue")
TOPIC = ("alike", "spangram_alike", "parts_alike", *CLUE)
INGREDIENTS = {
    "topic vectors": TOPIC,
    "kind vectors": ("same_kind",),
    "the model's members": ("members",),
    "WordNet classes": ("one_class",),
    "all four": (*TOPIC, "same_kind", "members", "one_class"),
    "clue": CLUE,
    "word pairs": ("pair_gain", "pair_unseen", "opening", "closing", "compound"),
    "agreement": tuple(name for name in PRIOR if name.startswith("mixed_")),
    "path shapes": ("turns", "diagonal_steps", "edge_start"),
}


def recounted(trials: Sequence[Trial]) -> list[Trial]:
    """The search finds answers of a word more or fewer anyway, so clean trials can teach how to weigh those."""
    random = Random(3)
    return [trial._replace(case=trial.case.miscounted(random)) for trial in trials if trial.case.kind == "clued"]


def choices_of(trials: Sequence[Trial]) -> Choices:
    tables, offsets = [], []
    for case, truth, rivals, *_ in trials:
        features = ranking_for(case).features([truth, *rivals] if truth else rivals)
        tables.append(np.array([features.get(name, 0 * features["habits"]) for name in PRIOR], float).T)
        offsets.append(sum(weight * features[name] for name, weight in CHOSEN.items() if name in features))
    return Choices(np.vstack(tables), np.concatenate(offsets), np.array([len(table) for table in tables]))


def fit_ranking(choices: Choices, importance: Reals, without: Sequence[str] = ()) -> Reals:
    used = np.array([name not in without for name in PRIOR])
    stiffness = np.where(used, STIFFNESS * choices.spreads() ** 2 + 0.05, 1e9)
    return fit_choices(choices, importance, np.array(list(PRIOR.values())) * used, stiffness)


def cross_validated(trials: Sequence[Trial], choices: Choices, without: Sequence[str] = ()) -> Reals:
    """Each option's chance, by weights that were fitted without its puzzle."""
    folds = np.array([zlib.crc32(trial.case.name.encode()) % FOLDS for trial in trials])
    importance = np.array([importance_of(trial.case) for trial in trials])
    by_fold = [choices.chances(fit_ranking(choices, importance * (folds != k), without)) for k in range(FOLDS)]
    return np.choose(folds.repeat(choices.sizes), by_fold)


def importance_of(case: Case) -> float:
    """The game's style drifts, so its first year counts for less, as do made-up and spoilt puzzles."""
    return 0.5 if case.made_up or case.flaw or case.name < "2025" else 1.0


def doubt_features(case: Case, pause: Pause) -> Features:
    ranking = ranking_for(case)
    ranking.depth = pause.depth
    ranking.add(pause.leaders)
    return ranking.doubt_features()


def without_a_word(trial: Trial) -> list[Pause]:
    """How the search would stand at each depth if the lexicon lacked the rarest theme word."""
    if not trial.found or not trial.truth:
        return []
    lexicon = load_lexicon()
    rarest = min(
        trial.truth, key=lambda placement: (placement.spangram, lexicon.zipf[list(placement.entries)].min(initial=9))
    )
    leaders = [rival for rival in trial.rivals if not any(rarest.word in placement.parts for placement in rival)][:20]
    return [Pause(depth, leaders, False) for depth in Depth if leaders]


def fit_sharpness(trials: Sequence[Trial], choices: Choices, chances: Reals) -> float:
    """The springs keep the weights small, and so the odds too even. This is what the costs are multiplied by."""
    costs = Choices(-np.log(chances + 1e-300)[:, None], np.zeros(len(chances)), choices.sizes)
    importance = np.array([importance_of(trial.case) * trial.found for trial in trials])
    return fit_choices(costs, importance, np.ones(1), np.ones(1)).item()


def fit_doubt(trials: Sequence[Trial]) -> dict[str, float]:
    """The odds, at each pause, that the truth was not found."""
    pauses = [(trial.case, pause) for trial in trials for pause in trial.pauses]
    weights = [importance_of(case) for case, _ in pauses]
    hopeless = [(trial.case, pause) for trial in trials for pause in without_a_word(trial)]
    pauses, importance = pauses + hopeless, np.array(weights + [HOPELESS[case.kind] for case, _ in hopeless])
    features = [doubt_features(case, pause) for case, pause in pauses]
    rows = np.array([list(row.values()) for row in features])
    fitted = fit_chance(rows, ~np.array([pause.found for _, pause in pauses]), importance, stiffness=0.02)
    return dict(zip(features[0], fitted.tolist(), strict=True))


def first_is_right(trials: Sequence[Trial], choices: Choices, chances: Reals) -> Reals:
    return (np.maximum.reduceat(chances, choices.starts) == chances[choices.starts]) & [t.found for t in trials]


def print_accuracy(label: str, trials: Sequence[Trial], choices: Choices, chances: Reals) -> None:
    right, losses = first_is_right(trials, choices, chances), -np.log(chances[choices.starts])
    kinds = np.array([trial.case.kind for trial in trials])
    figures = (f"{kind} {right[kinds == kind].mean():.1%}" for kind in KINDS if kind in kinds)
    print(f"{label:24}", *figures, f"log loss {losses.mean():.4f}", sep="   ", flush=True)


def print_calibration(every_trial: Sequence[Trial], trials: Sequence[Trial], choices: Choices, chances: Reals) -> None:
    """Of the final probability, over all the trials: those whose truth was never found are among them."""
    weighed = zip(trials, np.split(chances, choices.starts[1:]), first_is_right(trials, choices, chances), strict=True)
    outcomes = {
        trial.case: (shares(-np.log(options + 1e-300)).max(), right) for trial, options, right in weighed if trial.found
    }
    said, right = [], []
    for case, _, rivals, pauses, _ in filter(lambda trial: trial.pauses, every_trial):
        share, is_right = outcomes.get(case) or (shares(cost_of(ranking_for(case).features(rivals))).max(), False)
        said.append(share * (1 - doubt(doubt_features(case, pauses[-1]), 1)))
        right.append(is_right)
    for low, high in pairwise((0, 0.3, 0.6, 0.9, 0.99, 1)):
        band = (low < np.array(said)) & (np.array(said) <= high)
        figures = f"said {np.mean(said, where=band):.1%}, right {np.mean(right, where=band):.1%}"
        print(f"{low}-{high}: {band.sum()} answers, {figures}")


def write_weights(weights: dict[str, float]) -> None:
    kept = json.loads(FITTED.read_text("ascii")) | {name: round(value, 3) for name, value in weights.items()}
    FITTED.write_text(json.dumps(kept, indent=2) + "\n", "ascii")
    load_weights.cache_clear()


def load_trials(folder: Path, kept: Path | None) -> list[Trial]:
    if kept and kept.exists():
        return pickle.loads(kept.read_bytes())
    with ProcessPoolExecutor() as pool:
        trials = list(pool.map(run_trial, cases_for_fitting(folder), chunksize=8))
    if kept:
        kept.write_bytes(pickle.dumps(trials))
    return trials


def trials_parser(about: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=about, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder of the outside cases")
    parser.add_argument("--trials", type=Path, help="keeps the searches, which take most of the time, for another run")
    return parser


def main() -> None:
    parser = trials_parser(__doc__)
    parser.add_argument("--write", action="store_true", help="replace the solver's weights")
    parser.add_argument("--ablate", action="store_true", help="also fit without each ingredient")
    parser.add_argument("--each", action="store_true", help="also fit without each single feature")
    arguments = parser.parse_args()
    every_trial = load_trials(arguments.data, arguments.trials)
    trials = [trial for trial in every_trial if trial.truth]
    trials += recounted(trials)
    choices = choices_of(trials)
    chances = cross_validated(trials, choices)
    print_accuracy("everything", trials, choices, chances)
    left_out = (INGREDIENTS if arguments.ablate else {}) | {name: (name,) for name in PRIOR if arguments.each}
    for name, features in left_out.items():
        print_accuracy(f"without {name}", trials, choices, cross_validated(trials, choices, features))
    importance = np.array([importance_of(trial.case) for trial in trials])
    fitted = dict(zip(PRIOR, fit_ranking(choices, importance).tolist(), strict=True))
    fitted["sharpness"] = fit_sharpness(trials, choices, chances)
    load_weights().update(fitted)  # the doubt is fitted to the costs that these give
    fitted |= fit_doubt(every_trial)
    load_weights().update(fitted)
    print_calibration(every_trial, trials, choices, chances)
    if arguments.write:
        write_weights(fitted)


if __name__ == "__main__":
    main()
