from strands_gui.core.grid import is_trail, spell, tiles_of, touching
from strands_gui.session.guess_draft import GuessDraft
from tests.support import sample


def clicked(*cells):
    draft = GuessDraft()
    for cell in cells:
        draft = draft.clicked(cell, touching)
    return draft.cells


def test_clicks_extend_cut_back_or_start_again():
    assert clicked((0, 0), (1, 1), (1, 2)) == ((0, 0), (1, 1), (1, 2))
    assert clicked((0, 0), (1, 1), (1, 2), (1, 1)) == ((0, 0), (1, 1))
    assert clicked((0, 0), (1, 1), (5, 5)) == ((5, 5),)


def test_typed_letters_light_a_trail_only_while_they_fit():
    trail = GuessDraft(typed="PLAN").trail(sample.TILES, touching)
    assert is_trail(trail) and spell(sample.ROWS, trail) == "PLAN"
    assert GuessDraft(typed="PLANZ").trail(sample.TILES, touching) == ()
    assert GuessDraft(typed="PLANZ").shortened().word(sample.TILES) == "PLAN"


def test_the_search_gives_up_on_a_board_of_one_letter():
    assert GuessDraft(typed="A" * 40 + "B").trail(tiles_of(["A" * 6] * 8), touching) == ()
