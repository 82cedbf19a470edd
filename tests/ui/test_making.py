from dataclasses import replace

import numpy as np
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtPrintSupport import QPrintDialog

from strands_gui.core.job import Job
from strands_gui.games.making.wishes import todays_seed
from strands_gui.games.registry import GAMES
from strands_gui.games.spelling_bee.maker import WORDS_AT
from strands_gui.games.strands.maker import request
from strands_gui.session.making import make
from strands_gui.storage.drafts import keep_draft
from strands_gui.ui.dialogs.paper import PaperDialog
from strands_gui.ui.making.dialog import MakerDialog
from strands_gui.ui.making.practice import PracticeDialog
from tests.support import sample
from tests.support.driver import CTRL, wait_until
from tests.support.made import texts_of

Key = Qt.Key
ALL_BUT_ONE = ("comet", "planet", "galaxy", "meteor", "nebula", "moon")


def open_maker(player, game=None):
    player.commands.make.trigger()
    dialog = player.dialog(MakerDialog)
    dialog.activateWindow()
    if game:
        player.choose(dialog.game, game)
    wait_until(lambda: next(iter(dialog.form.controls.values())).isVisible() and dialog.isActiveWindow())
    dialog.form.focus_first()
    return dialog


def write(player, dialog, *words):
    player.keys(sample.THEME, Key.Key_Tab, "night sky", Key.Key_Tab)
    for word in words:
        player.keys(word, Key.Key_Return)
    wait_until(lambda: not dialog.busy)


def press(player, dialog, button):
    player.press(button)
    wait_until(lambda: not dialog.busy)


def offer(dialog, text):
    return next(offer for offer in dialog.form.offers if text in offer.text())


def paper(player):
    dialog = player.dialog(PaperDialog)
    wait_until(lambda: not dialog.busy)
    return dialog


def test_a_board_is_made_with_a_suggestion_exported_and_sent_to_a_friend(player, start, tmp_path):
    write(player, dialog := open_maker(player), *ALL_BUT_ONE)
    assert dialog.form.tally.text() == "41 letters: 7 more to fill 8×6" and not dialog.send.isEnabled()
    press(player, dialog, offer(dialog, "fills it"))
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
    wait_until(lambda: "friend.html" in dialog.status.text())
    friend = start()
    friend.drop(tmp_path / "friend.html")
    assert friend.puzzle == made and not friend.words
    friend.guess("comet")
    assert friend.words == ["COMET"]


def test_faults_and_rivals_are_named_and_an_outdated_board_cannot_be_sent(player, monkeypatch):
    monkeypatch.setattr(request, "rival_warning", lambda *_: "A rival answer is as good.")
    write(player, dialog := open_maker(player), *ALL_BUT_ONE, "star")
    press(player, dialog, offer(dialog, "These fill 9×5"))
    assert len(dialog.made.state.puzzle.rows) == 9 and dialog.problem.text() == "A rival answer is as good."
    player.keys(*[Key.Key_Backspace] * 5)
    assert not dialog.send.isEnabled()
    player.keys("plan")
    wait_until(lambda: not dialog.busy)
    assert "PLAN can be traced inside PLANET" in dialog.problem.text() and dialog.made is None


def test_each_games_words_outlast_a_failure_and_closing_and_clearing_can_be_undone(player):
    keep_draft("strands", {"clue": "Trees", "spangram": "tree", "words": "leaf\nbark", "size": [3, 4], "seed": 2})
    dialog = open_maker(player, "word-search")
    player.keys("Tools", Key.Key_Tab, "screwdriver")
    player.choose(dialog.form.controls["size"], "6×6")
    wait_until(lambda: not dialog.busy)
    assert "SCREWDRIVER has 11 letters, too many for 6×6" in dialog.problem.text()
    player.keys(" set")
    player.choose(dialog.game, "strands", settle=False)
    assert dialog.form.tally.text() == "12 letters fill 3×4" and dialog.form.request["seed"] == 2
    dialog.reject()
    dialog = open_maker(player, "word-search")
    assert [dialog.form.request[key] for key in ("clue", "words", "size")] == ["Tools", "screwdriver set", (6, 6)]
    player.press(dialog.clear)
    assert dialog.form.tally.text() == "0 words" and not dialog.form.request["clue"]
    dialog.form.controls["words"].setFocus()
    player.keys(Key.Key_Z, modifier=CTRL)
    assert dialog.form.request["words"] == "screwdriver set"


def test_a_theme_becomes_a_pack_in_large_print_that_starts_with_the_puzzle_on_show(player, tmp_path):
    dialog = open_maker(player, "word-search")
    wait_until(lambda: not dialog.busy)
    press(player, dialog, dialog.form.offers[0])
    player.press(dialog.paper)
    paper(player).count.setValue(2)
    player.press(paper(player).large)
    first, second = (sheet.handout for sheet in paper(player).pack.sheets)
    assert first.tiles == dialog.made.state.tiles() != second.tiles and first.listed == second.listed
    player.press(paper(player).save)
    player.name_file(tmp_path / "pack")
    assert ["Answer keys" in page for page in texts_of(tmp_path / "pack.pdf")] == [False, False, True, True]


def test_print_goes_through_the_systems_dialog_and_tells_no_more_than_the_window(player, tmp_path):
    def printed(name):
        player.trigger(player.commands.print)
        player.press(paper(player).send)
        (system := player.dialog(QPrintDialog)).printer().setOutputFileName(str(tmp_path / name))
        system.done(QPrintDialog.DialogCode.Accepted)
        player.settle()
        return texts_of(tmp_path / name)

    player.trigger(player.commands.practise_again)
    (puzzle,) = printed("hidden.pdf")
    player.reveal()
    again, key = printed("revealed.pdf")
    spangram = player.puzzle.secret[0]
    assert again == puzzle and player.puzzle.clue in puzzle and (spangram.text or spangram.word) in key


def test_practice_opens_in_play_and_goes_on_with_the_last_game_and_level(player, start):
    player.trigger(player.commands.practice)
    dialog = player.dialog(PracticeDialog)
    player.choose(dialog.game, "spelling-bee")
    player.choose(dialog.level, "easy")
    player.press(dialog.today)
    todays = make(GAMES["spelling-bee"], {"level": "easy", "seed": todays_seed()}, Job()).state.puzzle
    assert player.puzzle == todays and player.controller.is_playing and not player.words
    player.trigger(player.commands.practise_again)
    first = player.puzzle
    player.window.close()
    (later := start()).trigger(later.commands.practise_again)
    assert len({todays.letters, first.letters, later.puzzle.letters}) == 3
    assert len(later.controller.solution.likely) in WORDS_AT[0]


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
    player.trigger(player.commands.practise_again)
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
