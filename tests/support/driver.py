"""Drives the real window with the events that a player's hands would send."""

import time
from itertools import pairwise

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QContextMenuEvent, QDragEnterEvent, QDropEvent, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMenu, QMessageBox

from strands_gui.games.registry import GAMES

LEFT, NO_KEY = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
CTRL = Qt.KeyboardModifier.ControlModifier
PATIENCE = 180  # seconds; a cold start compiles the kernels


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("the window never got there")
        pump()
        time.sleep(0.003)  # unlike QTest.qWait, this lets the workers have the interpreter


def pump():
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class Player:
    def __init__(self, window):
        self.window, self.controller = window, window.controller
        self.canvas, self.matrix = window.canvas, window.views.puzzle_column.matrix
        self.answers, self.play, self.commands = window.views.answer_column, window.views.play_column, window.commands

    @property
    def progress(self):
        return self.controller.state.progress

    @property
    def word_list(self):
        return self.play.words if self.play.isVisible() else self.answers.words

    @property
    def puzzle(self):
        return self.controller.state.puzzle

    @property
    def panel(self):
        return self.window.panels.by_game[self.controller.state.game.name]

    @property
    def words(self):
        return [entry.word for entry in self.word_list.entries]

    @property
    def message(self):
        return self.window.banner.text.text() if self.window.banner.isVisible() else ""

    @property
    def open_menus(self):
        return [menu for menu in self.window.findChildren(QMenu) if menu.isVisible()]

    @property
    def lines(self):
        return [entry.text for entry in self.word_list.entries]

    @property
    def verdict(self):
        return self.play.verdict.text()

    def guess(self, word):
        self.keys(word, Qt.Key.Key_Return)
        self.settle()

    def tool(self, action):
        """The toolbar's button for a command."""
        return self.window.toolbar.buttons[action]

    def switch_view(self):
        self.press(self.tool(self.commands.switch))

    def reveal(self, always=False):
        from strands_gui.ui.dialogs.reveal import RevealDialog

        self.press(self.tool(self.commands.reveal))
        dialog = self.dialog(RevealDialog)
        if always:
            self.press(dialog.always)
        self.press(dialog.reveal)

    def settings(self):
        from strands_gui.ui.dialogs.settings import SettingsDialog

        self.trigger(self.commands.settings)
        return self.dialog(SettingsDialog)

    def switch_setting(self, name):
        self.press((dialog := self.settings()).switches[name])
        dialog.accept()
        self.window.activateWindow()
        pump()

    def ask_for_hint(self, text):
        menu = self.play.hint.menu()
        QTest.keyClick(self.play.hint, Qt.Key.Key_Down)
        action = next(action for action in menu.actions() if action.text() == text)
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        self.settle()

    def settle(self):
        pump()
        wait_until(lambda: not self.window.busy)
        pump()

    def drop(self, *paths, settle=True):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
        where, actions = self.window.rect().center(), Qt.DropAction.CopyAction
        QApplication.sendEvent(self.window, QDragEnterEvent(where, actions, data, LEFT, NO_KEY))
        QApplication.sendEvent(self.window, QDropEvent(QPointF(where), actions, data, LEFT, NO_KEY))
        if settle:
            self.settle()

    def enter(self, game, text):
        """Type a puzzle into the letters dialog."""
        from strands_gui.ui.dialogs.letters import LettersDialog

        self.commands.type_letters.trigger()
        dialog = self.dialog(LettersDialog)
        self.choose(dialog.game, game, settle=False)
        dialog.text.setPlainText(text)
        self.press(dialog.solve)
        self.window.activateWindow()  # as a window manager would
        pump()

    def enter_example(self, game):
        """Type in the game's own example, and give its panel."""
        self.enter(game, GAMES[game].example)
        return self.panel

    def dialog(self, kind):
        pump()
        return next(dialog for dialog in self.window.findChildren(kind) if dialog.isVisible())

    def box_buttons(self):
        """The open message box's buttons by their text."""
        return {button.text(): button for button in self.dialog(QMessageBox).buttons()}

    def press(self, button):
        assert button.isVisible() and button.isEnabled()
        QTest.mouseClick(button, LEFT, pos=QPoint(8, button.height() // 2))
        self.settle()

    def trigger(self, action):
        assert action.isEnabled()
        action.trigger()
        self.settle()

    def choose(self, box, value, settle=True):
        box.setCurrentIndex(box.findData(value))
        box.activated.emit(box.currentIndex())
        if settle:
            self.settle()

    def fill(self, field, text):
        field.setFocus()
        field.selectAll()
        QTest.keyClicks(field, text)
        QTest.keyClick(field, Qt.Key.Key_Return)
        self.settle()

    def keys(self, *keys, modifier=NO_KEY):
        """Send text or keys to whatever has the focus."""
        for key in keys:
            send = QTest.keyClicks if isinstance(key, str) else QTest.keyClick
            send(QApplication.focusWidget() or self.window.focusWidget(), key, modifier)

    def on_picture(self, cell):
        return self.canvas.to_widget.map(self.canvas.scene.centre(cell)).toPoint()

    def colour_at(self, cell, offset=(0, 0.26)):
        """What the canvas shows at an offset, in cells, from a cell's centre. The default is just under the letter."""
        x, y = self.canvas.to_widget.map(*self.canvas.scene.spots[cell].at(*offset))
        return self.canvas.grab().toImage().pixelColor(round(x), round(y)).getRgb()[:3]

    def click_picture(self, cell):
        self.canvas.setFocus()
        QTest.mouseClick(self.canvas, LEFT, pos=self.on_picture(cell))

    def click_matrix(self, cell):
        self.matrix.setFocus()
        where = self.matrix.visualRect(self.matrix.tiles.index_of(cell)).center()
        QTest.mouseClick(self.matrix.viewport(), LEFT, pos=where)

    def move(self, widget, point, buttons=Qt.MouseButton.NoButton):
        places = QPointF(point), QPointF(widget.mapToGlobal(point))
        event = QMouseEvent(QEvent.Type.MouseMove, *places, Qt.MouseButton.NoButton, buttons, NO_KEY)
        QApplication.sendEvent(widget, event)

    def drag(self, widget, points):
        QTest.mousePress(widget, LEFT, pos=points[0])
        for start, end in pairwise(points):
            for step in range(1, 9):
                self.move(widget, start + (end - start) * step / 8, LEFT)
        QTest.mouseRelease(widget, LEFT, pos=points[-1])

    def trace(self, cells):
        self.drag(self.canvas, [self.on_picture(tuple(cell)) for cell in cells])
        self.settle()

    def on_word(self, word):
        words = self.word_list
        index = words.model().index(self.words.index(word))
        words.scrollTo(index)
        return words.visualRect(index).center()

    def click_word(self, word, modifier=NO_KEY):
        self.word_list.setFocus()
        QTest.mouseClick(self.word_list.viewport(), LEFT, modifier, self.on_word(word))
        pump()

    def menu_at(self, widget, point):
        """Right-click, and give the menu's actions by their text."""
        event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, widget.mapToGlobal(point))
        QApplication.sendEvent(widget, event)
        menus = self.open_menus  # before any event, as a picture that lands would close it
        assert len(menus) <= 1
        return {action.text(): action for menu in menus for action in menu.actions() if action.text()}

    def name_file(self, path, settle=True, replace=False):
        """Answer the open file dialog."""
        dialog = self.dialog(QFileDialog)
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, replace)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        if settle:
            self.settle()

    def preview(self, style=None):
        """The open export dialog, with this style chosen and drawn."""
        from strands_gui.ui.dialogs.export import ExportDialog

        dialog = self.dialog(ExportDialog)
        if style:
            self.press(dialog.styles[style])
        wait_until(lambda: not dialog.busy)
        return dialog

    def export(self, path, style="board"):
        self.commands.export.trigger()
        self.press(self.preview(style).save)
        self.name_file(path)
