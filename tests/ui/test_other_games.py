import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QInputDialog

from strands_gui.core.overlay import Label, Ribbon
from strands_gui.games.registry import GAMES
from strands_gui.storage.saved import unpack
from strands_gui.ui.dialogs.anagrams import AnagramDialog
from strands_gui.ui.panels.gridogram_graph import LetterGraphDialog
from tests.support.driver import CTRL, wait_until

Key = Qt.Key


def painted(player, kind):
    return [shape for shape in player.controller.display.overlay(player.controller.picked) if isinstance(shape, kind)]


@pytest.mark.parametrize("name", GAMES)
def test_typing_undo_saving_and_export_work_alike(player, tmp_path, name):
    player.enter_example(name)
    before, cell = player.puzzle, next(iter(player.controller.display.tiles))
    player.click_picture(cell)
    player.keys("k")
    player.settle()
    assert player.controller.display.tiles[cell][0] == "K"
    player.commands.save.trigger()
    player.name_file(tmp_path / "mine")
    assert unpack((tmp_path / "mine.strands").read_bytes(), "mine").puzzle == player.puzzle
    player.trigger(player.commands.undo)
    assert player.puzzle == before and player.words
    player.export(tmp_path / "out.png")
    assert Image.open(tmp_path / "out.png").height > player.canvas.scene.size.height()


def test_the_player_can_overrule_the_game(solved):
    rows = solved.puzzle.rows
    solved.choose(solved.window.views.puzzle_column.game, "boggle")
    assert solved.puzzle.rows == rows and "points" in solved.answers.headline.text()
    solved.choose(solved.window.views.puzzle_column.game, "alphabear")
    assert solved.message and solved.window.views.puzzle_column.game.currentData() == "boggle"


def test_boggle_list_filter_and_paths(player, tmp_path):
    panel = player.enter_example("boggle")
    player.click_word(player.words[2])
    player.keys(Key.Key_Down)
    assert [ribbon.cells for ribbon in painted(player, Ribbon)] == [player.answers.words.entries[3].cells]
    player.click_word(player.words[5], CTRL)
    chosen = [player.words[3], player.words[5]]
    player.export(tmp_path / "out.svg")
    assert [word for word in player.words if f">{word}<" in (tmp_path / "out.svg").read_text()] == chosen
    rare = [entry.muted for entry in player.answers.words.entries]
    assert rare == sorted(rare) and any(rare)
    player.press(panel.common_first)
    player.press(panel.by_length)
    assert list(map(len, player.words)) == sorted(map(len, player.words), reverse=True)
    player.fill(player.answers.filter.terms, "qu")
    assert player.words and all("QU" in word for word in player.words)


def test_boggle_checks_words_and_takes_longer_tiles(player):
    panel = player.enter_example("boggle")
    verdicts = []
    for word in ("quiet", "zebra", "slie"):
        player.fill(player.answers.found, word)
        verdicts.append(player.message)
    assert "2 points" in verdicts[0] and "trace" in verdicts[1] and "list" in verdicts[2]
    player.choose(panel.rules, "word-hunt")
    player.trace([(0, 3), (0, 2), (0, 1), (1, 2)])
    assert "TALE" in player.message and "400" in player.message
    player.click_matrix((0, 0))
    player.keys(Key.Key_Return)
    player.dialog(QInputDialog).setTextValue("th")
    player.dialog(QInputDialog).accept()
    assert player.puzzle.rows[0][0] == "TH"


def test_wordscapes_fill_swipe_marks_and_squares(player):
    player.enter_example("wordscapes")
    assert {label.faint for label in painted(player, Label) if not label.badge} == {True, False}
    player.click_word("PLANT")
    assert [ribbon.cells for ribbon in painted(player, Ribbon)] == [tuple((-1, n) for n in (0, 1, 2, 3, 5))]
    player.click_word("PLANET")
    player.press(player.answers.word_buttons[1])
    assert player.progress.refused == ("PLANET",) and player.controller.solution.fill[0] != "PLANET."
    player.click_picture((1, 1))
    player.click_picture((1, 1))
    assert player.puzzle.layout[1] == "##.#..."


def test_a_click_on_a_wordscapes_square_aims_the_hint_button(guesser):
    guesser.enter_example("wordscapes")
    square = max(cell for cell, tile in guesser.controller.display.tiles.items() if not tile)
    guesser.click_picture(square)
    assert guesser.play.hint.text() == "Hint about this square" and not guesser.play.guess.text()
    guesser.press(guesser.play.hint)
    letter = guesser.controller.solution.fill[square[0]][square[1]]
    assert [(label.cell, label.text) for label in painted(guesser, Label)] == [(square, letter)]
    assert guesser.play.hint.text() == "Hint"


