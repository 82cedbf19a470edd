"""An Alphabear rack and the words to play from it."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

from strands_gui.core.grid import Cell
from strands_gui.games.types import BasePuzzle

MAX_TILES = 81
MAX_COUNTDOWN = 99
TILES_A_ROW = 7
STONE = "×"  # as it is shown and typed


def tile_cell(index: int) -> Cell:
    """The cell that stands for a tile. Tiles have no adjacency, so this only wraps them into rows."""
    return divmod(index, TILES_A_ROW)


def tile_index(cell: Cell) -> int:
    return cell[0] * TILES_A_ROW + cell[1]


@dataclass(frozen=True)
class Tile:
    letter: str  # one letter, or "QU"
    countdown: int | None = None  # None when typed without one: it scores 1 and is not urgent
    must: bool = False  # readers and parsers set it where the countdown is 1; the player may change it
    stone: bool = False  # it ran out, and has no letter now

    @property
    def text(self) -> str:
        return STONE if self.stone else f"{self.letter}{self.countdown or ''}"

    @property
    def points(self) -> int:
        return self.countdown or 1

    def a_turn_later(self) -> "Tile":
        """If it was not played."""
        if self.countdown == 1:
            return Tile("", stone=True)
        return Tile(self.letter, self.countdown - 1, self.must or self.countdown == 2) if self.countdown else self


@dataclass(frozen=True)
class AlphabearPuzzle(BasePuzzle):
    tiles: tuple[Tile, ...]  # in reading order

    @property
    def text(self) -> str:
        return " ".join(tile.text if tile.letter or tile.stone else f".{tile.text}" for tile in self.tiles)

    @property
    def has_room(self) -> bool:
        return any(not (tile.letter or tile.stone) for tile in self.tiles)

    def folded(self) -> Self:
        return replace(self, tiles=tuple(replace(t, letter=self.language.folded(t.letter)) for t in self.tiles))

    def after(self, played: Collection[int]) -> Self:
        """The next turn. Played tiles leave their places empty, so that the rest stay where the picture has them."""
        return replace(
            self, tiles=tuple(Tile("") if n in played else t.a_turn_later() for n, t in enumerate(self.tiles))
        )


@dataclass(frozen=True)
class Play:
    word: str
    score: int
    tiles: tuple[int, ...]  # indexes into the puzzle's tiles, in the order to tap them
    saved: int  # must-use tiles among them
    common: bool = True
    offensive: bool = False
    informal: bool = False


@dataclass(frozen=True)
class AlphabearSolution:
    words: tuple[Play, ...]  # best first, but informal words after the rest and offensive ones last
    pair: tuple[Play, Play] | None = None  # this turn and the next, when no word uses every must-use tile
    clearing: tuple[Play, ...] = ()  # of a made rack: common words, one a turn, that use every tile in time
