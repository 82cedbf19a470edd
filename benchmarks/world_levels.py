"""Judge the other languages' lists on every second outside level, after fitting the odds to the rest if asked."""

import argparse
import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from wordscapes import RIDGE, STEPS, Level, _shift, judge

from strands_gui.core.languages import LANGUAGES, Language, on_tiles
from strands_gui.games.wordscapes.crossword import slots_of
from strands_gui.games.wordscapes.odds import WORLD_WEIGHTS_FILE, odds_of, world_features
from strands_gui.games.wordscapes.solver import wheel_words
from strands_gui.words.lists.play import built_in


@dataclass(frozen=True)
class WorldLevel:
    language: Language
    level: Level
    listed: float  # the share of its answers


def read_level(case: dict) -> WorldLevel:
    language = LANGUAGES[case["language"]]
    listed, letters = built_in(language), language.tiles(case["letters"])
    words, answers = wheel_words(letters, listed), list(map(language.folded, case["words"]))
    spelt = [on_tiles(word, letters) for word in words]
    level = Level(slots_of(case["layout"]), spelt, listed.facts_of(words), np.isin(words, answers))
    return WorldLevel(language, level, float(np.isin(answers, words).mean()))


def fit(levels: list[WorldLevel]) -> dict[str, float]:
    """As for English, but a level has only its own language's columns."""
    columns = [world_features(each.level.facts, each.language) for each in levels]
    names = list(dict.fromkeys(name for each in columns for name in each))
    tables = [np.column_stack([each.get(name, 0 * each["base"]) for name in names]) for each in columns]
    weights = np.zeros(len(names))
    for _ in range(STEPS):
        slope, curvature = -RIDGE * weights, RIDGE * np.eye(len(weights))
        for each, table in zip(levels, tables, strict=True):
            scores = table @ weights
            present, chances = each.level.posterior(np.exp(scores - scores.mean()))
            totals = present @ table
            expected = chances @ totals
            slope += each.level.answers @ table - expected
            curvature += (totals - expected).T * chances @ (totals - expected)
        step = np.linalg.solve(curvature, slope)
        weights += step / max(1, np.abs(step).max())
    answers = sum(each.level.answers.sum() for each in levels)
    weights[names.index("base")] += _shift(np.vstack(tables) @ weights, answers)
    return dict(zip(names, weights.round(2).tolist(), strict=True))


def figures(each: WorldLevel) -> tuple[float, float, float]:
    """Words listed, whether it is finished, and if so the swipes wasted."""
    if each.listed < 1:
        return 100 * each.listed, 0, np.nan
    return 100, 100, judge(each.level, odds_of(each.level.facts, each.language))[2]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path, help="the folder with world-levels.jsonl")
    parser.add_argument("--fit", action="store_true", help=f"first fit the weights in {WORLD_WEIGHTS_FILE.name}")
    args = parser.parse_args()
    cases = map(json.loads, (args.cases / "world-levels.jsonl").read_bytes().splitlines())
    levels = list(map(read_level, sorted(cases, key=lambda case: case["language"])))
    if args.fit:
        weights = fit([each for each in levels[::2] if each.listed == 1])
        WORLD_WEIGHTS_FILE.write_text(json.dumps(weights, indent=2) + "\n")
    results, codes = np.array(list(map(figures, levels))), np.array([each.language.code for each in levels])
    print("      fitted: listed  finished  wasted    held out: listed  finished  wasted")
    for code in (*dict.fromkeys(codes.tolist()), "all"):
        halves = (results[half::2][(codes[half::2] == code) | (code == "all")] for half in (0, 1))
        means = np.concatenate([np.nanmean(half, axis=0) for half in halves])
        print(
            f"{code:4}"
            + "".join(f"{mean:{width}.1f}" for mean, width in zip(means, (16, 10, 8, 20, 10, 8), strict=True))
        )


if __name__ == "__main__":
    main()
