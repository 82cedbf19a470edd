"""The table's clock, which runs on while its dialog is closed."""

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from strands_gui.games.boggle.clock import MOST_SECONDS, Clock
from strands_gui.ui.widgets.controls import button, label, row, set_quietly, spin_box

TIME_IS_UP = "Time is up."


class Countdown(QObject):
    changed = Signal()
    ran_out = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.clock = Clock()
        self._timer = QTimer(self, interval=200)
        self._timer.timeout.connect(self._tick)

    @property
    def is_begun(self) -> bool:
        return self.clock.is_running or self.clock.left < self.clock.seconds

    def start_or_pause(self) -> None:
        if self.clock.is_running:
            self.clock.pause()
            self._timer.stop()
        else:
            self.clock.start()
            self._timer.start()
        self.changed.emit()

    def reset(self, seconds: int) -> None:
        self._timer.stop()
        self.clock.reset(seconds)
        self.changed.emit()

    def _tick(self) -> None:
        if not self.clock.left:
            self._timer.stop()
            QApplication.beep()
            self.ran_out.emit()
        self.changed.emit()


class ClockControls(QWidget):
    def __init__(self, countdown: Countdown) -> None:
        super().__init__()
        self._countdown = countdown
        self.time = label(role="hero", name="Time left", wrap=False)
        self.start = button("Resume", countdown.start_or_pause)
        self.start.setMinimumWidth(self.start.sizeHint().width() + 12)  # for its longest text, so that nothing moves
        self.reset = button("Reset", lambda: countdown.reset(60 * self.minutes.value()))
        self.minutes = spin_box("Minutes in a round", 1, MOST_SECONDS // 60, lambda n: countdown.reset(60 * n))
        self.minutes.setSuffix(" min")
        set_quietly(self.minutes, countdown.clock.seconds // 60)
        layout = row(None, self.time, self.start, self.reset, self.minutes)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        countdown.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        clock, is_begun = self._countdown.clock, self._countdown.is_begun
        self.time.setText(str(clock) if clock.left else TIME_IS_UP)
        self.start.setText("Pause" if clock.is_running else "Resume" if is_begun and clock.left else "Start")
        self.minutes.setEnabled(not clock.is_running)
