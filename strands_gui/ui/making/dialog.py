"""Make a puzzle, of any game. It is laid out as soon as there is enough to make it of."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QStackedWidget

from strands_gui.core.errors import InputError
from strands_gui.core.job import Job
from strands_gui.games.base import Game
from strands_gui.games.parts.maker import Advice
from strands_gui.games.registry import DEFAULT_GAME, GAMES
from strands_gui.games.types import Json
from strands_gui.render.export import previews
from strands_gui.render.palette import Palette
from strands_gui.render.styles import Style
from strands_gui.render.subject import Subject
from strands_gui.session.making import NewPuzzle, make, maker_of, pack
from strands_gui.storage.drafts import keep_draft, last_draft
from strands_gui.ui.making.form import RequestForm
from strands_gui.ui.panels.on_demand import tab_after
from strands_gui.ui.parts import Parts
from strands_gui.ui.services.worker import Task, Worker
from strands_gui.ui.style.theme import is_dark
from strands_gui.ui.widgets.controls import (
    Dialog,
    button,
    choice_box,
    column,
    holder,
    label,
    row,
    set_choice,
    show_text,
)
from strands_gui.ui.widgets.notice import Notice
from strands_gui.ui.widgets.preview import Preview

_PAUSE_MS = 350
_PATIENCE = 8.0  # seconds; a Gridogram may go on looking for a smaller grid for far longer
_LAST_GAME = "maker game"  # among the remembered choices


class MakerDialog(Dialog):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.window, "Make a puzzle")
        self._parts, self._worker, self._solver = parts, Worker(self), parts.solving.aside
        self._preferences, self._forms = parts.controller.preferences, dict[str, RequestForm]()
        self._unkept: set[str] = set()  # the games whose drafts have changed
        self.made: NewPuzzle | None = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._work)
        self._lay_out()
        self.finished.connect(self._put_away)
        parts.controller.noticed.connect(self._repeat)
        set_choice(self.game, dict(self._preferences.settings.choices).get(_LAST_GAME, DEFAULT_GAME))
        self._show_form()
        self.form.focus_first()

    def _lay_out(self) -> None:
        titles = {name: game.title for name, game in GAMES.items() if game.maker}
        self.game, self._pages = choice_box("Game", titles, self._change_game), QStackedWidget()
        self.preview = Preview("The puzzle")
        self.problem, self.status = label(role="problem", name="Problem"), label(role="muted", name="Status")
        self.another = button("An&other", self._make_another)
        self.another.setFixedWidth(self.another.sizeHint().width())
        self.clear = button("&Clear", lambda: self.form.clear())
        self.play, self.export = button("P&lay it", self._play), button("&Export…", self._export)
        self.paper, self.send = button("&Print…", self._print), button("Send to a &friend…", self._send, primary=True)
        asking = holder(column(self.game, self._pages))
        asking.setFixedWidth(self.fontMetrics().averageCharWidth() * 56)
        board = column(self.preview, self.problem, row(self.status, self.another))
        buttons = row(button("Close", self.reject), self.clear, None, self.play, self.export, self.paper, self.send)
        self.setLayout(column(row(asking, board), buttons))
        self.resize(940, min(680, self._parts.window.height()))

    @property
    def form(self) -> RequestForm:
        return self._forms[self.game.currentData()]

    @property
    def busy(self) -> bool:
        return self._worker.busy or self._solver.busy or self._pause.isActive()

    @property
    def _game(self) -> Game:
        return GAMES[self.game.currentData()]

    def _change_game(self, name: str) -> None:
        self._preferences.remember_choice(_LAST_GAME, name)
        self._show_form()

    def _show_form(self) -> None:
        if (name := self._game.name) not in self._forms:
            language = self._preferences.language_of(name)
            self._forms[name] = RequestForm(maker_of(self._game).fields, last_draft(name), language)
            self._pages.addWidget(self.form)
            self.form.changed.connect(self._edited)
            tab_after(self.game, self.form)
        self._pages.setCurrentWidget(self.form)
        self.preview.show_text(maker_of(self._game).about)
        show_text(self.problem, "")
        self._start_over()

    def _edited(self) -> None:
        self._unkept.add(self._game.name)
        self._start_over()

    def _start_over(self) -> None:
        """What was made is of another request now, so it can no longer be sent."""
        self._worker.cancel()
        self._solver.cancel()
        self._offer(None)
        advice = self._advice()
        self.form.tally.setText(advice.tally)
        self.status.setText("")
        self.another.setEnabled(advice.is_ready)
        if not advice.is_ready:
            self.preview.show_text(maker_of(self._game).about)
        self._pause.start()

    def _advice(self) -> Advice:
        try:
            return maker_of(self._game).advice(self.form.request)
        except InputError as error:
            return Advice(is_ready=False, problem=str(error))

    def _work(self) -> None:
        self._pause.stop()
        self._keep_drafts()
        request, advice = self.form.request, self._advice()
        show_text(self.problem, advice.problem)
        if advice.is_ready:
            self.status.setText("Making it…")
            run = partial(_made, self._game, request, self._preferences.palette, is_dark())
            self._worker.replace(Task(run, self._show, self._failed))
        offers = partial(maker_of(self._game).offers, request)
        self._worker.submit(Task(lambda _: offers(), self.form.offer))

    def _show(self, result: tuple[NewPuzzle, list[QImage]]) -> None:
        (made, images), maker = result, maker_of(self._game)
        self._offer(made)
        self.preview.show_images(images)
        show_text(self.problem, " ".join(made.notes))
        self.status.setText("Looking for a rival answer…" if maker.has_rivals else "")
        if maker.has_rivals:
            look = partial(maker.rivals, made.state.puzzle, self._preferences.options)
            self._solver.replace(Task(look, self._show_rivals, lambda error: self._show_rivals((str(error),))))

    def _show_rivals(self, warnings: tuple[str, ...]) -> None:
        self.status.setText("" if warnings else "No rival answer was found.")
        show_text(self.problem, " ".join((self.problem.text(), *warnings)).strip())

    def _repeat(self, notice: Notice | None) -> None:
        """How a save or an export went, as the window's banner may be behind this."""
        if notice and notice.is_error:
            show_text(self.problem, notice.text)
            self.status.setText("")
        elif notice:
            self.status.setText(notice.text)

    def _failed(self, error: InputError) -> None:
        self.preview.show_text("There is no puzzle yet.")
        self.status.setText("")
        show_text(self.problem, str(error))

    def _offer(self, made: NewPuzzle | None) -> None:
        self.made = made
        for action in (self.play, self.export, self.paper, self.send):
            action.setEnabled(made is not None)

    def _make_another(self) -> None:
        self.form.reseed()
        self._work()

    def _export(self) -> None:
        if self.made:
            subject = Subject(self.made.state, self.made.answer, (), self._preferences.palette, is_dark())
            self._parts.sharing.preview(subject, Style.PRINTABLE, self)

    def _print(self) -> None:
        if self.made:
            more = partial(pack, self._game, self.form.request, time_limit=_patience(self._game), first=self.made)
            self._parts.printing.offer_pack(more, self, 1)

    def _send(self) -> None:
        if self.made:
            self._parts.sharing.send(self.made.state, self.made.solution)

    def _play(self) -> None:
        if self.made:
            self._parts.opening.show(self.made.state)
            self.accept()

    def _keep_drafts(self) -> None:
        try:
            for name in sorted(self._unkept):
                keep_draft(name, self._forms[name].request)
            self._unkept.clear()
        except InputError as error:
            self._parts.controller.complain(error)

    def _put_away(self) -> None:
        self._pause.stop()
        self._keep_drafts()
        self._solver.cancel()
        self._worker.stop()


def _patience(game: Game) -> float:
    return min(maker_of(game).time_limit, _PATIENCE)


def _made(game: Game, request: Json, palette: Palette, dark: bool, job: Job) -> tuple[NewPuzzle, list[QImage]]:
    """The answer is shown only where it is the maker's own words, as any other puzzle may be one to play."""
    made, maker = make(game, request, job, _patience(game)), maker_of(game)
    subject = Subject(made.state, made.answer, (), palette, dark)
    return made, previews(subject.styled(Style.CARD if maker.wants else Style.SPOILER_FREE))
