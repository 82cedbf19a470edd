from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from strands_gui.games.progress import Kind
from strands_gui.storage.settings import EVERYTHING, load_settings
from strands_gui.ui.dialogs.letters import LettersDialog
from tests.support import sample

Key = Qt.Key


def test_a_day_of_play_from_the_first_screenshot_to_a_later_one(start, shot, tmp_path):
    player = start()
    player.drop(shot)
    player.press(player.answers.play)
    player.trace(sample.path_of("COMET"))
    player.guess("plan")
    assert "1 of 3" in player.verdict
    player.ask_for_hint("About the spangram")
    assert player.lines[0] == "The spangram runs side to side"
    player.guess("night sky")
    path = sample.path_of("MOON")
    player.trigger(player.menu_at(player.canvas, player.on_picture(path[1]))["Hint here"])
    assert player.lines[0].startswith("4 letters")
    for cell in (*path, path[-1]):
        player.click_picture(cell)
    player.settle()
    assert player.words == ["COMET", sample.SPANGRAM, "MOON"]
    for word in sorted(sample.WORDS - set(player.words)):
        player.guess(word)
    player.press(player.play.offer)
    result = QApplication.clipboard().text()
    assert result == f"Strands “{sample.THEME}”\n{date.today()}\n🔵💡🟡💡🔵🔵🔵🔵🔵🔵"
    assert player.puzzle.rows == sample.ROWS and not player.progress.named(Kind.ACCEPTED)
    player.window.close()

    player = start()
    player.drop(sample.later_screenshot(tmp_path / "later.jpg", "COMET"))
    assert player.progress.named(Kind.SEEN) in (("COMET",), ("TEMOC",))
    assert player.play.headline.text() == "Finished, with 2 hints" and "left off" in player.message
    assert player.controller.display.result == result
    player.press(player.window.banner.offer)
    assert player.words == ["COMET"]


def test_wrong_guesses_and_stray_keys_change_nothing(playing):
    before = playing.controller.state
    playing.click_picture((0, 0))
    playing.keys(Key.Key_Backspace, "zzq1.", Key.Key_Backspace, Key.Key_Delete)
    assert playing.play.guess.text() == "Z"
    playing.guess("ebra")
    assert "ZEBRA cannot be traced" in playing.verdict
    playing.trace([(row, 0) for row in range(7, 2, -1)])
    assert "not in the word list" in playing.verdict and playing.controller.state is before


@pytest.mark.parametrize("view", ["play", "solve"])
def test_a_slip_among_typed_words_is_explained_and_left_to_be_mended(playing, view):
    def told():
        return playing.verdict if view == "play" else playing.message

    if view == "solve":
        playing.switch_view()
    field = playing.play.guess if view == "play" else playing.answers.found
    playing.fill(field, "COMET, M00N")
    assert "“M00N” is not a word" in told() and field.text() == "COMET, M00N" and not playing.progress
    playing.fill(field, "COMET, MOON")
    assert "M00N" not in told() and not field.text() and playing.progress.words == ("COMET", "MOON")


def test_a_guess_can_be_typed_after_a_button_or_a_word_was_clicked_and_undone(playing):
    playing.play.hint.setFocus()
    playing.press(playing.play.hint)
    playing.keys("n")
    playing.guess("ight sky")  # with a space, which must not press the button again
    playing.click_word(sample.SPANGRAM)
    playing.guess("moon")
    assert playing.words == [sample.SPANGRAM, "MOON"] and len(playing.progress.hints) == 1
    playing.trigger(playing.commands.undo)
    assert playing.words == [sample.SPANGRAM]


def test_guesses_made_while_solving_wait_their_turn(playing):
    playing.controller.set_values("Theme", {"clue": "Above us"}, typing=True)
    playing.keys("moon", Key.Key_Return, "comet", Key.Key_Return)
    assert not playing.controller.settled
    playing.settle()
    assert playing.words == ["MOON", "COMET"]


def test_the_real_game_can_overrule_a_verdict(playing):
    playing.guess("plane")
    assert not playing.words
    menu = playing.menu_at(playing.canvas, playing.on_picture(sample.path_of("PLANE")[1]))
    playing.trigger(menu["PLANE counted in the game"])
    assert playing.words == list(playing.progress.named(Kind.ACCEPTED)) == ["PLANE"]


def test_a_made_board_is_played_even_by_one_who_sees_all_other_answers(player):
    player.trigger(player.commands.practise_again)
    assert not player.words and player.tool(player.commands.switch).text() == "Options"
    player.guess((word := player.puzzle.secret[1].word).lower())
    assert player.words == [word]
    player.reveal()
    assert len(player.words) == len(player.puzzle.secret)
    player.switch_view()
    assert player.words == [word] and load_settings()[0].reveal == EVERYTHING


def test_letters_are_corrected_only_on_request(playing):
    playing.switch_view()
    playing.click_matrix((0, 0))
    playing.keys("x")
    playing.switch_view()
    playing.keys("y")
    assert playing.puzzle.rows[0][:2] == ("X", "T") and playing.play.guess.text() == "Y"


def test_an_empty_board_takes_the_keyboard_and_undo_takes_back_a_row(playing):
    playing.switch_view()
    playing.panel.theme.setFocus()
    playing.commands.type_letters.trigger()
    playing.press(playing.dialog(LettersDialog).empty)
    playing.keys(sample.TEXT.replace("/", ""), Key.Key_Backspace, "o")
    playing.settle()
    assert playing.puzzle.rows == sample.ROWS
    playing.enter("boggle", "..../..../..../....")
    playing.keys("abcdefg")
    playing.trigger(playing.commands.undo)
    assert playing.puzzle.rows[:2] == (tuple("ABCD"), ("",) * 4)


def test_revealing_a_made_board_cannot_cost_it_its_answer(player):
    player.trigger(player.commands.practise_again)
    made, (word, *_) = player.puzzle, player.puzzle.secret
    player.reveal()
    player.click_matrix((0, 0))
    player.keys("q" if made.rows[0][0] != "Q" else "z")
    assert "cannot be changed" in player.message
    player.trace(word.path)
    assert player.puzzle == made and [entry.word for entry in player.controller.picked] == [word.word]
    player.controller.select(None)
    assert not player.window.views.puzzle_column.advice.text()
