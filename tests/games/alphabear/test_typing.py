import pytest

from strands_gui.games.registry import GAMES
from strands_gui.session.state import State

GAME = GAMES["alphabear"]


def typed(rack, keys, cell=None):
    """A letter goes to the next place, and a digit to the last letter."""
    state, last = State.typed(GAME, rack), None
    for key in keys:
        if key.isdigit():
            state = state.with_tile(last, key)
            continue
        tiles = state.tiles()
        last = cell or GAME.editing.next_cell(tiles, None)
        state, cell = state.with_tile(last, key), GAME.editing.next_cell(tiles, last)
    return GAME.to_text(state.puzzle)


@pytest.mark.parametrize(
    ("rack", "keys", "cell", "after"),
    [
        (". B2 × . C3", "e4t4", None, "E4 B2 × T4 C3"),
        (". B2 × . C3", "e4t4", (0, 3), "T4 B2 × E4 C3"),
        ("A1 . C3", "e4t4s2", None, "A1 E4 C3 T4 S2"),
        ("A1 B2 C3", "et", (0, 0), "E1 T2 C3"),
    ],
    ids=["skips live tiles", "goes round", "joins the end", "corrects"],
)
def test_typing_fills_the_empty_places(rack, keys, cell, after):
    assert typed(rack, keys, cell) == after
