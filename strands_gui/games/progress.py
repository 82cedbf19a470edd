"""The one record of how far a player has come: words found, words refused and hints taken, in order."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Literal

from strands_gui.core.grid import Trail
from strands_gui.core.languages import Language


class Kind(StrEnum):
    SEEN = "seen"  # the picture shows it as played
    ACCEPTED = "accepted"  # the player says that the real game took it
    GUESSED = "guessed"  # our own answer judged it, so it is no evidence for the solver
    REFUSED = "refused"
    HINT = "hint"


@dataclass(frozen=True)
class Step:
    kind: Kind
    word: str  # or a hint's name
    cells: Trail = ()  # empty where they are not known
    role: Literal["", "spangram", "bonus"] = ""  # a bonus word counts, but is no part of the answer
    text: str = field(default="", compare=False)  # the word as it was given, where folding took marks from it

    @property
    def is_found(self) -> bool:
        return self.kind not in (Kind.REFUSED, Kind.HINT)

    def folded(self, language: Language) -> "Step":
        if self.kind is Kind.HINT or (given := self.text or self.word).isascii():
            return self
        word = language.folded(given)
        return replace(self, word=word, text="" if word == given else given)


@dataclass(frozen=True)
class Progress:
    steps: tuple[Step, ...] = ()
    finished: str = ""  # the day, in ISO 8601

    def __bool__(self) -> bool:
        return bool(self.steps)

    @cached_property
    def found(self) -> tuple[Step, ...]:
        return tuple(step for step in self.steps if step.is_found)

    @cached_property
    def words(self) -> tuple[str, ...]:
        """Those found, each once."""
        return tuple(dict.fromkeys(step.word for step in self.found))

    @property
    def refused(self) -> tuple[str, ...]:
        return self.named(Kind.REFUSED)

    @property
    def hints(self) -> tuple[str, ...]:
        return self.named(Kind.HINT)

    def named(self, *kinds: Kind) -> tuple[str, ...]:
        return tuple(step.word for step in self.steps if step.kind in kinds)

    def folded(self, language: Language) -> "Progress":
        return replace(self, steps=tuple(step.folded(language) for step in self.steps))

    def then(self, *steps: Step) -> "Progress":
        return replace(self, steps=self.steps + steps)

    def without(self, is_unwanted: Callable[[Step], bool]) -> "Progress":
        return replace(self, steps=tuple(step for step in self.steps if not is_unwanted(step)))
