from dataclasses import replace

from strands_gui.core.job import Options
from strands_gui.core.overlay import WARNING, Label, Ring
from strands_gui.session.state import State
from strands_gui.storage.settings import load_settings
from strands_gui.words.model.fetching import DAMAGED, is_fetched
from tests.support import sample
from tests.support.model_hub import serving, small_model

CELL = sample.path_of("GALAXY")[2]


def typed(player, letter="L", word_count=8):
    state = sample.state().with_tile(CELL, letter)
    player.window.opening.show(State(state.game, replace(state.puzzle, word_count=word_count)))
    player.settle()
    return player.answers.suggestion


def test_a_wrong_count_is_one_sentence_and_one_click(player):
    box = typed(player, word_count=9)
    assert box.question.text().startswith("With 8 words ") and player.puzzle.word_count == 9
    player.press(box.accept)
    assert player.panel.count.value() == 8 and set(player.words) == sample.WORDS and not box.isVisible()
    player.trigger(player.commands.undo)
    assert player.puzzle.word_count == 9 and box.isVisible()


def test_a_mistyped_letter_is_ringed_and_changed_only_when_asked(player):
    box = typed(player, "K")
    assert Ring(CELL, WARNING) in player.controller.display.overlay() and player.matrix.tiles.tiles[CELL] == "K"
    assert set(player.words) == sample.WORDS - {"GALAXY"}
    player.press(box.accept)
    assert player.puzzle.rows == sample.ROWS and set(player.words) == sample.WORDS


def test_in_play_a_suggestion_and_an_unknown_cell_give_no_word_away(playing):
    typed(playing, "K")
    assert playing.play.offer.isVisible() and playing.play.offer.text() == "Use L"
    assert playing.verdict and "GALAXY" not in playing.verdict
    typed(playing, "?")
    assert playing.canvas.scene.tiles[CELL] == "?"
    playing.guess("galaxy")
    assert playing.words == ["GALAXY"] and playing.canvas.scene.tiles[CELL] == "L"


def test_a_typed_question_mark_is_filled_in_and_shown_as_inferred(solved):
    solved.click_matrix(CELL)
    solved.keys("?")
    solved.settle()
    display = solved.controller.display
    assert solved.puzzle.rows[CELL[0]][CELL[1]] == "?" and set(solved.words) == sample.WORDS
    assert display.tiles[CELL] == "L" and solved.matrix.tiles.inferred == {CELL}
    assert any(isinstance(shape, Label) and shape.cell == CELL for shape in display.overlay())
    assert not solved.answers.suggestion.isVisible()


def model_offer(player):
    player.press(player.settings().language_model)
    return player.box_buttons()


def test_a_close_call_offers_the_model_and_one_button_fetches_it(player, tmp_path, monkeypatch):
    small_model(tmp_path, monkeypatch)
    player.enter("strands", "YELLOW/PURPLE/ORANGE")
    assert player.panel.second_opinion.isVisible()
    with serving(tmp_path, monkeypatch) as asked:
        download = model_offer(player)["Download"]
        assert not asked
        player.press(download)
    assert is_fetched() and not player.panel.second_opinion.isVisible()
    assert DAMAGED in player.answers.notes.text()  # those files are no model, and the answer stands
    assert set(player.words) == {"YELLOW", "PURPLE", "ORANGE"}


def test_only_the_first_close_call_offers_the_model(player):
    player.enter("strands", "YELLOW/PURPLE/ORANGE")
    assert player.panel.second_opinion.isVisible() and load_settings()[0].model_offered
    player.enter("strands", "PURPLE/ORANGE/YELLOW")
    assert player.controller.solution.close_call and not player.panel.second_opinion.isVisible()


def test_offline_the_model_comes_only_from_a_folder(player, tmp_path, monkeypatch):
    monkeypatch.setattr(type(player.window.preferences), "options", Options(offline=True))
    folder, buttons = small_model(tmp_path, monkeypatch), model_offer(player)
    assert not buttons["Download"].isEnabled()
    player.press(buttons["From a folder…"])
    player.name_file(folder)
    assert is_fetched() and player.message == "The language model is ready."


def test_a_word_traced_through_an_unknown_cell_is_marked_with_its_letter(player):
    typed(player, "?")
    player.trace(sample.path_of("GALAXY"))
    assert player.progress.words == ("GALAXY",) and set(player.words) == sample.WORDS


def test_no_model_is_offered_for_a_board_that_is_cut_off(player):
    player.enter("strands", "YELLOW/PURPLE/ORANGE")
    close_call = player.controller.solution
    player.controller.edit("Cutting off", lambda state: replace(state, cut_off=("top",)))
    assert close_call.close_call and not player.panel.second_opinion.isVisible()


def test_another_likely_game_is_one_click_away(player):
    player.window.opening.show(replace(sample.state(), rival="boggle"))
    player.settle()
    box = player.answers.suggestion
    assert box.question.text() == "This may be Boggle."
    player.press(box.accept)
    assert player.controller.state.game.name == "boggle" and not box.isVisible()
