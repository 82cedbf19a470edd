"""How a solver is told what to do, and how it reports back."""

import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from strands_gui.core.languages import ENGLISH, Language


@dataclass(frozen=True)
class Options:
    """The choices that are no part of a puzzle."""

    top: int = 1
    wordlist: Path | None = None  # replaces the built-in list
    own_words: tuple[str, ...] = ()  # folded, and added to whichever list is in use
    for_hints: bool = False  # also work out what only hints need
    common_only: bool = False
    struck: Mapping[str, tuple[str, ...]] = field(default_factory=dict, hash=False)  # refused words, by list name
    offline: bool = False  # refuse even to fetch the language model
    language: Language = ENGLISH  # of the words. The session makes it the puzzle's


class Cancelled(Exception):
    """The player no longer wants this result."""


def _ignore(*_: object) -> None:
    pass


@dataclass(frozen=True)
class Job:
    """One run of a solver. Call `out_of_time` at least every 50 ms, and return the best so far when it is true."""

    time_limit: float = 10.0
    report_progress: Callable[[float, str], None] = _ignore  # share done from 0 to 1, and a few words for the player
    report_answer: Callable[[object], None] = _ignore  # the best so far, of the type that the solver returns
    _cancelled: threading.Event = field(default_factory=threading.Event)
    _started: float = field(default_factory=time.monotonic)

    def cancel(self) -> None:
        self._cancelled.set()

    def restarted(self, time_limit: float, quiet: bool = False) -> "Job":
        """The same job, which one `cancel` still stops, with its clock starting now. A quiet one reports nothing."""
        job = replace(self, time_limit=time_limit, _started=time.monotonic())
        return replace(job, report_progress=_ignore, report_answer=_ignore) if quiet else job

    def seconds_left(self) -> float:
        return self.time_limit - (time.monotonic() - self._started)

    def out_of_time(self) -> bool:
        """Whether the time limit has passed. Raises Cancelled after `cancel`."""
        if self._cancelled.is_set():
            raise Cancelled
        return self.seconds_left() <= 0
