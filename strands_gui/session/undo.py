"""Undo and redo."""

from dataclasses import dataclass

from strands_gui.session.state import State

MAX_STEPS = 500
MAX_PICTURES = 4  # they are large, so the steps that hold older ones are forgotten


@dataclass(frozen=True)
class _Step:
    state: State
    name: str


class History:
    def __init__(self) -> None:
        self._done: list[_Step] = []
        self._undone: list[_Step] = []

    @property
    def state(self) -> State | None:
        return self._done[-1].state if self._done else None

    @property
    def undo_name(self) -> str | None:
        return self._done[-1].name if len(self._done) > 1 else None

    @property
    def redo_name(self) -> str | None:
        return self._undone[-1].name if self._undone else None

    def record(self, state: State, name: str, merge: bool = False) -> None:
        """Add a step. With `merge`, it takes the place of a last step of the same name, as typing in a field does."""
        if merge and self.undo_name == name:
            self._done.pop()
        self._done = [*self._done[1 - MAX_STEPS :], _Step(state, name)]
        self._undone = []
        while len({step.state.picture for step in self._done} - {None}) > MAX_PICTURES:
            del self._done[0]

    def amend(self, state: State) -> None:
        """Change the present state with no step to undo."""
        self._done[-1] = _Step(state, self._done[-1].name)

    def forget(self) -> None:
        """Keep only the present state."""
        self._done, self._undone = self._done[-1:], []

    def undo(self) -> None:
        if self.undo_name is not None:
            self._undone.append(self._done.pop())

    def redo(self) -> None:
        if self._undone:
            self._done.append(self._undone.pop())
