"""What is open, where it saves and what is unsaved, for one file or several."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from strands_gui.session.page import Page
from strands_gui.session.playing import is_played_on
from strands_gui.session.state import State
from strands_gui.session.undo import Step, UndoLog

Shelve = Callable[[State], Callable[[], State]]  # packs a state small, and gives the way to get it back


class Document:
    """Where a puzzle saves belongs to its page, which no edit replaces. So Undo cannot change it."""

    def __init__(self, shelve: Shelve, in_history: Callable[[State], bool] = lambda _: False) -> None:
        self._shelve, self._in_history = shelve, in_history
        self.steps = UndoLog()

    @property
    def state(self) -> State | None:
        return step.state if (step := self.steps.present) else None

    @property
    def page(self) -> Page | None:
        return step.page if (step := self.steps.present) else None

    @property
    def pages(self) -> Sequence[Page]:
        return (page.siblings or [page]) if (page := self.page) else []

    @property
    def position(self) -> int:
        return self.pages.index(self.page) if self.page else 0

    @property
    def path(self) -> Path | None:
        """The file that the puzzle on show goes by."""
        return (step.page.save_path or step.state.origin) if (step := self.steps.present) else None

    @property
    def is_unsaved(self) -> bool:
        """Whether the puzzle on show has changed since it was opened or saved, but for play that the history holds."""
        return (step := self.steps.present) is not None and self._has_changed(step.state, step.page)

    @property
    def may_be_stored(self) -> bool:
        return self.page is not None and not self.page.unattended

    @property
    def unsaved_elsewhere(self) -> list[Page]:
        return [page for page in self.pages if page.left_unsaved and page is not self.page]

    @property
    def unsaved_before(self) -> list[State]:
        """The changed puzzles that were open before these, which only Undo brings back."""
        pages = self.pages
        last_states = self.steps.last_states.items()
        return [state for page, state in last_states if page not in pages and self._has_changed(state, page)]

    def open(self, state: State, page: Page | None = None) -> None:
        """Show a puzzle. Undo goes back to the one before, unless that is a page of the same opening."""
        page = page or Page(state.name, lambda: state)
        if page.siblings and self.page in page.siblings:
            self._leave_page()
        page.clean = None if page.left_unsaved else state
        self.steps.record(Step("Open", state, page))

    def edit(self, name: str, state: State, merge: bool = False, by_player: bool = True) -> None:
        assert self.page is not None
        if not by_player and not self.is_unsaved:
            self.page.clean = state
        self.page.unattended &= not by_player
        self.steps.record(Step(name, state, self.page), merge)

    def amend(self, state: State) -> None:
        """Change the puzzle on show without a step for Undo, as if it had come that way."""
        assert self.page is not None
        if not self.is_unsaved:
            self.page.clean = state
        self.steps.amend(state)

    def mark_saved(self, page: Page, state: State, path: Path) -> None:
        """Saving takes a while, so neither the page nor the state need be on show any more."""
        for other in {sibling for step in self.steps for sibling in step.page.siblings or [step.page]} - {page}:
            if other.save_path == path:  # the file is no longer that puzzle's
                other.save_path, other.clean, other.left_unsaved = None, None, True
        page.save_path, page.clean = path, state
        if page is self.page:
            page.left_unsaved = False

    def as_it_stands(self) -> list[Page]:
        """Every page with its edits, in copies that later edits leave alone."""
        state = self.state
        return [
            replace(page, read=lambda: state) if state and page is self.page else replace(page) for page in self.pages
        ]

    def _has_changed(self, state: State, page: Page) -> bool:
        return state != page.clean and not (page.clean and self._in_history(state) and is_played_on(page.clean, state))

    def _leave_page(self) -> None:
        step = self.steps.present
        assert step is not None
        page = step.page
        page.left_unsaved = self.is_unsaved
        if page.left_unsaved or page.save_path:
            page.read = self._shelve(step.state)
        page.clean = None
        self.steps.forget(lambda step: step.page is page)
