"""Guesses, marks and hints, taken in the order made. Each waits for the final answer and for those before it."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import cache, partial

from PySide6.QtCore import QObject, Signal

from strands_gui.core.errors import InputError
from strands_gui.games.display import counted
from strands_gui.games.play.base import Guess, Verdict
from strands_gui.games.play.hints import Hint, Topic
from strands_gui.games.progress import Kind, Step
from strands_gui.session import playing
from strands_gui.session.state import State
from strands_gui.session.wording import summed_up
from strands_gui.storage.own_words import with_own_words
from strands_gui.ui.controller import Controller
from strands_gui.ui.services.worker import Task, Worker


class Judging(QObject):
    changed = Signal()
    judged = Signal(object)  # a Verdict
    hinted = Signal(object)  # the lines that a hint added
    turn_played = Signal()  # a word has changed the board

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._controller, self._judge = controller, Worker(self)
        self._waiting: deque[Callable[[State], None]] = deque()
        self._next_hint: Callable[[Topic], Hint | None] | None = None  # for the display on show
        self._recording = False
        self._judged_at: tuple[Step, ...] = ()
        self.verdict: Verdict | None = None
        controller.puzzle_changed.connect(self._forget)
        controller.display_changed.connect(self._follow)

    @property
    def busy(self) -> bool:
        return self._judge.busy or bool(self._waiting and not self._controller.settled)

    def guess(self, guesses: Sequence[Guess]) -> None:
        """A list gets one verdict, and is one step for Undo."""
        verdicts: list[Verdict] = []
        self._waiting.extend(partial(self._ask, guess, len(guesses), verdicts) for guess in guesses)
        self._go_on()

    def mark(self, guesses: Sequence[Guess], quietly: bool = False) -> None:
        """Words that the real game took. They need no answer, so they wait for none."""
        verdicts, solution, view = list[Verdict](), self._controller.solution, self._controller.full_view

        def marked(state: State) -> State:
            for guess in guesses:
                verdicts.append(verdict := playing.verdict_on_mark(guess, state, solution, view))
                state = playing.with_step(state, verdict.step) if verdict.step else state
            return state

        if guesses and self._record(_named("Marking", guesses), marked) and not quietly:
            self.say(summed_up(verdicts))

    def unmark(self, word: str) -> None:
        self._record(f"Unmarking {word}", lambda state: playing.unmarked(state, word))

    def refuse(self, word: str) -> None:
        self._take(f"Refusing {word}", Step(Kind.REFUSED, word))

    def overrule(self) -> None:
        if self.verdict and (step := self.verdict.overruled):
            self.mark([Guess(step.word, step.cells)])

    def hint_on(self, about: Topic = "") -> Hint | None:
        controller = self._controller
        if controller.state is None or controller.solution is None or not controller.hides_answer:
            return None
        if self._next_hint is None:  # cached, as the hint button asks whenever the pointer crosses the list
            self._next_hint = cache(playing.hints_for(controller.state, controller.solution, controller.full_view).next)
        return self._next_hint(about)

    def hint(self, about: Topic = "") -> None:
        """One that turns out to give a word away is taken only if the player could see that it would."""
        foreseen = self.hint_on(about)
        self._waiting.append(partial(self._give_hint, about, bool(foreseen and foreseen.gives_word)))
        self._go_on()

    def say(self, verdict: Verdict) -> None:
        assert self._controller.state is not None
        self.verdict, self._judged_at = verdict, self._controller.state.progress.steps
        self.changed.emit()
        self.judged.emit(verdict)

    def clear(self) -> None:
        self.verdict = None
        self.changed.emit()

    def stop(self) -> None:
        self._judge.stop()

    def _go_on(self) -> None:
        controller = self._controller
        while self._waiting and not (self._judge.busy or self._recording) and (state := controller.state):
            if not (controller.settled or state.lacks):
                return
            self._waiting.popleft()(state)

    def _ask(self, guess: Guess, count: int, verdicts: list[Verdict], state: State) -> None:
        controller = self._controller
        solution, view, options = controller.solution, controller.full_view, controller.preferences.options

        def judged(verdict: Verdict | InputError) -> None:
            verdict = verdict if isinstance(verdict, Verdict) else Verdict(str(verdict))
            if verdict.step:
                name = f"Guess {verdict.step.word}" if count == 1 else "Guesses"
                self._take(name, verdict.step, merge=any(each.step for each in verdicts))
            verdicts.append(verdict)
            if len(verdicts) == count:
                self.say(summed_up(verdicts))
            self._go_on()

        def judge(_job: object) -> Verdict:
            return playing.verdict_on(guess, state, solution, view, with_own_words(options, state.language))

        self._judge.submit(Task(judge, judged, judged))

    def _give_hint(self, about: Topic, may_give_word: bool, _state: State) -> None:
        controller = self._controller
        if (hint := self.hint_on(about)) and (may_give_word or not hint.gives_word):
            before = controller.display.entries[: controller.display.hints]
            self._take("Hint", Step(Kind.HINT, hint.name))
            lines = controller.display.entries[: controller.display.hints]
            self.hinted.emit([line for line in lines if line not in before])

    def _take(self, name: str, step: Step, merge: bool = False) -> None:
        self._record(name, lambda state: playing.with_step(state, step), merge)

    def _record(self, name: str, change: Callable[[State], State], merge: bool = False) -> bool:
        self._recording = True
        try:
            return self._controller.edit(name, change, merge=merge, same_board=True)
        finally:
            self._recording = False

    def _follow(self) -> None:
        """A verdict is stale once another step is taken or taken back."""
        self._next_hint = None
        if self.verdict and (state := self._controller.state) and state.progress.steps != self._judged_at:
            self.clear()
        self._go_on()

    def _forget(self) -> None:
        if self._recording:  # the guesses after a turn still stand
            self.turn_played.emit()
        else:
            self._judge.cancel()
            self._waiting.clear()
            self.clear()


def _named(doing: str, guesses: Sequence[Guess]) -> str:
    return f"{doing} {guesses[0].word if len(guesses) == 1 else counted(len(guesses), 'word')}"
