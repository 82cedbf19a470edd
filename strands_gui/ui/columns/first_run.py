"""What stands in the answer's place while a solver is compiled for the first time."""

from PySide6.QtWidgets import QProgressBar, QWidget

from strands_gui.ui.widgets.controls import column, label


class FirstRunBox(QWidget):
    def __init__(self) -> None:
        super().__init__()
        bar = QProgressBar(textVisible=False, maximum=0)
        bar.setAccessibleName("Getting the solver ready")
        why = label("This happens once, and takes a few seconds.", "muted")
        layout = column(label("Getting the solver ready for this computer…"), bar, why)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self.hide()
