import io
import json
import zipfile
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from strands_gui.core.errors import InputError
from strands_gui.games.registry import GAMES
from strands_gui.session.state import State
from strands_gui.storage.saved import VERSION, pack, unpack
from tests.support import sample
from tests.support.player import BOARDS, Player

# As version 1 wrote it. Every later release has to open this.
VERSION_1 = """{"version": 1, "game": "strands", "puzzle": {"rows": [["C", "A"], ["S", "T"]], "clue": "Pets",
"word_count": 1, "found": [], "hinted": [[0, 1]], "banned": ["ACTS"],
"locked": [{"word": "CATS", "path": [[0, 0], [0, 1], [1, 1], [1, 0]], "spangram": false}]},
"spots": [[[0, 0], [5.0, 6.0], [10.0, 0.0], [0.0, 10.0]]], "doubtful": [[1, 1]], "runners_up": [[[1, 1], ["I"]]],
"corrected": [[0, 0]]}"""


def archive(document, picture=None):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr("puzzle.json", document)
        if picture:
            file.writestr("picture", picture)
    return buffer.getvalue()


def test_version_1_opens_whole():
    state = unpack(archive(VERSION_1, sample.PICTURE.read_bytes()), "old")
    assert (state.puzzle.clue, state.as_played.banned, state.puzzle.hinted) == ("Pets", ("ACTS",), ((0, 1),))
    assert state.as_played.locked[0].path == ((0, 0), (0, 1), (1, 1), (1, 0))
    assert (state.doubtful, state.runners_up, state.corrected) == ({(1, 1)}, {(1, 1): ("I",)}, {(0, 0)})
    assert state.spots[0, 0].centre == (5, 6) and state.picture.pixels.shape == (1560, 900, 3)


def test_picture_edits_and_locks_come_back():
    state = sample.state().with_tile((0, 0), "Q").with_values({"locked": ["moon"], "banned": ["comet"]})
    back = unpack(pack(state), "save")
    assert (back.picture.pixels == state.picture.pixels).all()
    assert replace(back, picture=None) == replace(state, picture=None, origin=None, notes=())


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_saves(game):
    state = State(game, game.parse(game.example))
    assert unpack(pack(state), "save") == state


@pytest.mark.parametrize("name", BOARDS)
def test_words_and_hints_are_saved_in_their_order(name):
    (player := Player.of(name)).hint()
    player.guess(player.standing.needed[0].word)
    assert len(player.state.progress.steps) == 2 and unpack(pack(player.state), "save") == player.state


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (archive(json.dumps({"version": VERSION + 1})), "newer version"),
        (archive(VERSION_1)[:-30], "damaged"),
        (archive("[]"), "damaged"),
        (archive(" " * 6_000_000), "unpack to more than"),
        (archive(VERSION_1, b"junk"), "The picture in save"),
    ],
    ids=range(5),
)
def test_a_bad_save_is_explained(data, cause):
    with pytest.raises(InputError, match=cause):
        unpack(data, "save")


@given(st.data())
def test_damage_never_gives_another_puzzle(data):
    state = unpack(archive(VERSION_1), "save")
    damaged = bytearray(pack(state))
    damaged[data.draw(st.integers(0, len(damaged) - 1))] ^= data.draw(st.integers(1, 255))
    with suppress(InputError):
        assert unpack(bytes(damaged), "save") == state


def test_cells_outside_the_board_cost_only_themselves():
    document = json.loads(VERSION_1)
    document["spots"].append([[9, 9], [1, 1], [1, 0], [0, 1]])
    document["runners_up"].append([[9, 9], ["E"]])
    document["doubtful"].append([9, 9])
    document["corrected"].append([-5, 10**30])
    assert unpack(archive(json.dumps(document)), "it") == unpack(archive(VERSION_1), "it")


@pytest.mark.parametrize("number", ["1e308", "1" + "0" * 400, "NaN", "-Infinity"])
def test_a_place_that_no_picture_has_is_damage(number):
    with pytest.raises(InputError, match="damaged"):
        unpack(archive(VERSION_1.replace("5.0", number)), "it")
