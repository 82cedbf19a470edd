import os
import shutil
from functools import partialmethod
from pathlib import Path

import pytest
from PIL import Image

from strands_gui.storage.arrivals import WatchedFolder
from strands_gui.storage.history import entries
from strands_gui.storage.history.database import history_file
from strands_gui.storage.last_puzzle import last_kept
from strands_gui.storage.settings import HINTS, store_settings
from strands_gui.ui.application import start as start_up
from strands_gui.ui.dialogs.history import HistoryDialog
from strands_gui.ui.services import watching
from tests.support import sample
from tests.support.driver import wait_until
from tests.support.private import has_red, private_shot, stored_pictures
from tests.support.private_screens import private_screen


def browse(player):
    player.trigger(player.commands.history)
    dialog = player.dialog(HistoryDialog)
    wait_until(lambda: not dialog.model.busy)
    return dialog


def lines(dialog):
    return [dialog.model.index(row).data() for row in range(dialog.model.rowCount())]


def confirm(player):
    player.press(player.box_buttons()["Delete"])


def test_earlier_puzzles_are_listed_searched_reopened_and_deleted(playing):
    playing.guess("moon")
    playing.enter("boggle", "AB/CD")
    dialog = browse(playing)
    assert [line.splitlines()[::2] for line in lines(dialog)] == [
        ["Classic 2×2, top row A B", "Boggle"],
        [sample.THEME, "Strands · 1 of 8 theme words found"],
    ]
    playing.fill(dialog.search, "look")
    assert playing.words == ["MOON"] and playing.controller.state.picture is not None
    dialog = browse(playing)
    playing.press(dialog.delete)
    confirm(playing)
    assert [entry.title for entry in entries.listing()] == [sample.THEME] and len(lines(dialog)) == 1
    playing.press(dialog.delete_all)
    confirm(playing)
    assert not lines(dialog) and not history_file().exists()


def test_with_history_off_nothing_is_kept_or_carried_over(playing, shot):
    playing.guess("moon")
    dialog = browse(playing)
    playing.press(dialog.keeping)
    dialog.reject()
    before = history_file().read_bytes()
    playing.drop(shot)
    playing.guess("comet")
    assert playing.words == ["COMET"] and history_file().read_bytes() == before


def test_undoing_an_opening_loses_no_progress(playing, shot):
    playing.guess("moon")
    playing.enter("boggle", "AB/CD")
    playing.drop(shot)
    playing.trigger(playing.commands.undo)
    assert playing.controller.state.game.name == "boggle"
    playing.drop(shot)
    assert playing.words == ["MOON"]


@pytest.fixture
def phone(tmp_path, monkeypatch):
    monkeypatch.setattr(watching, "LOOK_MS", 50)
    (folder := tmp_path / "phone").mkdir()
    store_settings(screenshots=str(folder))
    return folder


def watch(player):
    player.trigger(player.commands.watch)


