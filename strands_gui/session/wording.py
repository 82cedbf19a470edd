"""The sentences that the window and the phone's page share, and in words what a board shows in colour."""

from collections.abc import Sequence

from strands_gui.core.grid import Cell
from strands_gui.games.display import NO_TILE, Display, Entry
from strands_gui.games.parts.board import Board
from strands_gui.games.play.base import Verdict
from strands_gui.games.play.hints import Hint

OVERRULE = "It counted in the game"
REVEALING_HINT = "Reveal the word"
_MOST_REASONS = 3  # given for a list of words


def hint_text(text: str, hint: Hint | None) -> str:
    """For a menu."""
    return f"{text} (reveals the word)" if hint and hint.gives_word else text


def summed_up(verdicts: Sequence[Verdict]) -> Verdict:
    if len(verdicts) == 1:
        return verdicts[0]
    reasons = [verdict.message for verdict in verdicts if not verdict.step]
    more = [f"{len(reasons) - _MOST_REASONS:,} more did not count."] * (len(reasons) > _MOST_REASONS)
    count = f"{len(verdicts) - len(reasons):,} of {len(verdicts):,} words counted."
    return Verdict(" ".join((count, *reasons[:_MOST_REASONS], *more)))


def entry_spoken(entry: Entry, board: Board) -> str:
    number = "" if entry.number is None else f"{entry.number}: "
    told, places = ", ".join(filter(None, (f"{number}{entry.text}", entry.detail))), map(board.place, entry.cells)
    return f"{told}. {'Path' if entry.word else 'At'}: {'; '.join(places)}" if entry.cells else told


def cell_spoken(cell: Cell, display: Display, board: Board, doubtful: bool) -> str:
    """With each word and hint that is drawn on it."""
    tile = {"": "Empty", NO_TILE: "Gap"}.get(display.tiles[cell], display.tiles[cell])
    drawn = (entry for entry in display.entries if entry.drawn and cell in entry.cells)
    marks = dict.fromkeys(f"in {entry.text}" if entry.word else "hinted" for entry in drawn)
    return ", ".join((tile, board.place(cell), *["doubtful"] * doubtful, *marks))
