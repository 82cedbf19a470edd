"""What a player is shown of a puzzle. The list, the canvas, the terminal and every export draw on this alone."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from strands_gui.core.grid import Cell, Trail
from strands_gui.core.languages import ENGLISH, Language
from strands_gui.core.overlay import Overlay, faded
from strands_gui.games.progress import Progress

NO_TILE = "."  # a place where a tile could be added; "" is a tile with no letter


@dataclass(frozen=True)
class View:
    """How the player wants to look at a solution."""

    hints_only: bool = False
    progress: Progress = field(default_factory=Progress)
    alternative: int = 0
    by_length: bool = False
    common_first: bool = True
    alphabetical: bool = False
    filter: str = ""  # as `word_filter` takes it
    offensive: bool = False  # show slurs and obscenities
    numbered: bool = False  # number every path, so that none is told from another by its colour alone
    language: Language = ENGLISH  # the session makes it the puzzle's


@dataclass(frozen=True, slots=True)
class Entry:
    """A line in the list of words."""

    text: str
    word: str = ""  # empty in a hint that does not name its word
    detail: str = ""
    colour: int | None = None
    number: int | None = None
    cells: Trail = ()
    shapes: Overlay = ()
    drawn: bool = False  # painted without being picked
    muted: bool = False
    score: int | None = None
    columns: tuple[str, ...] = ()  # `detail` again, as a row of a table
    struck: bool = False  # it does not count, so it is written with a line through it


@dataclass(frozen=True)
class Display:
    tiles: Mapping[Cell, str]
    title: str = ""
    headline: str = ""
    entries: tuple[Entry, ...] = ()
    others: tuple[Entry, ...] = ()  # further words, listed only for the selected cell
    backdrop: Overlay = ()  # always painted
    caption: str = ""
    notes: tuple[str, ...] = ()
    suggestion: str = ""  # a question, to which `Doubts.suggestion` is the answer yes
    inferred: frozenset[Cell] = frozenset()  # unknown cells, whose letters in `tiles` are the answer's
    is_word_list: bool = False  # its words can be filtered and struck
    alternatives: int = 0
    hints: int = 0  # so many of the first entries are hints
    hidden: bool = False  # the answer is kept back
    legend: tuple[Entry, ...] = ()  # for an export, where that is not just the words painted
    rows_apart: tuple[int, ...] = ()  # rows of tiles that are no part of the grid below them
    spent: frozenset[Cell] = frozenset()  # in play, the cells that no further guess may use
    standing: str = ""  # how far the player has come, in a few words
    result: str = ""  # of a finished game, to share
    turns: tuple[int, ...] = ()  # the colours of the words found and hints taken, in the order played
    ranks: tuple[tuple[str, int], ...] = ()  # each with the points that it takes
    points: int = 0

    @cached_property
    def lone(self) -> Entry | None:
        """The word that stands for the answer, where only one is drawn."""
        drawn = self._drawn()
        return drawn[0] if len(drawn) == 1 and drawn[0].word else None

    def through(self, cell: Cell) -> tuple[Entry, ...]:
        return tuple(entry for entry in self.entries + self.others if entry.word and cell in entry.cells)

    def overlay(self, picked: Collection[Entry] = ()) -> Overlay:
        """The shapes to paint. Picked words replace a lone drawn word, and stand out from several."""
        drawn = self._drawn()
        if not picked:
            return self.backdrop + _shapes(drawn)
        behind = [entry for entry in drawn if entry not in picked] if len(drawn) > 1 else []
        return self.backdrop + faded(_shapes(behind)) + _shapes(picked)

    def exported(self, picked: Collection[Entry] = ()) -> tuple[Entry, ...]:
        """The words of an export: a whole answer where there is one, else the player's choice."""
        drawn = self._drawn()
        return tuple(picked) if picked and len(drawn) <= 1 else drawn

    def _drawn(self) -> tuple[Entry, ...]:
        return tuple(entry for entry in self.entries if entry.drawn)


def _shapes(entries: Collection[Entry]) -> Overlay:
    return tuple(shape for entry in entries for shape in entry.shapes)


def refused_entries(words: Iterable[str]) -> tuple[Entry, ...]:
    return tuple(Entry(word, word, "refused", muted=True, struck=True) for word in words)


def percent(probability: float) -> str:
    """Odds that never claim certainty either way."""
    return "<1%" if probability < 0.005 else f"{min(round(probability * 100), 99)}%"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def place(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def not_listed(word: str, language: Language) -> str:
    """It names another language, which the Play view does not show."""
    return f"{word} is not in the {'' if language is ENGLISH else f'{language.name} '}word list"
