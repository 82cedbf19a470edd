"""Letters typed over a board correct it while they are few, and then make another board."""

import pytest

from strands_gui.storage.history import entries
from tests.support import sample

CASES = {
    "spelling-bee": ("OWRKLAD", {"locked": ["WORD", "WORK"]}, "tingles"),
    "boggle": ("SLAT/BIEN/ORTA/DEMS", {"locked": ["SLAT"]}, "perslatgsineters"),
    "strands": ("BANA/NAIT/FRUL/EIEP/MLAP", {"locked": ["LIME"], "banned": ["MILE"]}, "ctaloeoexartmiyhgene"),
    "letter-boxed": ("WKN/OBA/REH/CUT", {"banned": ["KNOT"]}, "luasgcyhkzop"),
    "wordscapes": ("PLANET\nPLANET\nL.....\nANT...", {"banned": ["PLAT"]}, "sorbit"),
}


def played(player, game):
    text, values, letters = CASES[game]
    player.enter(game, text)
    player.controller.set_values("Playing", values)
    player.settle()
    assert player.progress
    player.click_matrix(next(iter(player.controller.display.tiles)))
    return player.controller.state, letters


def history():
    return [entries.digest_of(entries.load(entry.board)) for entry in entries.listing()]


@pytest.mark.parametrize("slowly", [False, True])
@pytest.mark.parametrize("game", CASES)
def test_a_new_board_is_a_new_entry_with_no_progress(player, game, slowly):
    first, letters = played(player, game)
    for some in [letters[:1], letters[1:2], letters[2:6], letters[6:]] if slowly else [letters]:
        player.keys(some)
        player.settle()
    second = player.controller.state
    assert second == second.without_progress()
    assert history() == [entries.digest_of(second), entries.digest_of(first)]
    while player.controller.state != first:
        player.commands.undo.trigger()
    player.settle()
    assert entries.digest_of(first) in history()


@pytest.mark.parametrize("game", CASES)
def test_a_corrected_letter_keeps_the_progress_and_the_entry(player, game):
    first, _ = played(player, game)
    player.keys("z")
    player.settle()
    assert player.progress == first.progress and history() == [entries.digest_of(player.controller.state)]


def test_another_board_typed_over_a_picture_leaves_the_pictures_progress_in_the_history(solved):
    solved.trace(sample.path_of("MOON"))
    first = solved.controller.state
    solved.click_matrix((0, 0))
    solved.keys("z" * 18)
    solved.settle()
    assert not solved.progress and history()[1:] == [entries.digest_of(first)]
