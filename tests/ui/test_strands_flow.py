"""From a screenshot to an export, through the real window."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPoint, Qt, QThread, QUrl
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QFileDialog

from strands_gui.games.strands.game import Strands
from strands_gui.session.state import State
from strands_gui.ui.dialogs.letters import LettersDialog
from tests.support import sample
from tests.support.driver import CTRL, wait_until

Key = Qt.Key
GOLD = (248, 205, 5)
MISREAD = sample.path_of("GALAXY")[2]


@pytest.fixture
def slow_solver(monkeypatch):
    """Holds the solver of any board that starts with Z until it is cancelled, and notes its thread."""
    held, solve = SimpleNamespace(), Strands.solve

    def hold(game, puzzle, options, job):
        if puzzle.rows[0][0] == "Z":
            held.thread = QThread.currentThread()
            job.report_progress(0.5, "Halfway")
            while not job.restarted(1).out_of_time():
                QThread.msleep(5)
        return solve(game, puzzle, options, job)

    monkeypatch.setattr(Strands, "solve", hold)
    return held


def test_the_sample_button_solves_our_own_puzzle(player):
    player.press(player.window.home.sample)
    assert set(player.words) == sample.WORDS
    assert (player.panel.theme.text(), player.panel.count.value()) == (sample.THEME, 8)


def test_drop_solve_and_export(solved, tmp_path):
    start = sample.path_of(sample.SPANGRAM)[1]
    assert solved.colour_at(start) == GOLD
    solved.export(tmp_path / "out", "picture")
    image = Image.open(tmp_path / "out.png")
    assert image.width == 900 and image.height > 1560
    assert image.getpixel(solved.controller.state.spots[start].at(0, 0.26)) == GOLD
    solved.trigger(solved.commands.copy_picture)
    assert QApplication.clipboard().image().size().toTuple() == image.size


def test_the_suggested_export_is_never_the_original(solved, shot):
    solved.commands.export.trigger()
    solved.press(solved.preview().save)
    dialog = solved.dialog(QFileDialog)
    assert dialog.selectedFiles() == [str(shot.with_name("shot-solved.png"))]
    assert not dialog.testOption(QFileDialog.Option.DontConfirmOverwrite)


@pytest.mark.parametrize("kind", ["pixels", "file", "browser", "letters"])
def test_paste(player, shot, kind):
    data = QMimeData()
    if kind in ("pixels", "browser"):
        data.setImageData(QImage(str(shot)))
    if kind == "browser":
        data.setUrls([QUrl("https://example.invalid/a.png")])
        data.setHtml('<img src="https://example.invalid/a.png">')
    if kind == "file":
        data.setUrls([QUrl.fromLocalFile(str(shot))])
    if kind == "letters":
        data.setText(sample.TEXT.lower().replace("/", "\n"))
    QApplication.clipboard().setMimeData(data)
    player.keys(Key.Key_V, modifier=CTRL)
    player.settle()
    QApplication.clipboard().clear()
    assert player.puzzle.rows == sample.ROWS and player.words
    assert (player.canvas.scene.image is None) == (kind == "letters")


def test_a_pasted_word_search_is_not_taken_for_the_open_game(solved):
    QApplication.clipboard().setText("  Z\nC A T\nD O G\n  Z\nWords: cat, dog")
    solved.keys(Key.Key_V, modifier=CTRL)
    solved.settle()
    QApplication.clipboard().clear()
    assert solved.puzzle.rows[0] == ("", "Z", "") and solved.puzzle.targets == ("CAT", "DOG")


@pytest.mark.parametrize("click", ["click_picture", "click_matrix"])
def test_click_type_arrows_undo_and_redo(solved, click):
    getattr(solved, click)((0, 5))
    solved.keys("xy", Key.Key_Down, Key.Key_Delete)
    assert [solved.controller.display.tiles[cell] for cell in ((0, 5), (1, 0), (2, 1))] == ["X", "Y", ""]
    solved.settle()
    assert not solved.words and "1 cell to go" in solved.answers.headline.text()
    solved.keys(*[Key.Key_Z] * 3, modifier=CTRL)
    solved.settle()
    assert set(solved.words) == sample.WORDS
    solved.keys(Key.Key_Y, modifier=CTRL)
    assert solved.puzzle.rows[0][5] == "X"


def test_typing_a_whole_board_solves_it(player):
    player.window.opening.show(State(Strands(), Strands.editing.blank()))
    player.keys(sample.TEXT.replace("/", "").lower())
    player.fill(player.panel.theme, "Look up")
    assert set(player.words) == sample.WORDS and player.puzzle.clue == "Look up"


def test_a_doubtful_letter_is_marked_and_offers_its_runners_up(solved):
    solved.window.preferences.set(history=False)  # or the earlier, surer reading would settle the doubt
    solved.window.opening.show(replace(sample.state(), doubtful=frozenset({(0, 0)}), runners_up={(0, 0): ("G",)}))
    solved.settle()
    model = solved.matrix.model()
    assert model.index(0, 0).data(Qt.ItemDataRole.AccessibleTextRole) == "C, doubtful"
    solved.menu_at(solved.canvas, solved.on_picture((0, 0)))["Change to G"].trigger()
    assert model.index(0, 0).data(Qt.ItemDataRole.AccessibleTextRole) == "G"


def misread(*also_doubtful):
    doubtful = frozenset({MISREAD, *also_doubtful})
    return replace(sample.state().with_tile(MISREAD, "I"), doubtful=doubtful, runners_up={MISREAD: ("L",)})


def test_proofreading_is_visible_and_can_be_undone_for_good(player):
    player.window.opening.show(misread())
    player.settle()
    assert "Changed I to L" in player.message and set(player.words) == sample.WORDS
    player.press(player.window.banner.offer)
    assert player.controller.display.tiles[MISREAD] == "I"


def test_undoing_a_correction_from_its_message_keeps_a_later_hint(playing):
    playing.window.preferences.set(history=False)  # it knows the right letter
    playing.window.opening.show(misread())
    playing.settle()
    playing.press(playing.play.hint)
    playing.press(playing.window.banner.offer)
    assert playing.controller.display.tiles[MISREAD] == "I" and playing.progress.hints


def test_going_back_past_a_correction_leaves_the_way_forward_open(player):
    player.window.preferences.set(history=False)
    for _ in range(2):
        state = misread()
        player.window.opening.show(replace(state, runners_up=dict(state.runners_up)))
        player.settle()
    player.fill(player.panel.theme, "Latest")
    for command in (player.commands.undo, player.commands.redo):
        for _ in range(4):
            player.trigger(command)
    assert player.puzzle.clue == "Latest"


def test_a_correction_keeps_what_the_player_confirmed_during_the_solve(player):
    player.window.opening.show(misread((0, 0)))
    player.window.solving.cancel()
    player.window.solving.solve()  # now, with no events after it, so that its result is still to come
    player.menu_at(player.canvas, player.on_picture((0, 0)))["C is right"].trigger()
    player.settle()
    assert player.controller.display.tiles[MISREAD] == "L" and not player.controller.state.doubtful


def test_a_correction_closes_a_menu_made_for_the_old_letters(player):
    player.window.opening.show(misread())
    player.menu_at(player.canvas, player.on_picture((0, 0)))
    player.settle()
    assert "Changed I to L" in player.message and not player.open_menus


def test_a_menu_stays_open_for_an_answer_and_closes_for_a_new_picture(player, shot):
    player.window.opening.show(sample.state())
    player.menu_at(player.canvas, player.on_picture((0, 0)))
    player.settle()
    assert set(player.words) == sample.WORDS and player.open_menus
    player.drop(shot)
    assert not player.open_menus


def test_pointing_at_a_word_picks_out_its_path(solved):
    moon, gold = sample.path_of("MOON")[1], sample.path_of(sample.SPANGRAM)[1]
    before = solved.colour_at(moon)
    solved.move(solved.answers.words.viewport(), solved.on_word("MOON"))
    assert solved.colour_at(moon) == before and solved.colour_at(gold) != GOLD


def test_zoom_pan_and_fit(solved):
    fitted, corner = solved.canvas.to_widget, QPoint(3, 3)
    solved.trigger(solved.commands.zoom_in)
    zoomed = solved.on_picture((4, 3))
    assert solved.canvas.scale > fitted.m11()
    solved.drag(solved.canvas, [corner, corner + QPoint(40, 24)])
    assert solved.on_picture((4, 3)) == zoomed + QPoint(40, 24)
    solved.trigger(solved.commands.fit)
    assert solved.canvas.to_widget == fitted


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"words, not pixels", "not a picture"),
        (sample.PICTURE.read_bytes()[:5000], "cut off"),
        (sample.encoded(Image.new("RGB", (400, 400), "teal")), "found"),
    ],
    ids=range(3),
)
def test_bad_input_is_explained_and_the_puzzle_stays(solved, tmp_path, content, cause):
    (tmp_path / "bad.png").write_bytes(content)
    solved.drop(tmp_path / "bad.png")
    assert cause in solved.message and set(solved.words) == sample.WORDS


def test_ragged_rows_stay_in_their_dialog_to_be_mended(solved):
    solved.enter("strands", "BANA/NAI/FRUL")
    assert "Row 2" in solved.dialog(LettersDialog).problem.text() and set(solved.words) == sample.WORDS


def test_an_unwritable_export_is_explained(solved, tmp_path):
    solved.export(tmp_path / "absent" / "out.png")
    assert "Cannot write" in solved.message and set(solved.words) == sample.WORDS


def test_with_no_cover_the_best_partial_one_is_shown(player):
    player.enter("strands", "APPLE/QQQQQ")
    assert "No full answer" in player.answers.headline.text() and "APPLE" in player.words


def test_without_tesseract_the_window_says_what_is_lost(player, shot, monkeypatch):
    monkeypatch.setenv("PATH", str(shot.parent))
    player.drop(shot)
    assert player.puzzle.rows == sample.ROWS and "Tesseract is not installed" in player.answers.notes.text()


@pytest.mark.parametrize("interruption", ["cancel", "edit", "drop", "close"])
def test_a_solve_in_its_thread_can_be_interrupted(solved, slow_solver, shot, interruption):
    solved.window.preferences.set(history=False)  # or the typed letter would be carried over
    solved.click_picture((0, 0))
    solved.keys("z")
    assert not solved.words
    wait_until(lambda: solved.window.activity.text.text() == "Halfway")
    assert slow_solver.thread is not QThread.currentThread()
    if interruption == "cancel":
        solved.press(solved.window.activity.cancel_button)
    elif interruption == "edit":
        solved.keys(Key.Key_Left, "c")
    elif interruption == "drop":
        solved.drop(shot)
    else:
        solved.window.close()
    solved.settle()
    assert set(solved.words) == (sample.WORDS if interruption in ("edit", "drop") else set())
