"""The status bar's account of background work, with Cancel."""

from collections.abc import Callable

from PySide6.QtWidgets import QProgressBar, QSizePolicy, QWidget

from strands_gui.ui.widgets.controls import button, label, row

_STEPS = 1000


class Activity(QWidget):
    """Several things may run at once. The latest is shown, and Cancel stops that one."""

    def __init__(self) -> None:
        super().__init__()
        self._running: dict[object, tuple[float | None, str, Callable[[], object]]] = {}
        self._resting = ""
        self.text = label(role="muted", name="Status", wrap=False)
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName("Progress")
        self._bar.setFixedWidth(160)
        self.cancel_button = button("Cancel", self.cancel)
        self.cancel_button.setStyleSheet("padding: 1px 10px")
        layout = row(self.text, self._bar, self.cancel_button)
        layout.setStretch(0, 1)
        layout.setContentsMargins(10, 0, 4, 0)
        self.setLayout(layout)
        self.setMinimumHeight(self.cancel_button.sizeHint().height())
        self._refresh()

    def report(self, owner: object, share: float | None, text: str, cancel: Callable[[], object]) -> None:
        self._running[owner] = share, text, cancel
        self._refresh()

    def end(self, owner: object, text: str | None = None) -> None:
        self._running.pop(owner, None)
        self._resting = self._resting if text is None else text
        self._refresh()

    def cancel(self) -> None:
        if self._running:
            self._running[next(reversed(self._running))][2]()

    def _refresh(self) -> None:
        share, text, _ = next(reversed(self._running.values()), (0.0, self._resting, None))
        self.text.setText(text)
        self._bar.setRange(0, 0 if share is None else _STEPS)
        self._bar.setValue(round((share or 0) * _STEPS))
        self._bar.setVisible(bool(self._running))
        self.cancel_button.setVisible(bool(self._running))
