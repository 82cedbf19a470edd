"""Choosing how an export looks, with a preview."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QRadioButton, QWidget

from strands_gui.render.export import previews
from strands_gui.render.styles import Style
from strands_gui.render.subject import Subject
from strands_gui.ui.services.worker import Task, Worker
from strands_gui.ui.widgets.controls import Dialog, button, column, holder, label, row
from strands_gui.ui.widgets.preview import Preview

Action = Callable[[Subject, Style], object]

_STYLES = {
    Style.PICTURE: ("&Whole picture", "Your picture as it is, with the answer painted on."),
    Style.BOARD: ("&Board alone", "Only the board and its words. A slanted photo is set straight."),
    Style.CARD: ("Clean c&ard", "The board drawn afresh, with nothing of your picture."),
    Style.SPOILER_FREE: ("Spoiler-&free card", "The puzzle without any of its answer."),
    Style.PRINTABLE: (
        "&Printable sheet",
        "A PDF has the key on a second page. A picture has it upside down at the foot.",
    ),
    Style.LARGE_PRINT: ("&Large print", "The sheet, with larger letters and text of 18 points."),
}
_NO_KEY = "The puzzle alone. It has a key when the whole answer is on show."


class ExportDialog(Dialog):
    def __init__(self, parent: QWidget, subject: Subject, style: Style, save: Action, copy: Action) -> None:
        super().__init__(parent, "Export")
        self._subject, self._worker = subject, Worker(self)
        self.preview, self._about = Preview("Preview"), label(role="muted")
        offered = [each for each in Style if each is not Style.PICTURE or subject.state.picture is not None]
        self.styles = {each: QRadioButton(_STYLES[each][0]) for each in offered}
        for each, choice in self.styles.items():
            choice.toggled.connect(partial(self._show, each))
        self.save = button("&Save…", partial(self._finish, save), primary=True)
        self.copy = button("&Copy", partial(self._finish, copy))
        self.save.setDefault(True)
        self._about.setAlignment(Qt.AlignmentFlag.AlignTop)
        choices = holder(column(*self.styles.values(), self._about, None), 4)
        choices.setFixedWidth(self.fontMetrics().averageCharWidth() * 28)
        buttons = row(None, button("Cancel", self.reject), self.copy, self.save)
        self.setLayout(column(row(choices, self.preview), buttons))
        self.resize(800, min(620, parent.height()))
        self.finished.connect(lambda: self._worker.stop())
        first = self.styles.get(style, self.styles[Style.BOARD])
        first.setChecked(True)
        first.setFocus()

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def _show(self, style: Style, chosen: bool) -> None:
        if chosen:
            is_keyless = style.is_for_paper and not self._subject.has_key
            self._about.setText(_NO_KEY if is_keyless else _STYLES[style][1])
            self._worker.replace(
                Task(
                    lambda _: previews(self._subject.styled(style)),
                    self.preview.show_images,
                    lambda error: self.preview.show_text(str(error)),
                )
            )

    def _finish(self, act: Action) -> None:
        style = next(style for style, choice in self.styles.items() if choice.isChecked())
        self.accept()
        act(self._subject, style)
