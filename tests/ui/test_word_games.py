"""A round of each word game in the real window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from strands_gui.core.overlay import GOLD, PLAYED, Label
from strands_gui.storage.saved import pack, unpack
from strands_gui.storage.settings import EVERYTHING, HINTS, store_settings
from strands_gui.ui.dialogs.dictionary import DictionaryDialog
from strands_gui.ui.dialogs.own_words import OwnWordsDialog
from strands_gui.ui.panels.boggle_timed import TimedDialog
from strands_gui.ui.panels.gridogram_graph import LetterGraphDialog
from tests.support import spoilt
from tests.support.driver import wait_until
from tests.support.grid_screens import app_tiles, as_rows

Key = Qt.Key


@pytest.fixture
def boggle(player):
    player.enter_example("boggle")
    return player


def test_space_marks_a_word_and_moves_on(boggle):
    first, second, third, *_ = boggle.words
    boggle.click_word(first)
    boggle.keys(Key.Key_Space, Key.Key_Space)
    assert boggle.progress.words == (first, second) and boggle.controller.picked[0].word == third
    assert unpack(pack(boggle.controller.state), "").progress.words == (first, second)
    solution = boggle.controller.solution
    boggle.trigger(boggle.commands.undo)
    assert boggle.progress.words == (first,) and boggle.controller.solution is solution


def test_a_selected_word_is_defined(boggle):
    boggle.click_word("QUIET")
    assert boggle.answers.meaning.text().startswith("QUIET: (")
    boggle.menu_at(boggle.answers.words.viewport(), boggle.on_word("QUIET"))["Look up QUIET…"].trigger()
    assert "verb" in boggle.dialog(DictionaryDialog).senses.toPlainText()


def test_a_struck_word_stays_out_until_it_is_put_back(boggle, start):
    boggle.click_word("QUIET")
    scrolled = boggle.answers.words.verticalScrollBar().value()
    boggle.press(boggle.answers.word_buttons[1])
    assert "QUIET" not in boggle.words and boggle.answers.words.verticalScrollBar().value() == scrolled > 0
    later = start()
    later.enter_example("boggle")
    assert "QUIET" not in later.words
    later.trigger(later.commands.own_words)
    dialog = later.dialog(OwnWordsDialog)
    later.choose(dialog.which, "boggle")
    wait_until(lambda: dialog.words.model().rowCount() == 1)
    dialog.words.selectAll()
    later.press(dialog.remove)
    dialog.accept()
    later.settle()
    assert "QUIET" in later.words


def test_common_only_and_offensive_words_are_switches(player):
    player.enter("boggle", "SH/TI")
    assert "SHIT" not in player.words and "1 offensive word" in player.answers.notes.text()
    player.switch_setting("offensive")
    assert {"SHIT", "SITH"} < set(player.words)
    player.press(player.answers.filter.common_only)
    assert "HITS" in player.words and "SITH" not in player.words


def test_typing_qu_makes_one_die_and_a_question_mark_a_blank(boggle):
    boggle.click_matrix((0, 0))
    boggle.keys("qu?u")
    assert boggle.puzzle.rows[0] == ("QU", "?", "U", "T")


def test_a_pasted_list_is_checked(boggle):
    QApplication.clipboard().setText("quiet\r\ntale\r\nzebra\r\n")
    boggle.answers.found.paste()
    QTest.keyClick(boggle.answers.found, Key.Key_Return)
    boggle.settle()
    assert boggle.message.startswith("2 of 3 words counted") and boggle.progress.words == ("QUIET", "TALE")


@pytest.mark.parametrize("key", [Key.Key_Down, Key.Key_W, Key.Key_End])
def test_no_stray_key_changes_the_game(boggle, key):
    QTest.keyClick(box := boggle.window.views.puzzle_column.game, key)
    box.hidePopup()
    boggle.settle()
    assert boggle.controller.state.game.name == box.currentData() == "boggle"


def test_the_rules_chosen_for_an_unknown_app_are_remembered(player, start, tmp_path):
    for top in ("TEAS", "BOAT"):
        drawn = app_tiles(as_rows([top, "RINO", "LDEP", "MUCH"]), ground="#F0D0E0", tile="#802060", ink="white")
        spoilt.saved(drawn, tmp_path / f"{top}.png")
    player.drop(tmp_path / "TEAS.png")
    assert "does not show which app" in player.answers.notes.text()
    player.choose(player.panel.rules, "ruzzle")
    assert not player.controller.state.corrected  # or our own tiles would cover the picture's
    player.click_matrix((0, 0))
    player.keys("12")
    assert player.puzzle.values[0][0] == 12
    later = start()
    later.drop(tmp_path / "BOAT.png")
    assert later.puzzle.rules == "ruzzle" and "chose last" in later.message


def test_a_timed_round_goes_by_one_key(boggle):
    boggle.press(boggle.panel.timed)
    dialog, seen = boggle.dialog(TimedDialog), []
    for key in (Key.Key_Space, Key.Key_Right, Key.Key_Space, Key.Key_Space, Key.Key_Left):
        seen.append(dialog.word.text())
        QTest.keyClick(dialog, key)
    assert boggle.progress.words == (seen[0], seen[2]) and dialog.word.text() == seen[3]
    path = next(word.path for word in boggle.controller.solution.words if word.word == seen[3])
    assert dialog.board.overlay[0].cells == path


def test_alphabear_goes_on_to_the_next_turn(player):
    player.enter("alphabear", "C1 A1 T1 Z1 E2 S5")
    player.click_word("CAT")
    player.press(player.answers.word_buttons[0])
    assert list(player.controller.display.tiles.values()) == ["", "", "", "×", "E1", "S4"]
    player.click_matrix((0, 0))
    player.keys("y3")
    player.settle()
    assert player.words[0] == "YES"


@pytest.mark.parametrize("view", ["play", "solve"])
def test_after_a_turn_of_alphabear_typing_fills_the_empty_places_and_no_live_tile(start, view):
    store_settings(reveal=HINTS if view == "play" else EVERYTHING)
    (player := start()).enter("alphabear", "S5 A1 R3 Z1 T1 N4")
    player.click_picture((0, 0))  # a live tile is selected
    if view == "play":
        player.fill(player.play.guess, "at")
        player.switch_view()
    else:
        player.click_word("AT")
        player.press(player.answers.word_buttons[0])
    player.keys("e4t4")
    assert list(player.controller.display.tiles.values()) == ["S4", "E4", "R2", "×", "T4", "N3"]
    player.keys("o2")
    assert list(player.controller.display.tiles.values()) == ["S4", "E4", "R2", "×", "T4", "N3", "O2"]
    assert player.progress.words == ("AT",)


def test_a_word_typed_on_a_squaredle_lowers_the_counts_and_leaves_the_hints(guesser):
    def counts():
        """The words that start on each tile, and the tiles that they use, summed."""
        badges = [shape for shape in guesser.controller.display.backdrop if isinstance(shape, Label)]
        return [sum(int(badge.text) for badge in badges if badge.colour == colour) for colour in (GOLD, PLAYED)]

    guesser.enter_example("boggle")
    guesser.switch_view()
    guesser.choose(guesser.panel.rules, "squaredle")
    guesser.switch_view()
    guesser.ask_for_hint("About the longest word")
    before, word = counts(), guesser.progress.hints[0].split()[0]
    assert len(guesser.lines) == 1
    guesser.guess(word.lower())
    assert guesser.lines == [word] and guesser.play.headline.text().startswith("1 of ")
    assert counts() == [before[0] - 1, before[1] - len(guesser.progress.found[0].cells)]
    guesser.ask_for_hint("About the longest word")
    assert not guesser.progress.hints[1].startswith(f"{word} ")


def test_a_gridogram_goes_to_a_friend(player, start, tmp_path):
    player.enter("gridogram", "Don't look")
    player.click_word("LOOK")
    player.press(player.panel.why)
    dialog = player.dialog(LetterGraphDialog)
    assert [letter for letter, _ in dialog.graph.lit] == list("LOOK") and len(dialog.graph.places()) == 7
    dialog.accept()
    player.press(player.panel.share)
    player.name_file(tmp_path / "gift")
    friend = start()
    friend.drop(tmp_path / "gift.html")
    assert friend.puzzle.mode == "play" and not friend.words and not friend.panel.quote.text()
    friend.trace(player.controller.solution.paths["DONT"])
    assert friend.verdict == "Found DON’T." and "DON’T" in friend.window.views.title.text()
