"""Choosing a language in the window."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from strands_gui.core.languages import LANGUAGES
from strands_gui.storage.own_words import load_own_words
from strands_gui.ui import preferences
from strands_gui.ui.dialogs.anagrams import AnagramDialog
from strands_gui.ui.dialogs.own_words import OwnWordsDialog
from tests.support.driver import wait_until


def language_of(player):
    return player.window.views.puzzle_column.language.currentData()


def test_another_language_is_offered_in_one_click_and_remembered_for_that_game_alone(player, start):
    player.enter("spelling-bee", "AÑNOSET")
    assert language_of(player) == "en" and "Ñ" in player.answers.suggestion.question.text()
    player.press(player.answers.suggestion.accept)
    assert language_of(player) == "es" and "SEÑAS" in player.words and not player.answers.suggestion.isVisible()
    player.trigger(player.commands.undo)
    assert language_of(player) == "en" and "SEÑAS" not in player.words
    later = start()
    later.enter("spelling-bee", "OCAMINR")
    assert language_of(later) == "es" and "CAMIÓN" in later.lines
    later.enter_example("boggle")
    assert language_of(later) == "en"


def test_it_starts_in_the_systems_language_but_for_strands_and_a_save(player, shot, tmp_path, monkeypatch):
    player.enter_example("boggle")
    player.commands.save.trigger()
    player.name_file(tmp_path / "english.strands")
    monkeypatch.setattr(preferences, "system_language", lambda: LANGUAGES["de"])
    player.enter("boggle", "FUß/ETA")
    assert language_of(player) == "de" and "FUßT" in player.lines
    player.drop(shot)
    assert language_of(player) == "en" and player.words
    player.drop(tmp_path / "english.strands")
    assert language_of(player) == "en"


def test_words_count_with_or_without_their_accents_and_the_history_keeps_the_language(guesser, start):
    guesser.window.preferences.remember_language("boggle", LANGUAGES["fr"])
    guesser.enter("boggle", "FORÊT/XXÉTÉ")
    assert guesser.controller.display.tiles[0, 3] == "Ê"
    guesser.guess("foret")
    assert guesser.verdict.startswith("FORÊT scores") and guesser.lines == ["FORÊT"]
    guesser.trace([(1, 2), (1, 3), (1, 4)])
    assert guesser.progress.words == ("FORET", "ETE")
    guesser.window.preferences.remember_language("boggle", LANGUAGES["it"])
    later = start()
    later.enter("boggle", "FORÊT/XXÉTÉ")
    assert later.controller.state.language.code == "fr" and later.progress.words == ("FORET", "ETE")


def test_a_letter_can_be_typed_with_a_dead_key_or_with_alt_gr(player):
    player.enter("boggle", "AB/CD")
    player.click_matrix((0, 0))
    for widget, letter in ((player.matrix, "é"), (player.canvas, "ñ")):
        assert widget.inputMethodQuery(Qt.InputMethodQuery.ImEnabled) or widget.testAttribute(
            Qt.WidgetAttribute.WA_InputMethodEnabled
        )
        (event := QInputMethodEvent()).setCommitString(letter)
        QApplication.sendEvent(widget, event)
    alt_gr = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
    QTest.sendKeyEvent(QTest.KeyAction.Press, player.matrix, Qt.Key.Key_unknown, "ł", alt_gr)
    player.settle()
    assert player.puzzle.rows == (("É", "Ñ"), ("Ł", "D"))


def test_own_words_go_by_language(player):
    player.enter("boggle", "ÑUQ/XXZ")
    player.choose(player.window.views.puzzle_column.language, "es")
    player.trigger(player.commands.own_words)
    dialog = player.dialog(OwnWordsDialog)
    dialog.entry.setText("ñuqz")
    dialog.entry.returnPressed.emit()
    dialog.accept()
    player.settle()
    assert "ÑUQZ" in player.words and load_own_words(LANGUAGES["es"]) == ("ÑUQZ",) and not load_own_words()


def test_anagrams_are_found_in_the_language_chosen(player):
    player.trigger(player.commands.anagrams)
    dialog = player.dialog(AnagramDialog)
    player.choose(dialog.language, "it")
    player.fill(dialog.letters, "attic")
    wait_until(lambda: "CITTÀ" in dialog.words.toPlainText())
    assert player.window.preferences.language_of("anagram").code == "it"
    dialog.close()
