"""Themes, layout, keyboard use and accessibility."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from strands_gui.games.registry import GAMES
from strands_gui.render.palette import COLOUR_BLIND
from strands_gui.ui.board.canvas import Canvas
from strands_gui.ui.style.theme import is_dark
from tests.support import sample
from tests.support.driver import wait_until

CONTROLS = QAbstractButton, QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit, QPlainTextEdit, Canvas


def check_the_screen(player):
    """It fits a small display, and each of its controls has a name and is reached by Tab."""
    window, needed = player.window, player.window.minimumSizeHint()
    assert window.size().toTuple() == (1280, 680) and needed.width() <= 1280 and needed.height() <= 660
    shown = [each for each in window.findChildren(QWidget) if isinstance(each, CONTROLS) and each.isVisible()]
    controls = [each for each in shown if not each.focusProxy()]  # such as the line inside a spin box
    for control in controls:
        assert control.accessibleName() or (isinstance(control, QAbstractButton) and control.text()), control
    wanted, reached = {each for each in controls if each.isEnabled()}, set()
    for _ in range(len(controls) + 3):
        player.keys(Qt.Key.Key_Tab)
        reached.add(QApplication.focusWidget())
    assert len(wanted) > 4 and not wanted - reached


def test_theme_and_palette_are_remembered(solved, start):
    before = solved.canvas.grab().toImage()
    solved.switch_setting("colour_blind")
    assert solved.canvas.grab().toImage() != before
    solved.choose(solved.settings().choices["theme"], "dark")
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
    player.switch_setting("animate")
    player.drop(shot, settle=False)
    wait_until(lambda: player.words)
    first = player.canvas.grab().toImage()
    wait_until(lambda: player.canvas.grab().toImage() != first)  # times out if the paths came all at once


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_both_views_of_every_game_fit_a_small_screen_and_suit_a_keyboard_and_a_screen_reader(player, game):
    player.window.opening.open_example(game)
    player.settle()
    player.click_matrix(next(iter(player.controller.display.tiles)))
    player.click_word(player.words[0])
    check_the_screen(player)
    if game.name == "gridogram":
        player.choose(player.panel.mode, "play")
    else:
        player.switch_view()
    player.press(player.play.hint)
    check_the_screen(player)
    player.switch_view()
    assert player.answers.question.isVisible()
    check_the_screen(player)


def test_so_does_the_home_screen_when_new_and_with_puzzles_to_go_on_with(guesser):
    check_the_screen(guesser)
    guesser.enter("boggle", "CA/TS")
    guesser.guess("cats")
    guesser.press(guesser.tool(guesser.commands.home))
    assert guesser.window.home.model.rows
    check_the_screen(guesser)


def test_tab_goes_from_the_fields_to_the_letters_and_the_words(solved):
    column, panel = solved.window.views.puzzle_column, solved.panel
    column.game.setFocus()
    order = column.language, panel.theme, panel.count, solved.matrix, column.through, solved.canvas, solved.answers.next
    for control in (*order, solved.answers.words):
        solved.keys(Qt.Key.Key_Tab)
        assert control.hasFocus()
    solved.keys(Qt.Key.Key_Home, Qt.Key.Key_Down)
    assert [entry.word for entry in solved.controller.picked] == [solved.words[1]]
    panel = solved.enter_example("alphabear")
    solved.canvas.setFocus()
    for control in (*panel.switches, panel.common_first):
        solved.keys(Qt.Key.Key_Tab)
        assert control.hasFocus()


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
