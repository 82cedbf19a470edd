"""The fields for a game's own totals, and the Boggle table."""

import csv

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from strands_gui.games.boggle.clock import Clock
from strands_gui.games.boggle.match import Match
from strands_gui.storage.settings import HINTS, store_settings
from strands_gui.storage.tables import TableFile
from strands_gui.ui.panels.boggle_table import TableDialog
from tests.support.driver import LEFT, wait_until

Key = Qt.Key
FIRST, SECOND = "SLAT/BIEN/ORTA/DEMS", "TRUE/HOPS/CANE/WIGS"


def table(player, board=None):
    if board:
        player.enter("boggle", board)
    player.press(player.panel.table)
    return player.dialog(TableDialog)


def write(dialog, *lists):
    for seat, words in zip(dialog.seats, lists, strict=False):
        QTest.keyClicks(seat.words, words)


def close(player, dialog):
    QTest.keyClick(dialog, Key.Key_Escape)
    player.settle()


def totals(dialog):
    return [int(seat.total.text().split()[0]) for seat in dialog.seats]


def lines(seat):
    return [seat.card.item(n).text() for n in range(seat.card.count())]


def stored():
    return TableFile("boggle", Match, pytest.fail).load()


@pytest.fixture
def second_round(player):
    dialog = table(player, FIRST)
    QTest.keyClicks(dialog.seats[1].name, "<b>Bo")
    write(dialog, "tale slat", "trial slat zebra")
    close(player, dialog)
    assert player.answers.headline.text() == "<b>Bo wins with 2 points"
    write(dialog := table(player, SECOND), "canes, hops", "true")
    wait_until(lambda: totals(dialog) == [4, 3])
    return dialog


def test_a_hives_totals_choose_its_words_and_come_back_with_it(player):
    player.enter("spelling-bee", "TACILNO")
    for key, text in {"word_count": "50", "genius": "210", "pangrams": "2"}.items():
        player.fill(player.panel.totals[key], text)
    assert player.answers.headline.text() == "50 likely words, 2 pangrams"
    assert player.controller.display.ranks[-1] == ("Queen Bee", 300)
    player.enter("spelling-bee", "OWRKLAD")
    assert player.panel.totals["word_count"].text() == ""
    player.enter("spelling-bee", "TONLICA")
    assert player.panel.totals["word_count"].text() == "50"
    player.switch_view()
    assert player.controller.display.standing == "0 of 50 words found" and not player.panel.fields.isVisible()


def test_a_total_being_typed_outlasts_the_answer_to_the_one_before(player):
    player.enter("spelling-bee", "TACILNO")
    player.window.activateWindow()
    player.panel.totals["word_count"].setFocus()
    wait_until(player.panel.totals["word_count"].hasFocus)
    player.keys("50", Key.Key_Tab, "2")
    player.settle()
    player.keys(Key.Key_Return)
    assert player.puzzle.totals == (50, None, None, 2)


def test_a_wrong_total_is_explained_and_an_empty_one_is_unknown(player):
    field = player.enter_example("spelling-bee").totals["word_count"]
    player.fill(field, "20")
    player.fill(field, "lots")
    assert "number of words cannot be “lots”" in player.message and field.text() == "20"
    player.fill(field, " ")
    assert not any(player.puzzle.totals)


def test_squaredle_takes_its_numbers_in_all_or_by_length(player):
    player.enter("boggle", FIRST)
    panel = player.panel
    assert not panel.required.isVisible()
    player.choose(panel.rules, "squaredle")
    player.fill(panel.required, "30")
    assert player.answers.headline.text().startswith("30 required")
    player.fill(panel.lengths, "20, 10")
    assert panel.lengths.text() == "4:20 5:10" and "20 of 4 letters, 10 of 5." in player.answers.caption.text()
    player.fill(panel.required, "12")
    assert player.answers.headline.text().startswith("About 30") and "rather than 12" in player.answers.notes.text()


def test_players_and_totals_last_across_a_restart_and_a_board_counts_once(player, second_round, start):
    assert second_round.round.text() == "Round 2"
    write(second_round, " wigs")
    player.window.close()
    dialog = table(later := start(), FIRST)
    assert (dialog.round.text(), dialog.seats[1].name.text(), totals(dialog)) == ("Round 1 of 2", "<b>Bo", [5, 3])
    assert dialog.seats[1].words.toPlainText() == "trial slat zebra"
    write(dialog, " bit")
    close(later, dialog)
    assert (len(stored().rounds), stored().total(0)) == (2, 6)


def test_hiding_the_scores_lists_the_words_and_loses_nothing(player, second_round):
    close(player, second_round)
    player.press(player.panel.all_words)
    assert len(player.words) > 100
    assert totals(table(player)) == [4, 3] and player.puzzle.players


def test_typing_the_next_board_over_the_last_leaves_its_round_alone(player, second_round):
    close(player, second_round)
    before = stored()
    player.click_matrix((0, 0))
    player.keys("midoplekvanushyr")
    player.settle()
    dialog = table(player)
    assert stored() == before and dialog.round.text() == "Round 3" and not dialog.seats[0].words.toPlainText()


