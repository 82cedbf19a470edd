"""The steps by which hints give a word away."""

from typing import NamedTuple

from strands_gui.core.grid import Trail
from strands_gui.games.display import place
from strands_gui.words.definitions import gentle_definition


class Rung(NamedTuple):
    kind: str
    fact: str = ""  # it follows the word's length, as in "6 letters: starts with P"
    ringed: Trail = ()
    asked_only: bool = False  # it is given only when its kind is the topic
    overview: bool = False  # its kind names one of the game's overviews, which several words may share


LENGTH, WORD = Rung("length"), Rung("word")


def meaning(word: str) -> list[Rung]:
    return meant(gentle_definition(word))


def meant(definition: str | None, asked_only: bool = False) -> list[Rung]:
    return [Rung("meaning", f"can mean: {definition}", asked_only=asked_only)] if definition else []


def first_letter(word: str, asked_only: bool = False) -> Rung:
    return Rung("letter", f"starts with {word[0]}", asked_only=asked_only)


def beginnings(word: str) -> list[Rung]:
    """A letter more each time, until two are left."""
    return [first_letter(word), *(Rung(f"letters{n}", f"starts with {word[:n]}") for n in range(2, len(word) - 1))]


def start(cells: Trail) -> Rung:
    return Rung("start", f"starts at {place(cells[0])}", cells[:1])


def on_a_grid(word: str, cells: Trail) -> list[Rung]:
    """For a word that is traced, whose first cell says as much as its first letter."""
    return [LENGTH, *meaning(word), *([first_letter(word, asked_only=True), start(cells)] if len(word) > 1 else [])]
