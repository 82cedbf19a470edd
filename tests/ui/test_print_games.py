"""Word search, Spelling Bee and Letter Boxed in the window."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from strands_gui.core.overlay import Capsule
from strands_gui.storage.saved import unpack
from tests.support import spoilt
from tests.support.driver import CTRL
from tests.support.figure_screens import box_screen
from tests.support.sheets import made_search, sheet


def dropped(player, drawn, folder):
    player.drop(spoilt.saved(drawn, folder / "puzzle.png"))
    return player.panel


def type_in(player, box, text):
    box.setFocus()
    QTest.keyClicks(box, text)
    player.settle()


def capsules(player):
    return {shape.cells for shape in player.controller.display.overlay() if isinstance(shape, Capsule)}


def test_a_sheet_takes_a_typed_list_and_a_wrong_letter_is_mended_from_it(player, tmp_path):
    search = made_search(height=10, width=12)
    panel = dropped(player, sheet(search, listed=None), tmp_path)
    type_in(player, panel.targets, "giraffe, polar bear")
    assert capsules(player) == {search.paths["GIRAFFE"], search.paths["POLAR BEAR"]}
    player.click_picture(search.paths["GIRAFFE"][2])
    player.keys("p")
    player.settle()
    assert "GIRAFFE would fit if" in player.answers.notes.text()
    player.click_word("GIRAFFE")
    player.press(player.answers.word_buttons[1])
    assert player.puzzle.rows == search.rows
    player.commands.save.trigger()
    player.name_file(tmp_path / "mine")
    assert unpack((tmp_path / "mine.strands").read_bytes(), "mine").puzzle.targets == ("GIRAFFE", "POLAR BEAR")


def test_the_largest_grid_fits_a_small_screen(player):
    player.enter("word-search", "\n".join(map("".join, made_search(height=40, width=40).rows)))
    assert player.window.height() == 680 and "GIRAFFE" in player.words


def test_a_slip_in_the_list_is_explained_and_left_to_be_mended(player):
    panel = player.enter_example("word-search")
    panel.targets.selectAll()
    type_in(player, panel.targets, "otter, f0x")
    assert panel.targets.toPlainText() == "otter, f0x" and "“f0x” is not a word" in player.message


def test_a_word_search_is_played_with_hints_about_a_chosen_word(guesser):
    guesser.enter_example("word-search")
    guesser.click_word("FOX")
    assert not guesser.controller.display.overlay(guesser.controller.picked)
    assert guesser.play.hint.text() == "Hint about FOX"
    guesser.press(guesser.play.hint)
    assert guesser.word_list.entries[0].detail == "runs down and right"
    guesser.trace([(2, 3), (4, 5)])
    assert guesser.play.headline.text() == "1 of 5 words found" and capsules(guesser) == {((2, 3), (3, 4), (4, 5))}


def test_found_words_leave_the_hives_table(guesser):
    def total():
        return int([entry for entry in guesser.word_list.entries if entry.columns][-1].columns[-1])

    guesser.enter_example("spelling-bee")
    guesser.ask_for_hint("Counts by first letter and length")
    before = total()
    guesser.guess("work, road workload")
    assert total() == before - 3


def test_a_box_goes_on_from_a_played_word_and_round_a_refused_one(player, tmp_path):
    dropped(player, box_screen(("WKN", "OBA", "REH", "CUT")), tmp_path)
    player.fill(player.answers.found, "workbench")
    assert player.words[:2] == ["WORKBENCH", "HAUNT"]
    player.click_word("HAUNT")
    player.press(player.answers.word_buttons[1])
    assert player.words[1] not in ("", "HAUNT") and player.progress.refused == ("HAUNT",)
    player.click_word("HAUNT")
    assert player.answers.word_buttons[0].text() == "Allow HAUNT again"
    player.press(player.answers.word_buttons[0])
    assert player.words[:2] == ["WORKBENCH", "HAUNT"]


def test_words_that_a_slip_types_over_come_back(player):
    box = player.enter_example("word-search").targets
    box.selectAll()
    type_in(player, box, "work, road")
    box.selectAll()
    type_in(player, box, "wo")
    player.trigger(player.commands.undo)
    assert player.puzzle.targets == ("WORK", "ROAD")
    box.selectAll()
    player.keys(Qt.Key.Key_Delete)
    player.keys(Qt.Key.Key_Z, modifier=CTRL)
    assert player.puzzle.targets == ("WORK", "ROAD")
