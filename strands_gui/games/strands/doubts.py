"""What the player is shown of the solver's doubts: the one change worth making, and the letters that it inferred."""

from dataclasses import replace

from strands_gui.core.grid import UNKNOWN, Cell, with_tile
from strands_gui.core.languages import Language
from strands_gui.core.overlay import PLAIN, WARNING, Label, Ribbon, Ring
from strands_gui.core.picture import Edge, LetterOdds
from strands_gui.games.display import Display, counted, place
from strands_gui.games.parts.doubts import Doubts, share_known
from strands_gui.games.strands.puzzle import USUAL_SIZES, Recount, Retype, StrandsPuzzle, StrandsSolution, Suggestion
from strands_gui.games.strands.text import typed_board
from strands_gui.games.titles import doubts_about
from strands_gui.games.types import Move

CLEAN = 0.7  # the chance that a change is needed and its answer is right
BEYOND_DOUBT = 0.9


class StrandsDoubts(Doubts[StrandsPuzzle, StrandsSolution]):
    def fit(self, puzzle: StrandsPuzzle, language: Language) -> float | None:
        return share_known((word.text or word.word for word in puzzle.secret), language)

    def about_text(self, text: str, puzzle: StrandsPuzzle) -> tuple[str, ...]:
        return doubts_about(typed_board(text).rows, puzzle.rows, USUAL_SIZES)

    def for_solver(self, puzzle: StrandsPuzzle, odds: LetterOdds, cut_off: tuple[Edge, ...]) -> StrandsPuzzle:
        return replace(puzzle, letter_odds=odds, cut_off=cut_off)

    def misread(self, solution: StrandsSolution) -> dict[Cell, str]:
        changes = (each.change for each in solution.suggestions if each.probability >= BEYOND_DOUBT)
        return {change.cell: change.letter for change in changes if isinstance(change, Retype)}

    def suggestion(self, puzzle: StrandsPuzzle, solution: StrandsSolution) -> Move[StrandsPuzzle] | None:
        match solution.suggestions[0].change if solution.suggestions else None:
            case Retype(cell, letter):
                return Move(f"Use {letter}", replace(puzzle, rows=with_tile(puzzle.rows, cell, letter)))
            case Recount(count):
                return Move(f"Use {count}", replace(puzzle, word_count=count))
        return None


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
