"""Nothing is lost: saves, recent files, restarts and several files at once."""

import pytest
from PIL import Image
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMessageBox

from strands_gui.games.registry import GAMES
from strands_gui.session.state import State
from strands_gui.storage.inputs import items_in_file
from strands_gui.storage.last_puzzle import load_last_puzzle
from strands_gui.storage.own_words import load_own_words
from strands_gui.storage.settings import store_settings
from strands_gui.ui.application import start as start_up
from strands_gui.ui.dialogs.own_words import OwnWordsDialog
from tests.support import sample
from tests.support.driver import CTRL


@pytest.fixture
def dice(tmp_path):
    (tmp_path / "dice.json").write_text('{"game": "boggle", "rows": ["CA", "TS"]}')
    return tmp_path / "dice.json"


def test_save_and_open_from_the_recent_files(solved, start, shot, tmp_path):
    solved.trace(sample.path_of("MOON"))
    solved.fill(solved.panel.theme, "Stars")
    solved.commands.save.trigger()
    solved.name_file(tmp_path / "mine")
    solved.fill(solved.panel.theme, "Stars at night")
    solved.trigger(solved.commands.save)
    shot.unlink()
    again = start()
    again.commands.recent.aboutToShow.emit()
    assert [action.text() for action in again.commands.recent.actions()] == ["mine.strands", "shot.png"]
    again.trigger(again.commands.recent.actions()[0])
    assert again.puzzle == solved.puzzle and again.canvas.scene.image == solved.canvas.scene.image


def test_the_last_puzzle_comes_back_even_if_the_window_never_closed(solved, start):
    solved.trace(sample.path_of("MOON"))
    again = start()
    start_up(again.window, [], None, None)
    again.settle()
    assert again.puzzle == solved.puzzle and set(again.words) == sample.WORDS and again.canvas.scene.image


def test_neither_an_export_nor_a_save_replaces_the_open_picture(solved, shot):
    solved.commands.export.trigger()
    solved.press(solved.preview().save)
    solved.name_file(shot, replace=True)
    assert "would overwrite the original" in solved.message
    solved.commands.save.trigger()
    solved.name_file(shot, replace=True)
    assert "not a saved puzzle" in solved.message and shot.read_bytes() == sample.PICTURE.read_bytes()


def test_damaged_settings_are_explained(start, data_folder):
    (data_folder / "settings.json").write_bytes(b"\x00damaged")
    assert "settings were damaged" in start().message


@pytest.mark.parametrize("history", [True, False])
def test_a_damaged_last_puzzle_is_explained(start, data_folder, history):
    (data_folder / "last.strands").write_bytes(b"\x00damaged")
    store_settings(history=history)
    player = start()
    player.window.remembering.tidy()  # at start-up it may come first
    player.settle()
    assert (b"damaged" in (data_folder / "last.strands").read_bytes()) == history  # it may hold a picture
    start_up(player.window, [], None, None)
    player.settle()
    assert "last puzzle is damaged" in player.message and player.window.home.isVisible()


def test_undo_brings_back_the_puzzle_that_a_drop_replaced(solved, tmp_path):
    (tmp_path / "rows.txt").write_text("BANA/NAIT/FRUL/EIEP/MLAP")
    solved.drop(tmp_path / "rows.txt")
    solved.trigger(solved.commands.undo)
    assert set(solved.words) == sample.WORDS


def test_several_files_are_stepped_through_and_exported_together(player, shot, dice, tmp_path):
    (tmp_path / "bad.png").write_text("no")
    (tmp_path / "out").mkdir()
    player.drop(shot, dice, tmp_path / "bad.png")
    player.fill(player.panel.theme, "Edited")
    player.trigger(player.commands.next_file)
    assert "CATS" in player.words and player.window.toolbar.position.text() == "2 of 3"
    assert not player.commands.undo.isEnabled()
    player.trigger(player.commands.next_file)
    player.window.views.puzzle_column.game.setFocus()
    player.keys(Qt.Key.Key_PageDown, modifier=CTRL)
    assert "bad.png" in player.message and "CATS" in player.words and player.window.toolbar.position.text() == "2 of 3"
    player.trigger(player.commands.previous_file)
    assert player.puzzle.clue == "Edited"
    player.commands.export_all.trigger()
    player.name_file(tmp_path / "out")
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == ["dice-solved.png", "shot-solved.png"]
    assert "Exported 2 pictures" in player.message and "bad.png" in player.message


def test_every_way_of_sharing(solved, tmp_path):
    for suffix in ("jpg", "gif", "svg", "txt", "csv"):
        solved.export(tmp_path / f"out.{suffix}")
    assert Image.open(tmp_path / "out.jpg").format == "JPEG" and Image.open(tmp_path / "out.gif").n_frames > 20
    assert all("GALAXY" in (tmp_path / f"out.{suffix}").read_text("utf-8") for suffix in ("svg", "txt", "csv"))