def test_a_board_that_arrives_opens_and_other_files_do_not(phone, player):
    watch(player)
    whole = sample.PICTURE.read_bytes()
    Image.new("RGB", (300, 500), "teal").save(phone / "holiday.jpg")
    (phone / "half.png").write_bytes(whole[: len(whole) // 2])
    (phone / "shot-solved.png").write_bytes(whole)
    (phone / "today.png").write_bytes(whole)
    wait_until(lambda: player.controller.state)
    player.settle()
    assert player.controller.state.name == "today" and not player.message and not player.commands.undo.isEnabled()


def test_a_board_that_arrives_before_the_first_look_is_not_missed(phone, player):
    player.window.opening.warm_up()  # no look is taken while the reader is busy
    player.commands.watch.trigger()
    (phone / "today.png").write_bytes(sample.PICTURE.read_bytes())
    wait_until(lambda: player.controller.state)
    assert player.controller.state.name == "today"


def test_an_arrival_waits_for_unsaved_work(phone, player):
    player.enter("boggle", "AB/CD")
    player.click_matrix((0, 0))
    player.keys("x")
    watch(player)
    (phone / "today.png").write_bytes(sample.PICTURE.read_bytes())
    wait_until(lambda: "today" in player.message)
    assert player.puzzle.rows[0] == ("X", "B")
    player.press(player.window.banner.offer)
    assert player.puzzle.rows == sample.ROWS


@pytest.mark.parametrize("history", [True, False])
@pytest.mark.parametrize("step", ["hint", "guess"])
def test_play_holds_up_the_next_board_only_while_no_history_keeps_it(phone, guesser, tmp_path, step, history):
    guesser.window.preferences.set(history=history)
    (tmp_path / "dice.json").write_text('{"game": "boggle", "rows": ["CA", "TS"]}')
    guesser.drop(tmp_path / "dice.json")
    if step == "hint":
        guesser.press(guesser.play.hint)
    else:
        guesser.guess("cats")
    played = guesser.progress
    watch(guesser)
    (phone / "today.png").write_bytes(sample.PICTURE.read_bytes())
    wait_until(lambda: "today" in guesser.message or guesser.controller.state.name == "today")
    assert guesser.controller.state.name == ("today" if history else "dice")
    if history:
        guesser.drop(tmp_path / "dice.json")
    assert guesser.progress == played and len(played.steps) == 1


def test_a_later_screenshot_of_the_open_board_joins_its_progress(phone, playing):
    playing.guess("moon")
    watch(playing)
    sample.later_screenshot(phone / "later.png", "COMET")
    wait_until(lambda: len(playing.progress.found) == 2)
    playing.settle()
    assert playing.words == ["COMET", "MOON"]


def test_the_newest_board_opens_past_newer_pictures_of_other_things(phone, player):
    player.trigger(player.commands.newest)
    assert "None of the latest pictures" in player.message
    for name, when in (("z.png", 1000), ("a.png", 2000)):
        (phone / name).write_bytes(sample.PICTURE.read_bytes())
        os.utime(phone / name, (when, when))
    Image.new("RGB", (300, 500), "teal").save(phone / "holiday.jpg")
    start_up(player.window, [], None, None, newest=True)
    player.settle()
    assert player.controller.state.name == "a"


def test_a_board_that_came_while_the_app_was_closed_opens_at_the_start(phone, player, start):
    player.enter("boggle", "AB/CD")
    watch(player)
    player.window.close()
    (today := phone / "today.png").write_bytes(sample.PICTURE.read_bytes())
    os.utime(today, (last_kept() + 1,) * 2)
    again = start()
    start_up(again.window, [], None, None)
    wait_until(lambda: again.controller.state and again.controller.state.name == "today")
    again.trigger(again.commands.undo)
    assert again.controller.state.game.name == "boggle"


def test_a_placeholder_opens_once_it_is_filled_though_its_stamp_is_the_same(phone, player, monkeypatch):
    failures, whole = [], sample.PICTURE.read_bytes()
    monkeypatch.setattr(WatchedFolder, "try_again", partialmethod(noted, WatchedFolder.try_again, failures))
    watch(player)
    (today := phone / "today.png").write_bytes(bytes(len(whole)))
    wait_until(lambda: failures)
    stamp = today.stat().st_mtime_ns
    (phone / ".filled").write_bytes(whole)
    os.utime(phone / ".filled", ns=(stamp, stamp))
    (phone / ".filled").replace(today)
    wait_until(lambda: player.controller.state)


def noted(self, method, calls, *arguments):
    calls.append(arguments)
    method(self, *arguments)


def test_what_may_be_no_game_is_only_offered_and_is_stored_nowhere_when_opened(phone, player, data_folder):
    watch(player)
    private_screen("codes", 1).save(phone / "codes.png")
    wait_until(lambda: "may show a board: codes" in player.message)
    assert player.controller.state is None
    player.press(player.window.banner.offer)
    assert player.controller.state.name == "codes"
    player.window.close()
    assert not entries.listing() and last_kept() is None and not stored_pictures(data_folder)


def test_a_board_that_opened_by_itself_is_stored_once_the_player_acts(phone, start, data_folder):
    store_settings(reveal=HINTS)
    watch(player := start())
    private_shot(phone / "today.jpg")
    wait_until(lambda: player.controller.state)
    player.settle()
    assert not entries.listing() and last_kept() is None
    player.guess("moon")
    assert [entry.standing for entry in entries.listing()] == ["1 of 8 theme words found"] and last_kept()
    assert list(map(has_red, stored_pictures(data_folder))) == [False]


def test_the_newest_board_opens_and_a_later_doubtful_one_is_offered(phone, player):
    (phone / "today.png").write_bytes(sample.PICTURE.read_bytes())
    os.utime(phone / "today.png", (1000, 1000))
    private_screen("codes", 1).save(phone / "codes.png")
    player.trigger(player.commands.newest)
    assert player.controller.state.name == "today" and "codes" in player.message


@pytest.mark.parametrize("way", ["history off", "delete all", "delete"])
def test_no_picture_is_left_in_the_data_folder_and_the_open_puzzle_still_comes_back(playing, start, data_folder, way):
    playing.guess("moon")
    history_file().with_suffix(".damaged").write_bytes(history_file().read_bytes())
    dialog = browse(playing)
    playing.press({"history off": dialog.keeping, "delete all": dialog.delete_all, "delete": dialog.delete}[way])
    if way != "history off":
        confirm(playing)
    assert not stored_pictures(data_folder) and len(entries.listing()) == (way == "history off")
    dialog.reject()
    playing.guess("comet")
    playing.window.close()
    assert not stored_pictures(data_folder)
    start_up((again := start()).window, [], None, None)
    again.settle()
    assert again.words == ["MOON", "COMET"]


@pytest.mark.parametrize("history", [True, False])
def test_the_pictures_of_an_earlier_release_are_cut_down_at_the_start(start, data_folder, history):
    shutil.copytree(Path(__file__).parents[1] / "released/453aa25/data", data_folder, dirs_exist_ok=True)
    store_settings(history=history, watching=False)
    start_up((player := start()).window, [], None, None)
    player.settle()
    assert [picture.height < 1200 for picture in stored_pictures(data_folder)] == [True] * history
    assert len(entries.listing()) == 12 and [word for word in player.words if word][:2] == ["MOON", "NIGHTSKY"]


def test_damage_to_the_history_is_told_at_the_start_and_outlasts_other_messages(playing, start):
    playing.enter("boggle", "AB/CD")
    playing.window.close()
    history_file().write_bytes(history_file().read_bytes()[:-4096])
    start_up((again := start()).window, [], None, None)
    again.settle()
    again.enter("boggle", "EF/GH")
    assert "could be rescued" in again.message
