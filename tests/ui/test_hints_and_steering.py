import numpy as np
from PIL import Image
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

from strands_gui.games.progress import Kind
from strands_gui.ui.columns.word_list import WordList
from strands_gui.ui.dialogs.own_words import OwnWordsDialog
from tests.support import sample
from tests.support.driver import wait_until


def all_text(player):
    """Whatever the window shows, would show on pointing, or tells a screen reader."""
    widgets = player.window.findChildren(QWidget)
    texts = [text for w in widgets for text in (w.toolTip(), w.statusTip(), w.accessibleName())]
    texts += [w.text() for w in widgets if isinstance(w, QLabel | QAbstractButton)]
    lists = player.window.findChildren(WordList)
    return " ".join(texts + [entry.text for words in lists for entry in words.entries])


def leaked(text):
    return [word for word in sample.WORDS if word in text.replace(" ", "")]


def test_the_app_asks_first_and_remembers_the_choice_to_play(start, shot):
    player = start()
    player.drop(shot)
    assert player.answers.question.isVisible() and not leaked(all_text(player))
    player.press(player.answers.play)
    player.window.close()
    player = start()
    player.drop(shot)
    assert player.controller.is_playing and not leaked(all_text(player))
    player.reveal()
    assert set(player.words) == sample.WORDS


def test_play_gives_nothing_away_until_asked(solved, tmp_path):
    solved.click_word("MOON")
    solved.switch_view()
    solved.click_picture(sample.path_of("MOON")[0])
    solved.export(tmp_path / "out.png", "picture")
    assert (np.asarray(Image.open(tmp_path / "out.png"))[:1560] == np.asarray(sample.image())).all()
    for _ in range(4):
        solved.press(solved.play.hint)
    solved.export(tmp_path / "out.svg", "picture")
    solved.trigger(solved.commands.copy_words)
    drawing = (tmp_path / "out.svg").read_text().rpartition("<image")[2].partition("/>")[2]
    assert "letters" in drawing and "earn the game’s own hint" in all_text(solved)
    assert not leaked(all_text(solved) + QApplication.clipboard().text() + drawing)
    solved.press(solved.play.hint)
    assert len(leaked(all_text(solved))) == 1


def test_refusing_and_marking_solve_again_and_undo_takes_it_back(solved):
    solved.click_word("MOON")
    assert [each.text() for each in solved.answers.word_buttons] == ["Mark MOON as found", "The game refused MOON"]
    solved.press(solved.answers.word_buttons[1])
    assert [entry.detail for entry in solved.answers.words.entries if entry.word == "MOON"] == ["refused"]
    solved.trigger(solved.commands.undo)
    solved.trigger(solved.menu_at(solved.answers.words.viewport(), solved.on_word("COMET"))["Mark COMET as found"])
    assert set(solved.words) == sample.WORDS and not solved.progress.refused
    assert solved.answers.words.entries[solved.words.index("COMET")].detail == "found"


def test_a_mark_that_leaves_no_answer_can_be_taken_back(solved):
    solved.fill(solved.answers.found, "galaxy, gala")
    assert solved.controller.solution is None and "GALA" in solved.message
    solved.click_word("GALA")
    assert solved.answers.word_buttons[0].text() == "Unmark GALA"
    solved.press(solved.answers.word_buttons[0])
    assert set(solved.words) == sample.WORDS


def test_a_traced_word_steers_the_answer(solved):
    path = sample.path_of("PLANE")
    solved.trace(path)
    assert solved.progress.found[0].cells == path and "PLANE" in solved.words and "PLANET" not in solved.words
    solved.trigger(solved.commands.undo)
    assert set(solved.words) == sample.WORDS


def test_clicking_a_cell_lists_the_words_through_it(solved):
    cell = sample.path_of("PLANET")[2]
    solved.click_picture(cell)
    entries = solved.window.views.puzzle_column.through.entries
    assert entries[0].word == "PLANET" and len(entries) > 1 and all(cell in entry.cells for entry in entries)


def test_alternatives_mark_their_differences(solved):
    assert "sure" in solved.answers.words.entries[solved.words.index("GALAXY")].detail
    solved.press(solved.answers.next)
    marked = {entry.word for entry in solved.answers.words.entries if "differs" in entry.detail}
    assert marked and marked == set(solved.words) - sample.WORDS
    assert "Alternative 2" in solved.answers.headline.text()


def test_played_words_are_fainter_and_a_misread_mark_can_be_cleared(solved):
    path = sample.path_of("MOON")
    solved.controller.set_values("Playing", {"found": [{"path": path}]})
    solved.settle()
    assert [ribbon.cells for ribbon in solved.controller.display.overlay() if ribbon.faint] in ([path], [path[::-1]])
    assert solved.progress.named(Kind.SEEN)
    solved.trigger(solved.menu_at(solved.canvas, solved.on_picture(path[0]))["Unmark MOON"])
    assert not solved.progress


def test_own_words_are_used_and_kept(player, start, tmp_path):
    (tmp_path / "mine.txt").write_text("# mine\nxzq\n", "utf-16")
    player.enter("boggle", "ZX/QV")
    player.trigger(player.commands.own_words)
    dialog = player.dialog(OwnWordsDialog)
    player.fill(dialog.entry, "zxvq")
    player.press(dialog.add_list)
    player.name_file(tmp_path / "mine.txt")
    wait_until(lambda: dialog.words.model().rowCount() == 2)
    dialog.accept()
    player.settle()
    again = start()
    again.enter("boggle", "ZX/QV")
    assert set(player.words) == set(again.words) == {"ZXVQ", "XZQ"}


def test_hints_outlast_a_guess_and_a_restart(playing, start):
    for _ in range(5):
        playing.press(playing.play.hint)
    revealed = playing.words[-1]
    other = min(sample.WORDS - {revealed, sample.SPANGRAM})
    playing.trace(sample.path_of(other))
    again = start()
    again.window.opening.restore_last()
    again.settle()
    assert playing.words == again.words == ["", "", revealed, other]


def test_play_warns_when_a_marked_word_makes_the_answer_doubtful(solved):
    solved.trace([(row, 0) for row in range(7, 2, -1)])
    assert "no ordinary word" in solved.message
    solved.switch_view()
    assert "theme words found" not in solved.play.headline.text()
    assert "marked as found or refused" in solved.play.caption.text()
