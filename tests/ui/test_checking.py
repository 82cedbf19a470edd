from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from strands_gui.storage.history import entries
from strands_gui.storage.saved import pack, unpack
from strands_gui.ui.dialogs.camera import CameraDialog
from tests.support import sample, spoilt
from tests.support.driver import pump, wait_until
from tests.support.grid_screens import app_tiles, as_rows, strands_screen
from tests.support.other_games import other_game
from tests.support.sheets import made_search, sheet
from tests.support.video import record_phone

FIRST, SECOND = as_rows(["TEAS", "RINO", "LDEP", "MUCH"]), as_rows(["WAXY", "BOLT", "FIGS", "KNEV"])


@pytest.fixture
def screen():
    return strands_screen(sample.ROWS, clue=sample.THEME, count=8, pitch=60)


def test_a_lost_row_is_told_added_and_undone(player, screen, tmp_path):
    player.drop(spoilt.saved(spoilt.under_a_banner(screen), tmp_path / "cut.png"))
    warnings = player.window.views.puzzle_column.warnings
    assert "cut off at the bottom" in warnings.cut_off.text()
    assert [edge for edge, offer in warnings.add.items() if offer.isVisible()] == ["bottom"]
    player.press(warnings.add["bottom"])
    assert player.puzzle.rows == (*sample.ROWS[:7], ("?",) * 6)
    assert not warnings.isVisible()
    assert player.canvas.scene.spots[7, 2].centre == pytest.approx(screen.centres[7, 2], abs=4)
    player.trigger(player.commands.undo)
    player.press(warnings.whole)
    assert len(player.puzzle.rows) == 7 and not warnings.isVisible()


def test_the_player_chooses_between_two_boards(player, tmp_path):
    player.drop(spoilt.saved(spoilt.side_by_side(app_tiles(FIRST), app_tiles(SECOND)), tmp_path / "two.png"))
    warnings = player.window.views.puzzle_column.warnings
    assert (player.puzzle.rows, warnings.several.text()) == (FIRST, "There are 2 boards to choose from.")
    player.choose(warnings.boards, "2")
    assert (player.puzzle.rows, warnings.boards.currentText()) == (SECOND, "Board 2")
    assert unpack(pack(player.controller.state), "save").boards == player.controller.state.boards


def test_another_game_is_refused_until_the_player_overrules(player, tmp_path):
    player.drop(spoilt.saved(other_game("wordle", 3), tmp_path / "wordle.png"))
    assert player.controller.state is None
    assert "not look like a game that we solve" in player.message and "--game" not in player.message
    player.press(player.window.banner.offer)
    assert player.controller.state.game.name == "boggle" and len(player.puzzle.rows[0]) == 5


def test_doubtful_cells_are_stepped_through_beside_their_crops(player, tmp_path):
    player.drop(spoilt.saved(app_tiles(FIRST, tile="#E0C080"), tmp_path / "board.png"))
    card, cells = player.window.views.puzzle_column.doubts, [(0, 1), (2, 2), (3, 0)]
    player.keys(Qt.Key.Key_F8)
    assert not card.isVisible() and player.controller.cell is None
    player.controller.amend(replace(player.controller.state, doubtful=frozenset(cells), runners_up={(2, 2): ("F",)}))
    visited = []
    for _ in range(4):
        player.keys(Qt.Key.Key_F8)
        visited.append(player.controller.cell)
    assert visited == [*cells, cells[0]]
    assert card.text.text() == "Read as E\n1 of 3 to check"
    crop = card.crop.grab().toImage()
    assert crop.pixelColor(12, 32).name() == "#e0c080"
    assert min(crop.pixelColor(x, 32).lightness() for x in range(20, 44)) < 40
    player.press(card.right)
    player.press(card.others[0])
    assert player.puzzle.rows[2] == tuple("LDFP")
    assert player.controller.state.doubtful == {player.controller.cell} == {(3, 0)}


