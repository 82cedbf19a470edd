from dataclasses import replace

from strands_gui.core.overlay import WARNING, Label, Ring
from strands_gui.session.state import State
from tests.support import sample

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
    box = typed(playing, "K")
    assert box.isVisible() and box.accept.text() == "Use L" and "GALAXY" not in box.question.text()
    typed(playing, "?")
    assert playing.matrix.tiles.tiles[CELL] == "?"
    playing.guess("galaxy")
    assert playing.words == ["GALAXY"] and playing.matrix.tiles.tiles[CELL] == "L"


def test_a_typed_question_mark_is_filled_in_and_shown_as_inferred(solved):
    solved.click_matrix(CELL)
    solved.keys("?")
    solved.settle()
    display = solved.controller.display
    assert solved.puzzle.rows[CELL[0]][CELL[1]] == "?" and set(solved.words) == sample.WORDS
    assert display.tiles[CELL] == "L" and solved.matrix.tiles.inferred == {CELL}
    assert any(isinstance(shape, Label) and shape.cell == CELL for shape in display.overlay())
    assert not solved.answers.suggestion.isVisible()
