"""The words of a Boggle board as a list, or as counts for a player who wants only hints."""

from collections import Counter
from dataclasses import replace

from strands_gui.core.grid import tiles_of
from strands_gui.core.overlay import Ribbon
from strands_gui.games.boggle.puzzle import BogglePuzzle, BoggleSolution, BoggleWord
from strands_gui.games.display import Display, Entry, View, counted
from strands_gui.games.ladders import climbed

_HINT_STEPS = 3


def display(puzzle: BogglePuzzle, solution: BoggleSolution | None, view: View) -> Display:
    shown = Display(tiles_of(puzzle.rows))
    if solution is None:
        return shown
    shown = replace(
        shown,
        headline=f"{counted(len(solution.words), 'word')}, {counted(solution.score, 'point')}",
        notes=() if solution.complete else ("Time ran out, so some words may be missing.",),
    )
    if view.hints_only:
        ladder = [_counts(solution.words, revealed) for revealed in range(_HINT_STEPS)]
        return climbed(shown, {"counts": ladder} if solution.words else {}, view.hints)
    words = [word for word in solution.words if view.containing in word.word]
    words.sort(key=lambda word: (view.common_first and not word.common, -len(word.word) * view.by_length))
    scoring = f"Scored by the {solution.rules.replace('-', ' ').title()} rules."
    caption = f"No word contains {view.containing}." if solution.words and not words else scoring
    return replace(shown, caption=caption, entries=tuple(_entry(word, n) for n, word in enumerate(words)))


def _entry(word: BoggleWord, index: int) -> Entry:
    detail = ("" if word.common else "rare · ") + counted(word.score, "point")
    shapes = (Ribbon(word.path, index),)
    return Entry(word.word, word.word, detail, index, None, word.path, shapes, index == 0, not word.common, word.score)


def _counts(words: tuple[BoggleWord, ...], revealed: int) -> tuple[Entry, ...]:
    """Counts by length and by so many first letters."""
    groups = Counter((-len(word.word), word.word[:revealed]) for word in words)
    return tuple(
        Entry(f"{-length} letters" + (f", starting {start}" if start else ""), detail=counted(total, "word"))
        for (length, start), total in sorted(groups.items())
    )
