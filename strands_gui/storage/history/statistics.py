"""Streaks and totals, worked out from the history's entries."""

from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from strands_gui.games.display import counted
from strands_gui.storage.history.entries import Listed


class Statistics(NamedTuple):
    opened: int
    finished: int
    unaided: int  # finished with no hint
    hints: int  # in those finished
    streak: int  # days in a row with a puzzle finished. Today may yet have one, so it breaks none
    longest: int
    by_day: Counter[date]


def statistics_of(listed: Sequence[Listed], today: date) -> Statistics:
    finished, by_day = [entry for entry in listed if entry.finished], Counter[date]()
    for entry in finished:
        with suppress(ValueError):  # a damaged day
            by_day[date.fromisoformat(entry.finished)] += 1
    runs, now = _runs({day.toordinal() for day in by_day}), today.toordinal()
    unaided, hints = sum(not entry.hints for entry in finished), sum(entry.hints for entry in finished)
    streak = runs.get(now) or runs.get(now - 1, 0)
    return Statistics(len(listed), len(finished), unaided, hints, streak, max(runs.values(), default=0), by_day)


def streak_told(listed: Sequence[Listed]) -> str:
    totals = statistics_of(listed, date.today())
    streak = f", and a streak of {totals.streak} days" if totals.streak > 1 else ""
    return f"{counted(totals.finished, 'puzzle')} finished{streak}." if totals.finished else ""


def _runs(days: Collection[int]) -> dict[int, int]:
    """For each day, how many in a row end with it."""
    runs: dict[int, int] = {}
    for day in sorted(days):
        runs[day] = runs.get(day - 1, 0) + 1
    return runs
