"""What the `make` command may ask of a game that lays out puzzles from words."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic

from strands_gui.core.job import Job, Options
from strands_gui.games.flags import Flag
from strands_gui.games.types import Json, Puzzle


class Maker(ABC, Generic[Puzzle]):
    flags: ClassVar[tuple[Flag, ...]]
    time_limit: ClassVar[float]

    @abstractmethod
    def make(self, request: Json, job: Job) -> Puzzle:
        """`request` has "words", as a list or as typed, and the flags' keys. The puzzle carries its own answer."""

    @abstractmethod
    def flaws(self, puzzle: Puzzle) -> tuple[str, ...]:
        """Sentences on where the layout falls short of the game's habits."""

    @abstractmethod
    def rivals(self, puzzle: Puzzle, options: Options, job: Job) -> tuple[str, ...]:
        """Sentences on other answers that are as good. Finding them takes a solve."""
