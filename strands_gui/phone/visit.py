"""A puzzle that a phone sent, as it stands."""

import secrets
from collections import deque
from dataclasses import dataclass, field

from strands_gui.core.grid import Trail
from strands_gui.core.job import Job, Options
from strands_gui.games.display import Display, Entry, View
from strands_gui.games.play.base import Verdict
from strands_gui.session.carrying import with_gains
from strands_gui.session.playing import shown, with_day_finished
from strands_gui.session.readiness import get_ready
from strands_gui.session.solving import solve_state
from strands_gui.session.state import State
from strands_gui.storage.history.keeper import Keeper
from strands_gui.storage.own_words import with_own_words
from strands_gui.storage.settings import Settings

_MOST_UNDONE = 100


@dataclass(eq=False)
class Visit:
    state: State
    settings: Settings
    options: Options
    job: Job  # cancelled when the server stops
    key: str = field(default_factory=lambda: secrets.token_urlsafe(16))  # only the phone that sent it is told
    version: int = 0
    revealed: bool = False
    picked: tuple[str, Trail] | None = None  # a line's text and cells
    verdict: Verdict = field(default_factory=lambda: Verdict(""))
    earlier: deque[State] = field(default_factory=lambda: deque(maxlen=_MOST_UNDONE))
    keeper: Keeper = field(default_factory=Keeper)
    fresh: State | None = None  # as the picture had it, while the player may still prefer that to the history
    solution: object = None
    _solved: object = None  # what the solution is of
    _proofread: object = None  # the reading that was last corrected; after Undo it is left alone

    @property
    def view(self) -> View:
        hides = not self.revealed and self.state.game.play.has_spoilers(self.state.puzzle)
        return View(hides, offensive=self.settings.offensive, numbered=self.settings.colour_blind)

    def display(self) -> Display:
        return shown(self.state, self.solution, self.view)

    def picked_in(self, display: Display) -> list[Entry]:
        return [entry for entry in display.entries if (entry.text, entry.cells) == self.picked][:1]

    def take_in(self, merged: State) -> None:
        """The puzzle with what the history knew of it."""
        self.earlier = deque((with_gains(past, self.state, merged) for past in self.earlier), _MOST_UNDONE)
        self.state = merged

    def solve(self) -> None:
        """Unless it is solved as it stands."""
        if self._solved == (self.state.as_played, self.state.cut_off):
            return
        self.solution, game = None, self.state.game
        if not self.state.lacks:
            self.options = with_own_words(self.options, self.state.language)
            get_ready(game, self.options)
            job = self.job.restarted(game.time_limit)
            solved = solve_state(self.state, self.options, job, self.state.runners_up is not self._proofread)
            if solved.corrections:
                self.earlier.append(self.state)
                self._proofread, self.verdict = self.state.runners_up, Verdict(" ".join(map(str, solved.corrections)))
            self.state, self.solution = solved.state, solved.solution
        self._solved = self.state.as_played, self.state.cut_off

    def settle(self) -> None:
        self.solve()
        if (display := self.display()).hidden:
            self.state = with_day_finished(self.state, display)
