"""A word search with a capsule round each word."""

from dataclasses import replace
from textwrap import wrap

from strands_gui.core.grid import spell, tiles_of
from strands_gui.core.overlay import PLAIN, WARNING, Capsule, Ring
from strands_gui.core.text import shortened
from strands_gui.games.display import Display, Entry, View, counted, percent, place
from strands_gui.games.word_search.puzzle import DIRECTIONS, NearMiss, Placed, SearchPuzzle, SearchSolution, step_of

_MOST_UNUSED_SHOWN = 300
_GROUP = 24  # unused letters between spaces, where a line may break
_MOST_NAMED = 12
_MOST_NEAR_MISSES = 3
_MOST_OTHER_PLACES = 3


def display(puzzle: SearchPuzzle, solution: SearchSolution | None, view: View) -> Display:
    shown = Display(tiles_of(puzzle.rows), puzzle.clue)
    if solution is None:
        return shown
    words = [
        _entry(puzzle, placed, colour, placed.word in view.progress.words)
        for colour, placed in enumerate(solution.words)
    ]
    near = {miss.word: miss for miss in solution.near_misses}
    absent = [_absent(puzzle, word, near.get(word)) for word in solution.missing]
    rings = tuple(Ring(cell, PLAIN, dashed=True) for cell in solution.unused)
    unused = [Entry("Unused letters", detail=str(len(rings)), shapes=rings, muted=True)] if rings and words else []
    if message := puzzle.message_in(solution.unused):
        rings = rings[: len(puzzle.language.word(message))]
        unused = [Entry("Message:", detail=message, shapes=rings, drawn=True)]
    return replace(
        shown,
        headline=_headline(puzzle, len(words)),
        entries=(*absent, *words, *unused),
        caption=_caption(puzzle, solution),
        notes=(*missing_note(puzzle, solution), *map(_advice, solution.near_misses[:_MOST_NEAR_MISSES])),
    )


def _headline(puzzle: SearchPuzzle, found: int) -> str:
    if not puzzle.targets:
        return counted(found, "likely word")
    return (
        counted(found, "word") if found == len(puzzle.listed) else f"{found} of {counted(len(puzzle.listed), 'word')}"
    )


def _caption(puzzle: SearchPuzzle, solution: SearchSolution) -> str:
    if not puzzle.targets:
        return "With no list, these are the words least likely to be here by chance. Add the list to be sure."
    if message := puzzle.message_in(solution.unused):
        return f"The hidden message: {message}"
    letters = spell(puzzle.rows, solution.unused)
    return (
        f"Unused: {' '.join(wrap(shortened(letters, _MOST_UNUSED_SHOWN), _GROUP))}"
        if letters
        else "Every letter is used."
    )


def _entry(puzzle: SearchPuzzle, placed: Placed, colour: int, is_found: bool) -> Entry:
    row, column = placed.path[0]
    details = ["found"] if is_found else []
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


def missing_note(puzzle: SearchPuzzle, solution: SearchSolution) -> tuple[str, ...]:
    names = [puzzle.as_listed(word) for word in solution.missing]
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return (f"Not in the grid: {', '.join(names[:_MOST_NAMED])}{more}.",) if names else ()


def _advice(miss: NearMiss) -> str:
    if miss.blames_list:
        return f"The grid has {miss.spelled}. Check the spelling of {miss.word} in the list."
    return f"{miss.word} would fit if {place(miss.cell)} were {miss.letter}. Check that letter."
