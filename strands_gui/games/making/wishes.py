"""The parts of a request that every game's maker understands."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from strands_gui.core.errors import InputError
from strands_gui.core.forms import WrongValueError, checked
from strands_gui.core.job import Job, Options
from strands_gui.core.languages import ENGLISH, Language
from strands_gui.games import fields
from strands_gui.games.parts.maker import Field
from strands_gui.games.types import Json

Size = tuple[int, int]  # rows, columns
MOST_TYPED = 20_000  # characters in a field
MOST_IN_A_PACK = 100
_SIZES = "[rows, columns], such as [8, 6]"


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    @property
    def rank(self) -> int:
        return list(Level).index(self)


LEVEL = Field("level", "Le&vel", "how hard it is", {each.value: each.title() for each in (Level.MEDIUM, *Level)})
Typed = Annotated[str, Meta(max_length=MOST_TYPED)]
Listed = Annotated[
    Annotated[tuple[fields.Text, ...], Meta(max_length=1000)] | Typed,
    Meta(description="a list of words, few enough to fit a board"),
]
Phrase = Annotated[Listed, Meta(description="text")]  # a list of its words will do


class _Form(Struct):
    seed: Annotated[int, Meta(ge=0, description="a whole number of 0 or more")] = 0
    level: Annotated[Level, Meta(description=f"one of {', '.join(Level)}")] | None = None


@dataclass(frozen=True)
class Wishes:
    seed: int = 0
    level: Level | None = None
    size: Size | None = None
    language: Language = ENGLISH

    @property
    def rank(self) -> int:
        """The level as 0, 1 or 2."""
        return (self.level or Level.MEDIUM).rank

    @property
    def options(self) -> Options:
        """With the built-in list alone, which everyone has."""
        return Options(language=self.language)

    def random(self, purpose: str = "") -> Random:
        return Random(f"{self.seed} {self.rank} {purpose}")


def wishes_in(request: Json) -> Wishes:
    form = checked(request, _Form)
    return Wishes(form.seed, form.level, _size_of(request.get("size")), fields.language_in(request) or ENGLISH)


def _size_of(given: object) -> Size | None:
    try:
        text = "x".join(map(str, given)) if isinstance(given, list | tuple) else str(given)
        return None if given in (None, "") else size_from(text)
    except InputError:
        raise WrongValueError("size", _SIZES) from None


def todays_seed() -> int:
    """By the player's own calendar, as a newspaper's puzzle is."""
    return date.today().toordinal()


def size_from(text: str) -> Size:
    """'8x6', or '15' for a square."""
    if not (sides := re.fullmatch(r"(\d{1,3})(?: ?[xX×,] ?(\d{1,3}))?", text.strip())):
        raise InputError("give rows and columns, such as 8x6")
    return int(sides[1]), int(sides[2] or sides[1])


def size_name(size: Size) -> str:
    return f"{size[0]}×{size[1]}"


def size_choices(*sizes: Size) -> dict[str, str]:
    return {size_name(size): size_name(size) for size in sizes}


def text_of(listed: str | tuple[str, ...]) -> str:
    return listed if isinstance(listed, str) else "\n".join(listed)


def tries(most: int, job: Job) -> Iterator[int]:
    """Work is counted, so that a seed gives one puzzle on any machine. The clock is only a last resort."""
    for number in range(most):
        if job.out_of_time():
            raise InputError("Time ran out before the puzzle was made. Try another seed, or ask for less.")
        yield number
