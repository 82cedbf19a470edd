"""Exporting and copying what is on show, and no more than that."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from strands_gui.core.errors import InputError
from strands_gui.core.job import Job, Options
from strands_gui.games.display import Display, View, counted
from strands_gui.render.palette import Palette
from strands_gui.render.scene import build_scene
from strands_gui.session.page import Page
from strands_gui.session.solving import solve_state
from strands_gui.storage.inputs import with_source
from strands_gui.storage.naming import check_export_target, unused_name
from strands_gui.ui.controller import Controller
from strands_gui.ui.services.solving import with_own_words
from strands_gui.ui.services.worker import Task, Worker
from strands_gui.ui.style.theme import is_dark
from strands_gui.ui.widgets.activity import Activity
from strands_gui.ui.widgets.file_dialogs import FileDialogs

if TYPE_CHECKING:
    from strands_gui.render.export import Sheet

_KINDS = {
    ".png": "PNG picture",
    ".jpg": "JPEG picture",
    ".svg": "SVG drawing",
    ".gif": "Animation",
    ".txt": "Words as text",
    ".csv": "Words as CSV",
}


class Sharing(QObject):
    def __init__(self, controller: Controller, activity: Activity, dialogs: FileDialogs) -> None:
        super().__init__(controller)
        self._controller, self._activity, self._dialogs = controller, activity, dialogs
        self._writer, self._batch = Worker(self), Worker(self)

    @property
    def busy(self) -> bool:
        return self._writer.busy or self._batch.busy

    def export(self, display: Display | None = None) -> None:
        """Export what is on show, or another view of the same puzzle."""
        if (state := self._controller.state) is not None and self._has_answer():
            name = unused_name(state.origin.parent if state.origin else self._dialogs.folder, state.name)
            self._dialogs.ask_to_save("Export", name, _KINDS, lambda path: self._write(self._sheet(display), path))

    def copy_picture(self) -> None:
        from strands_gui.render.export import to_image

        if self._has_answer():
            QGuiApplication.clipboard().setImage(to_image(self._sheet()))
            self._controller.tell("Copied the picture.")

    def copy_words(self) -> None:
        from strands_gui.render.export import to_text

        if self._has_answer():
            QGuiApplication.clipboard().setText(to_text(self._controller.display))
            self._controller.tell("Copied the words.")

    def export_all(self) -> None:
        def start(folder: Path) -> None:
            preferences = self._controller.preferences
            view = View(hints_only=self._controller.hides_answer)
            run = partial(
                _export_each,
                self._controller.document.as_it_stands(),
                folder,
                preferences.options,
                view,
                preferences.palette,
            )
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

    def _sheet(self, display: Display | None = None) -> Sheet:
        from strands_gui.render.export import Sheet

        controller = self._controller
        assert controller.state is not None
        picked, display = ((), display) if display else (controller.picked, controller.display)
        return Sheet(
            build_scene(controller.state, display.tiles, is_dark()), display, picked, controller.preferences.palette
        )

    def _write(self, sheet: Sheet, path: Path) -> None:
        from strands_gui.render.export import export

        def write(_: Job) -> None:
            check_export_target(path, [wordlist])
            export(sheet, path)

        tell, wordlist = self._controller.tell, self._controller.preferences.options.wordlist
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


def _export_each(pages: Sequence[Page], folder: Path, options: Options, view: View, palette: Palette, job: Job) -> str:
    from strands_gui.render.export import Sheet, export

    problems = []
    for position, page in enumerate(pages):
        job.out_of_time()  # raises after Cancel
        job.report_progress(position / len(pages), f"Exporting {position + 1} of {len(pages)}…")
        try:
            state, own_options = page.read(), with_own_words(options)
            state.game.warm_up(own_options)
            solved = solve_state(state, own_options, job.restarted(state.game.time_limit, quiet=True))
            display = state.game.display(solved.state.puzzle, solved.solution, replace(view, hints=state.hints))
            scene = build_scene(solved.state, display.tiles, dark=False)
            export(Sheet(scene, display, palette=palette), unused_name(folder, state.name))
        except InputError as error:
            problems.append(with_source(Path(page.source).name, error))
    told = f"Exported {counted(len(pages) - len(problems), 'picture')} to {folder}."
    if problems:
        raise InputError(f"{told} {len(problems)} failed. {problems[0]}")
    return told
