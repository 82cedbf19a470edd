"""What goes on paper: how many puzzles, how large, and whether with their keys."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from strands_gui.core.errors import InputError
from strands_gui.core.job import Job
from strands_gui.games.display import counted
from strands_gui.games.making.wishes import MOST_IN_A_PACK
from strands_gui.render.export import previews
from strands_gui.render.paper import Pack
from strands_gui.render.subject import Subject
from strands_gui.ui.services.worker import Task, Worker
from strands_gui.ui.widgets.controls import Dialog, button, check_box, column, holder, label, row, show_text, spin_box
from strands_gui.ui.widgets.preview import Preview

Subjects = Callable[[int, Job], Sequence[Subject]]
Action = Callable[[Pack], object]


class PaperDialog(Dialog):
    def __init__(self, parent: QWidget, subjects: Subjects, count: int | None, save: Action, send: Action) -> None:
        """With no `count`, there is just the one puzzle."""
        super().__init__(parent, "Print")
        self._subjects, self._worker = subjects, Worker(self)
        self.pack: Pack | None = None
        self.preview, self.about = Preview("The first puzzle and the last"), label(role="muted", name="Pages")
        self.problem = label(role="problem", name="Problem")
        self.count = spin_box("Different puzzles", 1, MOST_IN_A_PACK)
        self.count.setKeyboardTracking(True)
        self.count.setValue(count or 1)
        self.count.valueChanged.connect(self._work)
        self.large, self.keys = check_box("&Large print", self._work), check_box("With the answer &key", self._work)
        self.keys.setChecked(True)
        self.save = button("&Save as PDF…", partial(self._finish, save))
        self.send = button("&Print…", partial(self._finish, send), primary=True)
        many = holder(row(label("Puzzles", wrap=False), self.count))
        choices = holder(column(many, self.large, self.keys, self.about, self.problem, None), 4)
        choices.setFixedWidth(self.fontMetrics().averageCharWidth() * 30)
        many.setVisible(count is not None)
        buttons = row(None, button("Cancel", self.reject), self.save, self.send)
        self.setLayout(column(row(choices, self.preview), buttons))
        self.resize(860, min(560, parent.height()))
        self.finished.connect(lambda: self._worker.stop())
        self._work()

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def _work(self, *_: object) -> None:
        self._offer(None)
        show_text(self.problem, "")
        self.about.setText("Laying out the pages…")
        run = partial(_laid_out, self._subjects, self.count.value(), self.large.isChecked(), self.keys.isChecked())
        self._worker.replace(Task(run, self._show, self._failed, lambda _, text: self.about.setText(text)))

    def _show(self, result: tuple[Pack, list[QImage], bool]) -> None:
        pack, images, has_key = result
        self._offer(pack)
        self.preview.show_images(images)
        self.keys.setVisible(has_key)
        self.about.setText(
            f"{counted(len(pack.pages), 'page')}." + " Reveal the answer to print its key." * (not has_key)
        )

    def _failed(self, error: InputError) -> None:
        self.preview.show_text("")
        self.about.setText("")
        show_text(self.problem, str(error))

    def _offer(self, pack: Pack | None) -> None:
        self.pack = pack
        self.save.setEnabled(pack is not None)
        self.send.setEnabled(pack is not None)

    def _finish(self, act: Action) -> None:
        if pack := self.pack:
            self.accept()
            act(pack)


def _laid_out(subjects: Subjects, count: int, large: bool, keyed: bool, job: Job) -> tuple[Pack, list[QImage], bool]:
    sheets = [subject.printable(large) for subject in subjects(count, job)]
    pack = Pack([sheet if keyed else replace(sheet, key=None) for sheet in sheets])
    unspoilt = Pack([replace(sheet, key=None) for sheet in sheets])  # whoever prints a pack may want to play it
    return pack, previews(unspoilt), any(sheet.key for sheet in sheets)
