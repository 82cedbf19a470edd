"""A Wordscapes level as swipes on the wheel and letters in the squares."""

from collections.abc import Sequence
from dataclasses import replace

from strands_gui.core.grid import Cell, Trail, tiles_of
from strands_gui.core.overlay import GOLD, Label, Overlay, Ribbon, Ring
from strands_gui.games.display import NO_TILE, Display, Entry, View, counted, percent, place
from strands_gui.games.listing import as_word_list, standing, with_meaning
from strands_gui.games.play.hints import climbed
from strands_gui.games.wordscapes.puzzle import GAP, SQUARE, WHEEL_ROW, Swipe, WordscapesPuzzle, WordscapesSolution

SURE = 0.8
_COLOUR = 0


def display(puzzle: WordscapesPuzzle, solution: WordscapesSolution | None, view: View) -> Display:
    tiles = {(WHEEL_ROW, n): letter if letter.isalpha() else "" for n, letter in enumerate(puzzle.letters)}
    tiles |= {cell: {SQUARE: "", GAP: NO_TILE}.get(mark, mark) for cell, mark in tiles_of(puzzle.layout).items()}
    if solution is None:
        return Display(tiles, rows_apart=(WHEEL_ROW,))
    fill = [
        Label(cell, letter, _COLOUR, faint=solution.certainty.get(cell, 0) < SURE)
        for cell, letter in tiles_of(solution.fill).items()
        if letter.isalpha() and tiles.get(cell) == ""
    ]
    left = [swipe for swipe in solution.words if not swipe.on_board]
    shown = Display(tiles, headline=counted(len(left), "word"), notes=solution.notes, rows_apart=(WHEEL_ROW,))
    if view.hints_only:
        surest_first = sorted(fill, key=lambda label: -solution.certainty.get(label.cell, 0))
        return _with_hints(shown, surest_first, solution, view.hints)
    marked = puzzle.taken + puzzle.refused
    swipes = sorted(left, key=lambda swipe: (swipe.word in marked, swipe.bonus))
    if view.by_length:
        swipes.sort(key=lambda swipe: (len(swipe.word), swipe.word))
    entries = tuple(_entry(puzzle, solution, swipe, n == 0) for n, swipe in enumerate(swipes))
    order = "by length" if view.by_length else "in the order to swipe"
    headline = "The crossword is complete" if puzzle.layout and SQUARE not in "".join(puzzle.layout) else ""
    shown = replace(shown, headline=headline or f"{shown.headline}, {order}", entries=entries, backdrop=tuple(fill))
    shown = as_word_list(shown, view)
    legend = tuple(Entry(f"{n}. {entry.text}") for n, entry in enumerate(shown.entries, 1) if not entry.muted)
    return replace(shown, legend=legend)


def _entry(puzzle: WordscapesPuzzle, solution: WordscapesSolution, swipe: Swipe, first: bool) -> Entry:
    word = swipe.word
    marks = {"taken": word in puzzle.taken, "refused": word in puzzle.refused, "bonus": swipe.bonus}
    mark = next((mark for mark, holds in marks.items() if holds), "")
    wheel, squares = _on_wheel(puzzle.letters, word), solution.slots.get(word, ())
    order = (Label(cell, str(n), GOLD, badge=True) for n, cell in enumerate(wheel, 1))
    shapes: Overlay = (Ribbon(wheel, GOLD), *order, *(Ring(cell, GOLD) for cell in squares))
    odds = mark or (percent(swipe.probability) if puzzle.layout else "")
    detail = " · ".join(filter(None, (standing(swipe.common, swipe.informal), odds)))
    return Entry(word, word, detail, cells=wheel + squares, shapes=shapes, drawn=first, muted=bool(mark))


def _on_wheel(letters: str, word: str) -> Trail:
    cells: list[Cell] = []
    for wanted in word:
        copies = ((WHEEL_ROW, n) for n, letter in enumerate(letters) if letter == wanted)
        cells += [cell for cell in copies if cell not in cells][:1]
    return tuple(cells)


def _with_hints(
    shown: Display, surest_first: list[Label], solution: WordscapesSolution, taken: Sequence[str]
) -> Display:
    """A hint reveals a square, and gives the meaning of the longest word through it."""
    ladders = {
        f"{label.text} at {where}": [[Entry(label.text, "", where, cells=(label.cell,), shapes=(label,), drawn=True)]]
        for label in surest_first
        for where in [place(label.cell)]
    }
    caption = "" if ladders else "A hint reveals one square, so it needs a crossword with an empty square."
    shown = climbed(replace(shown, caption=caption), ladders, taken)
    last = shown.entries[-1].cells[0] if shown.entries else None
    words = [word for word, cells in solution.slots.items() if last in cells and _is_sure(cells, solution)]
    word = max(words, key=len, default="")
    return with_meaning(shown, word, f"The {len(word)}-letter word through that square")


def _is_sure(cells: Trail, solution: WordscapesSolution) -> bool:
    return all(solution.certainty.get(cell, 0) >= SURE for cell in cells)
