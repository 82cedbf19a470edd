"""The guess that the player is putting together, by clicking or by typing."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

from strands_gui.core.grid import Cell, Trail
from strands_gui.core.languages import Language
from strands_gui.games.play.base import Play

_MOST_STEPS = 5_000  # of the search for typed letters; only a board of a few repeated letters needs more


@dataclass(frozen=True)
class GuessDraft:
    """Either cells that were clicked or letters that were typed. A click after typing starts afresh."""

    cells: Trail = ()
    typed: str = ""

    def __bool__(self) -> bool:
        return bool(self.cells or self.typed)

    def word(self, tiles: Mapping[Cell, str]) -> str:
        return self.typed or "".join(_letters(tiles[cell]) for cell in self.cells)

    def dragged(self, cell: Cell, play: Play) -> "GuessDraft":
        """A cell already taken cuts the word back, unless it may come again. One that cannot follow is passed over."""
        if cell in self.cells and (cell == self.cells[-1] or not play.reuses_cells):
            return self if play.reuses_cells else GuessDraft(self.cells[: self.cells.index(cell) + 1])
        return GuessDraft(play.extended(self.cells, cell) or self.cells)

    def clicked(self, cell: Cell, play: Play) -> "GuessDraft":
        """The same, but a cell that cannot follow starts a new word."""
        if cell in self.cells and not play.reuses_cells:
            return self.dragged(cell, play)
        return GuessDraft((play.extended(self.cells, cell) if self.cells else None) or (cell,))

    def is_ended_by(self, cell: Cell, play: Play) -> bool:
        """As in the games, a second click on the last letter enters the word, unless it could double that letter."""
        return self.cells[-1:] == (cell,) and not (play.reuses_cells and play.extended(self.cells, cell))

    def shortened(self) -> "GuessDraft":
        return GuessDraft(self.cells[:-1], self.typed[:-1])

    def trail(self, tiles: Mapping[Cell, str], play: Play, language: Language) -> Trail:
        """The cells to light. For typed letters that is the first fit in reading order, which betrays no answer."""
        if not self.typed or not play.lights_typing:
            return self.cells
        spelt = {cell: language.folded(_letters(tile)) for cell, tile in tiles.items()}
        steps = islice(_beginnings((), language.word(self.typed), spelt, play), _MOST_STEPS)
        return next((trail for trail, rest in steps if not rest), ())


def _letters(tile: str) -> str:
    """Without its value or countdown."""
    return re.sub(r"[\d-]", "", tile)


def _beginnings(trail: Trail, rest: str, tiles: Mapping[Cell, str], play: Play) -> Iterator[tuple[Trail, str]]:
    yield trail, rest
    for cell, tile in tiles.items():
        is_free = tile and rest.startswith(tile) and (play.reuses_cells or cell not in trail)
        if is_free and (longer := play.extended(trail, cell) if trail else (cell,)):
            yield from _beginnings(longer, rest[len(tile) :], tiles, play)