def test_a_held_key_shows_the_bare_picture(solved):
    def colour():
        pump()
        return solved.colour_at((0, 0), (-0.28, 0.05))

    painted, bare = colour(), tuple(solved.controller.state.picture.pixels[0, 0])
    QTest.keyPress(solved.canvas, Qt.Key.Key_F9)
    assert colour() == bare != painted
    QTest.keyRelease(solved.canvas, Qt.Key.Key_F9)
    assert colour() == painted


def test_a_mirroring_camera_is_shown_and_read_the_right_way_round(player, tmp_path):
    player.window.dialogs.camera(record_phone(tmp_path / "mirror.avi", frames=40, mirrored=True))
    dialog = player.dialog(CameraDialog)
    dialog.automatic.setChecked(False)
    wait_until(lambda: dialog.preview.reading)
    assert dialog.preview.flipped
    player.press(dialog.capture)
    state = player.controller.state
    assert state.puzzle.rows == sample.ROWS
    assert state.spots[0, 0].centre[0] < state.spots[0, 5].centre[0]
    assert np.array_equal(unpack(pack(state), "save").picture.pixels, state.picture.pixels)


def test_the_chosen_board_comes_into_view_and_undo_leaves_its_history(player, screen, tmp_path):
    other = strands_screen(sample.ROWS[::-1], clue=sample.THEME, count=8, pitch=60)
    player.drop(spoilt.saved(spoilt.side_by_side(screen, other), tmp_path / "two.png"))
    player.canvas.fit_board()
    player.choose(player.window.views.puzzle_column.warnings.boards, "2")
    assert all(player.canvas.rect().contains(player.on_picture(cell)) for cell in [(0, 0), (7, 5)])
    player.canvas.fit_board()
    player.trigger(player.commands.undo)
    assert all(player.canvas.rect().contains(player.on_picture(cell)) for cell in [(0, 0), (7, 5)])
    assert len(entries.listing()) == 2


def test_no_letter_is_blamed_while_the_board_seems_cut_off(player):
    player.enter("strands", "/".join(map("".join, sample.ROWS)))
    player.controller.set_values("Word count", {"word_count": 7})
    player.settle()
    assert player.answers.suggestion.isVisible()
    player.controller.amend(replace(player.controller.state, cut_off=("bottom",)))
    player.trigger(player.commands.solve)
    assert not player.answers.suggestion.isVisible()
    player.press(player.window.views.puzzle_column.warnings.whole)
    assert player.answers.suggestion.isVisible()


def test_revealing_one_board_does_not_show_the_other(guesser, screen, tmp_path):
    other = strands_screen(sample.ROWS[::-1], clue=sample.THEME, count=8, pitch=60)
    guesser.drop(spoilt.saved(spoilt.side_by_side(screen, other), tmp_path / "two.png"))
    assert "are 2 boards" in guesser.play.caption.text()
    guesser.reveal()
    assert "COMET" in guesser.words
    guesser.choose(guesser.window.views.puzzle_column.warnings.boards, "2")
    assert not guesser.words
    guesser.reveal()
    guesser.trigger(guesser.commands.undo)
    assert not guesser.words


def test_the_boards_of_a_documents_pages_are_chosen_in_the_same_box(player, tmp_path):
    searches = made_search(seed=1), made_search(seed=2)
    first, second = (Image.fromarray(sheet(search).pixels) for search in searches)
    first.save(tmp_path / "sheets.pdf", save_all=True, append_images=[second])
    player.drop(tmp_path / "sheets.pdf")
    boards = player.window.views.puzzle_column.warnings.boards
    assert (player.puzzle.rows, boards.count()) == (searches[0].rows, 2)
    player.choose(boards, "2")
    assert (player.puzzle.rows, boards.currentIndex()) == (searches[1].rows, 1)
    player.choose(boards, "1")
    assert player.puzzle.rows == searches[0].rows
