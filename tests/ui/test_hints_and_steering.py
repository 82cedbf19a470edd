import numpy as np
from PIL import Image
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from strands_gui.ui.dialogs.own_words import OwnWordsDialog
from tests.support import sample
from tests.support.driver import wait_until


def all_text(player):
    """Whatever the window shows, would show on pointing, or tells a screen reader."""
    widgets = player.window.findChildren(QWidget)
    texts = [text for w in widgets for text in (w.toolTip(), w.statusTip(), w.accessibleName())]
    texts += [w.text() for w in widgets if isinstance(w, QLabel)]
    lists = (player.answers.words, player.window.puzzle_column.through)
    return " ".join(texts + [entry.text for words in lists for entry in words.entries])


def leaked(text):
    return [word for word in sample.WORDS if word in text.replace(" ", "")]


def test_the_app_asks_first_and_remembers_hints_only(start, shot):
    player = start()
    player.drop(shot)
    assert player.answers.question.isVisible() and not leaked(all_text(player))
    player.press(player.answers.choose_hints)
    player.window.close()
    player = start()
    player.drop(shot)
    assert not player.answers.question.isVisible() and player.commands.hints_only.isChecked() and not player.words
    player.trigger(player.commands.hints_only)
    assert set(player.words) == sample.WORDS


def test_hints_only_gives_nothing_away_until_asked(solved, tmp_path):
    solved.trigger(solved.commands.hints_only)
    solved.click_picture(sample.path_of("MOON")[0])
    solved.export(tmp_path / "out.png", "picture")
    assert (np.asarray(Image.open(tmp_path / "out.png"))[:1560] == np.asarray(sample.image())).all()
    for _ in range(3):
        solved.press(solved.answers.hint)
    solved.export(tmp_path / "out.svg", "picture")
    solved.trigger(solved.commands.copy_words)
    drawing = (tmp_path / "out.svg").read_text().rpartition("<image")[2].partition("/>")[2]
    assert "letters" in drawing and "earn the game’s own hint" in all_text(solved)
    assert not leaked(all_text(solved) + QApplication.clipboard().text() + drawing)
    solved.press(solved.answers.hint)
    assert len(leaked(all_text(solved))) == 1


def test_ban_and_lock_solve_again_and_undo_takes_it_back(solved):
    solved.click_word("MOON")
    assert [each.text() for each in solved.answers.word_buttons] == ["Lock MOON", "Ban MOON"]
    solved.press(solved.answers.word_buttons[1])
    assert [entry.detail for entry in solved.answers.words.entries if entry.word == "MOON"] == ["banned"]
    solved.trigger(solved.commands.undo)
    solved.trigger(solved.menu_at(solved.answers.words.viewport(), solved.on_word("COMET"))["Lock COMET"])
    assert set(solved.words) == sample.WORDS and not solved.puzzle.banned
    assert solved.answers.words.entries[solved.words.index("COMET")].detail == "locked"


def test_a_traced_word_is_locked(solved):
    path = sample.path_of("PLANE")
    solved.trace(path)
    assert solved.puzzle.locked[0].path == path and "PLANE" in solved.words and "PLANET" not in solved.words
    solved.trigger(solved.commands.undo)
    assert set(solved.words) == sample.WORDS


def test_clicking_a_cell_lists_the_words_through_it(solved):
    cell = sample.path_of("PLANET")[2]
    solved.click_picture(cell)
    entries = solved.window.puzzle_column.through.entries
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
    solved.trigger(solved.menu_at(solved.canvas, solved.on_picture(path[0]))["Clear the played mark on MOON"])
    assert not solved.puzzle.found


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


def test_hints_outlast_a_guess_and_a_restart(solved, start):
    solved.trigger(solved.commands.hints_only)
    for _ in range(4):
        solved.press(solved.answers.hint)
    revealed = solved.words[-1]
    other = min(sample.WORDS - {revealed, sample.SPANGRAM})
    solved.trace(sample.path_of(other))
    again = start()
    again.window.opening.restore_last()
    again.settle()
    assert solved.words == again.words == [other, "", revealed]


def test_hints_warn_when_a_lock_makes_the_answer_doubtful(solved):
    solved.trace([(row, 0) for row in range(7, 2, -1)])
    assert "no ordinary word" in solved.message
    solved.trigger(solved.commands.hints_only)
    assert "theme words found" not in solved.answers.headline.text()
    assert "locked or banned" in solved.answers.caption.text()
