"""What a game says of a guess, of what is left to find, and of the hints to be had about each word."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Generic, NamedTuple

from msgspec import Struct

from strands_gui.core.forms import checked
from strands_gui.core.grid import Cell, Trail, touching
from strands_gui.core.job import Options
from strands_gui.games import fields
from strands_gui.games.display import Display, Entry, View, counted
from strands_gui.games.play import rungs
from strands_gui.games.progress import Kind, Progress, Step
from strands_gui.games.types import Json, Puzzle, Solution

TOPICS = {  # what a hint can be about besides a cell or a length, each with its text for a menu
    "word": "About any word",
    "longest": "About the longest word",
    "meaning": "What a word means",
    "letter": "The first letter of a word",
    "lengths": "The lengths that remain",
    "count": "How many words are left",
}
LIST_TOPICS = TOPICS | {"table": "Counts by first letter and length", "pairs": "Counts by first two letters"}


@dataclass(frozen=True)
class Round(Generic[Puzzle, Solution]):
    """A board as it stands."""

    puzzle: Puzzle  # as `Play.steered` gives it
    solution: Solution | None  # None until it is solved. It may be from before the last step
    view: View

    @property
    def progress(self) -> Progress:
        return self.view.progress


class Guess(NamedTuple):
    word: str
    cells: Trail = ()  # empty for a typed word


@dataclass(frozen=True)
class Verdict:
    message: str
    step: Step | None = None  # to be recorded
    overruled: Step | None = None  # to be recorded instead, if the player says that the real game took the word
    unsure: bool = False  # so that is worth offering


class Target(NamedTuple):
    """A word that the player has found or may find."""

    word: str
    cells: Trail
    text: str = ""  # as it is written, where that differs
    detail: str = ""
    needed: bool = True  # to finish
    sure: bool = True
    special: bool = False  # a spangram or a pangram
    named: bool = False  # the puzzle lists it, so the word is no secret and its place is
    score: int | None = None


@dataclass(frozen=True)
class Standing:
    found: Sequence[Target]
    left: Sequence[Target]  # in the order for hints
    finished: bool
    whole: bool = True  # no needed word is missing from `left`, or there by a guess

    @property
    def needed(self) -> list[Target]:
        return [target for target in self.left if target.needed]


class Overview(NamedTuple):
    """A hint that is about no one word."""

    lines: Sequence[Entry]
    gives_word: bool = False


class _Form(Struct):
    locked: fields.Words = ()
    banned: fields.Words = ()


class Play(ABC, Generic[Puzzle, Solution]):
    topics: ClassVar[Mapping[str, str]] = TOPICS
    openers: ClassVar[tuple[str, ...]] = ()  # the overviews that come first when no topic is asked for
    first_rungs: ClassVar[Mapping[str, str]] = {}  # by topic, where a word's hints skip the gentlest
    special: ClassVar[str] = ""  # the topic of the special words
    word_lists: ClassVar[Mapping[str, str]] = {}  # the title of each list that words can be struck from for good
    heeds_refusals: ClassVar[bool] = False  # a word that the game refused changes this puzzle's answer
    tracing_locks: ClassVar[bool] = False  # outside the Play view, a word that is entered is one that the game took
    has_phrases: ClassVar[bool] = False  # a space does not end a typed word
    reuses_cells: ClassVar[bool] = False  # within a word
    repeats_words: ClassVar[bool] = False  # a word may be played again
    lights_typing: ClassVar[bool] = True  # the cells of typed letters light up
    keeps_paths: ClassVar[bool] = False  # found words stay drawn
    prints_sealed: ClassVar[bool] = True  # the command shows a sealed puzzle's answer, and not its board in play

    @abstractmethod
    def targets(self, puzzle: Puzzle, solution: Solution, view: View) -> Iterable[Target]:
        """Every word that is worth a hint, the first to be hinted first."""

    @abstractmethod
    def judge(self, now: Round[Puzzle, Solution], guess: Guess, options: Options) -> Verdict:
        """Of a word that has not been found. It speaks only of that word."""

    def marked(self, now: Round[Puzzle, Solution], guess: Guess) -> Verdict:
        """The player says that the real game took this word, so only the rules can refuse it."""
        return Verdict(f"{guess.word} is marked as found.", Step(Kind.ACCEPTED, *guess))

    def standing(self, now: Round[Puzzle, Solution]) -> Standing:
        if now.solution is None:
            return Standing(
                [Target(step.word, (), needed=step.role != "bonus") for step in now.progress.found], [], False
            )
        left = {target.word: target for target in self.targets(now.puzzle, now.solution, now.view)}
        found = []
        for step in {step.word: step for step in now.progress.found}.values():
            if target := left.pop(step.word, None):
                found.append(target)
            elif step.kind is not Kind.GUESSED or step.role:  # any other was of letters that have been corrected since
                found.append(Target(step.word, (), needed=False))
        still = [target for target in left.values() if target.word not in now.progress.refused]
        return Standing(found, still, any(each.needed for each in found) and not any(each.needed for each in still))

    def summary(self, now: Round[Puzzle, Solution], standing: Standing) -> str:
        """How far the player has come, in a few words."""
        found = sum(target.needed for target in standing.found)
        if now.solution is None:
            return f"{counted(len(standing.found), 'word')} found" if standing.found else ""
        return f"{found:,} of {counted(found + len(standing.needed), 'word')} found"

    def ladder(self, now: Round[Puzzle, Solution], target: Target) -> Sequence[rungs.Rung]:
        """The hints about a word, from gentle to plain. The word itself comes after them."""
        return [rungs.LENGTH, *rungs.meaning(target.word), *rungs.beginnings(target.word)]

    def overviews(self, now: Round[Puzzle, Solution], standing: Standing) -> Mapping[str, Overview]:
        """By name, the game's own."""
        return {}

    def dressed(self, shown: Display, now: Round[Puzzle, Solution], standing: Standing) -> Display:
        """Add the game's own parts to what is shown in play. They give no word away."""
        return shown

    def extended(self, trail: Trail, cell: Cell) -> Trail | None:
        """A word being traced, once it goes on to this cell; None if it cannot."""
        return (*trail, cell) if touching(trail[-1], cell) else None

    def recorded(self, progress: Progress, step: Step) -> Progress:
        """With one more step, and without whatever that contradicts."""
        if step in progress.steps:
            return progress
        if step.kind is Kind.HINT:
            return progress.then(step)
        if step.kind is Kind.REFUSED:
            return self.unmarked(progress, step.word).then(step)
        progress = progress.without(lambda old: old.kind is Kind.REFUSED and old.word == step.word)
        if step.word not in progress.words:
            return progress.then(step)
        is_outdone = step.kind is not Kind.GUESSED
        steps = (
            step if is_outdone and old.kind is Kind.GUESSED and old.word == step.word else old for old in progress.steps
        )
        return replace(progress, steps=tuple(steps))

    def unmarked(self, progress: Progress, word: str) -> Progress:
        return progress.without(lambda step: step.word == word and step.kind is not Kind.HINT)

    def next_turn(self, puzzle: Puzzle, step: Step) -> Puzzle:
        """The board once this word is played on it."""
        return puzzle

    def steered(self, puzzle: Puzzle, progress: Progress) -> Puzzle:
        """The puzzle with what its solver needs to know of the progress."""
        return puzzle

    def pictured(self, puzzle: Puzzle) -> Progress:
        """What a reader found played."""
        return Progress()

    def from_json(self, data: Json, puzzle: Puzzle) -> Progress:
        form = checked(data, _Form)
        refused = fields.words_of(form.banned, "banned") if self.heeds_refusals else ()
        found = (Step(Kind.ACCEPTED, word) for word in fields.words_of(form.locked, "locked"))
        return Progress((*found, *(Step(Kind.REFUSED, word) for word in refused)))

    def to_json(self, puzzle: Puzzle, progress: Progress) -> Json:
        return {"locked": progress.words} | ({"banned": progress.refused} if self.heeds_refusals else {})

    def list_name(self, puzzle: Puzzle) -> str:
        """Which of `word_lists` this puzzle uses, if any."""
        return next(iter(self.word_lists), "")

    def brings_words(self, puzzle: Puzzle) -> bool:
        """Whether the puzzle says how its words are written, and not the word list."""
        return False

    def has_spoilers(self, puzzle: Puzzle) -> bool:
        return True

    def is_sealed(self, puzzle: Puzzle) -> bool:
        """Whether it carries its own answer. It then opens with that hidden, and its letters are fixed."""
        return False

    def for_a_friend(self, puzzle: Puzzle, solution: Solution | None) -> Puzzle:
        """The puzzle as it is given to someone who is not to see its answer."""
        return puzzle
