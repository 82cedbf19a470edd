"""The puzzles that phones have sent, and the one thread that reads, solves and paints them."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import TypeVar

from strands_gui.core.errors import InputError
from strands_gui.core.grid import Cell
from strands_gui.core.job import Job, Options
from strands_gui.games.display import Display
from strands_gui.games.play.base import Verdict
from strands_gui.games.registry import DEFAULT_GAME, GAMES
from strands_gui.games.types import Json
from strands_gui.phone.actions import Action, perform
from strands_gui.phone.page import page_of
from strands_gui.phone.uploads import Upload
from strands_gui.phone.visit import Visit
from strands_gui.render.locale import system_language
from strands_gui.session.boards import board_number
from strands_gui.session.carrying import as_last_time, carried_over
from strands_gui.session.notes import report_of, with_picture_notes
from strands_gui.session.readiness import get_ready
from strands_gui.session.solving import solve_state
from strands_gui.session.state import State
from strands_gui.storage.history.entries import digest_of
from strands_gui.storage.history.keeper import Keeper, is_remembered
from strands_gui.storage.own_words import with_own_words
from strands_gui.storage.reading import read_state
from strands_gui.storage.settings import load_settings

Result = TypeVar("Result")
MOST_VISITS = 4  # each holds a picture


class GoneError(InputError):
    pass


@dataclass(frozen=True)
class News:
    """A phone's puzzle has come or changed."""

    key: str
    action: str  # empty when it has just come
    state: State
    solution: object


class Desk:
    """Only `submit`, `holds`, `version_of`, `adopt` and `close` may be called from another thread."""

    def __init__(self, options: Options, tell: Callable[[News], object] = lambda _: None) -> None:
        self._options, self._tell, self._job = replace(options, for_hints=True), tell, Job()
        self._thread = ThreadPoolExecutor(1, "phone-desk")
        self._visits: dict[str, Visit] = {}
        self.in_window = ""  # the key of the puzzle that a window has open. That window keeps its history

    def submit(self, work: Callable[[], Result]) -> Future[Result]:
        return self._thread.submit(work)

    def close(self) -> None:
        self._job.cancel()
        self._thread.shutdown(wait=False, cancel_futures=True)
        self._visits = {}

    def wait(self) -> None:
        self._thread.shutdown()

    def warm_up(self) -> None:
        """Use the time that the player takes to scan the code. A fault will show when a picture comes."""
        from strands_gui.vision.read import warm_up

        warm_up()
        get_ready(GAMES[DEFAULT_GAME], with_own_words(self._options))

    def holds(self, key: str) -> bool:
        return key in self._visits

    def version_of(self, key: str) -> int:
        return self._visit(key).version

    def receive(self, upload: Upload, wants_answer: bool) -> tuple[str, Json]:
        """The new puzzle's key and, if wanted, the answer to the picture alone as the command would give it."""
        from strands_gui.vision.loading import decode_picture

        if upload.game and upload.game not in GAMES:
            raise InputError(f"There is no such game. Choose one of {', '.join(GAMES)}.")
        started, (settings, _) = time.perf_counter(), load_settings()
        state = read_state(decode_picture(upload.data, upload.name), upload.game or None)
        answer = self._answer(state, upload.name, started) if wants_answer else {}
        state, _ = as_last_time(state, dict(settings.choices), system_language())
        options = replace(self._options, common_only=settings.common_only)
        visit = Visit(state, settings, options, self._job)
        self._settle(visit, "", is_new=True)
        self._visits = dict([*self._visits.items(), (visit.key, visit)][-MOST_VISITS:])
        return visit.key, answer

    def page(self, key: str, tapped: Cell | None = None) -> Json:
        (visit := self._visit(key)).solve()
        return page_of(visit, tapped)

    def act(self, key: str, action: Action) -> Json:
        """A press that was meant for an older page is not carried out, as a hint might now give a word away."""
        (visit := self._visit(key)).solve()
        if action.version != visit.version:
            visit.verdict = Verdict("The puzzle had changed meanwhile, so nothing was done. Try again.")
            return page_of(visit)
        visit.settings = load_settings()[0]
        is_read_anew = perform(action, visit)
        visit.version, visit.fresh = visit.version + 1, None
        self._settle(visit, action.do, is_new=is_read_anew)
        return page_of(visit)

    def draw(self, key: str, paint: Callable[[Visit, Display], bytes]) -> bytes:
        (visit := self._visit(key)).solve()
        return paint(visit, visit.display())

    def adopt(self, key: str, state: State) -> None:
        """The window has changed a phone's puzzle."""

        def take() -> None:
            if (visit := self._visits.get(key)) and visit.state != state:
                own = visit.state
                visit.revealed &= state.game is own.game and board_number(state) == board_number(own)
                visit.earlier.append(own)
                visit.state, visit.verdict, visit.version, visit.fresh = state, Verdict(""), visit.version + 1, None
                if state.picture is not own.picture and not _is_another_page(
                    state, own
                ):  # the phone sees none but the one that it sent
                    visit.state = replace(state, picture=own.picture, spots=own.spots, boards=own.boards)

        self.submit(take)

    def _visit(self, key: str) -> Visit:
        if (visit := self._visits.get(key)) is None:
            raise GoneError("The computer no longer has that puzzle open. Send its picture again.")
        return visit

    def _answer(self, state: State, name: str, started: float) -> Json:
        options, reading = with_own_words(Options(wordlist=self._options.wordlist)), time.perf_counter() - started
        get_ready(state.game, options)
        started = time.perf_counter() - reading
        solved = solve_state(with_picture_notes(state, name), options, self._job.restarted(state.game.time_limit))
        return {"source": name} | report_of(solved) | {"seconds": round(time.perf_counter() - started, 4)}

    def _settle(self, visit: Visit, action: str, is_new: bool) -> None:
        self._job.out_of_time()  # raises if the phone was forgotten while its picture was read
        if is_new:
            visit.keeper, fresh = Keeper(), visit.state
            self._keep(visit)  # first, as what was played before steers the solver
            visit.fresh = fresh if digest_of(fresh) != digest_of(visit.state) else None
        visit.settle()
        if is_new or visit.key != self.in_window:
            self._keep(visit)
        self._tell(News(visit.key, action, visit.state, visit.solution))

    def _keep(self, visit: Visit) -> None:
        try:
            if is_remembered(visit.state, visit.settings) and (earlier := visit.keeper.keep(visit.state)):
                visit.take_in(carried_over(earlier, visit.state))
        except InputError as error:
            visit.verdict = Verdict(f"The history could not be kept. {error}")


def _is_another_page(state: State, own: State) -> bool:
    one, other = (each.picture.pages if each.picture else None for each in (state, own))
    return one is not None and other is not None and one.data is other.data
