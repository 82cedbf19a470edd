"""The app's own themes and sayings, which practice puzzles are made of."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple, TypeVar

from strands_gui.core.files import MEGABYTE, read_bytes
from strands_gui.core.folders import RESOURCES
from strands_gui.core.languages import Language
from strands_gui.core.text import content_lines
from strands_gui.games.making.wishes import Level, Wishes

Item = TypeVar("Item")


class Theme(NamedTuple):
    clue: str
    name: str  # long enough to be a spangram
    words: tuple[str, ...]


@cache
def _lines(name: str) -> list[str]:
    """Mixed, as the files keep like with like."""
    lines = content_lines(read_bytes(RESOURCES / "practice" / f"{name}.txt", MEGABYTE).decode())
    return Random(0).sample(lines, len(lines))


def themes_in(name: str) -> list[Theme]:
    parts = (line.split(" | ") for line in _lines(name))
    return [Theme(clue, title, tuple(words.split(", "))) for clue, title, words in parts]


def broad_themes(language: Language) -> list[Theme]:
    """Each has about twenty words."""
    return themes_in(f"themes/{language.code}")


def sayings(language: Language) -> list[str]:
    return _lines(f"sayings/{language.code}")


def in_turn(items: Sequence[Item], wishes: Wishes) -> Item:
    """Seeds in a row go through them all before one comes back. On one day each level has another."""
    return items[(wishes.seed + (wishes.rank - 1) * (len(items) // len(Level))) % len(items)]
