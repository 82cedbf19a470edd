"""What a screen reader is told: news as it comes, and in words what the board shows in colour."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

from strands_gui.core.grid import Cell
from strands_gui.games.display import NO_TILE, Display, Entry
from strands_gui.games.parts.board import Board


def announce(source: QObject, text: str) -> None:
    if text:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))


def entry_spoken(entry: Entry, board: Board) -> str:
    number = "" if entry.number is None else f"{entry.number}: "
    told = ", ".join(filter(None, (f"{number}{entry.text}", entry.detail)))
    return (
        f"{told}. {'Path' if entry.word else 'At'}: {'; '.join(map(board.place, entry.cells))}" if entry.cells else told
    )


def cell_spoken(cell: Cell, display: Display, board: Board, doubtful: bool) -> str:
    """With each word and hint that is drawn on it."""
    tile = {"": "Empty", NO_TILE: "Gap"}.get(display.tiles[cell], display.tiles[cell])
    drawn = (entry for entry in display.entries if entry.drawn and cell in entry.cells)
    marks = dict.fromkeys(f"in {entry.text}" if entry.word else "hinted" for entry in drawn)
    return ", ".join((tile, board.place(cell), *["doubtful"] * doubtful, *marks))
