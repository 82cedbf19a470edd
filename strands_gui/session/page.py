"""One puzzle among those that were opened together."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from strands_gui.core.errors import InputError, explained
from strands_gui.core.job import Job
from strands_gui.session.state import State


@dataclass(eq=False)
class Page:
    """It is read only when wanted, so many of them take little memory."""

    source: str
    read: Callable[[], State]
    save_path: Path | None = None
    clean: State | None = None  # as it was opened or last saved; held only while it can be on show
    left_unsaved: bool = False
    unattended: bool = False  # the app opened it by itself, so it may be anything. It is stored nowhere meanwhile
    siblings: Sequence["Page"] = field(default=(), repr=False)  # itself among them, if it has any


@dataclass(frozen=True)
class Turn:
    """What came of looking for a page that opens."""

    opened: tuple[Page, State] | None
    skipped: tuple[tuple[Page, InputError], ...]


def bound_together(pages: Iterable[Page]) -> list[Page]:
    siblings = list(pages)
    for page in siblings:
        page.siblings = siblings
    return siblings


def first_that_opens(pages: Iterable[Page], job: Job) -> Turn:
    skipped: list[tuple[Page, InputError]] = []
    for page in pages:
        job.out_of_time()  # raises after Cancel
        try:
            return Turn((page, page.read()), tuple(skipped))
        except Exception as fault:
            error = explained(fault)
            # Only the first is shown, and the others may each hold a picture.
            skipped.append((page, InputError(str(error)) if skipped else error))
    return Turn(None, tuple(skipped))
