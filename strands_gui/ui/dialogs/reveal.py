"""The second step of revealing an answer, so that no stray click spoils a puzzle."""

from PySide6.QtWidgets import QCheckBox, QWidget

from strands_gui.storage.settings import EVERYTHING
from strands_gui.ui.controller import Controller
from strands_gui.ui.widgets.controls import Dialog, button, column, label, row


class RevealDialog(Dialog):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, "Reveal")
        self._controller = controller
        self.always = QCheckBox("&Always reveal, without asking")
        if controller.preferences.settings.reveal == EVERYTHING:
            self.always.hide()
        self.reveal = button("&Reveal", self._reveal, primary=True)
        question = label("Reveal the whole answer to this puzzle?", "headline", wrap=False)
        layout = column(question, self.always, row(None, button("Cancel", self.reject), self.reveal))
        layout.setSpacing(14)
        self.setLayout(layout)
        self.reveal.setFocus()
        controller.replaced.connect(self.reject)  # the question was about the last one

    def _reveal(self) -> None:
        self.accept()
        self._controller.show_answer()
        if self.always.isChecked():
            self._controller.preferences.set(reveal=EVERYTHING)
