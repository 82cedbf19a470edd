"""Playing a board whose answer is hidden. Clicks, drags and keys build a guess, and never change the letters."""

from collections import deque
from dataclasses import replace

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from strands_gui.core.errors import InputError
from strands_gui.core.grid import Cell, Trail
from strands_gui.core.text import letters_only
from strands_gui.games.progress import Guess, Verdict
from strands_gui.session.guess_draft import GuessDraft
from strands_gui.storage.own_words import with_own_words
from strands_gui.ui.controller import Controller
from strands_gui.ui.services.worker import Task, Worker

Key = Qt.Key
_UNSOLVED = "Guesses need the board to be solved first. Press F5."


class Playing(QObject):
    changed = Signal()
    overruled = Signal(object)  # the cells of a word that was turned down here, but is an answer in the real game

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._controller = controller
        self._judge = Worker(self)
        self._waiting: deque[Guess] = deque()  # a verdict needs the final solution, and the verdicts before it
        self._could_play = self._dragging = False
        self.draft = GuessDraft()
        self.verdict: Verdict | None = None
        self.correcting = False  # the letters are being edited, as they are when the answer is on show
        controller.opened.connect(lambda: self.correct(self.must_correct))
        controller.puzzle_changed.connect(self._forget)
        controller.display_changed.connect(self._follow)

    @property
    def active(self) -> bool:
        return self._controller.can_play and not self.correcting

    @property
    def must_correct(self) -> bool:
        """A board that lacks letters has to be typed before it can be played."""
        return (state := self._controller.state) is not None and bool(state.game.lacks(state.puzzle))

    @property
    def busy(self) -> bool:
        return self._judge.busy

    @property
    def word(self) -> str:
        """The guess being made, or else one that awaits its verdict."""
        return self.draft.word(self._controller.display.tiles) or (self._waiting[-1].word if self._waiting else "")

    @property
    def advice(self) -> str:
        if self.draft.typed:
            return "Press Enter to try it."
        return "Click the last letter again to try it." if len(self.draft.cells) > 1 and not self._dragging else ""

    @property
    def is_sealed(self) -> bool:
        """The board has its own answer, so there is nothing to correct or to overrule."""
        return (state := self._controller.state) is not None and state.game.is_sealed(state.puzzle)

    @property
    def turned_down(self) -> Guess | None:
        """The last guess, if the solver could be wrong about it."""
        tried = self.verdict.tried if self.verdict and not self.is_sealed else None
        return tried if tried and tried.colour is None else None

    def overrule(self) -> None:
        if guess := self.turned_down:
            self.overruled.emit(guess.cells)

    def trail(self) -> Trail:
        state = self._controller.state
        return self.draft.trail(self._free_tiles(), state.game.can_follow) if state else ()

    def correct(self, correcting: bool) -> None:
        self.correcting = correcting
        self.show(GuessDraft())

    def show(self, draft: GuessDraft, dragging: bool = False) -> None:
        self.draft, self.verdict, self._dragging = draft, None, dragging
        self.changed.emit()

    def click(self, cell: Cell) -> None:
        """As in the game, a second click on the last letter enters the word."""
        if (state := self._controller.state) is None or cell not in self._free_tiles() or self.draft.cells == (cell,):
            self.show(GuessDraft())
        elif self.draft.cells[-1:] == (cell,):
            self._enter()
        else:
            self.show(self.draft.clicked(cell, state.game.can_follow))

    def drag(self, cells: Trail) -> None:
        """Spell out a word as it is traced. A drag that comes back to its first cell is a click."""
        if self.active and (len(cells) > 1 or self._dragging):
            self.show(GuessDraft(cells if len(cells) > 1 else ()), dragging=len(cells) > 1)

    def trace(self, cells: Trail) -> None:
        self.draft, self.correcting = GuessDraft(cells), self.must_correct
        self._enter()

    def press(self, event: QKeyEvent) -> bool:
        """Act on a key, and say whether it was ours."""
        key, letters = event.key(), letters_only(event.text())
        if key in (Key.Key_Return, Key.Key_Enter):
            self._enter()
        elif key in (Key.Key_Backspace, Key.Key_Delete):
            self.show(self.draft.shortened())
        elif key == Key.Key_Space:
            if self._controller.cell is not None and not self.draft.typed:
                self.click(self._controller.cell)
        elif letters:
            self._controller.select(None)
            self.show(GuessDraft(typed=(self.draft.typed + letters)[: len(self._controller.display.tiles)]))
        else:
            return False
        return True

    def stop(self) -> None:
        self._judge.stop()

    def _free_tiles(self) -> dict[Cell, str]:
        display = self._controller.display
        return {cell: tile for cell, tile in display.tiles.items() if tile and cell not in display.spent}

    def _enter(self) -> None:
        if self.draft:
            self._waiting.append(Guess(self.word, self.draft.cells))
            self._controller.select(None)
            self.show(GuessDraft())
            self._judge_next()

    def _judge_next(self) -> None:
        controller = self._controller
        if not self._waiting or self._judge.busy or not controller.settled or (state := controller.state) is None:
            return
        guess, solution, view = self._waiting[0], controller.solution, controller.full_view
        options = controller.preferences.options
        if solution is None:
            self._judged(Verdict(_UNSOLVED))
            return

        def judge(_job: object) -> Verdict:
            return state.game.judge(state.puzzle, solution, view, guess, with_own_words(options))

        self._judge.submit(Task(judge, self._judged, self._failed))

    def _judged(self, verdict: Verdict) -> None:
        self._waiting.popleft()
        if verdict.counts and (tried := verdict.tried):
            self._controller.edit(
                f"Guess {tried.word}",
                lambda state: replace(state, guesses=(*state.guesses, replace(tried, hints_before=len(state.hints)))),
            )
        self.verdict = verdict
        self.changed.emit()
        self._judge_next()

    def _failed(self, error: InputError) -> None:
        self._judged(Verdict(str(error)))

    def _follow(self) -> None:
        """A verdict is stale once anything else has happened."""
        could_play, self._could_play = self._could_play, self._controller.can_play
        if could_play != self._could_play or (self.must_correct and not self.correcting):
            self.correcting = self.must_correct
            self._forget()
        elif self.verdict:
            self.show(self.draft)
        self._judge_next()

    def _forget(self) -> None:
        self._judge.cancel()
        self._waiting.clear()
        self.show(GuessDraft())
