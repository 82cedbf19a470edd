"""What the player is shown of the solver's doubts: the one change worth making, and the letters that it inferred."""

from dataclasses import replace

from strands_gui.core.grid import UNKNOWN
from strands_gui.core.overlay import PLAIN, WARNING, Label, Ribbon, Ring
from strands_gui.games.display import Display, counted, place
from strands_gui.games.strands.puzzle import Recount, StrandsSolution, Suggestion

CLEAN = 0.7  # the chance that a change is needed and its answer is right


def with_suggestion(shown: Display, solution: StrandsSolution | None) -> Display:
    """It names no word, so it spoils no game."""
    if solution is None or not solution.suggestions or shown.result:
        return shown
    change = solution.suggestions[0].change
    ring = () if isinstance(change, Recount) else (Ring(change.cell, WARNING),)
    return replace(shown, suggestion=_question(solution.suggestions[0]), backdrop=shown.backdrop + ring)


def _question(suggestion: Suggestion) -> str:
    change, chance = suggestion.change, suggestion.probability * (suggestion.answer.probability or 0)
    outcome = "this solves cleanly" if chance >= CLEAN else "there is a far likelier answer"
    if isinstance(change, Recount):
        return f"With {counted(change.word_count, 'word')} {outcome}. Use {change.word_count}?"
    return f"With {change.letter} at {place(change.cell)} {outcome}. Use {change.letter}?"


def with_inferred_letters(shown: Display) -> Display:
    """Only the words that are drawn fill in their unknown cells."""
    inferred = {
        cell: letter
        for entry in shown.entries
        for shape in entry.shapes
        if entry.drawn and isinstance(shape, Ribbon) and len(shape.cells) == len(entry.word)
        for cell, letter in zip(shape.cells, entry.word, strict=True)
        if shown.tiles.get(cell) == UNKNOWN != letter
    }
    badges = tuple(Label(cell, UNKNOWN, PLAIN, badge=True) for cell in inferred)
    tiles = {**shown.tiles, **inferred}
    return replace(shown, tiles=tiles, inferred=frozenset(inferred), backdrop=shown.backdrop + badges)
