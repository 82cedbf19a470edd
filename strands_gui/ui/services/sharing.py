"""Exporting and copying what is on show, and no more than that."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from strands_gui.core.errors import InputError, explained
from strands_gui.core.job import Cancelled, Job, Options
from strands_gui.games.display import View, counted
from strands_gui.render.palette import Palette
from strands_gui.render.styles import Style
from strands_gui.session.page import Page
from strands_gui.session.playing import shown
from strands_gui.session.solving import solve_state
from strands_gui.session.state import State
from strands_gui.storage import saved
from strands_gui.storage.inputs import with_source
from strands_gui.storage.naming import check_export_target, unused_name
from strands_gui.storage.own_words import with_own_words
from strands_gui.storage.settings import EVERYTHING
from strands_gui.ui.controller import Controller
from strands_gui.ui.preferences import Preferences
from strands_gui.ui.services.worker import Task, Worker
from strands_gui.ui.style.theme import is_dark
from strands_gui.ui.widgets.activity import Activity
from strands_gui.ui.widgets.file_dialogs import FileDialogs

if TYPE_CHECKING:
    from strands_gui.render.paper import Pack
    from strands_gui.render.subject import Subject

_KINDS = {
    ".png": "PNG picture",
    ".jpg": "JPEG picture",
    ".svg": "SVG drawing",
    ".pdf": "PDF document",
    ".gif": "Animation",
    ".txt": "Words as text",
    ".csv": "Words as CSV",
}
_FOR_A_FRIEND = {".html": "Web page, to play in any browser", saved.SUFFIX: "Puzzle for this app"}


class Sharing(QObject):
    def __init__(self, controller: Controller, activity: Activity, dialogs: FileDialogs) -> None:
        super().__init__(controller)
        self._controller, self._activity, self._dialogs = controller, activity, dialogs
        self._writer, self._batch = Worker(self), Worker(self)

    @property
    def busy(self) -> bool:
        return self._writer.busy or self._batch.busy

    def export(self, style: Style | None = None) -> None:
        """Preview what is on show. A player who is keeping the answer from themselves starts without it."""
        if self._has_answer():
            usual = Style.SPOILER_FREE if self._controller.hides_answer else self._usual_style
            self.preview(self._subject(), style or usual, self._activity.window())

    def preview(self, subject: Subject, style: Style, parent: QWidget) -> None:
        from strands_gui.ui.dialogs.export import ExportDialog

        ExportDialog(parent, subject, style, self._ask_where, self._copy).open()

    def on_show(self) -> Subject | None:
        return self._subject() if self._has_answer() else None

    def send_open_puzzle(self) -> None:
        if self._has_answer() and (state := self._controller.state):
            self.send(state, self._controller.solution)

    def send(self, state: State, solution: object) -> None:
        from strands_gui.render.sending import send

        kinds = {suffix: kind for suffix, kind in _FOR_A_FRIEND.items() if state.game.page or suffix == saved.SUFFIX}
        name = unused_name(self._dialogs.folder, _stem_for(state), next(iter(kinds)), "puzzle")
        write = partial(self._write, partial(send, state, solution), state.origin)
        self._dialogs.ask_to_save("Send to a friend", name, kinds, write)

    def save_pack(self, pack: Pack) -> None:
        from strands_gui.render.export import export

        name = unused_name(self._dialogs.folder, pack.sheets[0].game, ".pdf", "pack" if pack.sheets[1:] else "puzzle")
        write = partial(self._write, partial(export, pack), None)
        self._dialogs.ask_to_save("Save as PDF", name, {".pdf": _KINDS[".pdf"]}, write)

    def copy_picture(self) -> None:
        if self._has_answer():
            self._copy(self._subject(), self._usual_style)

    def copy_words(self) -> None:
        from strands_gui.render.export import to_text

        if self._has_answer():
            QGuiApplication.clipboard().setText(to_text(self._controller.display))
            self._controller.tell("Copied the words.")

    def export_all(self) -> None:
        def start(folder: Path) -> None:
            preferences = self._controller.preferences
            reveals = preferences.settings.reveal == EVERYTHING
            view = partial(_view_of, reveals, self._controller.document.position, self._controller.full_view)
            pages, look = self._controller.document.as_it_stands(), (preferences.palette, self._usual_style)
            pages = [replace(page, read=partial(_read, page.read, preferences)) for page in pages]
            run = partial(_export_each, pages, folder, preferences.options, view, *look)
            self._progressed(0, "Exporting…")
            self._batch.replace(Task(run, self._all_done, self._all_failed, self._progressed))

        self._dialogs.ask_for_folder("Export all to a folder", start)

    def stop(self) -> None:
        self._batch.stop()
        self._writer.stop(finish=True)

    def _has_answer(self) -> bool:
        if self._controller.solution is None:
            self._controller.complain(InputError("There is no answer yet. Complete the puzzle and let it be solved."))
        return self._controller.solution is not None

    @property
    def _usual_style(self) -> Style:
        return Style(self._controller.preferences.settings.export_style)

    def _remember(self, style: Style) -> None:
        self._controller.attend()
        if style.shows_answer and style != self._usual_style:
            self._controller.preferences.set(export_style=style.value)

    def _subject(self) -> Subject:
        from strands_gui.render.subject import Subject

        now = self._controller
        assert now.state is not None
        return Subject(now.state, now.display, now.picked, now.preferences.palette, is_dark())

    def _copy(self, subject: Subject, style: Style) -> None:
        from strands_gui.render.export import to_image

        self._remember(style)
        QGuiApplication.clipboard().setImage(to_image(subject.styled(style)))
        self._controller.tell("Copied the picture.")

    def _ask_where(self, subject: Subject, style: Style) -> None:
        from strands_gui.render.export import export

        self._remember(style)
        state, kinds = subject.state, {suffix: _KINDS[suffix] for suffix in style.suffixes}
        folder = state.origin.parent if state.origin else self._dialogs.folder
        name = unused_name(folder, state.name, style.suffixes[0], style.name_ending)
        write = partial(self._write, lambda path: export(subject.styled(style), path), state.origin)
        self._dialogs.ask_to_save("Export", name, kinds, write)

    def _write(self, write_to: Callable[[Path], None], origin: Path | None, path: Path) -> None:
        def write(_: Job) -> None:
            check_export_target(path, opened)
            write_to(path)

        tell = self._controller.tell
        opened = [origin, *(Path(page.source) for page in self._controller.document.pages)]
        tell(f"Exporting {path.name}…")
        task = Task(write, lambda _: tell(f"Exported {path.name}."), self._controller.complain)
        self._writer.submit(task)

    def _progressed(self, share: float, text: str) -> None:
        self._activity.report(self, share, text, self._cancel)

    def _cancel(self) -> None:
        self._batch.cancel()
        self._activity.end(self, "Export cancelled.")

    def _all_done(self, told: str) -> None:
        self._activity.end(self)
        self._controller.tell(told)

    def _all_failed(self, error: InputError) -> None:
        self._activity.end(self)
        self._controller.complain(error)


def _stem_for(state: State) -> str:
    """The title, which gives no word away. The name of the file that it was read from may be private."""
    return re.sub(r"[^\w ]", "", state.game.board.bare(state.puzzle).title).strip()[:60] or state.game.name


def _view_of(reveals: bool, shown_at: int, on_show: View, position: int, state: State) -> View:
    """Each puzzle as the window would show it: Reveal is for one, and a sealed answer stays hidden."""
    hides = not reveals or state.is_for_playing
    usual = View(hints_only=hides, offensive=on_show.offensive, numbered=on_show.numbered)
    return on_show if position == shown_at else usual


def _read(read: Callable[[], State], preferences: Preferences) -> State:
    return preferences.applied_to(read())[0]


def _export_each(
    pages: Sequence[Page],
    folder: Path,
    options: Options,
    view: Callable[[int, State], View],
    palette: Palette,
    style: Style,
    job: Job,
) -> str:
    from strands_gui.render.export import export
    from strands_gui.render.subject import Subject

    problems = []
    for position, page in enumerate(pages):
        job.out_of_time()  # raises after Cancel
        job.report_progress(position / len(pages), f"Exporting {position + 1} of {len(pages)}…")
        try:
            state = page.read()
            own_options = with_own_words(options, state.language)
            state.game.warm_up(own_options)
            solved = solve_state(state, own_options, job.restarted(state.game.time_limit, quiet=True))
            display = shown(solved.state, solved.solution, view(position, state))
            subject = Subject(solved.state, display, palette=palette)
            export(subject.styled(style), unused_name(folder, state.name))
        except Cancelled:
            raise
        except Exception as error:
            problems.append(with_source(Path(page.source).name, explained(error)))
    told = f"Exported {counted(len(pages) - len(problems), 'picture')} to {folder}."
    if problems:
        raise InputError(f"{told} {len(problems)} failed. {problems[0]}")
    return told
