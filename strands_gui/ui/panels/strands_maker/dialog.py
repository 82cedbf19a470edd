"""Make a Strands: the board is laid out as soon as the words fill it."""

import re
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QImage

from strands_gui.core.errors import InputError
from strands_gui.core.job import Job
from strands_gui.games.display import View
from strands_gui.games.registry import GAMES
from strands_gui.games.strands.game import Strands
from strands_gui.games.strands.maker.board import TIME_LIMIT, make_board
from strands_gui.games.strands.maker.draft import Draft, check_words
from strands_gui.games.strands.maker.request import draft_from, draft_json
from strands_gui.games.strands.maker.rivals import rival_warning, second_fit_warning
from strands_gui.games.strands.maker.suggestions import suggestions
from strands_gui.games.strands.puzzle import MAX_CELLS, StrandsPuzzle
from strands_gui.games.strands.secret import known_solution
from strands_gui.render.export import previews
from strands_gui.render.palette import Palette
from strands_gui.render.styles import Style
from strands_gui.render.subject import Subject
from strands_gui.session.state import State
from strands_gui.storage.drafts import keep_draft, last_draft
from strands_gui.ui.panels.strands_maker.form import DraftForm
from strands_gui.ui.parts import Parts
from strands_gui.ui.services.worker import Task, Worker
from strands_gui.ui.style.theme import is_dark
from strands_gui.ui.widgets.controls import Dialog, button, column, label, row, show_text
from strands_gui.ui.widgets.notice import Notice
from strands_gui.ui.widgets.preview import Preview

_PAUSE_MS = 350


class MakerDialog(Dialog):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.window, "Make a Strands")
        self._parts, self._worker, self._solver = parts, Worker(self), parts.solving.aside
        self.made: Subject | None = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._work)
        self.form, self.preview = DraftForm(_last_draft()), Preview("The board")
        self.problem, self.status = label(role="problem", name="Problem"), label(role="muted", name="Status")
        self.another = button("Another &layout", self._lay_out_again)
        self.export = button("&Export…", self._export)
        self.send = button("Save for a &friend…", self._save, primary=True)
        self.play = button("&Play it", self._play)
        self.clear = button("&Clear", self.form.clear)
        self.form.setFixedWidth(self.fontMetrics().averageCharWidth() * 56)
        board = column(self.preview, self.problem, row(self.status, self.another))
        self.another.setFixedWidth(self.another.sizeHint().width())
        buttons = row(button("Close", self.reject), self.clear, None, self.play, self.export, self.send)
        self.setLayout(column(row(self.form, board), buttons))
        self.resize(900, min(640, parts.window.height()))
        self.form.changed.connect(self._edited)
        self.finished.connect(self._put_away)
        parts.controller.noticed.connect(self._repeat)
        self.form.theme.setFocus()
        self._edited()

    @property
    def busy(self) -> bool:
        return self._worker.busy or self._solver.busy or self._pause.isActive()

    def _edited(self) -> None:
        """What was made is of other words now, so it can no longer be saved."""
        self._worker.cancel()
        self._solver.cancel()
        self._offer(None)
        self.status.setText("")
        if self.form.draft.missing:
            self.preview.show_text("The board appears here when the letters fill it.")
        self._pause.start()

    def _work(self) -> None:
        self._pause.stop()
        draft = self.form.draft
        show_text(self.problem, "")
        self._keep(draft)
        if not draft.missing:
            self.status.setText("Laying it out…")
            make = partial(_made, draft, self._parts.controller.preferences.palette, is_dark())
            self._worker.replace(Task(make, self._show, self._failed))
        elif any(draft.spellings):
            self._worker.replace(Task(lambda _: suggestions(draft), self.form.suggest, self._failed))
            show_text(self.problem, _fault_so_far(draft))

    def _show(self, result: tuple[StrandsPuzzle, Subject, list[QImage]]) -> None:
        puzzle, made, images = result
        self._offer(made)
        self.preview.show_images(images)
        show_text(self.problem, second_fit_warning(puzzle))
        self.status.setText("Looking for a rival answer…")
        options = self._parts.controller.preferences.options
        self._solver.replace(Task(partial(rival_warning, puzzle, options), self._show_rival, self._show_rival))

    def _show_rival(self, warning: str | InputError) -> None:
        self.status.setText("" if warning else "No rival answer was found.")
        show_text(self.problem, f"{self.problem.text()} {warning}".strip())

    def _repeat(self, notice: Notice | None) -> None:
        """How a save or an export went, as the window's banner may be behind this."""
        if notice and notice.is_error:
            show_text(self.problem, notice.text)
        elif notice:
            self.status.setText(notice.text)

    def _failed(self, error: InputError) -> None:
        self.preview.show_text("There is no board yet.")
        self.status.setText("")
        show_text(self.problem, str(error))

    def _offer(self, made: Subject | None) -> None:
        self.made = made
        for action in (self.play, self.export, self.send):
            action.setEnabled(made is not None)
        self.another.setEnabled(not self.form.draft.missing)

    def _lay_out_again(self) -> None:
        self.form.reseed()
        self._work()

    def _export(self) -> None:
        if self.made:
            self._parts.sharing.preview(self.made, Style.PRINTABLE, self)

    def _save(self) -> None:
        if self.made:
            name = re.sub(r"[^\w ]", "", self.form.draft.clue).strip()[:60] or self.made.state.name
            self._parts.saving.save_copy(self.made.state, name)

    def _play(self) -> None:
        if self.made:
            self._parts.opening.show(self.made.state)
            self.accept()

    def _keep(self, draft: Draft) -> None:
        try:
            keep_draft(Strands.name, draft_json(draft))
        except InputError as error:
            self._parts.controller.complain(error)

    def _put_away(self) -> None:
        if self._pause.isActive():
            self._pause.stop()
            self._keep(self.form.draft)
        self._solver.cancel()
        self._worker.stop()


def _made(draft: Draft, palette: Palette, dark: bool, job: Job) -> tuple[StrandsPuzzle, Subject, list[QImage]]:
    game, puzzle = GAMES[Strands.name], make_board(draft, job.restarted(TIME_LIMIT))
    solution = known_solution(puzzle.secret)
    made = Subject(State(game, puzzle), game.display(puzzle, solution, View()), (), palette, dark)
    return puzzle, made, previews(made.styled(Style.CARD))


def _fault_so_far(draft: Draft) -> str:
    """The last word may be half typed, so it is judged only when the board is full."""
    try:
        if draft.words and draft.letters <= MAX_CELLS:
            check_words(replace(draft, words=draft.words[:-1]))
    except InputError as error:
        return str(error)
    return ""


def _last_draft() -> Draft:
    try:
        return draft_from(last_draft(Strands.name))
    except InputError:
        return Draft()
