"""The plain shapes that any game can ask to have painted. They are placed by cell, never by pixel."""

from dataclasses import dataclass, replace

from strands_gui.core.grid import Cell, Trail

# A colour is a place in the palette, from 0, or one of these.
GOLD, HINT, WARNING, PLAIN, PLAYED = -1, -2, -3, -4, -5
Anchor = tuple[Cell, float, float]  # the point so many cells to the right of a cell's centre, and so many below it


@dataclass(frozen=True, slots=True)
class Ribbon:
    """A word's path: bubbles joined in order."""

    cells: Trail
    colour: int
    number: int | None = None
    slim: bool = False  # a thin line, for words that share cells
    faint: bool = False


@dataclass(frozen=True, slots=True)
class Capsule:
    """An outline round a word that lies on a straight line."""

    cells: Trail
    colour: int
    number: int | None = None
    dashed: bool = False
    faint: bool = False


@dataclass(frozen=True, slots=True)
class Line:
    """Arrows from point to point, for a word whose letters are no neighbours and may come again."""

    points: tuple[Anchor, ...]
    colour: int
    number: int | None = None
    faint: bool = False

    @property
    def cells(self) -> Trail:
        return tuple(cell for cell, _, _ in self.points)


@dataclass(frozen=True, slots=True)
class Plate:
    """A polygon of the game's own art. Only a board that we draw has it, as a picture shows its own."""

    corners: tuple[Anchor, ...]
    colour: int
    cells: Trail = ()  # those whose letters lie on it
    hollow: bool = False
    faint: bool = False


class _OnOneCell:
    __slots__ = ()
    cell: Cell

    @property
    def cells(self) -> Trail:
        return (self.cell,)


@dataclass(frozen=True, slots=True)
class Ring(_OnOneCell):
    cell: Cell
    colour: int
    dashed: bool = False
    faint: bool = False


@dataclass(frozen=True, slots=True)
class Label(_OnOneCell):
    """Text on a square that covers the cell, or in a small badge at its corner."""

    cell: Cell
    text: str
    colour: int
    badge: bool = False
    faint: bool = False
    at: tuple[float, float] = (-0.32, -0.32)  # of a badge, in cells from the middle: across, then down
    radius: float = 0.18


Shape = Ribbon | Capsule | Line | Plate | Ring | Label
Overlay = tuple[Shape, ...]


def faded(shapes: Overlay) -> Overlay:
    return tuple(replace(shape, faint=True) for shape in shapes)
