"""Words that the player tries on a board whose answer is hidden."""

from dataclasses import dataclass

from strands_gui.core.grid import Cell, Trail

Topic = str | Cell  # what a hint is about: one of a game's `hint_topics`, the word through a cell, or "" for anything


@dataclass(frozen=True)
class Guess:
    """Guesses are judged by the solver, so it never takes them as facts: they lie beside the puzzle, not in it."""

    word: str
    cells: Trail = ()  # empty in a typed word that has yet to be judged
    colour: int | None = None  # how it lit up; None for a word that is no answer
    hints_before: int = 0  # which orders the guesses among the hints


@dataclass(frozen=True)
class Verdict:
    message: str
    tried: Guess | None = None  # the word on its cells, if it could be an answer at all
    counts: bool = False  # whether to keep it among the guesses
    unsure: bool = False  # it was turned down, but the solver may be wrong
