"""A picture, and what was read on it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Generic, Literal, NamedTuple, TypeVar

from strands_gui.core.errors import InputError
from strands_gui.core.grid import Cell
from strands_gui.core.spot import Point, Spot

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Edge = Literal["top", "bottom", "left", "right"]
EDGES: tuple[Edge, ...] = ("top", "bottom", "left", "right")
LetterOdds = Mapping[Cell, Mapping[str, float]]
"""The likeliest tiles of each cell that was read, with their probabilities."""
Puzzle_co = TypeVar("Puzzle_co", covariant=True)


class Character(NamedTuple):
    """Of a page's own text, in pixels."""

    text: str
    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True, eq=False)
class Pages:
    """The PDF or TIFF that a picture is one page of."""

    data: bytes
    name: str
    count: int
    shown: int = 0  # counting from 0
    boards: tuple[int, ...] = ()  # on each page, once they have all been read


@dataclass(frozen=True, eq=False)
class Picture:
    """Only its pixels are ever written, so no place, time or device can get into a file of ours."""

    pixels: NDArray[np.uint8]  # height × width × RGB, sRGB, upright, opaque
    mirrored: bool = False  # the pixels are the mirror image of the file that they came from
    lossy: bool = False  # that file was a JPEG or the like, so storing every pixel exactly would only waste room
    text: tuple[Character, ...] = ()
    pages: Pages | None = None  # where its file has others

    def flipped(self) -> Picture:
        return replace(self, pixels=self.pixels[:, ::-1].copy(), mirrored=not self.mirrored)

    def without_pixels(self) -> Picture:
        """It keeps its width, by which mirrored cells are placed."""
        return replace(self, pixels=self.pixels[:0].copy(), text=(), pages=self.pages and replace(self.pages, data=b""))

    def as_in_the_file(self) -> Picture:
        return replace(self, pixels=self.pixels[:, ::-1], mirrored=False) if self.mirrored else self

    def in_the_file(self, point: Point) -> Point:
        return (self.pixels.shape[1] - 1 - point[0], point[1]) if self.mirrored else point


@dataclass(frozen=True)
class Reading(Generic[Puzzle_co]):
    """A puzzle as it was read from a picture."""

    game: str
    puzzle: Puzzle_co
    spots: Mapping[Cell, Spot]
    doubtful: frozenset[Cell] = frozenset()
    runners_up: Mapping[Cell, tuple[str, ...]] = field(default_factory=dict)  # other tiles, likeliest first
    notes: tuple[str, ...] = ()  # sentences for the player, such as what is lost without Tesseract
    letter_odds: LetterOdds = field(default_factory=dict)
    cut_off: tuple[Edge, ...] = ()  # the edges beyond which the board seems to go on
    mirrored: bool = False  # the picture is a mirror image, and the spots and boards lie on it once it is flipped
    boards: tuple[Frame, ...] = ()  # where there are several: each in reading order, this one among them
    plainly_a_game: bool = False  # it shows what only a game draws. Letters in rows may as well be codes or a calendar
    rival: str = ""  # where no game was named and two remain likely: the name of the other


@dataclass(frozen=True)
class Frame:
    """A grid as the player outlined it."""

    corners: tuple[Point, Point, Point, Point]  # outer corners, clockwise from the top left
    rows: int
    columns: int

    def moved(self, across: float, down: float) -> Frame:
        a, b, c, d = ((x + across, y + down) for x, y in self.corners)
        return Frame((a, b, c, d), self.rows, self.columns)

    def flipped(self, width: int) -> Frame:
        """The same frame on the mirror image of a picture this wide."""
        a, b, c, d = ((width - 1 - x, y) for x, y in self.corners)
        return Frame((b, a, d, c), self.rows, self.columns)


@dataclass(frozen=True)
class Phrase:
    """A line of print near a board. It is measured in the board's capitals, from the board's middle."""

    text: str
    left: float
    top: float
    width: float
    height: float
    cut_short: bool = False  # it runs into the picture's right edge
    at_edge: bool = False  # the top or bottom edge may have cut through it


class OtherGameError(InputError):
    """A picture shows a board, but it seems to be of a game that the app does not solve."""

    def __init__(self, nearest: str) -> None:
        told = "This does not look like a game that we solve, but more like Wordle, a crossword or Scrabble."
        super().__init__(told + self.remedy(nearest))
        self.nearest = nearest  # the game that it would be read as

    @staticmethod
    def remedy(game: str) -> str:
        return f" To read it all the same, name the game: --game {game}"
