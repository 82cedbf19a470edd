"""Undo and redo."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from strands_gui.session.carrying import with_gains
from strands_gui.session.page import Page
from strands_gui.session.state import State

MAX_STEPS = 500
MAX_PICTURES = 4  # they are large, so the steps that hold older ones are forgotten


@dataclass(frozen=True)
class Step:
    name: str
    state: State
    page: Page


class UndoLog:
    def __init__(self) -> None:
        self._done: list[Step] = []
        self._undone: list[Step] = []

    def __iter__(self) -> Iterator[Step]:
        return iter((*self._done, *self._undone))

    @property
    def present(self) -> Step | None:
        return self._done[-1] if self._done else None

    @property
    def last_states(self) -> dict[Page, State]:
        """How each page stands that Undo can go back to."""
        return {step.page: step.state for step in self._done}

    @property
    def undo_name(self) -> str | None:
        return self._done[-1].name if len(self._done) > 1 else None

    @property
    def redo_name(self) -> str | None:
        return self._undone[-1].name if self._undone else None

    def record(self, step: Step, merge: bool = False) -> None:
        """Add a step. With `merge`, it takes the place of a last step of the same name, as typing in a field does."""
        if merge and self.undo_name == step.name:
            self._done.pop()
        self._done = [*self._done[1 - MAX_STEPS :], step]
        self._undone = []
        while len({step.state.picture for step in self._done} - {None}) > MAX_PICTURES:
            del self._done[0]

    def amend(self, state: State) -> None:
        *past, now = self._done
        if state.progress.steps != now.state.progress.steps:
            past = [replace(s, state=with_gains(s.state, now.state, state)) if s.page is now.page else s for s in past]
        self._done = [*past, replace(now, state=state)]

    def forget(self, is_unwanted: Callable[[Step], bool]) -> None:
        self._done = [step for step in self._done if not is_unwanted(step)]

    def undo(self) -> None:
        if self.undo_name is not None:
            self._undone.append(self._done.pop())

    def redo(self) -> None:
        if self._undone:
            self._done.append(self._undone.pop())
