"""Each of the eight games in the Play view, through the events that a player's hands would send."""

from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit, QListView, QSpinBox, QTableView

from strands_gui.games.display import View
from strands_gui.games.play.base import Round
from strands_gui.games.registry import GAMES
from strands_gui.storage.history import entries
from strands_gui.storage.settings import HINTS, store_settings
from strands_gui.ui.application import start as restore
from strands_gui.ui.board.canvas import Canvas
from strands_gui.ui.columns import hint_button
from tests.support.driver import CTRL, LEFT, pump

Key = Qt.Key
SMALL = {"boggle": "CAT\nROD", "spelling-bee": "V ACEILT"}  # the examples have hundreds of words
CONTROLS = QAbstractButton, QComboBox, QLineEdit, QListView, QSpinBox, QTableView, Canvas
every_game = pytest.mark.parametrize("game", GAMES)


def begin(start, game):
    store_settings(reveal=HINTS)
    player = start()
    player.enter(game, SMALL.get(game, GAMES[game].example))
    if game == "gridogram":
        player.choose(player.panel.mode, "play")
    assert player.controller.is_playing
    return player


def words_left(player):
    state, controller = player.controller.state, player.controller
    view = View(hints_only=True, progress=state.progress)
    return state.game.play.standing(Round(state.as_played, controller.solution, view)).needed


def on_board(player, target):
    """The cells that spell it, without a crossword's squares."""
    return target.cells[: len(target.word)]


def by_clicks(player, target):
    for cell in on_board(player, target):
        player.click_picture(cell)
    player.press(player.play.enter)


def by_dragging(player, target):
    """Straight from letter to letter, as a pointer that is moved round the others would be seen."""
    first, *others = (player.on_picture(cell) for cell in on_board(player, target))
    QTest.mousePress(player.canvas, LEFT, pos=first)
    for point in others:
        player.move(player.canvas, point, LEFT)
    QTest.mouseRelease(player.canvas, LEFT, pos=others[-1])
    player.settle()


def by_typing(player, target):
    player.guess(target.word.lower())


def by_arrows(player, target):
    player.canvas.setFocus()
    for cell in on_board(player, target):
        for _ in range(40):
            here = player.controller.cell
            if here == cell:
                break
            across = Key.Key_Right if here is None or here[1] < cell[1] else Key.Key_Left
            player.keys(across if here is None or here[0] == cell[0] else Key.Key_Down if here < cell else Key.Key_Up)
        player.keys(Key.Key_Space)
    player.keys(Key.Key_Return)
    player.settle()


def controls(player):
    return [each for kind in CONTROLS for each in player.window.findChildren(kind) if each.isVisible()]


@every_game
def test_a_game_is_played_to_its_end_with_a_hint_an_undo_and_a_restart(start, game):
    player = begin(start, game)
    letters, first = dict(player.controller.display.tiles), words_left(player)[0]
    player.guess("zqzq")
    assert not player.progress and "ZQZQ" in player.verdict
    by_typing(player, first)
    assert player.progress.words == (first.word,) and first.word in player.words
    player.keys(Key.Key_Z, modifier=CTRL)
    player.settle()
    assert not player.progress and player.controller.display.tiles == letters
    by_clicks(player, first)
    player.press(player.play.hint)
    assert player.progress.words == (first.word,) and len(player.progress.hints) == 1
    shown, left_at = player.lines, player.progress
    assert len(shown) > 1 and player.window.isWindowModified() == (game == "gridogram")  # its mode was changed

    player.window.close()
    player = start()
    restore(player.window, [], None, None)
    player.settle()
    assert player.controller.is_playing and (player.progress, player.lines) == (left_at, shown)

    while not player.controller.display.result:
        assert player.play.hint.isEnabled()
        word, before = words_left(player)[0], player.progress
        by_typing(player, word)
        assert len(player.progress.found) == len(before.found) + 1, player.verdict
    assert player.play.headline.text() == "Finished, with 1 hint" and not player.play.hint.isEnabled()
    player.keys(Key.Key_Return)  # the highlighted button
    player.settle()
    assert QApplication.clipboard().text().splitlines()[1] == date.today().isoformat()
    assert (date.today().isoformat(), 1) in [(entry.finished, entry.hints) for entry in entries.listing()]


@every_game
def test_a_word_counts_however_it_is_entered(start, game):
    player = begin(start, game)
    word = next(each for each in words_left(player) if all(map(str.__ne__, each.word, each.word[1:])))
    for enter in (by_dragging, by_arrows):
        enter(player, word)
        assert player.progress.words == (word.word,), (enter.__name__, player.verdict)
        player.trigger(player.commands.undo)


@every_game
def test_the_play_view_is_calm_and_its_hint_button_stays_put_and_warns(start, game, monkeypatch):
    player = begin(start, game)
    place, secret = player.play.hint.geometry(), game != "word-search"

    def given():
        return [entry.word for entry in player.word_list.entries if entry.word and entry.shapes]

    while player.play.hint.text() == "Hint":
        assert not given() and not (secret and any(player.words))
        player.press(player.play.hint)
        assert player.play.hint.geometry() == place and len(controls(player)) <= 8
    hints = player.progress.hints
    monkeypatch.setattr(hint_button, "READING_SECONDS", 3600)  # so these come too soon, as a held key's do
    player.press(player.play.hint)
    player.trigger(player.commands.hint)
    monkeypatch.setattr(hint_button, "READING_SECONDS", 0)
    assert player.play.hint.text() == "Reveal the word" and player.progress.hints == hints
    player.press(player.play.hint)
    assert len(given()) == 1
    player.keys("a")
    assert player.play.enter.isVisible() and len(controls(player)) <= 8


@pytest.mark.parametrize("size", [(1280, 680), (3840, 2100)])
def test_the_board_and_the_text_grow_with_the_window(playing, size):
    playing.window.resize(*size)
    pump()
    board = playing.canvas.to_widget.mapRect(playing.canvas.scene.rect)
    assert board.height() > 0.72 * size[1] and playing.play.words.fontMetrics().height() > size[1] / 60


def test_a_screen_reader_hears_verdicts_hints_paths_and_the_board(playing, monkeypatch):
    heard = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: heard.append(event.message()))
    playing.guess("comet")
    playing.press(playing.play.hint)
    playing.canvas.setFocus()
    playing.keys(Key.Key_Right, Key.Key_Right, Key.Key_Right)
    assert heard == [
        "COMET is a theme word! 1 of 8 theme words found",
        "Think of “astronomy” and “satellite”",
        "C, row 1, column 1, in COMET",
        "T, row 1, column 2, in COMET",
        "A, row 1, column 3",
    ]
    comet = playing.word_list.model().index(playing.words.index("COMET"))
    assert comet.data(Qt.ItemDataRole.AccessibleTextRole).startswith("COMET. Path: row 1, column 1; row 2, column 1;")
