"""The most probable set of a hive's words that makes the game's totals.

Of words with the same score, the likeliest are always the ones to take, so all that is to be chosen is how many of each
score. That is a knapsack, whose table has a row for each number of words and a column for each number of points.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.job import Job
from strands_gui.games.spelling_bee.puzzle import is_pangram, score_of
from strands_gui.games.spelling_bee.totals import Totals

Table = NDArray[np.float64]  # the best sum of log odds, or minus infinity where no set makes that row and column


@dataclass(frozen=True)
class _Group:
    words: Sequence[str]  # the likeliest first
    worth: Table  # of taking none, one, two and so on
    rows: int  # what each word adds
    columns: int


def fitted(log_odds: dict[str, float], held: Sequence[str], totals: Totals, job: Job) -> set[str]:
    """`held` and some of the others. Where not all can be met, pangrams come first, then words, then points."""
    pangrams = [word for word in log_odds if is_pangram(word)]
    plain = [word for word in log_odds if not is_pangram(word)]
    held_pangrams = sum(map(is_pangram, held))
    least, most = min(0 if held_pangrams else 1, len(pangrams)), len(pangrams)  # every hive has one
    if totals.pangrams:
        least = most = _within(totals.pangrams - held_pangrams, 0, most)
    count = _within(totals.word_count - len(held), least, most + len(plain)) if totals.word_count else None
    goals = [total - sum(map(score_of, held)) for total in totals.possible_points]
    special, ordinary = _groups(pangrams, log_odds, True, goals), _groups(plain, log_odds, count is not None, goals)

    height = 1 + (most if count is None else count)
    table = np.full((height, _width(pangrams, plain, least, count, goals)), -np.inf)
    table[0, 0], tables = 0, []
    for group in special:
        tables.append(table)
        table = _with_group(table, group, job)
    table[:least] = table[most + 1 :] = -np.inf  # so far the rows count pangrams
    for group in ordinary:
        tables.append(table)
        table = _with_group(table, group, job)
    return {*held, *_taken([*special, *ordinary], tables, *_nearest(table, count, goals))}


def _within(number: int, least: int, most: int) -> int:
    return min(max(number, least), most)


def _groups(words: Sequence[str], log_odds: dict[str, float], are_counted: bool, goals: Sequence[int]) -> list[_Group]:
    by_score = defaultdict(list)
    for word in sorted(words, key=lambda word: -log_odds[word]):
        by_score[score_of(word) if goals else 0].append(word)
    return [
        _Group(alike, np.cumsum([0, *map(log_odds.__getitem__, alike)]), int(are_counted), score)
        for score, alike in by_score.items()
    ]


def _width(pangrams: Sequence[str], plain: Sequence[str], least: int, count: int | None, goals: Sequence[int]) -> int:
    """Room for the nearest fit, which may be a word past the goal, or past the cheapest set that has enough words."""
    if not goals:
        return 1
    special, ordinary = sorted(map(score_of, pangrams)), sorted(map(score_of, plain))
    rest = [*ordinary, *special[least:]][: (count or least) - least]
    return 1 + max(*goals, sum(special[:least]) + sum(rest)) + max([*special, *ordinary], default=0)


def _with_group(before: Table, group: _Group, job: Job) -> Table:
    after, (height, width) = before.copy(), before.shape
    for taken in range(1, len(group.worth)):
        down, across = taken * group.rows, taken * group.columns
        if down >= height or across >= width:
            break
        job.out_of_time()  # only to heed Cancel, as the limits on totals bound the work
        reached = after[down:, across:]
        np.maximum(reached, before[: height - down, : width - across] + group.worth[taken], out=reached)
    return after


def _nearest(table: Table, count: int | None, goals: Sequence[int]) -> tuple[int, int]:
    rows, columns = np.nonzero(np.isfinite(table))
    off = np.abs(columns[:, None] - np.array(goals or [0])).min(axis=1)
    best = np.lexsort((-table[rows, columns], off, np.abs(rows - count) if count is not None else 0 * rows))[0]
    return int(rows[best]), int(columns[best])


def _taken(groups: Sequence[_Group], tables: Sequence[Table], row: int, column: int) -> list[str]:
    """Back from a place in the last table. Each of `tables` is from before its group."""
    words: list[str] = []
    for group, before in zip(reversed(groups), reversed(tables), strict=True):
        counts = np.arange(len(group.worth))
        counts = counts[(counts * group.rows <= row) & (counts * group.columns <= column)]
        taken = int(np.argmax(before[row - counts * group.rows, column - counts * group.columns] + group.worth[counts]))
        words += group.words[:taken]
        row, column = row - taken * group.rows, column - taken * group.columns
    return words
