"""Themes, layout, keyboard use and accessibility."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QApplication, QLabel, QWidget

from strands_gui.games.registry import GAMES
from strands_gui.render.palette import COLOUR_BLIND
from strands_gui.ui.style.theme import is_dark
from tests.support import sample
from tests.support.driver import wait_until


def test_theme_and_palette_are_remembered(solved, start):
    before = solved.canvas.grab().toImage()
    solved.trigger(solved.commands.switches["colour_blind"])
    assert solved.canvas.grab().toImage() != before
    solved.trigger(solved.commands.themes["dark"])
    again = start()
    assert is_dark() and again.window.preferences.palette is COLOUR_BLIND
    assert again.window.grab().toImage().pixelColor(5, 300).lightness() < 60


def test_the_theme_follows_the_system(player, monkeypatch):
    hints = QGuiApplication.styleHints()
    for scheme in (Qt.ColorScheme.Dark, Qt.ColorScheme.Light):
        monkeypatch.setattr(type(hints), "colorScheme", lambda _, scheme=scheme: scheme)
        hints.colorSchemeChanged.emit(scheme)
        assert is_dark() == (scheme == Qt.ColorScheme.Dark)


def test_paths_draw_in(player, shot):
    player.trigger(player.commands.switches["animate"])
    player.drop(shot, settle=False)
    wait_until(lambda: player.words)
    first = player.canvas.grab().toImage()
    wait_until(lambda: player.canvas.grab().toImage() != first)  # times out if the paths came all at once


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_fits_a_small_screen_and_names_its_controls(player, game):
    player.window.opening.open_example(game)
    player.settle()
    player.click_matrix(next(iter(player.controller.display.tiles)))
    assert player.window.size().toTuple() == (1280, 680)
    needed = player.window.minimumSizeHint()
    assert needed.width() <= 1280 and needed.height() <= 660
    for widget in player.window.findChildren(QWidget):
        if widget.isVisible() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            named = widget.accessibleName() or (isinstance(widget, QAbstractButton) and widget.text())
            assert named or isinstance(widget.parent(), QAbstractSpinBox), widget


def test_the_keyboard_alone_reaches_letters_and_words(solved):
    reached = set()
    for _ in range(25):
        solved.keys(Qt.Key.Key_Tab)
        reached.add(QApplication.focusWidget())
    assert reached >= {solved.panel.theme, solved.matrix, solved.canvas, solved.answers.words}
    solved.window.puzzle_column.game.setFocus()
    for control in (solved.panel.theme, solved.panel.count, solved.matrix):
        solved.keys(Qt.Key.Key_Tab)
        assert control.hasFocus()
    solved.matrix.setFocus()
    solved.keys(Qt.Key.Key_Tab)
    solved.keys(Qt.Key.Key_Home, Qt.Key.Key_Down)
    assert [entry.word for entry in solved.controller.picked] == [solved.words[1]]


def test_markup_in_a_players_text_stays_text(solved, tmp_path):
    solved.fill(solved.panel.theme, "<b>x</b>")
    assert solved.puzzle.clue == "<b>x</b>" and set(solved.words) >= sample.WORDS - {sample.SPANGRAM}
    solved.drop(tmp_path / "<h1>absent.png")
    assert "<h1>absent" in solved.message
    solved.enter("gridogram", "<b>to be</b>")
    solved.choose(solved.panel.mode, "by-hand")
    solved.press(solved.panel.clear)
    marked_up = [
        w for w in solved.window.findChildren(QLabel) if w.text() and w.textFormat() != Qt.TextFormat.PlainText
    ]
    assert marked_up == [solved.panel.progress] and "&lt;b&gt;" in solved.panel.progress.text()
