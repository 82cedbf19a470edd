"""A Strands puzzle and its answers."""

from dataclasses import dataclass, field, replace
from typing import Self

from strands_gui.core.grid import Cell, Trail
from strands_gui.core.picture import Edge, LetterOdds
from strands_gui.games.types import HasRows

MAX_CELLS = 124  # a set of cells is two int64s, with two bits to spare
USUAL_SIZES = ((8, 6),)
SURE = 0.9  # the probability from which a word or an answer is called sure


@dataclass(frozen=True)
class Word:
    word: str
    path: Trail  # empty only in a locked word whose place is left to the solver
    spangram: bool = False
    text: str = ""  # with its spaces and apostrophes, where that differs from `word`
    probability: float | None = None
    unlisted: bool = False


@dataclass(frozen=True)
class StrandsPuzzle(HasRows):
    """`found`, `locked` and `banned` come from the player's progress, for the solver.

    A tile is a single letter or UNKNOWN; "" is a hole, which needs no cover.
    """

    clue: str | None = None
    word_count: int | None = None  # the spangram counts
    found: tuple[Word, ...] = ()  # already played. A picture does not show which end of a path is its start
    hinted: tuple[Cell, ...] = ()  # the cells of one answer, in no order
    locked: tuple[Word, ...] = ()  # accepted by the game; the solver decides which is the spangram
    banned: tuple[str, ...] = ()
    secret: tuple[Word, ...] = ()  # a made board's own answer, the spangram first. It stands in for solving
    # What the reader was unsure of. The session adds these for the solver, and they are no part of the JSON.
    letter_odds: LetterOdds = field(default_factory=dict, compare=False)
    cut_off: tuple[Edge, ...] = field(default=(), compare=False)
    looks_foreign: bool = False  # folding took marks from its tiles

    def folded(self) -> Self:
        if (folded := self._with_tiles(self.language.letter)) is self:
            return self
        secret = tuple(replace(word, word=self.language.folded(word.word)) for word in self.secret)
        return replace(folded, secret=secret, looks_foreign=True)


@dataclass(frozen=True)
class Answer:
    words: tuple[Word, ...]
    complete: bool
    probability: float | None = None


@dataclass(frozen=True)
class Recount:
    word_count: int


@dataclass(frozen=True)
class Retype:
    cell: Cell
    letter: str


Change = Recount | Retype


@dataclass(frozen=True)
class Suggestion:
    """One change to the puzzle that gives a far likelier answer."""

    change: Change
    probability: float  # that the puzzle needs it
    answer: Answer


@dataclass(frozen=True)
class StrandsSolution:
    answers: tuple[Answer, ...]  # best first; at least one, which may be partial or even empty
    notes: tuple[str, ...] = ()  # sentences for the player
    ordinary: tuple[Word, ...] = ()  # common words on the board that are in no answer
    suggestions: tuple[Suggestion, ...] = ()  # best first
    close_call: bool = False  # the best answer is not sure, and a second opinion might make it so
