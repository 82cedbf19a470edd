"""Two thousand seeded actions on the real window."""

import gc
import random

import psutil
from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QDialog, QLineEdit, QMenu, QSpinBox

from strands_gui.core.job import Options
from strands_gui.games.registry import GAMES
from tests.support.driver import LEFT, pump, wait_until

ACTIONS = 2000
KEYS = [
    getattr(Qt.Key, f"Key_{name}") for name in ("Left", "Up", "Down", "Delete", "Backspace", "Space", "Tab", "Return")
]


class Monkey:
    def __init__(self, player, files, seed):
        self.player, self.window, self.files, self.random = player, player.window, files, random.Random(seed)
        # These reach outside the window, or take seconds each; other tests drive them.
        skipped = (player.commands.camera, player.commands.capture)
        menus = player.window.menuBar().findChildren(QMenu)
        self.commands = [a for menu in menus for a in menu.actions() if a not in skipped and a.text() != "&Quit"]

    def act(self):
        moves = [
            self.command,
            self.button,
            self.click,
            self.type,
            self.drag,
            self.menu,
            self.field,
            self.drop,
            self.wait,
        ]
        self.random.choices(moves, [5, 3, 4, 5, 2, 1, 2, 0.4, 2])[0]()
        pump()
        for popup in (*self.window.findChildren(QDialog), *self.window.findChildren(QMenu)):
            popup.close()

    def any_shown(self, *kinds):
        central = self.window.centralWidget()
        shown = [w for kind in kinds for w in central.findChildren(kind) if w.isVisible() and w.isEnabled()]
        return self.random.choice(shown) if shown else None

    def point(self, widget):
        return QPoint(self.random.randrange(widget.width() + 1), self.random.randrange(widget.height() + 1))

    def cells(self):
        scene = self.player.canvas.scene
        return list(scene.spots) if scene else []

    def command(self):
        self.random.choice(self.commands).trigger()

    def button(self):
        if self.player.controller.state and (button := self.any_shown(QAbstractButton)):
            button.click()

    def click(self):
        views = (self.player.matrix, self.player.answers.words, self.window.puzzle_column.through)
        widget = self.random.choice([self.player.canvas, *(view.viewport() for view in views)])
        self.player.move(widget, point := self.point(widget))
        QTest.mouseClick(widget, LEFT, pos=point)

    def type(self):
        widget = self.random.choice([self.player.canvas, self.player.matrix, self.player.answers.words])
        QTest.keyClick(widget, self.random.choice([*KEYS, *"aeistq1.#?"]))

    def drag(self):
        if cells := self.cells():
            start = self.random.randrange(len(cells))
            self.player.drag(self.player.canvas, [self.player.on_picture(cell) for cell in cells[start : start + 4]])

    def menu(self):
        if cells := self.cells():
            where = self.player.on_picture(self.random.choice(cells))
            if actions := list(self.player.menu_at(self.player.canvas, where).values()):
                self.random.choice(actions).trigger()

    def field(self):
        widget = self.any_shown(QLineEdit, QComboBox, QSpinBox)
        if isinstance(widget, QComboBox):
            self.player.choose(widget, widget.itemData(self.random.randrange(widget.count())), settle=False)
        elif isinstance(widget, QSpinBox):
            widget.stepBy(self.random.choice((-1, 1)))
        elif widget:
            QTest.keyClicks(widget, self.random.choice(["a", "tea ", "4", "<b>", "qu"]))
            QTest.keyClick(widget, Qt.Key.Key_Return)

    def drop(self):
        self.player.drop(*self.random.sample(self.files, self.random.randint(1, 2)), settle=False)

    def wait(self):
        """Let a quick solve land. A slow one is interrupted by whatever comes next."""
        turns = iter(range(25))
        wait_until(lambda: not self.window.busy or next(turns, None) is None)


def footprint(player):
    player.window.opening.open_example(GAMES["boggle"])
    player.settle()
    gc.collect()
    return psutil.Process().memory_info().rss, len(player.window.findChildren(QObject))


def test_no_crash_stuck_thread_or_growth(player, shot, tmp_path, caplog):
    (tmp_path / "bad.png").write_text("no")
    for game in GAMES.values():
        game.warm_up(Options())
    monkey = Monkey(player, [shot, tmp_path / "bad.png"], seed=1)
    marks = []
    for _ in range(2):
        for _ in range(ACTIONS // 2):
            monkey.act()
        marks.append(footprint(player))
    (memory, objects), (later_memory, later_objects) = marks
    assert not caplog.records  # an unexpected fault in a worker is logged
    assert later_memory - memory < 120e6 and later_objects - objects < 40
