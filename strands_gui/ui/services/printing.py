"""Putting puzzles on paper, through the system's dialog or as a PDF."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QMarginsF, QObject, Qt
from PySide6.QtGui import QPageLayout
from PySide6.QtWidgets import QDialog, QWidget

from strands_gui.core.job import Job
from strands_gui.render.palette import Palette
from strands_gui.storage.naming import EXPORT_MARK
from strands_gui.ui.controller import Controller
from strands_gui.ui.services.sharing import Sharing
from strands_gui.ui.services.worker import Task, Worker

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

    from strands_gui.render.paper import Pack
    from strands_gui.render.subject import Subject
    from strands_gui.session.making import NewPuzzle
    from strands_gui.ui.dialogs.paper import Subjects

    Puzzles = Callable[[int, Job], Iterable[NewPuzzle]]


class Printing(QObject):
    def __init__(self, window: QWidget, controller: Controller, sharing: Sharing) -> None:
        super().__init__(controller)
        self._window, self._controller, self._sharing = window, controller, sharing
        self._worker = Worker(self)

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def offer_open_puzzle(self) -> None:
        if subject := self._sharing.on_show():
            self._offer(lambda *_: [subject], self._window, None)

    def offer_pack(self, puzzles: Puzzles, parent: QWidget, count: int) -> None:
        self._offer(partial(_subjects, puzzles, self._controller.preferences.palette), parent, count)

    def stop(self) -> None:
        self._worker.stop(finish=True)

    def _offer(self, subjects: Subjects, parent: QWidget, count: int | None) -> None:
        from strands_gui.ui.dialogs.paper import PaperDialog

        PaperDialog(parent, subjects, count, self._sharing.save_pack, partial(self._ask_for_printer, parent)).open()

    def _ask_for_printer(self, parent: QWidget, pack: Pack) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        from strands_gui.render.export import PAPER_MARGIN, usual_paper

        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(pack.sheets[0].game)
        printer.setCreator(EXPORT_MARK)
        if printer.outputFormat() is QPrinter.OutputFormat.PdfFormat:  # there is no printer to say what paper it has
            printer.setPageSize(usual_paper())
        printer.setPageMargins(QMarginsF(*[PAPER_MARGIN] * 4), QPageLayout.Unit.Point)
        dialog = QPrintDialog(printer, parent)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setMinMax(1, len(pack.pages))
        dialog.finished.connect(lambda is_accepted: self._print(printer, pack) if is_accepted else None)
        QDialog.open(dialog)  # its own `open` demands a slot

    def _print(self, printer: QPrinter, pack: Pack) -> None:
        tell = self._controller.tell
        self._controller.attend()
        tell("Printing…")
        self._worker.submit(Task(partial(_print, printer, pack), lambda _: tell("Printed."), self._controller.complain))


def _subjects(puzzles: Puzzles, palette: Palette, count: int, job: Job) -> list[Subject]:
    from strands_gui.render.subject import Subject

    subjects = []
    for new in puzzles(count, job):
        subjects.append(Subject(new.state, new.answer, palette=palette))
        job.report_progress(len(subjects) / count, f"Made {len(subjects)} of {count}…")
    return subjects


def _print(printer: QPrinter, pack: Pack, _: Job) -> None:
    from strands_gui.render.export import paint_pages

    chosen = printer.pageRanges()
    pages = [page for number, page in enumerate(pack.pages, 1) if chosen.isEmpty() or chosen.contains(number)]
    pages = pages[::-1] if printer.pageOrder() is printer.PageOrder.LastPageFirst else pages
    paint_pages(printer, pages * (1 if printer.supportsMultipleCopies() else printer.copyCount()))
