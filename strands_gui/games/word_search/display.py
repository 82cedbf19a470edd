"""A word search with a capsule round each word, or with only the words found and the hints taken."""

import math
from collections.abc import Sequence
from dataclasses import replace
from textwrap import wrap

from strands_gui.core.grid import spell, tiles_of
from strands_gui.core.overlay import HINT, PLAIN, WARNING, Capsule, Ring
from strands_gui.core.text import shortened
from strands_gui.games.display import Display, Entry, View, counted, percent, place
from strands_gui.games.play.hints import Ladder, climbed
from strands_gui.games.progress import Topic
from strands_gui.games.word_search.puzzle import DIRECTIONS, NearMiss, Placed, SearchPuzzle, SearchSolution, step_of

LONGEST = "longest"
_MOST_UNUSED_SHOWN = 300
_GROUP = 24  # unused letters between spaces, where a line may break
_MOST_NAMED = 12
_MOST_NEAR_MISSES = 3
_MOST_OTHER_PLACES = 3


def display(puzzle: SearchPuzzle, solution: SearchSolution | None, view: View) -> Display:
    shown = Display(tiles_of(puzzle.rows))
    if solution is None:
        return shown
    if view.hints_only:
        return _hinted(replace(shown, notes=_missing_note(puzzle, solution)), puzzle, solution, view)
    words = [_entry(puzzle, placed, colour) for colour, placed in enumerate(solution.words)]
    near = {miss.word: miss for miss in solution.near_misses}
    absent = [_absent(puzzle, word, near.get(word)) for word in solution.missing]
    rings = tuple(Ring(cell, PLAIN, dashed=True) for cell in solution.unused)
    unused = [Entry("Unused letters", detail=str(len(rings)), shapes=rings, muted=True)] if rings and words else []
    return replace(
        shown,
        headline=_headline(puzzle, len(words)),
        entries=(*absent, *words, *unused),
        caption=_caption(puzzle, solution),
        notes=(*_missing_note(puzzle, solution), *map(_advice, solution.near_misses[:_MOST_NEAR_MISSES])),
    )


def _headline(puzzle: SearchPuzzle, found: int) -> str:
    if not puzzle.targets:
        return counted(found, "likely word")
    return (
        counted(found, "word") if found == len(puzzle.targets) else f"{found} of {counted(len(puzzle.targets), 'word')}"
    )


def _caption(puzzle: SearchPuzzle, solution: SearchSolution) -> str:
    if not puzzle.targets:
        return "With no list, these are the words least likely to be here by chance. Add the list to be sure."
    letters = spell(puzzle.rows, solution.unused)
    return (
        f"Unused: {' '.join(wrap(shortened(letters, _MOST_UNUSED_SHOWN), _GROUP))}"
        if letters
        else "Every letter is used."
    )


def _entry(puzzle: SearchPuzzle, placed: Placed, colour: int) -> Entry:
    row, column = placed.path[0]
    details = ["found"] if placed.word in puzzle.found else []
    if not puzzle.targets:
        details.append(percent(placed.probability))
    if placed.elsewhere:
        details.append(f"{len(placed.elsewhere) + 1} places")
    details.append(f"{row + 1}, {column + 1} {DIRECTIONS[step_of(placed.path)][1]}")
    shapes = (
        Capsule(placed.path, colour),
        *(Capsule(path, colour, dashed=True) for path in placed.elsewhere[:_MOST_OTHER_PLACES]),
    )
    return Entry(
        puzzle.as_listed(placed.word), placed.word, " · ".join(details), colour, None, placed.path, shapes, drawn=True
    )


def _absent(puzzle: SearchPuzzle, word: str, miss: NearMiss | None) -> Entry:
    if miss is None:
        return Entry(puzzle.as_listed(word), word, "not in the grid", muted=True)
    shapes = Capsule(miss.path, WARNING, dashed=True), Ring(miss.cell, WARNING)
    return Entry(puzzle.as_listed(word), word, "one letter off", WARNING, None, miss.path, shapes, drawn=True)


def _missing_note(puzzle: SearchPuzzle, solution: SearchSolution) -> tuple[str, ...]:
    names = [puzzle.as_listed(word) for word in solution.missing]
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return (f"Not in the grid: {', '.join(names[:_MOST_NAMED])}{more}.",) if names else ()


def _advice(miss: NearMiss) -> str:
    if miss.blames_list:
        return f"The grid has {miss.spelled}. Check the spelling of {miss.word} in the list."
    return f"{miss.word} would fit if {place(miss.cell)} were {miss.letter}. Check that letter."


def _hinted(shown: Display, puzzle: SearchPuzzle, solution: SearchSolution, view: View) -> Display:
    entries = [_entry(puzzle, placed, colour) for colour, placed in enumerate(solution.words)]
    found = tuple(entry for entry in entries if entry.word in puzzle.found)
    left = [entry for entry in entries if entry not in found]
    ladders = {entry.word: _rungs(entry, bool(puzzle.targets)) for entry in left}
    caption = "Drag from a word’s first letter to its last to mark it as found." if left else ""
    shown = climbed(
        replace(shown, headline=f"{len(found)} of {len(entries)} found", caption=caption), ladders, view.hints
    )
    unhinted = [entry for entry in left if entry.word not in view.hints]
    waiting = [Entry(entry.text, entry.word, colour=entry.colour) for entry in unhinted] if puzzle.targets else []
    shown = replace(shown, entries=(*shown.entries, *waiting, *found))
    unfinished = [entry for entry in left if view.hints.count(entry.word) < len(ladders[entry.word])]
    return replace(shown, next_hint=_word_for(view.hint_on, unfinished)) if view.hint_on else shown


def _word_for(topic: Topic, entries: Sequence[Entry]) -> str:
    """A cell asks for the nearest word, as having none through it would itself be a hint."""
    if isinstance(topic, tuple):
        ranked = sorted(entries, key=lambda entry: min(math.dist(topic, cell) for cell in entry.cells))
    elif topic == LONGEST:
        ranked = sorted(entries, key=lambda entry: -len(entry.word))
    else:
        ranked = [entry for entry in entries if entry.word == topic]
    return ranked[0].word if ranked else ""


def _rungs(entry: Entry, is_listed: bool) -> Ladder:
    """Which way it runs, the row that it starts in, its first letter, and the whole word."""
    first = entry.cells[0]
    hint = Entry(entry.text, entry.word, colour=entry.colour)
    hint = hint if is_listed else replace(hint, text=counted(len(entry.word), "letter"), word="")
    way, arrow = DIRECTIONS[step_of(entry.cells)]
    rungs: Sequence[Entry] = (
        replace(hint, detail=f"runs {way}"),
        replace(hint, detail=f"from row {first[0] + 1} {arrow}"),
        replace(hint, detail=f"{first[0] + 1}, {first[1] + 1} {arrow}", shapes=(Ring(first, HINT),), drawn=True),
        entry,
    )
    return [[rung] for rung in rungs]
