"""The types that a game and its parts share."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Self

from typing_extensions import TypeVar

from strands_gui.core.grid import Rows, mapped
from strands_gui.core.languages import ENGLISH, Language


@dataclass(frozen=True)
class BasePuzzle:
    """Its tiles and words are as they were printed or typed, so that a change of language loses nothing."""

    language: Language = field(default=ENGLISH, kw_only=True)
    made: bool = field(default=False, kw_only=True)  # to be played here, so there is no real game behind it

    def folded(self) -> Self:
        """With them as its language matches them. The solver, the display and the play get this one."""
        return self


@dataclass(frozen=True)
class HasRows(BasePuzzle):
    rows: Rows

    def folded(self) -> Self:
        return self._with_tiles(self.language.tiles)

    def _with_tiles(self, fold: Callable[[str], str]) -> Self:
        is_plain = "".join(map("".join, self.rows)).isascii()
        return self if is_plain else replace(self, rows=mapped(self.rows, fold))


# Code that serves every game leaves these out, and can then only hand them back to their game.
Puzzle = TypeVar("Puzzle", bound=BasePuzzle, default=BasePuzzle)
Solution = TypeVar("Solution", default=object)
Offered = TypeVar("Offered", bound=BasePuzzle, covariant=True, default=BasePuzzle)
Json = dict[str, Any]


@dataclass(frozen=True)
class Move(Generic[Offered]):
    """An edit that a game offers, named for a menu and for Undo."""

    name: str
    puzzle: Offered