def test_there_is_nothing_to_export_before_there_is_an_answer(solved):
    solved.click_matrix((0, 0))
    solved.keys(Qt.Key.Key_Delete)
    solved.trigger(solved.commands.export)
    assert "no answer yet" in solved.message
    banner = solved.window.banner
    assert solved.canvas.rect().contains(
        QRect(solved.canvas.mapFromGlobal(banner.mapToGlobal(QPoint())), banner.size())
    )


def clue_in(path):
    return next(items_in_file(path)).open().puzzle.clue


def test_undo_after_save_as_does_not_bring_back_the_earlier_file(solved, tmp_path):
    first, second = tmp_path / "first.strands", tmp_path / "second.strands"
    solved.commands.save.trigger()
    solved.name_file(first)
    solved.trace(sample.path_of("MOON"))
    solved.fill(solved.panel.theme, "Second")
    solved.window.saving.save_as()
    solved.name_file(second)
    kept = first.read_bytes()
    solved.trigger(solved.commands.undo)
    assert solved.window.isWindowModified() and solved.window.windowTitle().startswith("second.strands")
    solved.trigger(solved.commands.save)
    assert (first.read_bytes(), clue_in(second), solved.window.isWindowModified()) == (kept, sample.THEME, False)


def test_an_undone_edit_stays_undone_after_export_all(player, shot, dice, tmp_path):
    (tmp_path / "out").mkdir()
    player.drop(shot, dice)
    player.fill(player.panel.theme, "Edited")
    player.commands.export_all.trigger()
    player.name_file(tmp_path / "out")
    player.trigger(player.commands.undo)
    player.trigger(player.commands.next_file)
    player.trigger(player.commands.previous_file)
    assert player.puzzle.clue == sample.THEME


def test_bad_files_among_several_leave_the_open_and_the_last_puzzle_alone(solved, dice, tmp_path):
    bad, worse = tmp_path / "bad.png", tmp_path / "worse.txt"
    bad.write_text("no")
    worse.write_text("ABC\nDEFGH\nIJK")
    solved.drop(bad, worse)
    assert "bad.png" in solved.message and "1 other" in solved.message and set(solved.words) == sample.WORDS
    assert load_last_puzzle().puzzle == solved.puzzle
    solved.drop(bad, dice)
    assert "bad.png" in solved.message and "CATS" in solved.words and solved.window.toolbar.position.text() == "2 of 2"
    solved.trigger(solved.commands.undo)
    assert set(solved.words) == sample.WORDS and not solved.commands.next_file.isVisible()


def test_quitting_asks_first_when_another_open_file_has_changes(player, shot, dice):
    player.drop(shot, dice)
    player.fill(player.panel.theme, "Edited")
    player.trigger(player.commands.next_file)
    player.window.dialogs.quit()
    assert "shot.png" in player.dialog(QMessageBox).text() and player.window.isVisible()
    player.box_buttons()["Quit anyway"].click()
    assert not player.window.isVisible()


@pytest.mark.parametrize(
    ("history", "edited", "asks"), [(False, True, True), (False, False, False), (True, True, False)]
)
def test_quitting_asks_first_about_an_earlier_puzzle_that_nothing_keeps(player, shot, history, edited, asks):
    player.controller.preferences.set(history=history)
    player.drop(shot)
    if edited:
        player.fill(player.panel.theme, "Edited")
    player.enter("boggle", "CA\nTS")
    player.window.dialogs.quit()
    assert player.window.isVisible() == asks
    assert not asks or "Undo" in player.dialog(QMessageBox).text()


def test_lines_pasted_into_my_words_are_a_word_each(player):
    words = sorted(f"ZQ{first}{second}WORD" for first in "ABCDE" for second in "ABCDEFGH")
    player.trigger(player.commands.own_words)
    dialog = player.dialog(OwnWordsDialog)
    QGuiApplication.clipboard().setText("\r\n".join(words))
    dialog.entry.paste()
    dialog.entry.returnPressed.emit()
    dialog.accept()
    assert list(load_own_words()) == words


@pytest.mark.parametrize("name", ["wordscapes", "spelling-bee"])
def test_a_half_typed_wheel_does_not_land_in_the_next_puzzle(player, name):
    player.window.opening.show(State.typed(GAMES["wordscapes"], "TRAINS"))
    player.panel.wheel.setFocus()
    player.keys("e")
    player.window.opening.open_example(GAMES[name])
    player.matrix.setFocus()
    player.settle()
    assert player.puzzle == GAMES[name].parse(GAMES[name].example) and not player.message


def test_a_late_reading_does_not_replace_the_puzzle_that_undo_went_back_to(player, shot):
    player.enter("boggle", "CA/TS")
    typed = player.puzzle
    player.drop(shot)
    player.window.opening.read_again("Corners", sample.state)
    player.trigger(player.commands.undo)
    assert player.puzzle == typed


def test_every_puzzle_of_a_pasted_list_opens(player):
    QGuiApplication.clipboard().setText('{"game": "boggle", "rows": "CA/TS"}\n{"game": "boggle", "rows": "DO/GS"}')
    player.trigger(player.commands.paste)
    player.trigger(player.commands.next_file)
    assert "DOGS" in player.words
