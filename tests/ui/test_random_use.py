"""Two thousand seeded actions on the real window."""

import gc
import random

import psutil
from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QComboBox, QDialog, QLineEdit, QMenu, QSpinBox

from strands_gui.core.job import Options
from strands_gui.games.play.base import Round
from strands_gui.games.registry import GAMES
from strands_gui.ui.board.canvas import Canvas
from strands_gui.ui.columns.hint_button import HintButton
from strands_gui.ui.columns.word_list import WordList
from strands_gui.ui.controller import Screen
from strands_gui.ui.dialogs.reveal import RevealDialog
from strands_gui.ui.widgets.guess_field import GuessField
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
        actions = [action for owner in (*menus, player.window) for action in owner.actions()]
        self.commands = [action for action in actions if action not in skipped and action.text() != "&Quit"]

    def act(self):
        moves = {self.command: 4, self.button: 3, self.click: 4, self.type: 4, self.drag: 2, self.menu: 2}
        moves |= {self.field: 2, self.word: 3, self.example: 0.3, self.drop: 0.2, self.wait: 3}
        self.random.choices(list(moves), list(moves.values()))[0]()
        pump()
        for popup in (*self.window.findChildren(QDialog), *self.window.findChildren(QMenu)):
            if isinstance(popup, RevealDialog) and popup.isVisible():
                popup.reveal.click()
            popup.close()
        self.check()

    def check(self):
        """No list is left over from an answer that is now hidden."""
        controller = self.player.controller
        if controller.hides_answer and controller.screen is not Screen.HOME:
            assert controller.display.hidden and self.player.word_list.entries == controller.display.entries

    def any_shown(self, *kinds):
        shown = [w for kind in kinds for w in self.window.findChildren(kind) if w.isVisible() and w.isEnabled()]
        return self.random.choice(shown) if shown else None

    def point(self, widget):
        return QPoint(self.random.randrange(widget.width() + 1), self.random.randrange(widget.height() + 1))

    def cells(self):
        scene = self.player.canvas.scene
        return list(scene.spots) if scene and self.player.canvas.isVisible() else []

    def command(self):
        self.random.choice(self.commands).trigger()

    def button(self):
        if (button := self.any_shown(QAbstractButton)) and button.text() not in ("Camera", "Screen"):
            button.click()

    def click(self):
        if view := self.any_shown(Canvas, QAbstractItemView):
            widget = view if isinstance(view, Canvas) else view.viewport()
            self.player.move(widget, point := self.point(widget))
            QTest.mouseClick(widget, LEFT, pos=point)
            if self.random.random() < 0.2:
                QTest.mouseDClick(widget, LEFT, pos=point)

    def type(self):
        if widget := self.any_shown(Canvas, QAbstractItemView):
            QTest.keyClick(widget, self.random.choice([*KEYS, *"aeistq1.#?"]))

    def word(self):
        """One that counts, as random letters seldom do."""
        controller = self.player.controller
        if controller.solution is not None and (field := self.any_shown(GuessField)):
            state = controller.state
            left = state.game.play.standing(Round(state.as_played, controller.solution, controller.full_view)).left
            QTest.keyClicks(field, ", ".join(each.word for each in left[: self.random.choice((1, 1, 3, 8))]))
            QTest.keyClick(field, Qt.Key.Key_Return)

    def example(self):
        self.window.opening.open_example(self.random.choice(list(GAMES.values())))

    def drag(self):
        if cells := self.cells():
            start = self.random.randrange(len(cells))
            self.player.drag(self.player.canvas, [self.player.on_picture(cell) for cell in cells[start : start + 4]])

    def menu(self):
        actions, widget = [], self.any_shown(Canvas, WordList, HintButton)
        if isinstance(widget, HintButton):
            QTest.keyClick(widget, Qt.Key.Key_Down)
            actions = [action for menu in widget.findChildren(QMenu) for action in menu.actions()]
        elif isinstance(widget, WordList):
            actions = list(self.player.menu_at(widget.viewport(), QPoint(9, self.random.randrange(120))).values())
        elif cells := self.cells():
            actions = list(self.player.menu_at(widget, self.player.on_picture(self.random.choice(cells))).values())
        if actions:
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
    for game in GAMES.values():  # so that every panel has been made
        player.window.opening.open_example(game)
        player.settle()
    gc.collect()
    return psutil.Process().memory_info().rss, len(player.window.findChildren(QObject))


def test_no_crash_stuck_thread_or_growth(guesser, shot, tmp_path, caplog):
    (tmp_path / "bad.png").write_text("no")
    for game in GAMES.values():
        game.warm_up(Options())
    monkey = Monkey(guesser, [shot, tmp_path / "bad.png"], seed=1)
    marks = []
    for _ in range(2):
        for _ in range(ACTIONS // 2):
            monkey.act()
        marks.append(footprint(guesser))
    (memory, objects), (later_memory, later_objects) = marks
    assert not caplog.records  # an unexpected fault in a worker is logged
    assert later_objects - objects < 40
    assert later_memory - memory < 200e6  # it goes on rising for some 3,000 actions, and then levels off
