from dataclasses import replace

import numpy as np
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from strands_gui.games.strands.maker.practice import themes
from strands_gui.ui.panels.strands_maker import dialog as maker
from tests.support import sample
from tests.support.driver import CTRL, wait_until

Key = Qt.Key
ALL_BUT_ONE = ("comet", "planet", "galaxy", "meteor", "nebula", "moon")


def open_maker(player):
    player.commands.new["&Make a Strands…"].trigger()
    dialog = player.dialog(maker.MakerDialog)
    dialog.activateWindow()
    wait_until(lambda: dialog.form.theme.hasFocus())
    return dialog


def write(player, dialog, *words):
    player.keys(sample.THEME, Key.Key_Tab, "night sky", Key.Key_Tab)
    for word in words:
        player.keys(word, Key.Key_Return)
    wait_until(lambda: not dialog.busy)


def press(player, dialog, button):
    player.press(button)
    wait_until(lambda: not dialog.busy)


def test_a_board_is_made_with_a_suggestion_printed_and_sent_to_a_friend(player, start, tmp_path):
    write(player, dialog := open_maker(player), *ALL_BUT_ONE)
    assert dialog.form.tally.text() == "41 letters: 7 more to fill 8×6" and not dialog.send.isEnabled()
    press(player, dialog, next(offer for offer in dialog.form.offers if "fills it" in offer.text()))
    first = dialog.made.state.puzzle
    assert dialog.form.tally.text() == "48 letters fill 8×6" and "rival" in dialog.status.text() + dialog.problem.text()
    press(player, dialog, dialog.another)
    made = dialog.made.state.puzzle
    assert made.rows != first.rows and {word.word for word in made.secret} == {word.word for word in first.secret}
    player.press(dialog.export)
    assert len(player.preview().preview.images) == 2
    player.press(player.preview().save)
    player.name_file(tmp_path / "sheet")
    assert (tmp_path / "sheet.pdf").read_bytes().startswith(b"%PDF") and "sheet.pdf" in dialog.status.text()
    player.press(dialog.send)
    player.name_file(tmp_path / "friend")
    wait_until(lambda: "friend.strands" in dialog.status.text())
    friend = start()
    friend.drop(tmp_path / "friend.strands")
    assert friend.puzzle == made and not friend.words
    friend.guess("comet")
    assert friend.words == ["COMET"]


def test_faults_and_rivals_are_named_and_an_outdated_board_cannot_be_sent(player, monkeypatch):
    monkeypatch.setattr(maker, "rival_warning", lambda *_: "A rival answer is as good.")
    write(player, dialog := open_maker(player), *ALL_BUT_ONE, "star")
    assert dialog.form.other_size.text() == "These fill 9×5"
    press(player, dialog, dialog.form.other_size)
    assert len(dialog.made.state.puzzle.rows) == 9 and dialog.problem.text() == "A rival answer is as good."
    dialog.form.words.setFocus()
    player.keys(*[Key.Key_Backspace] * 5)
    assert not dialog.send.isEnabled()
    player.keys("plan")
    wait_until(lambda: not dialog.busy)
    assert "PLAN can be traced inside PLANET" in dialog.problem.text() and dialog.made is None


def test_the_words_outlast_closing_and_clearing_can_be_undone(player):
    dialog = open_maker(player)
    player.keys("Tools", Key.Key_Tab, Key.Key_Tab, "hammer", Key.Key_Escape)
    dialog = open_maker(player)
    assert (dialog.form.draft.clue, dialog.form.draft.words) == ("Tools", ("hammer",))
    player.press(dialog.clear)
    assert dialog.form.tally.text().startswith("0 letters") and not dialog.form.draft.clue
    dialog.form.words.setFocus()
    player.keys(Key.Key_Z, modifier=CTRL)
    assert dialog.form.draft.words == ("hammer",)


def test_practice_gives_another_theme_each_time_even_after_a_restart(player, start):
    player.trigger(player.commands.new["&Practice"])
    first = player.puzzle
    player.window.close()
    (later := start()).trigger(later.commands.new["&Practice"])
    assert first.secret and later.puzzle.secret and first.clue != later.puzzle.clue
    assert {first.clue, later.puzzle.clue} <= {theme.clue for theme in themes()}


def test_the_preview_is_what_is_copied_and_its_style_is_remembered(solved):
    solved.commands.export.trigger()
    assert solved.preview().styles["board"].isChecked()
    (shown,) = solved.preview("card").preview.images
    solved.press(solved.preview().copy)
    copied = QGuiApplication.clipboard().image()
    assert abs(copied.width() / copied.height() - shown.width() / shown.height()) < 0.002
    solved.commands.export.trigger()
    assert solved.preview().styles["card"].isChecked()
    solved.preview().reject()
    solved.switch_view()
    solved.commands.export.trigger()
    assert solved.preview().styles["spoiler-free"].isChecked()


def test_a_practice_board_played_to_its_end_gives_a_card_with_the_result_and_no_word(player, tmp_path):
    player.trigger(player.commands.new["&Practice"])
    assert not player.words
    for word in player.puzzle.secret:
        player.trace(word.path)
    player.export(tmp_path / "card.svg", "spoiler-free")
    drawing = (tmp_path / "card.svg").read_text()
    assert "Finished, with no hints" in drawing and drawing.count('fill="#aedfee"') >= len(player.puzzle.secret) - 1
    assert not any(f">{word.text or word.word}<" in drawing for word in player.puzzle.secret)


def test_export_all_keeps_a_friends_answer_hidden(player, run, shot, tmp_path):
    run("make", *ALL_BUT_ONE, "eclipse", "--spangram", "night sky", "--no-rivals", "--save", tmp_path / "gift.strands")
    (tmp_path / "out").mkdir()
    player.drop(shot, tmp_path / "gift.strands")
    player.commands.export_all.trigger()
    player.name_file(tmp_path / "out")
    colour = {path.name: np.ptp(np.asarray(Image.open(path)), axis=2).max() for path in (tmp_path / "out").iterdir()}
    assert colour["gift-solved.png"] < 30 < colour["shot-solved.png"]


def test_words_keep_their_colours_after_a_mark_and_when_the_answer_changes(solved):
    def colours():
        return {entry.word: entry.colour for entry in solved.answers.words.entries if entry.drawn}

    before, solution = colours(), solved.controller.solution
    solved.fill(solved.answers.found, "moon")
    assert solved.progress.words == ("MOON",) and colours() == before
    best = solution.answers[0]
    fewer = replace(best, words=tuple(word for word in best.words if word.word != "COMET"), complete=False)
    solved.controller.show_solution(replace(solution, answers=(fewer,)), settled=True)
    assert colours() == {word: colour for word, colour in before.items() if word != "COMET"}
