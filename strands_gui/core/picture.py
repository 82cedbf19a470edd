"""A picture, and what was read on it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic, Literal, TypeVar

from strands_gui.core.grid import Cell
from strands_gui.core.spot import Point, Spot

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Edge = Literal["top", "bottom", "left", "right"]
LetterOdds = Mapping[Cell, Mapping[str, float]]
"""The likeliest tiles of each cell that was read, with their probabilities."""
Puzzle_co = TypeVar("Puzzle_co", covariant=True)


@dataclass(frozen=True, eq=False)
class Picture:
    pixels: NDArray[np.uint8]  # height × width × RGB, sRGB, upright, opaque
    encoded: bytes | None = field(default=None, repr=False)  # the file it came from, kept so that saving is lossless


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


@dataclass(frozen=True)
class Frame:
    """A grid as the player outlined it."""

    corners: tuple[Point, Point, Point, Point]  # outer corners, clockwise from the top left
    rows: int
    columns: int
