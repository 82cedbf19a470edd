from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from strands_gui.storage.settings import EVERYTHING, HINTS, load_settings
from strands_gui.ui.dialogs.letters import LettersDialog
from tests.support import sample

Key = Qt.Key


def test_a_day_of_play_from_the_first_screenshot_to_a_later_one(start, shot, tmp_path):
    player = start()
    player.drop(shot)
    player.press(player.answers.choose_hints)
    player.trace(sample.path_of("COMET"))
    player.guess("plan")
    assert "1 of 3" in player.verdict
    player.ask_for_hint("About the spangram")
    assert player.lines[-1] == "The spangram runs side to side"
    player.guess("night sky")
    path = sample.path_of("MOON")
    player.trigger(player.menu_at(player.canvas, player.on_picture(path[1]))["Hint about the word through here"])
    assert player.lines[-1].startswith("4 letters")
    for cell in (*path, path[-1]):
        player.click_picture(cell)
    player.settle()
    assert player.words == ["COMET", sample.SPANGRAM, "MOON"]
    for word in sorted(sample.WORDS - set(player.words)):
        player.guess(word)
    player.press(player.answers.play.copy)
    result = QApplication.clipboard().text()
    assert result == f"Strands “{sample.THEME}”\n🔵💡🟡💡🔵🔵🔵🔵🔵🔵"
    assert player.puzzle.rows == sample.ROWS and not player.puzzle.locked
    player.window.close()

    player = start()
    player.drop(sample.later_screenshot(tmp_path / "later.jpg", "COMET"))
    assert [word.word for word in player.puzzle.found] in (["COMET"], ["TEMOC"])
    assert player.answers.headline.text() == "Finished, with 2 hints" and "left off" in player.message
    assert player.controller.display.result == result
    player.press(player.window.banner.offer)
    assert player.words == ["COMET"]


def test_wrong_guesses_and_stray_keys_change_nothing(playing):
    before = playing.controller.state
    playing.click_matrix((0, 0))
    playing.keys("zzq1.", Key.Key_Backspace, Key.Key_Delete)
    assert playing.answers.play.guess.text() == "Z"
    playing.guess("ebra")
    assert "ZEBRA cannot be traced" in playing.verdict
    playing.trace([(row, 0) for row in range(7, 2, -1)])
    assert "not in the word list" in playing.verdict and playing.controller.state is before


def test_a_guess_can_be_typed_after_a_button_or_a_word_was_clicked_and_undone(playing):
    playing.answers.hint.setFocus()
    playing.press(playing.answers.hint)
    playing.keys("n")
    playing.guess("ight sky")  # with a space, which must not press the button again
    playing.click_word(sample.SPANGRAM)
    playing.guess("moon")
    assert playing.words == [sample.SPANGRAM, "MOON"] and len(playing.controller.state.hints) == 1
    playing.trigger(playing.commands.undo)
    assert playing.words == [sample.SPANGRAM]


def test_a_word_can_be_played_with_the_arrows_and_space(playing):
    path = sample.path_of("MOON")
    playing.click_picture(path[0])
    for (row, column), (to_row, to_column) in pairwise(path):
        keys = {-1: [Key.Key_Up], 1: [Key.Key_Down]}.get(to_row - row, [])
        playing.keys(*keys, *{-1: [Key.Key_Left], 1: [Key.Key_Right]}.get(to_column - column, []), Key.Key_Space)
    playing.guess("")
    assert playing.words == ["MOON"]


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
    playing.trigger(menu["PLANE lit up in the game"])
    assert playing.words == [word.word for word in playing.puzzle.locked] == ["PLANE"]


def test_a_made_board_is_played_even_by_one_who_sees_all_other_answers(player):
    player.trigger(player.commands.new["&Practice"])
    assert not player.words and not player.window.puzzle_column.correct.isVisible()
    player.guess((word := player.puzzle.secret[1].word).lower())
    assert player.words == [word]
    player.trigger(player.commands.hints_only)
    assert len(player.words) == len(player.puzzle.secret)
    player.trigger(player.commands.hints_only)
    assert player.words == [word] and load_settings()[0].reveal == EVERYTHING


def test_letters_are_corrected_only_on_request(playing):
    playing.press(playing.window.puzzle_column.correct)
    playing.click_matrix((0, 0))
    playing.keys("x")
    playing.press(playing.window.puzzle_column.correct)
    playing.keys("y")
    assert playing.puzzle.rows[0][:2] == ("X", "T") and playing.answers.play.guess.text() == "Y"


def test_a_peek_is_for_this_puzzle_only(playing, shot):
    playing.trigger(playing.commands.hints_only)
    assert set(playing.words) == sample.WORDS and not playing.commands.hints_only.isChecked()
    assert load_settings()[0].reveal == HINTS
    playing.enter("strands", "BANA/NAIT/FRUL/EIEP/MLAP")
    assert not playing.words and playing.commands.hints_only.isChecked()
    playing.trigger(playing.commands.hints_only)
    playing.press(playing.window.banner.offer)
    playing.drop(shot)
    assert set(playing.words) == sample.WORDS


def test_an_empty_board_takes_the_keyboard_and_undo_takes_back_a_row(playing):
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


def test_a_peek_at_a_made_board_cannot_cost_it_its_answer(player):
    player.trigger(player.commands.new["&Practice"])
    made, (word, *_) = player.puzzle, player.puzzle.secret
    player.trigger(player.commands.hints_only)
    player.click_matrix((0, 0))
    player.keys("q" if made.rows[0][0] != "Q" else "z")
    assert "cannot be changed" in player.message
    player.trace(word.path)
    assert player.puzzle == made and [entry.word for entry in player.controller.picked] == [word.word]
    player.controller.select(None)
    assert not player.window.puzzle_column.advice.text()
