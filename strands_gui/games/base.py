"""What the rest of the app may ask of a game: a small core, and an object for each further ability."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic

from strands_gui.core.job import Job, Options
from strands_gui.games.display import Display, View
from strands_gui.games.flags import Flag
from strands_gui.games.parts.board import Board
from strands_gui.games.parts.compiling import Compiling
from strands_gui.games.parts.doubts import Doubts
from strands_gui.games.parts.editing import Editing
from strands_gui.games.parts.maker import Maker
from strands_gui.games.parts.memory import Memory
from strands_gui.games.parts.page import PageRules
from strands_gui.games.play.base import Play
from strands_gui.games.types import Json, Puzzle, Solution


class Game(ABC, Generic[Puzzle, Solution]):
    """It holds no state, and imports its solver only when asked to solve."""

    name: ClassVar[str]
    title: ClassVar[str]
    example: ClassVar[str]  # a puzzle as `parse` takes it
    typing_help: ClassVar[str]
    telling_keys: ClassVar[tuple[str, ...]] = ()  # in a JSON puzzle that does not name its game
    flags: ClassVar[tuple[Flag, ...]] = ()
    time_limit: ClassVar[float] = 10.0
    is_english: ClassVar[bool] = False  # its solver is made for English, whatever the player's system speaks

    board: Board[Puzzle]
    editing: Editing[Puzzle, Solution]
    play: Play[Puzzle, Solution]
    memory: Memory[Puzzle]
    doubts: Doubts[Puzzle, Solution] = Doubts()
    maker: Maker[Puzzle] | None = None
    page: PageRules[Puzzle, Solution] | None = None
    compiling: Compiling | None = None

    @abstractmethod
    def parse(self, text: str) -> Puzzle: ...

    def claims(self, text: str) -> bool:
        """Whether a text shows that it is of this game, where the player names none."""
        return False

    @abstractmethod
    def to_text(self, puzzle: Puzzle) -> str:
        """The letters, as `parse` takes them."""

    @abstractmethod
    def from_json(self, data: Json) -> Puzzle:
        """The keys of the player's progress are `play`'s and "language" is the session's, here and in `to_json`."""

    @abstractmethod
    def to_json(self, puzzle: Puzzle) -> Json: ...

    @abstractmethod
    def solution_json(self, solution: Solution) -> Json: ...

    @abstractmethod
    def warm_up(self, options: Options) -> None:
        """Load the word lists and kernels that solving with these options needs, so that no time limit pays for it."""

    @abstractmethod
    def solve(self, puzzle: Puzzle, options: Options, job: Job) -> Solution: ...

    @abstractmethod
    def display(self, puzzle: Puzzle, solution: Solution | None, view: View) -> Display:
        """The whole answer. While that is hidden, `play` says what is shown."""
