"""The guess that the player is putting together, by clicking or by typing."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

from strands_gui.core.grid import Cell, Trail

CanFollow = Callable[[Cell, Cell], bool]
_MOST_STEPS = 5_000  # of the search for typed letters; only a board of a few repeated letters needs more


@dataclass(frozen=True)
class GuessDraft:
    """Either cells that were clicked or letters that were typed. Changing from one to the other starts afresh."""

    cells: Trail = ()
    typed: str = ""

    def __bool__(self) -> bool:
        return bool(self.cells or self.typed)

    def word(self, tiles: Mapping[Cell, str]) -> str:
        return self.typed or "".join(tiles[cell] for cell in self.cells)

    def clicked(self, cell: Cell, can_follow: CanFollow) -> "GuessDraft":
        """A neighbour is added, a cell already taken cuts the word back, and any other starts a new word."""
        if cell in self.cells:
            return GuessDraft(self.cells[: self.cells.index(cell) + 1])
        return GuessDraft((*self.cells, cell) if self.cells and can_follow(self.cells[-1], cell) else (cell,))

    def shortened(self) -> "GuessDraft":
        return GuessDraft(self.cells[:-1], self.typed[:-1])

    def trail(self, tiles: Mapping[Cell, str], can_follow: CanFollow) -> Trail:
        """The cells to light. For typed letters that is the first fit in reading order, which betrays no answer."""
        if not self.typed:
            return self.cells
        steps = islice(_beginnings((), self.typed, tiles, can_follow), _MOST_STEPS)
        return next((trail for trail, rest in steps if not rest), ())


def _beginnings(
    trail: Trail, rest: str, tiles: Mapping[Cell, str], can_follow: CanFollow
) -> Iterator[tuple[Trail, str]]:
    yield trail, rest
    for cell, tile in tiles.items():
        if tile and rest.startswith(tile) and cell not in trail and (not trail or can_follow(trail[-1], cell)):
            yield from _beginnings((*trail, cell), rest[len(tile) :], tiles, can_follow)
