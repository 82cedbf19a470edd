"""A Strands puzzle and its answers."""

from dataclasses import dataclass

from strands_gui.core.grid import Cell, Rows, Trail

MAX_CELLS = 63  # a set of cells is one int64


@dataclass(frozen=True)
class Word:
    word: str
    path: Trail  # empty only in a locked word whose place is left to the solver
    spangram: bool = False
    text: str = ""  # with its spaces and apostrophes, where that differs from `word`
    probability: float | None = None
    unlisted: bool = False


@dataclass(frozen=True)
class StrandsPuzzle:
    rows: Rows  # single letters; "" is a hole, which needs no cover
    clue: str | None = None
    word_count: int | None = None  # the spangram counts
    found: tuple[Word, ...] = ()  # already played. A picture does not show which end of a path is its start
    hinted: tuple[Cell, ...] = ()  # the cells of one answer, in no order
    locked: tuple[Word, ...] = ()  # accepted by the game; the solver decides which is the spangram
    banned: tuple[str, ...] = ()
    secret: tuple[Word, ...] = ()  # a made board's own answer, the spangram first. It stands in for solving


@dataclass(frozen=True)
class Answer:
    words: tuple[Word, ...]
    complete: bool
    probability: float | None = None


@dataclass(frozen=True)
class StrandsSolution:
    answers: tuple[Answer, ...]  # best first; at least one, which may be partial or even empty
    notes: tuple[str, ...] = ()  # sentences for the player
    ordinary: tuple[Word, ...] = ()  # common words on the board that are in no answer
