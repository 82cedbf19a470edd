"""Beside the history: streaks, a chart of the last weeks, and each game's totals."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta

from PySide6.QtCore import QDate, QLocale, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFormLayout, QWidget

from strands_gui.games.display import counted
from strands_gui.games.registry import GAMES
from strands_gui.storage.history.entries import Listed
from strands_gui.storage.history.statistics import statistics_of
from strands_gui.ui.style.theme import look
from strands_gui.ui.widgets.controls import choice_box, column, label

_DAYS = 28
_FIGURES = ("Opened", "Finished", "With no hint", "Hints a puzzle", "Streak", "Longest streak")


class _Chart(QWidget):
    """A bar for each day."""

    def __init__(self) -> None:
        super().__init__(minimumHeight=130)
        self.counts: dict[date, int] = {}

    def show_days(self, by_day: Mapping[date, int], today: date) -> None:
        days = (today - timedelta(ago) for ago in reversed(range(_DAYS)))
        self.counts = {day: by_day.get(day, 0) for day in days}
        told = ", ".join(f"{count} on {_named(day)}" for day, count in self.counts.items() if count)
        self.setAccessibleName(f"Finished in the last four weeks: {told or 'none'}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.counts:
            return
        colours, line, most = look(), self.fontMetrics().height() + 4, max(self.counts.values())
        pitch, floor = self.width() / _DAYS, self.height() - line
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for n, count in enumerate(self.counts.values()):
                height = max((floor - line) * count / max(most, 3), 2)
                painter.setBrush(QColor(colours.accent if count else colours.line))
                painter.drawRoundedRect(QRectF(n * pitch + 1, floor - height, pitch - 2, height), 2, 2)
            painter.setPen(QColor(colours.muted))
            whole, align = QRectF(self.rect()), Qt.AlignmentFlag
            painter.drawText(whole, align.AlignTop, f"Finished each day, up to {most}" if most else "Finished each day")
            painter.drawText(whole, align.AlignBottom, _named(min(self.counts)))
            painter.drawText(whole, align.AlignBottom | align.AlignRight, "Today")


class StatisticsBox(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._listed: Sequence[Listed] = ()
        games = {"": "All games"} | {name: game.title for name, game in GAMES.items()}
        self.game = choice_box("Statistics of", games, lambda _: self.show_history(self._listed))
        self.figures, self.chart, form = {name: label(name=name) for name in _FIGURES}, _Chart(), QFormLayout()
        for name, figure in self.figures.items():
            figure.setAlignment(Qt.AlignmentFlag.AlignRight)
            form.addRow(label(name, "muted", wrap=False), figure)
        layout = column(self.game, form, self.chart, None)
        layout.setSpacing(14)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self.setFixedWidth(280)

    def show_history(self, listed: Sequence[Listed]) -> None:
        self._listed, today = listed, date.today()
        totals = statistics_of([entry for entry in listed if self.game.currentData() in ("", entry.game)], today)
        counts = (f"{count:,}" for count in (totals.opened, totals.finished, totals.unaided))
        hints = f"{totals.hints / totals.finished:.1f}" if totals.finished else "–"
        texts = (*counts, hints, counted(totals.streak, "day"), counted(totals.longest, "day"))
        for figure, text in zip(self.figures.values(), texts, strict=True):
            figure.setText(text)
        self.chart.show_days(totals.by_day, today)


def _named(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), "d MMM")
