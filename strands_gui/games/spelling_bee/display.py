"""A hive's words as a list, or as tables for a player who wants only hints."""

import math
from collections.abc import Sequence
from dataclasses import replace

from strands_gui.core.grid import UNKNOWN, Cell
from strands_gui.core.overlay import GOLD, PLAIN, Label, Overlay, Plate, Ring
from strands_gui.games.display import Display, Entry, View, counted
from strands_gui.games.listing import as_word_list
from strands_gui.games.play.hints import climbed
from strands_gui.games.play.overviews import ladders
from strands_gui.games.spelling_bee.puzzle import CELLS, CENTRE, PITCH, BeePuzzle, BeeSolution, BeeWord

_CORNERS = [(0.54 * PITCH * math.cos(n * math.pi / 3), 0.54 * PITCH * math.sin(n * math.pi / 3)) for n in range(6)]
_GENIUS = 0.7  # of all the points
_RING_COLOUR = 0


def display(puzzle: BeePuzzle, solution: BeeSolution | None, view: View) -> Display:
    tiles = {cell: letter.strip(UNKNOWN) for cell, letter in zip(CELLS, puzzle.letters, strict=True)}
    shown = Display(tiles, backdrop=tuple(map(_hexagon, CELLS)), rows_apart=(CENTRE[0],))
    if solution is None:
        return shown
    likely = [word for word in solution.likely if not word.offensive or word.word in puzzle.found]
    left = [word for word in likely if word.word not in puzzle.found + view.ticked]
    shown = replace(shown, headline=_headline(left, len(left) < len(likely)), caption=_caption(likely, left))
    if view.hints_only:
        return climbed(replace(shown, notes=solution.notes), ladders(left), view.hints)
    words = sorted(solution.words, key=lambda word: word.word in puzzle.found)
    entries = [_entry(puzzle, word, number == 0) for number, word in enumerate(words)]
    shown = as_word_list(replace(shown, entries=tuple(entries), notes=solution.notes), view)
    return replace(shown, legend=tuple(entry for entry in shown.entries if not entry.muted))


def _hexagon(cell: Cell) -> Plate:
    return Plate(tuple((cell, *corner) for corner in _CORNERS), GOLD if cell == CENTRE else PLAIN, (cell,))


def _headline(left: Sequence[BeeWord], begun: bool) -> str:
    pangrams = counted(sum(word.pangram for word in left), "pangram")
    words = counted(len(left), "likely word")
    return f"{words} left, {pangrams}" if begun else f"{words}, {pangrams}"


def _caption(likely: Sequence[BeeWord], left: Sequence[BeeWord]) -> str:
    total, to_come = (sum(word.score for word in words) for words in (likely, left))
    standing = f"You have {total - to_come} of about {total} points" if to_come < total else f"About {total} points"
    return f"{standing}; Genius is near {round(_GENIUS * total)}. The game’s own list will differ a little."


def _entry(puzzle: BeePuzzle, word: BeeWord, is_first: bool) -> Entry:
    """Its letters are ringed and its first is marked. Lines between them would hide the centre."""
    is_found, cells = word.word in puzzle.found, puzzle.trail(word.word)
    facts = {"found": is_found, "pangram": word.pangram, "obscure": not word.common}
    kinds = [kind for kind, holds in facts.items() if holds]
    shapes: Overlay = (
        *(Ring(cell, _RING_COLOUR) for cell in dict.fromkeys(cells)),
        Label(cells[0], "1", _RING_COLOUR, badge=True),
    )
    detail, muted = " · ".join([*kinds, counted(word.score, "point")]), is_found or not word.common
    return Entry(
        word.word, word.word, detail, GOLD if word.pangram else None, None, cells, shapes, is_first, muted, word.score
    )
