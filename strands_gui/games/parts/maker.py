"""How a game makes a puzzle: what it asks for, and what comes of a request and its seed."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Generic, NamedTuple

from strands_gui.core.job import Job, Options
from strands_gui.core.languages import Language
from strands_gui.games.types import Json, Puzzle

MOST_OFFERS = 6


@dataclass(frozen=True)
class Field:
    """One key of a request. The dialog has a control for it, and the command a flag."""

    key: str
    label: str  # with & before its shortcut
    help: str
    choices: Mapping[str, str] = field(default_factory=dict)  # each as it is typed, with its name. The first is usual
    is_list: bool = False  # it takes a line for each word
    convert: Callable[[str], object] = str  # from what is typed to what JSON holds


@dataclass(frozen=True)
class Made(Generic[Puzzle]):
    puzzle: Puzzle
    notes: tuple[str, ...] = ()  # sentences on where it falls short of the game's habits
    solution: object = None  # where making it told more than solving it would


class Advice(NamedTuple):
    """On a request that is being typed."""

    is_ready: bool = True  # it is worth trying to make
    tally: str = ""
    problem: str = ""  # one that more typing would not mend


class Offer(NamedTuple):
    text: str
    change: Json  # to the request


class Maker(ABC, Generic[Puzzle]):
    """Any request may have "seed", "language" and "level". A level with no words of one's own makes a practice puzzle.

    The same request gives the same puzzle on any computer, whatever words its player has added or struck.
    """

    fields: ClassVar[tuple[Field, ...]] = ()
    subject: ClassVar[str] = ""  # the key that plain words go to
    wants: ClassVar[str] = ""  # what it cannot do without, but for practice
    about: ClassVar[str]  # a sentence on what it makes
    time_limit: ClassVar[float] = 20.0
    has_rivals: ClassVar[bool] = False  # a player might find another answer as good

    @abstractmethod
    def make(self, request: Json, job: Job) -> Made[Puzzle]:
        """An InputError says what to change."""

    def warm_up(self, language: Language) -> None:
        """Load what it needs, so that no time limit pays for that."""
        from strands_gui.games.making.decency import rude_words

        rude_words(language)

    def advice(self, request: Json) -> Advice:
        """It is asked at each key press, so it loads nothing."""
        return Advice()

    def offers(self, request: Json) -> Sequence[Offer]:
        """Changes that would help the request on, the best first."""
        return ()

    def rivals(self, puzzle: Puzzle, options: Options, job: Job) -> tuple[str, ...]:
        """Sentences on other answers that are as good. Finding them takes a solve."""
        return ()
