"""A Wordscapes level as swipes on the wheel and letters in the squares."""

from dataclasses import replace

from strands_gui.core.grid import Cell, Trail, tiles_of
from strands_gui.core.languages import on_tiles
from strands_gui.core.overlay import GOLD, Label, Overlay, Ribbon, Ring
from strands_gui.games.display import Display, Entry, View, counted, percent
from strands_gui.games.listing import as_word_list, standing
from strands_gui.games.wordscapes.parts import WordscapesBoard
from strands_gui.games.wordscapes.puzzle import SQUARE, WHEEL_ROW, Swipe, WordscapesPuzzle, WordscapesSolution

SURE = 0.8
_COLOUR = 0


def display(puzzle: WordscapesPuzzle, solution: WordscapesSolution | None, view: View) -> Display:
    shown = WordscapesBoard().bare(puzzle)
    if solution is None:
        return shown
    fill = [
        Label(cell, letter, _COLOUR, faint=solution.certainty.get(cell, 0) < SURE)
        for cell, letter in tiles_of(solution.fill).items()
        if letter.isalpha() and shown.tiles.get(cell) == ""
    ]
    left = [swipe for swipe in solution.words if not swipe.on_board]
    shown = replace(shown, headline=counted(len(left), "word"), notes=solution.notes)
    marked = view.progress.words + puzzle.refused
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
    marks = {"found": word in puzzle.taken, "refused": word in puzzle.refused, "bonus": swipe.bonus}
    mark = next((mark for mark, holds in marks.items() if holds), "")
    wheel, squares = on_wheel(puzzle.letters, word), solution.slots.get(word, ())
    order = (Label(cell, str(n), GOLD, badge=True) for n, cell in enumerate(wheel, 1))
    shapes: Overlay = (Ribbon(wheel, GOLD), *order, *(Ring(cell, GOLD) for cell in squares))
    odds = mark or (percent(swipe.probability) if puzzle.layout else "")
    detail = " · ".join(filter(None, (standing(swipe.common, swipe.informal), odds)))
    return Entry(word, word, detail, cells=wheel + squares, shapes=shapes, drawn=first, muted=bool(mark))


def on_wheel(letters: str, word: str) -> Trail:
    cells: list[Cell] = []
    for wanted in on_tiles(word, letters):
        copies = ((WHEEL_ROW, n) for n, letter in enumerate(letters) if letter == wanted)
        cells += [cell for cell in copies if cell not in cells][:1]
    return tuple(cells)
