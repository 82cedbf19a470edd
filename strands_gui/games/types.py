"""The types that a game and its parts share."""

from dataclasses import dataclass
from typing import Any, Generic

from typing_extensions import TypeVar

# Code that serves every game leaves these out. It then holds plain objects, which it can only hand back to their game.
Puzzle = TypeVar("Puzzle", default=object)
Solution = TypeVar("Solution", default=object)
Offered = TypeVar("Offered", covariant=True, default=object)
Json = dict[str, Any]


@dataclass(frozen=True)
class Move(Generic[Offered]):
    """An edit that a game offers, named for a menu and for Undo."""

    name: str
    puzzle: Offered
