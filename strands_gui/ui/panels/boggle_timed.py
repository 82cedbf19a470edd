"""A timed round: one large word and its path at a time, moved on by one key."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from strands_gui.core.overlay import GOLD, Overlay, Ribbon, Ring
from strands_gui.games.display import Entry, counted
from strands_gui.games.play.base import Guess
from strands_gui.render.lettering import font
from strands_gui.render.painter import paint_ground, paint_overlay
from strands_gui.render.palette import Palette
from strands_gui.render.scene import Scene, drawn_scene
from strands_gui.ui.controller import Controller
from strands_gui.ui.services.judging import Judging
from strands_gui.ui.style.theme import is_dark
from strands_gui.ui.widgets.controls import Dialog, column, label

Key = Qt.Key
_KEYS = "Space: played.  →: skip.  ←: back.  Esc: stop."


class _Board(QWidget):
    def __init__(self, scene: Scene, palette: Palette) -> None:
        super().__init__()
        self._scene, self._palette = scene, palette
        self.overlay: Overlay = ()
        self.setAccessibleName("The word’s path")
        self.setMinimumSize(280, 280)

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self._scene.size
        scale = min(self.width() / size.width(), self.height() / size.height())
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(self._scene.ground))
            painter.translate((self.width() - scale * size.width()) / 2, (self.height() - scale * size.height()) / 2)
            painter.scale(scale, scale)
            paint_ground(painter, self._scene)
            paint_overlay(painter, self._scene, self.overlay, self._palette)


class TimedDialog(Dialog):
    """Each word that is played is marked as found."""

    def __init__(self, parent: QWidget, controller: Controller, judging: Judging, order: Sequence[Entry]) -> None:
        super().__init__(parent, "Timed round")
        assert controller.state is not None
        self._judging, self._order, self._place = judging, order, 0
        self._played: set[Entry] = set()
        scene = drawn_scene(controller.state, controller.display.tiles, is_dark())
        self.board = _Board(scene, controller.preferences.palette)
        self.word, self.coming = label(name="The word to play", wrap=False), label(role="headline", name="Next words")
        self.word.setFont(font(54, bold=True))
        self.progress = label(role="muted", name="Progress")
        for each in (self.word, self.coming, self.progress):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout = column(self.word, self.board, self.coming, self.progress)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.resize(self.screen().availableSize().boundedTo(QSize(720, 720)))
        controller.puzzle_changed.connect(self.close)
        self._show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Key.Key_Space, Key.Key_Return, Key.Key_Enter):
            self._play()
        elif event.key() in (Key.Key_Right, Key.Key_Down):
            self._go(1)
        elif event.key() in (Key.Key_Left, Key.Key_Up, Key.Key_Backspace):
            self._go(-1)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._play()

    def _play(self) -> None:
        if self._place < len(self._order):
            self._played.add(entry := self._order[self._place])
            self._judging.mark([Guess(entry.word, entry.cells)], quietly=True)
        self._go(1)

    def _go(self, step: int) -> None:
        self._place = min(max(self._place + step, 0), len(self._order))
        if step < 0 and (entry := self._order[self._place]) in self._played:
            self._played.remove(entry)
            self._judging.unmark(entry.word)
        self._show()

    def _show(self) -> None:
        now, *later = self._order[self._place :] or [Entry("That is all")]
        self.word.setText(now.text)
        self.coming.setText(f"then {', '.join(entry.text for entry in later[:2])}" if later else " ")
        self.board.overlay = (Ribbon(now.cells, 0), Ring(now.cells[0], GOLD)) if now.cells else ()
        self.board.update()
        points = sum(entry.score or 0 for entry in self._played)
        worth = f", {counted(points, 'point')}" if points else ""
        self.progress.setText(f"{counted(len(self._played), 'word')} played{worth}\n{_KEYS}")
