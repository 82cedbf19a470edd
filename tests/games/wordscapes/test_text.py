import pytest

from strands_gui.core.errors import InputError
from strands_gui.games.wordscapes.game import Wordscapes
from strands_gui.games.wordscapes.puzzle import WordscapesPuzzle

GAME = Wordscapes()


@pytest.mark.parametrize(
    "puzzle",
    [
        WordscapesPuzzle("LPANET", ("PLANET", "#..#..", "#..###")),
        WordscapesPuzzle("LP?NET", ("PLANET", "#..#..")),
        WordscapesPuzzle("TAC", ("CAT",)),
        WordscapesPuzzle("TAC", ("C", "A", "#")),
    ],
    ids=["first row", "unknown letter", "only row", "one column"],
)
@pytest.mark.parametrize("title", ["", "Level 12\n", "Wordscapes\n"])
def test_a_filled_row_is_not_taken_for_the_wheel(puzzle, title):
    text = title + GAME.to_text(puzzle)
    assert GAME.parse(text) == GAME.parse(text.lower()) == puzzle and not GAME.doubts_about(text, puzzle)


def test_the_games_name_is_no_wheel_though_it_spells_one():
    assert GAME.parse("Wordscapes\nSPACED\n######").letters == "SPACED"


def test_a_dropped_line_that_could_be_the_wheel_is_named():
    text = "PLANET\nPLANEX\n#..#.."
    assert GAME.doubts_about(text, GAME.parse(text)) == ("“PLANET” was taken for a title, and PLANEX for the wheel.",)


def test_a_list_of_words_is_no_level():
    with pytest.raises(InputError, match="list of words"):
        GAME.parse("APPLE\nMELON\n" * 500)
