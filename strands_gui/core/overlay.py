"""The plain shapes that any game can ask to have painted. They are placed by cell, never by pixel."""

from dataclasses import dataclass, replace

from strands_gui.core.grid import Cell, Trail

# A colour is a place in the palette, from 0, or one of these.
GOLD, HINT, WARNING, PLAIN, PLAYED = -1, -2, -3, -4, -5


@dataclass(frozen=True, slots=True)
class Ribbon:
    """A word's path: bubbles joined in order."""

    cells: Trail
    colour: int
    number: int | None = None
    slim: bool = False  # a thin line, for words that share cells
    faint: bool = False


@dataclass(frozen=True, slots=True)
class Ring:
    cell: Cell
    colour: int
    dashed: bool = False
    faint: bool = False


@dataclass(frozen=True, slots=True)
class Label:
    """Text on a square that covers the cell, or in a small badge at its corner."""

    cell: Cell
    text: str
    colour: int
    badge: bool = False
    faint: bool = False


Shape = Ribbon | Ring | Label
Overlay = tuple[Shape, ...]


def faded(shapes: Overlay) -> Overlay:
    return tuple(replace(shape, faint=True) for shape in shapes)