def test_alphabear_numbers_the_tiles_and_a_click_changes_must_use(player):
    panel = player.enter_example("alphabear")
    best = player.words[0]
    assert {"B", "H"} <= set(best)
    assert "".join(player.controller.display.tiles[label.cell][0] for label in painted(player, Label)) == best
    assert panel.common_first.isChecked()
    assert not player.answers.words.entries[0].muted and any(entry.muted for entry in player.answers.words.entries)
    player.press(panel.switches[7])
    assert "Y" in player.words[0] and player.puzzle.tiles[7].must
    player.click_matrix((0, 1))
    player.keys("i10")
    assert player.controller.display.tiles[0, 1] == "I10"


def test_a_digit_never_goes_to_a_tile_typed_in_the_puzzle_before(player):
    player.enter_example("alphabear")
    player.click_matrix(list(player.controller.display.tiles)[-1])
    player.keys("i")
    player.enter("alphabear", "A1 T2 E3")
    player.matrix.setFocus()
    player.keys("7")
    assert list(player.controller.display.tiles.values()) == ["A7", "T2", "E3"]


def test_anagram_queries(player):
    player.trigger(player.commands.anagrams)
    dialog = player.dialog(AnagramDialog)
    player.press(dialog.exact)
    player.fill(dialog.letters, "tghorilam")
    wait_until(lambda: dialog.summary.text() == "2 words")
    assert set(dialog.words.toPlainText().split()) >= {"ALGORITHM", "LOGARITHM"}


def test_gridogram_is_made_explained_and_played(player, tmp_path):
    panel = player.enter_example("gridogram")
    first = player.controller.solution.rows
    assert player.answers.headline.text() == "4×4, proven smallest"
    player.press(panel.another)
    made = player.controller.solution
    assert made.rows != first
    player.press(panel.why)
    assert {letter for letter, _ in player.dialog(LetterGraphDialog).graph.places()} == set("MANYHDSKELIGTWOR")
    player.dialog(LetterGraphDialog).accept()
    player.press(panel.export_puzzle)
    assert player.preview().styles["printable"].isChecked()
    player.press(player.preview("spoiler-free").save)
    player.name_file(tmp_path / "puzzle.svg")
    assert "Trace" in (drawing := (tmp_path / "puzzle.svg").read_text()) and "HANDS" not in drawing.upper()
    player.choose(panel.mode, "play")
    assert player.controller.is_playing and not player.words and not panel.quote.isVisible()
    player.trace(made.paths["HANDS"])
    blanks = player.window.views.title.text()
    assert "HANDS" in blanks and "MANY" not in blanks
    player.click_picture((0, 0))
    player.keys("z")
    player.fill(player.play.guess, "work")
    assert player.puzzle.rows == made.rows and player.progress.words == ("HANDS", "WORK")
    player.press(player.play.hint)
    assert player.lines[0] == "4 letters"


def test_gridogram_by_hand_and_finished_for_me(player):
    player.enter("gridogram", "Go on, dog")
    panel = player.panel
    player.choose(panel.mode, "by-hand")
    assert player.answers.headline.text() == "3 of 3 words can be traced"
    player.press(panel.clear)
    player.choose(panel.mode, "play")
    assert "does not hold" in player.play.headline.text()
    player.switch_view()
    player.choose(panel.mode, "by-hand")
    player.click_matrix((0, 0))
    player.keys("go")
    player.settle()
    assert "<u><b>Go</b></u>" in panel.progress.text() and "<b>dog" not in panel.progress.text()
    player.press(panel.finish)
    made = player.controller.solution
    assert made.rows[0] == ("G", "O") and set(made.paths) == {"GO", "ON", "DOG"}
    player.click_matrix((1, 0))
    player.keys("z")
    player.press(panel.finish)
    assert "cannot" in player.message and panel.finish.isVisible()


def test_gridogram_is_cracked(player):
    player.enter("gridogram", "TIPS/FUEB/UKAG/LORN 9")
    player.fill(player.panel.lengths, "4, 9, 6, 4")
    assert {"BAKE", "BEAUTIFUL", "ORANGE", "TIES"} <= set(player.words)
