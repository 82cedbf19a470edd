"""An Alphabear rack and the words to play from it."""

from dataclasses import dataclass

from strands_gui.core.grid import Cell

MAX_TILES = 81
MAX_COUNTDOWN = 99
TILES_A_ROW = 7


def tile_cell(index: int) -> Cell:
    """The cell that stands for a tile. Tiles have no adjacency, so this only wraps them into rows."""
    return divmod(index, TILES_A_ROW)


@dataclass(frozen=True)
class Tile:
    letter: str  # one letter, or "QU"
    countdown: int | None = None  # None when typed without one: it scores 1 and is not urgent
    must: bool = False  # readers and parsers set it where the countdown is 1; the player may change it


@dataclass(frozen=True)
class AlphabearPuzzle:
    tiles: tuple[Tile, ...]  # in reading order


@dataclass(frozen=True)
class Play:
    word: str
    score: int
    tiles: tuple[int, ...]  # indexes into the puzzle's tiles, in the order to tap them
    saved: int  # must-use tiles among them
    common: bool = True


@dataclass(frozen=True)
class AlphabearSolution:
    words: tuple[Play, ...]  # best first
    pair: tuple[Play, Play] | None = None  # this turn and the next, when no word uses every must-use tile
