"""Solving in the background whenever the puzzle changes."""

import gc
import time
from collections.abc import Callable
from functools import cache, partial

from PySide6.QtCore import QObject, QTimer, Signal

from strands_gui.core.errors import InputError
from strands_gui.core.job import Job, Options
from strands_gui.games.base import Game
from strands_gui.games.registry import DEFAULT_GAME, GAMES
from strands_gui.games.types import Move
from strands_gui.session.other_language import other_language
from strands_gui.session.readiness import get_ready_with_a_helper, is_compiled
from strands_gui.session.solving import Solved, solve_state
from strands_gui.session.state import State
from strands_gui.storage.own_words import with_own_words
from strands_gui.ui.controller import Controller
from strands_gui.ui.services.worker import Task, Worker
from strands_gui.ui.widgets.activity import Activity

TYPING_PAUSE_MS = 400
_STARTING = "Getting the solver ready…"


class Solving(QObject):
    compiling = Signal(bool)  # whether the answer is waiting for its solver's first run

    def __init__(self, controller: Controller, activity: Activity) -> None:
        super().__init__(controller)
        self._controller, self._activity = controller, activity
        self._solver, self._mover = Worker(self), Worker(self)
        self.aside = Worker(self)  # for a dialog, which could not close while a thread of its own was compiling
        self._proofread: object = None  # the reading that was last corrected; after Undo it is left alone
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self.solve)
        controller.puzzle_changed.connect(self._schedule)
        controller.words_changed.connect(self.solve)
        controller.moves_outdated.connect(self._drop_move)

    @property
    def busy(self) -> bool:
        return self._solver.busy or self._mover.busy or self._pause.isActive()

    def warm_up(self) -> None:
        """Use the time that the player takes to find a picture."""
        if not self.busy:
            run = partial(_warm_up, self._controller.preferences.options)
            self._solver.submit(Task(run, lambda _: self._rest(""), self._controller.complain))

    def solve(self) -> None:
        state, options = self._controller.state, self._controller.preferences.options
        if state is None:
            return
        if lack := state.lacks:
            self._rest(lack)
            return
        self._report(None, _STARTING)
        self.compiling.emit(not is_compiled(state.game))
        can_redo = self._controller.document.steps.redo_name is not None  # a correction would end that
        run = partial(_solve, state, options, state.runners_up is not self._proofread and not can_redo)
        best_so_far = partial(self._controller.show_solution, settled=False)
        self._solver.replace(Task(run, self._solved, self._failed, self._progressed, best_so_far))

    def cancel(self) -> None:
        self._solver.cancel()
        self._pause.stop()
        self._rest("Cancelled. Press F5 to solve again.")
        self._controller.show_solution(self._controller.solution, settled=True)

    def take(self, solution: object) -> None:
        """One that was worked out elsewhere, proofreading and all, for the puzzle on show."""
        self._solver.cancel()
        self._pause.stop()
        self._rest("Done.")
        self._proofread = self._controller.state and self._controller.state.runners_up
        self._controller.show_solution(solution, settled=True)

    def attempt(self, doing: str, move: Callable[[Options, Job], Move]) -> None:
        """Work out a move that may take a while, with Cancel."""

        def ended(outcome: Move | InputError) -> None:
            self._activity.end(self._mover)
            if isinstance(outcome, InputError):
                self._controller.complain(outcome)
            else:
                self._controller.make(outcome)

        self._activity.report(self._mover, None, doing, self._drop_move)
        self._mover.replace(Task(partial(move, self._controller.preferences.options), ended, ended))

    def stop(self) -> None:
        self._pause.stop()
        self._solver.stop()
        self._mover.stop()
        self.aside.stop()

    def _schedule(self, typing: bool) -> None:
        self._solver.cancel()
        self._activity.end(self, "")
        self._pause.start(TYPING_PAUSE_MS if typing else 0)

    def _drop_move(self) -> None:
        self._mover.cancel()
        self._activity.end(self._mover)

    def _report(self, share: float | None, text: str) -> None:
        self._activity.report(self, share, text, self.cancel)

    def _rest(self, text: str) -> None:
        self.compiling.emit(False)
        self._activity.end(self, text)

    def _progressed(self, share: float, text: str) -> None:
        self.compiling.emit(False)
        self._report(share, text)

    def _solved(self, result: tuple[Solved, float]) -> None:
        (solved, seconds), controller = result, self._controller
        self._rest(f"Done in {seconds:.1f} s." if seconds >= 0.1 else "Done.")
        if solved.corrections and controller.state is not None:
            if any(correction.cell not in controller.state.doubtful for correction in solved.corrections):
                self.solve()  # the player confirmed that letter meanwhile
                return
            self._proofread = solved.state.runners_up
            controller.correct(solved.corrections)
        controller.show_solution(solved.solution, settled=True)

    def _failed(self, error: InputError) -> None:
        self._rest("Not solved.")
        self._controller.show_solution(None, settled=True)
        self._controller.complain(error)


def _warm_up(options: Options, _job: Job) -> None:
    _get_ready(GAMES[DEFAULT_GAME], with_own_words(options))


def _get_ready(game: Game, options: Options) -> None:
    get_ready_with_a_helper(game, options)
    _freeze_once(game.name)


@cache
def _freeze_once(_game: str) -> None:
    """What a solver has loaded stays for good, and the collector would stall the window each time it sifted that."""
    gc.freeze()


def _solve(state: State, options: Options, proofread: bool, job: Job) -> tuple[Solved, float]:
    options = with_own_words(options, state.language)
    _get_ready(state.game, options)
    job.report_progress(0, "Solving…")
    started = time.perf_counter()
    solved = solve_state(state, options, job.restarted(state.game.time_limit), proofread)
    other_language(solved.state)  # so that the window's thread finds it worked out
    return solved, time.perf_counter() - started
