from strands_gui.core.grid import is_trail, spell, tiles_of
from strands_gui.core.languages import ENGLISH
from strands_gui.games.registry import GAMES
from strands_gui.session.guess_draft import GuessDraft
from tests.support import sample

PLAY = GAMES["strands"].play


def clicked(*cells, game="strands"):
    draft = GuessDraft()
    for cell in cells:
        draft = draft.clicked(cell, GAMES[game].play)
    return draft.cells


def test_clicks_extend_cut_back_or_start_again():
    assert clicked((0, 0), (1, 1), (1, 2)) == ((0, 0), (1, 1), (1, 2))
    assert clicked((0, 0), (1, 1), (1, 2), (1, 1)) == ((0, 0), (1, 1))
    assert clicked((0, 0), (1, 1), (5, 5)) == ((5, 5),)


def test_a_letter_comes_again_where_the_rules_allow_it():
    assert clicked((0, 0), (0, 0), game="spelling-bee") == ((0, 0), (0, 0))
    assert clicked((0, 0), (1, 1), (0, 0), game="letter-boxed") == ((0, 0), (1, 1), (0, 0))
    last = GuessDraft(((1, 1), (0, 0)))
    assert [name for name, game in GAMES.items() if not last.is_ended_by((0, 0), game.play)] == ["spelling-bee"]


def test_typed_letters_light_a_trail_only_while_they_fit():
    trail = GuessDraft(typed="PLAN").trail(sample.TILES, PLAY, ENGLISH)
    assert is_trail(trail) and spell(sample.ROWS, trail) == "PLAN"
    assert GuessDraft(typed="PLANZ").trail(sample.TILES, PLAY, ENGLISH) == ()
    assert GuessDraft(typed="PLANZ").shortened().word(sample.TILES) == "PLAN"


def test_the_search_gives_up_on_a_board_of_one_letter():
    assert GuessDraft(typed="A" * 40 + "B").trail(tiles_of(["A" * 6] * 8), PLAY, ENGLISH) == ()