def test_lists_stay_with_their_board_when_another_opens_behind_them(player, second_round, tmp_path):
    (tmp_path / "next.json").write_text('{"game": "boggle", "rows": ["MIDO", "PLEK", "VANU", "SHYR"]}')
    player.drop(tmp_path / "next.json")
    write(second_round, " wigs")
    close(player, second_round)
    assert (player.puzzle.rows[0][0], player.puzzle.players) == ("M", ())
    assert (len(stored().rounds), stored().total(0)) == (2, 5)


def test_a_refused_word_is_allowed_by_a_click_and_refused_again_by_a_key(player):
    write(dialog := table(player, FIRST), "tale zebra slie")
    wait_until(lambda: totals(dialog) == [1, 0])
    seat, refused = dialog.seats[0], ["SLIE · not in the word list", "TALE · 1 point", "ZEBRA · not on the board"]
    assert lines(seat) == refused and seat.card.item(2).data(Qt.ItemDataRole.CheckStateRole) is None
    line = seat.card.visualItemRect(seat.card.item(0))
    QTest.mouseClick(seat.card.viewport(), LEFT, pos=QPoint(line.left() + 9, line.center().y()))
    assert (lines(seat)[0], totals(dialog), player.puzzle.allowed) == ("SLIE · 1 point", [2, 0], ("SLIE",))
    for key in (Key.Key_End, Key.Key_Home, Key.Key_Space):
        QTest.keyClick(seat.card, key)
    assert (lines(seat), totals(dialog), player.puzzle.allowed) == (refused, [1, 0], ())


@pytest.mark.parametrize(
    ("choice", "left"), [("Cancel", [4, 3]), ("Keep this round", [3, 1]), ("Clear all scores", [0, 0])]
)
def test_a_new_game_asks_first_and_keeps_the_players(player, second_round, choice, left):
    player.press(second_round.new_game)
    player.press(next(each for text, each in player.box_buttons().items() if text.replace("&", "") == choice))
    close(player, second_round)
    dialog = table(player)
    assert (totals(dialog), dialog.seats[1].name.text()) == (left, "<b>Bo")


def test_a_player_who_joins_is_reached_by_tab_and_scores_from_then_on(player, second_round):
    player.press(second_round.add)
    for text in ("Cy", "wigs"):
        QTest.keyClicks(second_round.focusWidget(), text)
        QTest.keyClick(second_round.focusWidget(), Key.Key_Tab)
    wait_until(lambda: totals(second_round) == [4, 3, 1])
    assert stored().names[2] == "Cy"


def test_the_scores_export_but_replace_no_other_file(player, second_round, tmp_path):
    (theirs := tmp_path / "rent.csv").write_text("900")
    for path in (theirs, tmp_path / "scores.csv"):
        player.press(second_round.export)
        player.name_file(path, replace=True)
        assert second_round.problem.isVisible() == (path == theirs)
    last = list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))[-1]
    assert (last["player"], last["total"], theirs.read_text()) == ("<b>Bo", "3", "900")


def test_the_clock_pauses_runs_on_behind_the_window_and_keeps_its_length(player):
    player.enter("boggle", FIRST)
    time = [0]
    player.panel.countdown.clock = Clock(now=lambda: time[0])
    clock = (dialog := table(player)).clock
    assert clock.time.text() == "3:00"
    player.fill(clock.minutes, "2")
    player.press(clock.start)
    time[0] += 30
    player.press(clock.start)
    time[0] += 500
    assert (clock.time.text(), clock.start.text(), stored().seconds) == ("1:30", "Resume", 120)
    player.press(clock.start)
    close(player, dialog)
    assert "1:30" in player.panel.time.text()
    time[0] += 90
    wait_until(lambda: player.message == "Time is up.")


def test_a_list_that_is_too_long_is_named_and_kept(player):
    text = " ".join(a + b + c for a in "abcdefghijk" for b in "abcdefghij" for c in "abcdefghij")
    (dialog := table(player, FIRST)).seats[0].words.setPlainText(text)
    close(player, dialog)
    assert "limit is 1,000" in player.message and table(player).seats[0].words.toPlainText() == text


def test_lists_reach_the_board_though_the_table_cannot_be_written(player, data_folder):
    (data_folder / ".boggle-table.json.lock").mkdir()
    write(dialog := table(player, FIRST), "tale")
    close(player, dialog)
    assert "Cannot write" in player.message and player.puzzle.players[0].words == ("TALE",)


def test_the_table_names_no_other_word_while_the_answer_is_hidden(start):
    store_settings(reveal=HINTS)
    (player := start()).enter("boggle", FIRST)
    player.switch_view()
    write(dialog := table(player), "tale", "trial")
    wait_until(lambda: totals(dialog) == [1, 2])
    assert [lines(seat) for seat in dialog.seats] == [["TALE · 1 point"], ["TRIAL · 2 points"]]
    close(player, dialog)
    assert set(filter(None, player.words)) == {"TALE", "TRIAL"}
