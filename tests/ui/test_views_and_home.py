from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from strands_gui.games.registry import GAMES
from strands_gui.storage.history import entries
from strands_gui.storage.history.entries import Listed
from strands_gui.storage.history.statistics import statistics_of
from strands_gui.storage.settings import ASK, EVERYTHING, HINTS, load_settings
from strands_gui.ui.controller import Screen
from strands_gui.ui.dialogs.history import HistoryDialog
from strands_gui.ui.dialogs.reveal import RevealDialog
from strands_gui.ui.dialogs.settings import SettingsDialog
from tests.support.driver import LEFT

Key = Qt.Key


def test_reveal_takes_two_steps_and_holds_for_one_puzzle(start, shot):
    player = start()
    player.press(player.window.home.sample)
    player.press(player.answers.reveal)
    assert not player.words
    player.dialog(RevealDialog).reject()
    player.window.activateWindow()
    player.reveal()
    assert "GALAXY" in player.words and load_settings()[0].reveal == ASK
    player.drop(shot)
    assert not player.words
    player.reveal(always=True)
    player.enter_example("boggle")
    assert player.words and load_settings()[0].reveal == EVERYTHING


def test_a_board_that_arrives_is_not_revealed_by_the_question_about_the_last(playing, shot):
    playing.press(playing.tool(playing.commands.reveal))
    playing.drop(shot)
    assert not playing.window.findChildren(RevealDialog) and playing.controller.hides_answer


def test_the_setting_is_for_the_next_puzzle_and_spoils_none(playing):
    playing.trigger(playing.commands.settings)
    playing.choose(playing.dialog(SettingsDialog).choices["reveal"], EVERYTHING)
    assert playing.controller.is_playing and load_settings()[0].reveal == EVERYTHING


def test_enter_presses_the_highlighted_button(start):
    player = start()
    player.keys(Key.Key_Return)
    player.settle()
    assert player.controller.screen is Screen.SOLVE
    player.keys(Key.Key_Return)
    player.settle()
    assert player.controller.is_playing and load_settings()[0].reveal == HINTS
    player.play.hint.setFocus()
    player.keys(Key.Key_Return)
    player.settle()
    assert len(player.progress.hints) == 1


def test_the_toolbar_keeps_its_buttons_in_place_from_view_to_view(playing):
    tools = [playing.tool(each) for each in (playing.commands.home, playing.commands.reveal, playing.commands.switch)]
    places = [tool.geometry() for tool in tools]
    playing.switch_view()
    playing.click_matrix((0, 0))
    playing.keys("k")
    playing.settle()
    assert playing.puzzle.rows[0][0] == "K" and not playing.words and [tool.geometry() for tool in tools] == places


def test_strike_never_comes_to_lie_where_play_was(player):
    player.enter_example("alphabear")
    play, strike = player.answers.word_buttons
    places = play.geometry(), strike.geometry()
    player.press(play)
    player.click_matrix((1, 0))
    assert play.text().startswith("Play ") and (play.geometry(), strike.geometry()) == places


def test_a_pasted_list_is_one_step_with_one_verdict(playing):
    playing.fill(playing.play.guess, "comet, night sky, zzzz")
    assert playing.progress.words == ("COMET", "NIGHTSKY") and playing.verdict.startswith("2 of 3 words counted. ZZZZ")
    playing.keys(Key.Key_Z, modifier=Qt.KeyboardModifier.ControlModifier)
    assert not playing.progress


def test_home_offers_the_boards_that_were_begun(playing):
    playing.guess("comet")
    playing.enter_example("word-search")
    playing.press(playing.tool(playing.commands.home))
    home = playing.window.home
    assert [entry.name for entry in home.model.rows] == ["Look up!"] and not playing.commands.undo.isEnabled()
    playing.keys(Key.Key_Escape)
    assert playing.controller.is_playing
    playing.press(playing.tool(playing.commands.home))
    QTest.mouseClick(home.puzzles.viewport(), LEFT, pos=home.puzzles.visualRect(home.model.index(0)).center())
    playing.settle()
    assert playing.controller.is_playing and playing.words == ["COMET"]


def test_the_history_has_each_games_figures(playing):
    playing.enter_example("word-search")
    playing.press(playing.play.hint)
    playing.fill(playing.play.guess, ", ".join(playing.puzzle.targets))
    playing.trigger(playing.commands.history)
    box = playing.dialog(HistoryDialog).statistics
    assert [each.text() for each in box.figures.values()] == ["2", "1", "0", "1.0", "1 day", "1 day"]
    assert box.chart.counts[date.today()] == 1
    playing.choose(box.game, GAMES["strands"].name)
    assert [each.text() for each in box.figures.values()] == ["1", "0", "0", "–", "0 days", "0 days"]


def test_a_streak_lasts_until_a_whole_day_is_missed():
    days = ["2026-02-26", "2026-02-27", "2026-02-28", "2026-03-01", "2026-03-04", "2026-03-05", "2026-03-05", "", "x"]
    listed = [Listed("", 0, "strands", "", "", day, 0) for day in days]
    figures = [statistics_of(listed, date(2026, 3, day)) for day in (5, 6, 7)]
    assert [(each.streak, each.longest) for each in figures] == [(2, 4), (2, 4), (0, 4)]


def test_the_menus_are_short(solved):
    menus = [menu for menu in solved.window.menuBar().findChildren(QMenu) if menu.parent() is solved.window.menuBar()]
    assert 20 < sum(each.isVisible() and not each.isSeparator() for menu in menus for each in menu.actions()) <= 32


def test_undo_takes_back_no_word_that_another_window_found(playing, start, shot):
    (other := start()).drop(shot)
    other.guess("comet")
    playing.fill(playing.play.guess, "galaxy")
    playing.trigger(playing.commands.undo)
    assert playing.words == ["COMET"] == list(entries.load(entries.listing()[0].board).progress.words)


def test_a_second_enter_does_not_overrule_a_verdict(playing):
    playing.enter_example("spelling-bee")
    playing.guess("wookl")
    playing.guess("")
    assert playing.play.offer.isVisible() and not playing.progress
